package play

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// takeOvers notes the run that is taken over.
type takeOvers struct {
	screens.Navigator
	run **record.Run
}

func (n takeOvers) TakeOver(run *record.Run) { *n.run = run }

func TestTheResultsOfLevelsNameTheLevelAndRetryIt(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	var retried *record.Run
	b.Nav = takeOvers{b.Nav, &retried}
	request := b.RequestFor("stars", core.Setup{Mode: "levels", Seed: 1})
	request.ChosenSeed = true
	p := begin(b, request)
	p.Run.Simulate(p.Game().Bot(core.Novice), 600*core.Second)
	finish(b, p)
	ended := p.Run.Outcome(0)
	if ended.Level < 2 || !regexp.MustCompile(fmt.Sprintf(`Level +%d `, ended.Level)).MatchString(b.Text()) {
		t.Errorf("no level in\n%s", b.Text())
	}
	b.Click("Review the moves")
	b.WantWent("review")
	b.Click(fmt.Sprint("Retry level ", ended.Level))
	if got := retried.Outcome(0); got.Level != ended.Level || retried.Over() || got.Figure("pops") >= ended.Figure("pops") {
		t.Errorf("it goes on from %+v, after %+v", got, ended)
	}
}

func TestACrowdedServerSparesTheSolverAndTheAnimations(t *testing.T) {
	for _, crowded := range []bool{false, true} {
		b := screentest.New(t, screentest.Options{Crowded: crowded})
		p := begin(b, b.RequestFor("stars", core.Setup{Mode: "classic", Seed: 1}))
		p.Run.Simulate(p.Game().Bot(core.Novice), 600*core.Second)
		finish(b, p)
		if searches := b.Top().(*results).stopReview != nil; searches == crowded {
			t.Errorf("crowded %v: the solver looks for a better line: %v", crowded, searches)
		}
		if still := b.Look(p.Game()).Still(); still != crowded {
			t.Errorf("crowded %v: the picture is still: %v", crowded, still)
		}
	}
}

func TestSolvedPuzzlesKeepTheirStars(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	request := b.RequestFor("stars", core.Setup{Mode: "puzzle"})
	level := b.Store(request, 20, runs.Saved).Level
	progress, err := b.Runs.Progress(t.Context(), "stars", request.Mode())
	b.Check(err)
	if level < 3 || progress.Furthest != level || progress.Stars(1, level) != core.MaxStars*(level-1) {
		t.Errorf("at puzzle %d: %+v", level, progress)
	}
}
