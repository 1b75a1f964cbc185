package fx

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

var (
	rich  = cell.Look{Depth: cell.TrueColor, Charset: cell.Unicode, Theme: cell.Themes()[0], Rich: true, Mosaic: true}
	ascii = cell.Look{Theme: cell.Themes()[0]}
)

func picture(look cell.Look, w, h int, draw func(*scene.Scene)) *cell.Grid {
	var grid cell.Grid
	var s scene.Scene
	s.Begin(grid.Begin(w, h, &look))
	draw(&s)
	s.Resolve()
	return &grid
}

func TestEasingsRunFromZeroToOne(t *testing.T) {
	for i, ease := range []func(float64) float64{EaseIn, EaseOut, EaseInOut, Overshoot} {
		if math.Abs(ease(0)) > 1e-9 || math.Abs(ease(1)-1) > 1e-9 {
			t.Errorf("easing %d runs from %v to %v", i, ease(0), ease(1))
		}
	}
}

func TestParticlesShowOnlyWhileActiveAndNeverWithReducedMotion(t *testing.T) {
	calm := rich
	calm.Calm = true
	empty := picture(rich, 30, 12, func(*scene.Scene) {})
	for name, add := range map[string]func(*Particles){
		"burst":    func(p *Particles) { p.Burst(10, 15, 8, 6, 12, cell.Red) },
		"shatter":  func(p *Particles) { p.Shatter(10, 15, 8, 6, 12, cell.Red) },
		"flash":    func(p *Particles) { p.Flash(10, 15, 8, 6, cell.Red) },
		"firework": func(p *Particles) { p.Firework(10, 15, 8, 6, cell.Red) },
	} {
		var p Particles
		add(&p)
		shows := func(look cell.Look, now int) bool {
			grid := picture(look, 30, 12, func(s *scene.Scene) { p.Draw(&s.Layer, scene.Camera{Scale: 1}, now) })
			return !slices.Equal(grid.Cells(), empty.Cells())
		}
		for now := range 100 {
			switch {
			case shows(calm, now):
				t.Errorf("%s shows at tick %d in spite of reduced motion", name, now)
			case shows(rich, now) && (now < 10 || !p.Active(now)):
				t.Errorf("%s shows at tick %d, outside its time", name, now)
			}
		}
		if !shows(rich, 15) || name != "flash" && !shows(ascii, 15) {
			t.Errorf("%s does not show", name)
		}
	}
}

func TestPopupsStayInsideTheScene(t *testing.T) {
	var p Popups
	p.Add(0, 50, -9, "+{}", 1200, cell.Text)
	got := picture(rich, 8, 1, func(s *scene.Scene) { p.Show(s, scene.Camera{Scale: 1}, 5) }).String()
	if got != "  +1,200\n" {
		t.Errorf("got %q", got)
	}
}

func TestFiguresAreLargeWhereTheyCanBe(t *testing.T) {
	draw := func(look cell.Look, text string) *cell.Grid {
		return picture(look, 8, 3, func(s *scene.Scene) { Figures{Size: 1, Color: cell.Red}.Draw(s, s.Box(), 1, text) })
	}
	var got strings.Builder
	grid := draw(rich, "47")
	for y := range 5 {
		for _, c := range grid.Cells()[y/2*8:][:8] {
			top, bottom := c.BG, c.BG
			switch c.Rune {
			case '▀':
				top = c.FG
			case '▄':
				bottom = c.FG
			}
			got.WriteString(map[cell.Color]string{cell.Red: "#", cell.Back: "."}[[]cell.Color{top, bottom}[y%2]])
		}
		got.WriteString(" ")
	}
	if want := ".#.#.### .#.#...# .###...# ...#...# ...#...# "; got.String() != want {
		t.Errorf("47 is %q, want %q", &got, want)
	}
	for want, grid := range map[string]*cell.Grid{"47": draw(ascii, "47"), "470": draw(rich, "470"), "好": draw(rich, "好")} {
		if line := strings.Split(grid.String(), "\n")[1]; !strings.HasSuffix(line, want) {
			t.Errorf("%q was not written small:\n%s", want, grid)
		}
	}
}

func TestEveryFigureIsARectangle(t *testing.T) {
	for char, rows := range font {
		for row := range strings.FieldsSeq(rows) {
			if len(row) != advance(char)-1 {
				t.Errorf("%c has rows of different lengths", char)
			}
		}
	}
}
