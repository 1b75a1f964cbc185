package bot

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

// clears counts the seeds with which the bot clears level 1 of a maze, or of
// generated ones if maze is nil, and those with which it keeps every life.
func clears(tb testing.TB, maze *core.File, seeds uint64) (cleared, unharmed int) {
	tb.Helper()
	for seed := range seeds {
		setup := core.Setup{Mode: rules.ModeArcade, Seed: seed, Level: 1, Map: maze, Options: map[string]string{rules.OptionQuirk: "on"}}
		if maze == nil {
			setup.Mode = rules.ModeRandom
		}
		rules.Prepare(&setup)
		s, err := rules.New(setup)
		if err != nil {
			tb.Fatal(err)
		}
		player, harmed := New(s, core.Expert), false
		for tick := 0; tick < 10*60*core.Second && !s.Over() && s.Phase != rules.Cleared; tick++ {
			player.Play(s.Apply)
			s.Tick()
			harmed = harmed || s.Phase == rules.Dying
		}
		if s.Phase == rules.Cleared {
			cleared++
			if !harmed {
				unharmed++
			}
		}
	}
	return cleared, unharmed
}

func TestClearsEveryShippedMaze(t *testing.T) {
	for _, maze := range mazes.Shipped() {
		if cleared, _ := clears(t, &maze, 3); cleared < 3 {
			t.Errorf("%s: cleared with %d of 3 seeds", maze.Name, cleared)
		}
	}
}

func TestFindsDotsBeyondItsHorizon(t *testing.T) {
	wall := strings.Repeat("#", 150) + "\n"
	text := wall + "#G" + strings.Repeat(" ", 20) + "P" + strings.Repeat(" ", 125) + ".#\n" + wall + wall + wall
	if cleared, _ := clears(t, &core.File{Text: text}, 1); cleared != 1 {
		t.Error("the bot did not reach the dot")
	}
}

func TestEntersDeadEnds(t *testing.T) {
	const ring = "#.#######.#\n#.#######.#\n#.........#\n#.#######.#\n#.#######.#\n"
	for name, text := range map[string]string{
		"beside a ring":      "###########\n#.###.###.#\n#....P....#\n" + ring + "#.........#\n###########\n",
		"with a ghost about": "###########\n#.###.###.#\n#....P....#\n" + ring + "#....G....#\n###########\n",
		"and nothing else":   "#########\n#..P....#\n###.#####\n#########\n",
	} {
		if cleared, _ := clears(t, &core.File{Text: text}, 1); cleared != 1 {
			t.Errorf("it left the dots of a dead end %s", name)
		}
	}
}

// BenchmarkSurvey plays level 1 of each maze with 100 seeds.
func BenchmarkSurvey(b *testing.B) {
	survey := func(name string, maze *core.File) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				cleared, unharmed := clears(b, maze, 100)
				b.ReportMetric(float64(cleared), "cleared")
				b.ReportMetric(float64(unharmed), "unharmed")
				if cleared < 80 {
					b.Errorf("cleared with only %d of 100 seeds", cleared)
				}
			}
		})
	}
	for _, maze := range mazes.Shipped() {
		survey(maze.Name, &maze)
	}
	survey("generated", nil)
}
