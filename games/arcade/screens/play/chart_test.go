package play

import (
	"slices"
	"testing"

	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/core"
)

func TestResultsChartTheRunAgainstTheBestOfItsTable(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	play := func(course string) (score int, yours, best []int) {
		p := begin(b, b.RequestFor("maze", core.Setup{Mode: "rush", Options: map[string]string{"course": course}}))
		b.Settle()
		finish(b, p)
		b.Settle()
		b.WantFit()
		return p.Run.Outcome(0).Score, p.results.chart.Yours, p.results.chart.Best
	}
	first, yours, best := play("orchard")
	b.Want("This run")
	b.WantGone("Earlier best")
	if yours[0] != 0 || yours[len(yours)-1] != first || best != nil {
		t.Errorf("a first run of %d is charted as %v against %v", first, yours, best)
	}
	if _, _, best = play("coil"); best != nil {
		t.Errorf("the first run of another course is charted against %v", best)
	}
	_, _, best = play("orchard")
	b.Want("Earlier best")
	if !slices.Equal(best, yours) {
		t.Errorf("the second run is charted against %v, want %v", best, yours)
	}
}
