package scene

import (
	"math"
	"testing"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/paint"
)

type rollingBall struct {
	radius      float64
	color, turn int
}

var rollingSprite = Sprite[rollingBall]{Across: 2, Down: 4, Paint: func(l *Layer, b rollingBall) {
	color := cell.Red + cell.Color(b.color)
	l.Ball(Point{}, b.radius, color)
	if l.Rich {
		l.Disc(Point{}.Polar(float64(b.turn)*math.Pi/4, b.radius/2), b.radius/3, Flat(l.Lighten(color, -0.5)))
	}
	l.Glyph(Point{}, "♥v", cell.Style{FG: cell.Ink})
}}

// course is a busy game: balls that roll along a winding groove.
type course struct {
	w, h, balls int
	look        *cell.Look
	grid        cell.Grid
	scene       Scene
	painter     paint.Painter
	out         []byte
}

type courseBackdrop struct{}

// at returns the point that is so many balls along the groove.
func (c *course) at(along float64) Point {
	scale := float64(c.w) / 20
	lane := math.Floor(along / 20)
	return Pt((along-20*lane)*scale, (1.2+2.1*lane+0.5*math.Sin(along/2))*scale)
}

func (c *course) paintBackdrop(l *Layer) {
	scale, center := float64(c.w)/20, l.Box().Center()
	if l.Rich {
		l.Rect(l.Box(), Shader(func(p Point) (cell.Color, float64) {
			return l.Mix(cell.RGB(0x17412f), cell.RGB(0x081712), p.Distance(center)/center.X), 1
		}))
	}
	for lane := range 5 {
		var points []Point
		for step := range 200 {
			points = append(points, c.at(float64(lane*200+step)/10))
		}
		if l.Rich {
			l.Path(points, 1.35*scale, Flat(cell.RGB(0x7d6a44)))
		}
		l.Path(points, scale, Flat(cell.Surface))
	}
}

// frame draws and encodes the picture at a tick. The balls move their own length in a second.
func (c *course) frame(tick int) {
	s := &c.scene
	s.Begin(c.grid.Begin(c.w, c.h, c.look))
	Backdrop(s, courseBackdrop{}, c.paintBackdrop)
	for i := range c.balls {
		along := float64(i) + float64(tick%120)/60
		ball := rollingBall{radius: 0.47 * float64(c.w) / 20, color: i * i % 7 % 6}
		at := c.at(along).Snap(2, 2)
		if s.Rich {
			at, ball.turn = c.at(along), int(along*3)%8
		}
		rollingSprite.Draw(&s.Layer, at, ball)
	}
	s.Resolve()
	c.out = c.painter.Frame(c.out[:0], &c.grid, c.look)
}

func (c *course) warmUp() {
	for tick := range 121 {
		c.frame(tick)
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	c := course{w: 80, h: 24, balls: 50, look: richLook()}
	c.warmUp()
	if n := testing.AllocsPerRun(1, c.warmUp); n != 0 {
		t.Errorf("two seconds of sprites made %v allocations", n)
	}
	shapes := func() {
		s := &c.scene
		s.Begin(c.grid.Begin(80, 24, c.look))
		s.Polygon([]Point{{1, 1}, {5, 1}, {1, 5}}, Flat(cell.Red))
		s.Path([]Point{{1, 1}, {9, 9}}, 1, Gradient(cell.Red, cell.Blue))
		s.Glyphs(Pt(3, 3), cell.Style{}, []string{"ab"})
		s.Text(Pt(3, 9), s.Canvas().Format("+{}", 1200), cell.Style{})
		s.Resolve()
	}
	if n := testing.AllocsPerRun(3, shapes); n != 0 {
		t.Errorf("a frame of shapes made %v allocations", n)
	}
}

func BenchmarkFrame(b *testing.B) {
	plain := &cell.Look{Depth: cell.Colors256, Charset: cell.Unicode, Theme: cell.Themes()[0]}
	for _, example := range []struct {
		name        string
		w, h, balls int
		look        *cell.Look
		speed       int
	}{
		{"plain 80x24", 80, 24, 45, plain, 2},
		{"rich 80x24", 80, 24, 45, richLook(), 1},
		{"rich 240x67", 240, 67, 95, richLook(), 1},
		{"still 240x67", 240, 67, 95, richLook(), 0},
	} {
		b.Run(example.name, func(b *testing.B) {
			c := course{w: example.w, h: example.h, balls: example.balls, look: example.look}
			c.warmUp()
			b.ReportAllocs()
			tick, bytes := 0, 0
			for b.Loop() {
				tick += example.speed
				c.frame(tick)
				bytes += len(c.out)
			}
			b.ReportMetric(float64(bytes)/float64(b.N), "bytes/frame")
		})
	}
}

func BenchmarkBackdrop(b *testing.B) {
	for name, rich := range map[string]bool{"plain 240x67": false, "rich 240x67": true} {
		b.Run(name, func(b *testing.B) {
			c := course{w: 240, h: 67, look: richLook()}
			c.look.Rich = rich
			for b.Loop() {
				var l Layer
				l.reset(newStyle(c.look), cell.Rect{W: c.w, H: c.h})
				c.paintBackdrop(&l)
				newStamp(&l, 0, nil, nil)
			}
		})
	}
}
