package maze

import (
	"fmt"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

// start returns a run just after its countdown.
func start(t *testing.T, setup core.Setup) (*gametest.Player, *rules.State) {
	t.Helper()
	p := gametest.Start(t, Game(), setup)
	p.Wait(rules.ReadyTicks)
	return p, p.State.(*rules.State)
}

func TestConformance(t *testing.T) {
	arrange := func(change func(*rules.State)) core.State {
		_, s := start(t, core.Setup{})
		change(s)
		return s
	}
	ghosts, headings := gametest.Lookalikes{
		"scared":   arrange(func(s *rules.State) { s.Ghosts[rules.Red].Scared, s.FrightLeft = true, 200 }),
		"flashing": arrange(func(s *rules.State) { s.Ghosts[rules.Red].Scared, s.FrightLeft = true, 1 }),
		"eyes":     arrange(func(s *rules.State) { s.Ghosts[rules.Red].Phase = rules.Eyes }),
	}, gametest.Lookalikes{}
	for i := range mazes.MaxGhosts {
		// Only one ghost is in sight: the rest are under the hero.
		ghosts[fmt.Sprint("ghost ", i)] = arrange(func(s *rules.State) {
			shown := s.Ghosts[rules.Red]
			for j := range s.Ghosts {
				s.Ghosts[j].Pos = s.Hero.Pos
			}
			s.Ghosts[i] = shown
		})
	}
	for d := range mazes.Dirs {
		headings[fmt.Sprint("hero ", d)] = arrange(func(s *rules.State) { s.Hero.Dir = d })
		if d != mazes.Left {
			headings[fmt.Sprint("ghost ", d)] = arrange(func(s *rules.State) { s.Ghosts[rules.Red].Dir = d })
		}
	}
	gametest.Run(t, Game(), ghosts, headings)
}

// TestRecordsKeepTheirMeaning pins whole runs, on any size of int. If a change of
// the bot is what broke it, the new figures are as good.
func TestRecordsKeepTheirMeaning(t *testing.T) {
	for mode, want := range map[string]int{rules.ModeArcade: 10740, rules.ModeRandom: 12580} {
		run := gametest.Start(t, Game(), core.Setup{Mode: mode, Seed: 1}).Run
		run.Simulate(Game().Bot(core.Expert), 3*60*core.Second)
		if run.State.Outcome(0).Score != want {
			t.Errorf("%s scores %d, want %d", mode, run.State.Outcome(0).Score, want)
		}
	}
}

func TestSmallestAndLargestMazesPlay(t *testing.T) {
	for _, side := range []int{mazes.MinSide, mazes.MaxSide} {
		wall, dots := strings.Repeat("#", side)+"\n", strings.Repeat(".", side-3)
		text := "..P\n###\nG.."
		if side > mazes.MinSide {
			text = wall + "#" + dots + "P#\n" + strings.Repeat("#"+dots+".#\n", side-4) + "#G" + dots + "#\n" + wall
		}
		p, s := start(t, core.Setup{Mode: rules.ModeStudy, Map: &core.File{Name: "a\x1b[2Jb", Text: text}})
		p.Wait(12)
		for _, p.Look = range gametest.Looks() {
			if picture := p.Text(); s.Score == 0 || !strings.Contains(picture, "a?[2Jb") {
				t.Errorf("side %d, score %d:\n%s", side, s.Score, picture)
			}
		}
	}
}

func TestEveryShippedMazeHasATitle(t *testing.T) {
	kind := Game().Maps
	for _, file := range kind.Shipped() {
		if kind.Title(file.Text) == "" {
			t.Errorf("%s has none", file.Name)
		}
	}
}
