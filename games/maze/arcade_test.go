package maze

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

// corridor is cleared with no key at all.
var corridor = &core.File{Name: "corridor", Text: "######\n#..P #\n######\n"}

func afterClearing(t *testing.T, setup core.Setup) (*gametest.Player, *rules.State) {
	t.Helper()
	setup.Map = corridor
	p, s := start(t, setup)
	for s.Phase != rules.Cleared {
		p.Wait(1)
	}
	p.Wait(rules.ClearedTicks)
	return p, s
}

func TestIntermissionsComeAfterEvenLevels(t *testing.T) {
	for level, title := range map[int]string{1: "", 2: "GONE FISHING", 3: "", 4: "LIGHT SLEEPERS", 6: "A SHY PRESENT", 8: "GONE FISHING"} {
		p, s := afterClearing(t, core.Setup{Level: level})
		if title != "" {
			looks := gametest.Looks()
			for range rules.IntermissionTicks {
				p.Look = looks[s.PhaseTicks%len(looks)]
				if text := p.Text(); p.Look.Charset == looks[len(looks)-1].Charset && !strings.Contains(text, title) {
					t.Fatalf("after level %d, %q is missing:\n%s", level, title, text)
				}
				p.Wait(1)
			}
		}
		if s.Phase != rules.Ready || s.Level != level+1 {
			t.Errorf("after level %d comes phase %d of level %d", level, s.Phase, s.Level)
		}
	}
}

func TestSkippingAnIntermissionStartsTheNextLevel(t *testing.T) {
	p, s := afterClearing(t, core.Setup{Level: 2})
	skipper := p.View.(games.Skipper)
	if !skipper.Skip() || s.Phase != rules.Ready || s.Level != 3 || skipper.Skip() {
		t.Errorf("it is phase %d of level %d", s.Phase, s.Level)
	}
}

func TestTheEasyPaceIsSlowerAndKinderAtEveryLevel(t *testing.T) {
	for level := 1; level <= 21; level++ {
		_, normal := start(t, core.Setup{Level: level})
		_, easy := start(t, core.Setup{Level: level, Options: map[string]string{rules.OptionPace: rules.PaceEasy}})
		n, e := normal.Tuning, easy.Tuning
		if e.HeroSpeed >= n.HeroSpeed || e.GhostSpeed*n.HeroSpeed >= n.GhostSpeed*e.HeroSpeed || e.Fright <= n.Fright {
			t.Errorf("level %d is %+v, and when easy %+v", level, n, e)
		}
	}
}

func TestAClickSteersTowardsIt(t *testing.T) {
	// The hero is at about column 28 of row 16, going left.
	for cell, want := range map[mazes.Point]mazes.Dir{
		{X: 50, Y: 14}: mazes.Right, {X: 30, Y: 2}: mazes.Up, {X: 27, Y: 22}: mazes.Down,
		{X: 2, Y: 16}: mazes.Left, {X: 2, Y: 20}: mazes.Down,
	} {
		p, s := start(t, core.Setup{})
		p.Draw(80, 23)
		p.View.Input(games.Input{Kind: games.Click, X: cell.X, Y: cell.Y})
		if len(p.Steps) != 1 || s.Hero.Wish != want {
			t.Errorf("a click at %v asks for %d in %d actions, want %d", cell, s.Hero.Wish, len(p.Steps), want)
		}
	}
}
