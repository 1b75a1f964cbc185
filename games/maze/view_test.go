package maze

import (
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
)

func shows(t *testing.T, p *gametest.Player, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if text := p.Text(); !strings.Contains(text, want) {
			t.Errorf("%q is missing:\n%s", want, text)
		}
	}
}

func TestEachDotShowsAt80x24(t *testing.T) {
	for level := 1; level <= len(mazes.Shipped()); level++ {
		p, s := start(t, core.Setup{Level: level})
		p.Look, s.Hero.Pos = cell.Look{Theme: p.Look.Theme}, s.Ghosts[rules.Pink].Pos
		for i := 0; s.DotsLeft > 0; i++ {
			if s.Food[i] == mazes.Nothing {
				continue
			}
			p.Draw(80, 23)
			before := slices.Clone(p.Grid.Cells)
			s.Food[i] = mazes.Nothing
			if p.Draw(80, 23); slices.Equal(before, p.Grid.Cells) {
				t.Fatalf("%s: the dot at %v is hidden:\n%s", s.Board.Name, s.Board.Point(i), &p.Grid)
			}
			s.DotsLeft--
		}
	}
}

func TestZoomFollowsTheWindow(t *testing.T) {
	_, s := start(t, core.Setup{})
	for _, c := range []struct {
		w, h         int
		halfBlocks   bool
		want         zoom
		panel, whole bool
	}{
		{40, 13, true, foldedZoom, false, false},
		{60, 22, true, foldedZoom, false, true},
		{80, 23, true, foldedZoom, true, true},
		{80, 32, true, tallZoom, true, true},
		{160, 47, true, largeZoom, true, true},
		{160, 47, false, flatZoom, true, true},
		{240, 66, true, hugeZoom, true, true},
	} {
		l := newLayout(circumstances{s.Board.Maze, c.w, c.h, c.halfBlocks})
		whole := l.window.W == l.picture.w && l.window.H == l.picture.h
		if l.picture.zoom != c.want || (l.panel.W > 0) != c.panel || whole != c.whole {
			t.Errorf("%+v: got %+v, panel %v, window %v", c, l.picture.zoom, l.panel, l.window)
		}
	}
}

func TestMotionAcrossFoldsIsEven(t *testing.T) {
	_, s := start(t, core.Setup{})
	g := newGeometry(s.Board.Maze, foldedZoom)
	for y := 1; y < 28; y++ {
		if step := g.glide(y+1) - g.glide(y); step < 1.33 || step > 1.34 {
			t.Errorf("from row %d a sprite moves %.2f pixels", y, step)
		}
	}
}

func TestSmallWindowKeepsHeroAndScoreInSight(t *testing.T) {
	p, s := start(t, core.Setup{})
	cameras := map[mazes.Point]bool{}
	playUntil(t, p, func() bool {
		p.Draw(40, 13)
		cameras[p.View.(*view).camera] = true
		heroShows := slices.ContainsFunc(p.Grid.Cells[40:], func(c cell.Cell) bool { return c.FG == heroColor && c.Attr == cell.Reverse })
		if score := string(p.Look.AppendFormat(nil, "{} ", s.Score)); !heroShows || !strings.HasPrefix(p.Grid.String(), score) {
			t.Fatalf("tick %d:\n%s", p.Ticks, &p.Grid)
		}
		return len(cameras) > 25
	})
}

func TestFramesFollowTheHeroAndDoNotAllocate(t *testing.T) {
	for _, size := range [][2]int{{80, 23}, {120, 39}, {160, 47}, {240, 66}} {
		p, s := start(t, core.Setup{Mode: rules.ModeStudy})
		clear(s.Food) // a bite would hold the hero up
		draw := func() { p.Draw(size[0], size[1]) }
		for range 10 {
			if n := testing.AllocsPerRun(2, draw); n > 0 {
				t.Fatalf("%v: %v allocations", size, n)
			}
			g := &p.View.(*view).layout.picture
			before := g.place(s.Hero.Pos)
			if p.Wait(p.View.Idle()); g.place(s.Hero.Pos) == before {
				t.Fatalf("%v: woken at tick %d, though the hero had not moved", size, p.Ticks)
			}
		}
	}
}

func TestKeysSteer(t *testing.T) {
	p, s := start(t, core.Setup{})
	p.Press(games.Control(mazes.Right))
	p.View.Input(games.Input{Kind: games.Repeat, Control: games.Control(mazes.Right)})
	p.View.Input(games.Input{Kind: games.Release, Control: games.Control(mazes.Left)})
	if s.Hero.Dir != mazes.Right || len(p.Steps) != 1 {
		t.Errorf("heading %d after %v", s.Hero.Dir, p.Steps)
	}
}

func TestStudyShowsPlans(t *testing.T) {
	p, _ := start(t, core.Setup{Mode: rules.ModeStudy})
	shows(t, p, "scatter 0:07", "× 25,-4", "×E", "waiting", "↓")
}

func TestMomentsAreShownAndHeard(t *testing.T) {
	p := gametest.Start(t, Game(), core.Setup{Seed: 1})
	s := p.State.(*rules.State)
	shows(t, p, "READY", "12,345")
	playUntil(t, p, func() bool { return s.Phase == rules.Feasting })
	shows(t, p, "+200")
	playUntil(t, p, func() bool { return s.Phase == rules.Cleared })
	shows(t, p, "LEVEL 1 CLEARED")
	s.Score = 12346
	shows(t, p, "NEW BEST")
	for !p.Over() {
		p.Wait(1)
	}
	shows(t, p, "GAME OVER")
	if p.Wait(p.View.Idle()); p.View.Idle() != core.Never {
		t.Error("the view does not come to rest")
	}
	for _, sound := range []games.Sound{readySound, biteSounds[0], biteSounds[1], energizerSound, ghostSound, clearedSound, caughtSound} {
		if !slices.Contains(p.Heard, sound) {
			t.Errorf("%v was never played", sound)
		}
	}
}
