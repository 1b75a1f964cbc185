package coach

import (
	"fmt"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/training"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/maps/fumen"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func complete(requested core.Setup) core.Setup {
	return must(training.AddTo(rules.Versions()).Latest().Complete(requested))
}

func drillSetup(name string) core.Setup {
	return complete(core.Setup{Mode: training.DrillMode, Options: map[string]string{training.DrillOption: name}})
}

func simulate(setup core.Setup, skill core.Skill) *record.Run {
	run := must(record.Start(training.AddTo(rules.Versions()).Latest(), setup))
	run.Simulate(func(state core.State, _ int) core.Bot {
		if drill, isDrill := state.(*training.Drill); isDrill {
			return NewDrillBot(drill, skill)
		}
		return NewPracticeBot(state.(*training.Practice), skill)
	}, 3600*core.Second)
	return run
}

// Each drill is made to set all its tasks and their mirror images, and the bot plays them with a
// player's keys. Only the pieces after a task's own depend on the seed.
func TestEveryTargetCanBeBuiltWithThePiecesDealt(t *testing.T) {
	for _, name := range training.Drills() {
		setup := drillSetup(name)
		tasks := len(must(training.ParseCourse(setup.Files[0].Text)).Tasks)
		setup.Files[0].Text += fmt.Sprintln("rounds", tasks)
		for setup.Seed = range 3 {
			drill := simulate(setup, core.Expert).State.(*training.Drill)
			if drill.Clean != tasks || drill.Misses != 0 || drill.Stars() != core.MaxStars {
				t.Errorf("%s, seed %d: %d of %d tasks passed, with %d misses", name, setup.Seed, drill.Clean, tasks, drill.Misses)
			}
		}
	}
}

func TestANoviceMissesAndStillFinishes(t *testing.T) {
	misses := 0
	for _, name := range training.Drills() {
		outcome := simulate(drillSetup(name), core.Novice).Outcome(0)
		misses += outcome.Figure("misses")
		if !outcome.Won {
			t.Errorf("%s: %+v", name, outcome)
		}
	}
	if misses == 0 {
		t.Error("it never missed")
	}
}

func TestAPlanNoticesADeadEnd(t *testing.T) {
	for deal, want := range map[string]bool{"IO": true, "OI": true, "OTI": false} {
		course := must(training.ParseCourse("rounds 1\ndeal " + deal + "\nbuild\nOO........\nOO........\nIIII......"))
		if _, ok := Plan(course.Tasks[0].Begin(), false); ok != want {
			t.Errorf("with %s: %v", deal, ok)
		}
	}
}

func TestTheBotEndsAnyPractice(t *testing.T) {
	for _, text := range []string{
		"..........",
		"GGGGGGGGGG\n..........\nGGGGGGGGGG\nG.........",
		strings.Repeat("GGGGGGGGG.\n", fumen.Height),
	} {
		setup := complete(core.Setup{Mode: training.PracticeMode, Map: &core.File{Text: must(fumen.Canonical(text))}})
		p := simulate(setup, core.Novice).State.(*training.Practice)
		if !p.Over() || p.Sheet.Pieces < practicePieces && p.Player().Stage != rules.Out {
			t.Errorf("on\n%s\nit stopped after %d pieces", text, p.Sheet.Pieces)
		}
	}
}
