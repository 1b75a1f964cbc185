package scene

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/runecade/runecade/term/cell"
)

func TestShapesGetTheCharacterThatFits(t *testing.T) {
	red := Flat(cell.Red)
	box := func(b Box) func(*Scene) { return func(s *Scene) { s.Rect(b, red) } }
	triangle := func(a, b, c Point) func(*Scene) { return func(s *Scene) { s.Polygon([]Point{a, b, c}, red) } }
	for _, example := range []struct {
		draw   func(*Scene)
		char   rune
		fg, bg cell.Color
	}{
		{box(Box{0, 0, 1, 2}), ' ', cell.Text, cell.Red},
		{box(Box{0, 0, 1, 1}), '▄', cell.Back, cell.Red},
		{box(Box{0, 1.75, 1, 1}), '▁', cell.Red, cell.Back},
		{box(Box{0, 0, 0.375, 2}), '▍', cell.Red, cell.Back},
		{box(Box{0.5, 1, 1, 1}), '▗', cell.Red, cell.Back},
		{box(Box{0, 0, 0.5, 2.0 / 3}), '\U0001FB00', cell.Red, cell.Back},
		{box(Box{0, 2.0 / 3, 1, 2.0 / 3}), '\U0001FB0B', cell.Red, cell.Back},
		{box(Box{0, 4.0 / 3, 1, 1}), '\U0001FB2D', cell.Red, cell.Back},
		{triangle(Pt(0, 0), Pt(0.5, 2), Pt(0, 2)), '\U0001FB40', cell.Red, cell.Back},
		{triangle(Pt(0, 0), Pt(1, 0), Pt(0, 2.0/3)), '\U0001FB58', cell.Red, cell.Back},
	} {
		got := picture(richLook(), 1, 1, example.draw).Cells()[0]
		if got.Rune != example.char || got.FG != example.fg || got.BG != example.bg {
			t.Errorf("got %U in %v on %v, want %U in %v on %v", got.Rune, got.FG, got.BG, example.char, example.fg, example.bg)
		}
	}
}

// The quick ways to cover a cell must agree with testing every sample.
func TestCoverageAgreesWithGeometry(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 0))
		point := func() Point { return Pt(random.Float64()*12, random.Float64()*12) }
		a, b, c, radius := point(), point(), point(), 1+random.Float64()*4
		circle := func(p Point) float64 { return p.Distance(a) - radius }
		var arc []Point
		for angle := 0.0; angle < 6.4; angle += 0.05 {
			arc = append(arc, a.Polar(angle, radius))
		}
		ring := func(p Point) float64 { return math.Abs(circle(p)) - 0.5 }
		red := Flat(cell.Red)
		for name, shape := range map[string]struct {
			draw     func(*Scene)
			distance func(Point) float64
		}{
			"disc":    {func(s *Scene) { s.Disc(a, radius, red) }, circle},
			"field":   {func(s *Scene) { s.Field(s.Box(), circle, red) }, circle},
			"polygon": {func(s *Scene) { s.Polygon(arc[:126], red) }, circle},
			"ring":    {func(s *Scene) { s.Ring(a, radius+0.5, 1, red) }, ring},
			"curve":   {func(s *Scene) { s.Path(arc, 1, red) }, ring},
			"path": {func(s *Scene) { s.Path([]Point{a, b, c}, radius, red) }, func(p Point) float64 {
				return min(distanceToSegment(p, a, b), distanceToSegment(p, b, c)) - radius/2
			}},
		} {
			tolerance := 0.05
			if name == "path" { // the inside of a sharp bend is interpolated
				tolerance = 0.25
			}
			picture(richLook(), 12, 6, func(s *Scene) {
				shape.draw(s)
				for i := range 12 * 6 {
					x, y := i%12, i/12
					m := s.cover(&s.items[0], x, y)
					for sample := range samples {
						column, row := sample%samplesX, sample/samplesX
						d := shape.distance(Pt(float64(x)+(float64(column)+0.5)*sampleW, float64(2*y)+(float64(row)+0.5)*sampleH))
						if covered := !m.and(rowMask(row, 1<<column)).empty(); covered != (d < 0) && math.Abs(d) > tolerance {
							t.Fatalf("seed %d, %s: sample %d of cell %d,%d is %.2f from the edge", seed, name, sample, x, y, d)
						}
					}
				}
			})
		}
	}
}

func TestTranslucentPaintBlends(t *testing.T) {
	got := picture(richLook(), 1, 1, func(s *Scene) {
		s.Rect(s.Box(), Flat(cell.RGB(0x0000c8)))
		s.Rect(Box{0, 1, 1, 1}, Flat(cell.RGB(0xc80000)).Alpha(0.25))
	}).Cells()[0]
	if got.Rune != '▄' || got.FG != cell.RGB(0x320096) || got.BG != cell.RGB(0x0000c8) {
		t.Errorf("got %c in %x on %x", got.Rune, got.FG, got.BG)
	}
}

func TestOfThreeColoursTheTwoMostAlikeMerge(t *testing.T) {
	got := picture(richLook(), 1, 1, func(s *Scene) {
		s.Rect(Box{0, 0, 0.5, 2}, Flat(cell.Surface))
		s.Rect(Box{0.5, 1, 0.5, 1}, Flat(cell.Yellow))
	}).Cells()[0]
	if got.Rune != '▗' || got.FG != cell.Yellow {
		t.Errorf("got %c in %x", got.Rune, got.FG)
	}
}

func TestCharactersStandOnTheMainColourOfACell(t *testing.T) {
	grid := picture(richLook(), 3, 1, func(s *Scene) {
		s.Rect(Box{0, 0.25, 3, 2}, Flat(cell.Red))
		s.Glyph(Pt(0, 0), "a", cell.Style{})
		s.Text(Pt(1, 0), "b", cell.Style{})
		s.Glyph(Pt(2, 0), "c", cell.Style{})
		s.Rect(Box{2, 0, 1, 2}, Flat(cell.Red))
	})
	if grid.String() != "ab \n" || grid.Cells()[0].BG != cell.Red || grid.Cells()[1].BG != cell.Red {
		t.Errorf("got %+v", grid.Cells())
	}
}

func TestASpriteDoesNotGrowIntoSimilarScenery(t *testing.T) {
	lid := &Sprite[int]{Paint: func(l *Layer, _ int) { l.Rect(Box{0, 0, 1, 0.5}, Flat(cell.RGB(0x903030))) }}
	got := picture(richLook(), 1, 1, func(s *Scene) {
		Backdrop(s, testBackdrop(0), func(l *Layer) { l.Rect(Box{0, 0, 1, 1}, Flat(cell.RGB(0x605030))) })
		lid.Draw(&s.Layer, Point{}, 0)
	}).Cells()[0]
	if got.Rune != '▆' || got.BG != cell.RGB(0x903030) {
		t.Errorf("got %c on %x", got.Rune, got.BG)
	}
}

func TestDarkGradientsKeepTheirHueIn256Colours(t *testing.T) {
	look, plum := richLook(), cell.RGB(0x301040)
	look.Depth = cell.Colors256
	grid := picture(look, 2, 1, func(s *Scene) {
		s.Rect(Box{0, 0, 1, 2}, Gradient(plum, plum))
		s.Rect(Box{1, 0, 1, 2}, Flat(plum))
	})
	if got := grid.Cells()[0]; grid.String() != "░ \n" || look.RGB(got.FG)&0xffff00 != 0x5f0000 || look.RGB(got.FG)&0xff == 0 {
		t.Errorf("got %q, starting in %x", grid, got.FG)
	}
}

func TestMonochromeShowsShapesInReverseVideo(t *testing.T) {
	grid := picture(&cell.Look{Theme: cell.Themes()[0], Rich: true}, 3, 1, func(s *Scene) {
		s.Rect(Box{0, 0, 2.2, 2}, Flat(cell.Red))
		s.Glyph(Pt(1, 0), "♥v", cell.Style{FG: cell.Ink})
		s.Glow(Pt(2.5, 1), 4, cell.Shine, 1)
	})
	for x, want := range []cell.Attr{cell.Reverse, cell.Reverse, 0} {
		if grid.String() != " v \n" || grid.Cells()[x].Attr != want {
			t.Errorf("column %d of %q has attributes %d", x, grid, grid.Cells()[x].Attr)
		}
	}
}

func TestThePointerMapsBackToTheWorld(t *testing.T) {
	var grid cell.Grid
	var s Scene
	s.Begin(grid.Begin(100, 30, richLook()).Sub(10, 5, 50, 20))
	camera := Fit(s.Box(), 10, 10, 2)
	if want := (Camera{Pt(5, 0), 4}); camera != want {
		t.Fatalf("the camera is %v, want %v", camera, want)
	}
	col, row := camera.Point(3.1, 7.6).Cell()
	if x, y := camera.World(s.Pointer(col+10, row+5)); x != 3.125 || y != 7.75 {
		t.Errorf("the cell of 3.1, 7.6 maps back to %v, %v", x, y)
	}
}
