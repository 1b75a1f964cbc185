package scene

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/runecade/runecade/term/cell"
)

func richLook() *cell.Look {
	return &cell.Look{Depth: cell.TrueColor, Charset: cell.Unicode, Theme: cell.Themes()[0], Rich: true, Mosaic: true}
}

func randomLook(random *rand.Rand) *cell.Look {
	theme := cell.Themes()[random.IntN(len(cell.Themes()))]
	return &cell.Look{
		Theme: theme, Depth: min(cell.Depth(random.IntN(6)), theme.MaxDepth), Charset: min(cell.Charset(random.IntN(6)), cell.Unicode),
		WideAmbiguous: random.IntN(8) == 0, Mosaic: random.IntN(2) == 0, Rich: random.IntN(3) > 0,
	}
}

// picture draws one frame on a new scene.
func picture(look *cell.Look, w, h int, draw func(*Scene)) *cell.Grid {
	var grid cell.Grid
	var s Scene
	s.Begin(grid.Begin(w, h, look))
	draw(&s)
	s.Resolve()
	return &grid
}

var marble = Sprite[cell.Color]{Across: 2, Down: 4, Paint: func(l *Layer, color cell.Color) {
	l.Glow(Point{}, 5, color, 0.4)
	l.Ball(Point{}, 2.8, color)
	l.Glyph(Point{}, "♥v", cell.Style{FG: cell.Ink})
}}

type testBackdrop cell.Color

// drawThing draws something that depends only on its seed.
func drawThing(s *Scene, seed uint64) {
	random := rand.New(rand.NewPCG(seed, 1))
	point := func() Point { return Pt(random.Float64()*90-5, random.Float64()*30-5) }
	at, size, color := point(), random.Float64()*9, cell.Back+cell.Color(random.IntN(int(cell.Grey)))
	box := Around(at, 2*size, size)
	shader := Shader(func(p Point) (cell.Color, float64) { return color, p.X / 80 })
	paint := []Paint{Flat(color), Flat(cell.RGB(random.Uint32())).Alpha(0.6), Gradient(color, cell.Pink), shader}[random.IntN(4)]
	things := []func(){
		func() { s.Rect(box, paint) },
		func() { s.Frame(box, 2, 0.7, paint) },
		func() { s.Disc(at, size, paint) },
		func() { s.Ball(at, size, color) },
		func() { s.Glow(at, 2*size, color, 0.8) },
		func() { s.Polygon([]Point{at, point(), point(), point()}, paint) },
		func() { s.Path([]Point{at, point(), point()}, size/3, paint) },
		func() { s.Field(box, func(p Point) float64 { return p.Distance(at) - size }, paint) },
		func() {
			s.Glyphs(at, cell.Style{FG: color}, []string{"🬀▞"}, []string{"▀ ▄"}, []string{"ab", "c"})
		},
		func() { s.Text(at, "宽x宽", cell.Style{FG: color}) },
		func() { s.Clip(box.Inset(-20)) },
		func() { marble.Draw(&s.Layer, at, color) },
		func() {
			Backdrop(s, testBackdrop(color), func(l *Layer) { l.Ring(l.Box().Center(), 9, 3, Gradient(color, cell.Red)) })
		},
	}
	things[random.IntN(len(things))]()
}

// drawAround does what a host may do to the window before or after a scene.
func drawAround(c cell.Canvas, random *rand.Rand) {
	for random.IntN(2) == 0 {
		part := c.Sub(random.IntN(80), random.IntN(12), random.IntN(30), random.IntN(6))
		switch random.IntN(3) {
		case 0:
			part.Fade(60)
		case 1:
			part.Clear()
		default:
			part.Text(0, 0, "方块 hint", cell.Style{FG: part.At(0, 0).BG})
		}
	}
}

func changeThings(things []uint64, random *rand.Rand) []uint64 {
	for range random.IntN(4) {
		i, j := random.IntN(len(things)), random.IntN(len(things))
		switch random.IntN(4) {
		case 0:
			things[i] = random.Uint64()
		case 1:
			things[i], things[j] = things[j], things[i]
		case 2:
			things = slices.Insert(things, i, things[j])
		default:
			things = append(slices.Delete(things, i, i+1), random.Uint64())
		}
	}
	return things
}

func TestAnUpdatedSceneEqualsOneDrawnFromNothing(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		var grid cell.Grid
		var scenes [2]Scene
		var places [2]cell.Rect
		var look *cell.Look
		things := []uint64{seed, seed + 100, seed + 200, seed + 300, seed + 400, seed + 500}
		seen := make([]cell.Cell, 80*12) // by someone who looks only at the reported changes
		for frame := range 25 {
			if frame == 0 || random.IntN(10) == 0 {
				look = randomLook(random)
			}
			for i := range places {
				if frame == 0 || random.IntN(10) == 0 {
					places[i] = cell.Rect{X: random.IntN(20) - 8, Y: random.IntN(6) - 3, W: random.IntN(90), H: random.IntN(14)}
				}
			}
			things = changeThings(things, random)
			hostSeed := random.Uint64()
			draw := func(grid *cell.Grid, scenes *[2]Scene) {
				host, c := rand.New(rand.NewPCG(hostSeed, 0)), grid.Begin(80, 12, look)
				for i, place := range places {
					if host.IntN(4) == 0 {
						drawAround(c, host)
					}
					if host.IntN(8) > i*4 {
						scenes[i].Begin(c.Sub(place.X, place.Y, place.W, place.H))
						for _, thing := range things[i:] {
							drawThing(&scenes[i], thing)
						}
						scenes[i].Resolve()
					}
				}
				drawAround(c, host)
				grid.End()
			}
			var fresh cell.Grid
			draw(&grid, &scenes)
			draw(&fresh, new([2]Scene))
			for y := range grid.H {
				for start, end := range grid.TakeChanges(y).Spans(0, grid.W) {
					copy(seen[y*80:][start:end], grid.Cells()[y*80+start:])
				}
			}
			if !slices.Equal(grid.Cells(), fresh.Cells()) || !slices.Equal(seen, fresh.Cells()) {
				t.Fatalf("seed %d, frame %d: got\n%s\nwant\n%s", seed, frame, &grid, &fresh)
			}
		}
	}
}

func TestEveryLookGetsOnlyWhatItCanShow(t *testing.T) {
	for seed := range uint64(200) {
		look := randomLook(rand.New(rand.NewPCG(seed, 0)))
		grid := picture(look, 80, 12, func(s *Scene) {
			for i := range uint64(8) {
				drawThing(s, seed*8+i)
			}
		})
		for _, c := range grid.Cells() {
			isBlock := c.Rune >= '▀' && c.Rune <= '▟' || c.Rune > 0xffff
			switch {
			case c.Width == 1 && !look.Shows(c.Rune), c.FG == 0, c.BG == 0:
				t.Fatalf("seed %d: %+v cannot be shown in %+v", seed, c, look)
			case !look.Shaded() && !c.BG.IsRole(), look.Mono() && c.BG != cell.Back:
				t.Fatalf("seed %d: %+v has a background that depth %d lacks", seed, c, look.Depth)
			case look.Depth == cell.Colors16 && c.BG != cell.Back && look.Basic(c.BG) == cell.Native && isBlock:
				t.Fatalf("seed %d: %+v has the terminal's text colour behind it", seed, c)
			}
		}
	}
}

func TestOnlyWhatChangedIsWorkedOn(t *testing.T) {
	var grid cell.Grid
	var s Scene
	look := richLook()
	frame := func(x float64) (composited, reported int) {
		s.Begin(grid.Begin(80, 24, look))
		s.Rect(s.Box(), Gradient(cell.Blue, cell.Back))
		s.Rect(Box{x, 4, 2, 2}, Flat(cell.Red))
		marble.Draw(&s.Layer, Pt(40, 20), cell.Green)
		composited = s.Resolve()
		for y := range grid.H {
			for start, end := range grid.TakeChanges(y).Spans(0, grid.W) {
				reported += end - start
			}
		}
		return composited, reported
	}
	frame(5)
	if composited, reported := frame(5); composited != 0 || reported != 0 {
		t.Errorf("an unchanged frame composited %d cells and reported %d", composited, reported)
	}
	if composited, reported := frame(6); composited != 3 || reported != 4 { // the grid keeps columns in fours
		t.Errorf("a step of one column composited %d cells and reported %d, want 3 and 4", composited, reported)
	}
}

func TestWildCoordinatesDrawNothingOrSomething(t *testing.T) {
	wild := []float64{math.NaN(), math.Inf(1), math.Inf(-1), 1e300, -1e18, 4e9, 0, -3, 2}
	for _, a := range wild {
		for _, b := range wild {
			grid := picture(richLook(), 6, 3, func(s *Scene) {
				s.Frame(Box{a, b, b, a}, a, b, Gradient(cell.Red, cell.Blue).Alpha(a))
				s.Ball(Pt(a, 1), b, cell.Red)
				s.Glow(Pt(1, b), a, cell.Red, b)
				s.Polygon([]Point{{a, b}, {1, 1}, {b, 5}}, Flat(cell.Red))
				s.Path([]Point{{a, b}, {1, 1}, {b, 5}}, b, Flat(cell.Red))
				marble.Draw(&s.Layer, Pt(a, b), cell.Red)
				s.Glyph(Pt(0, 0), "x", cell.Style{})
			})
			if grid.Cells()[0].Rune != 'x' {
				t.Errorf("after shapes at %v, %v a glyph was lost:\n%s", a, b, grid)
			}
		}
	}
}

type costly int

func TestARichBackdropArrivesAfterItsPlainForm(t *testing.T) {
	woken, release := make(chan bool), make(chan bool)
	grid := cell.Grid{Wake: func() { woken <- true }}
	var s Scene
	key := costly(nextSerial.Add(1))
	frame := func(s *Scene) cell.Color {
		s.Begin(grid.Begin(4, 2, richLook()))
		Backdrop(s, key, func(l *Layer) {
			l.Rect(l.Box(), Flat(cell.Blue))
			if l.Rich {
				l.Rect(l.Box(), Shader(func(Point) (cell.Color, float64) {
					<-release
					return cell.Red, 1
				}))
			}
		})
		s.Resolve()
		return grid.Cells()[0].BG
	}
	if first, second := frame(&s), frame(&s); first != cell.Blue || second != cell.Blue {
		t.Errorf("while the rich form was held up, frames showed %v and %v", first, second)
	}
	close(release)
	<-woken
	if own, others := frame(&s), frame(new(Scene)); own != cell.Red || others != cell.Red {
		t.Errorf("once it was ready this scene showed %v, and another %v", own, others)
	}
}

func TestAShadersPanicReachesTheScenesGoroutine(t *testing.T) {
	woken := make(chan bool)
	grid := cell.Grid{Wake: func() { woken <- true }}
	var s Scene
	s.Begin(grid.Begin(4, 2, richLook()))
	Prepare(&s, costly(-1), func(l *Layer) {
		l.Rect(l.Box(), Shader(func(Point) (cell.Color, float64) { panic("broken") }))
	})
	<-woken
	defer func() {
		if got := recover(); got != "broken" {
			t.Errorf("the next frame raised %v", got)
		}
	}()
	s.Begin(grid.Begin(4, 2, richLook()))
}

func TestScenesShareSprites(t *testing.T) {
	painted := 0
	dot := &Sprite[int]{Across: 2, Paint: func(l *Layer, _ int) {
		painted++
		l.Disc(Point{}, 2, Flat(cell.Red))
	}}
	for _, x := range []float64{3, 7, -1.1, 3.5, 8.4} {
		picture(richLook(), 10, 4, func(s *Scene) { dot.Draw(&s.Layer, Pt(x, 4), 0) })
	}
	if painted != 2 {
		t.Errorf("a sprite in two places within a cell was painted %d times", painted)
	}
}

func TestTheCacheStaysWithinItsSizeUnderManyPlayers(t *testing.T) {
	const size = 16 << 10
	defer SetCacheSize(2 * stamps.limit)
	SetCacheSize(size)
	var players sync.WaitGroup
	for range 4 {
		players.Go(func() {
			for color := range uint32(60) {
				grid := picture(richLook(), 10, 4, func(s *Scene) { marble.Draw(&s.Layer, Pt(5, 4), cell.RGB(color)) })
				if got := grid.Cells()[25].Rune; got != '♥' {
					t.Errorf("the middle of a marble is %q", got)
				}
			}
		})
	}
	players.Wait()
	held := 0
	for _, generation := range []map[uint64]*stamp{stamps.young, stamps.old} {
		for _, st := range generation {
			held += st.size()
		}
	}
	if held > size {
		t.Errorf("the cache holds %d bytes", held)
	}
}
