package medals

import (
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term"
	"github.com/runecade/runecade/term/cell"
)

func open(b *screentest.Bench) *Screen {
	s := New(b.Env, b.Games[0])
	b.Push(s)
	return s
}

func TestItShowsWhatIsEarnedAndWhatTheRestTake(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	b.Store(b.RequestFor("blocks", core.Setup{Mode: "dig"}), 300, runs.Finished)
	saved := b.Store(b.RequestFor("blocks", core.Setup{Mode: "sprint"}), 10, runs.Saved)
	open(b)
	b.Press("right", "right", "right", "right")
	b.Want("Clear 40 lines in a Sprint.", b.Say("{} of {}", saved.Figure("lines"), 40), "Stars 0/")
	b.Press("enter", "right")
	b.Want("Finish a Dig.", "Earned on 2027-03-01")
	b.Want("1 played", "Your bests over time", "2027-03-01  ")
	b.Press("enter", "down", "down", "down", "enter")
	b.WantWent("start blocks sprint", "replay 1", "scores blocks dig")

	b.Click("Stars 0/")
	b.Want("Pop a group of 10.", "your history starts here")
}

func TestHistoryMarksEachBest(t *testing.T) {
	ultra, sprint := &runs.Table{Mode: "ultra"}, &runs.Table{Mode: "sprint"}
	history := historyOf([]runs.Result{
		{Table: ultra, Merit: 5}, {Table: ultra, Merit: 7}, {Table: sprint, Merit: 99},
		{Table: ultra, Merit: 7}, {Table: ultra, Merit: 3}, {Table: ultra, Merit: 9},
	})
	merits, bests := history[0].bars(5)
	if len(history) != 2 || !slices.Equal(merits, []int{5, 7, 7, 3, 9}) || !slices.Equal(bests, []bool{true, true, false, false, true}) {
		t.Errorf("%d series; the first has %v, with bests %v", len(history), merits, bests)
	}
	if merits, _ := history[0].bars(3); !slices.Equal(merits, []int{7, 7, 9}) {
		t.Errorf("in three bars it is %v", merits)
	}
}

func TestEveryMedalFits(t *testing.T) {
	screentest.InEachLanguage(t, screentest.Options{}, func(_ *testing.T, b *screentest.Bench) {
		b.Store(b.RequestFor("blocks", core.Setup{Mode: "ultra"}), 130, runs.Finished)
		for _, p := range open(b).pages {
			for _, m := range p.medals {
				b.Want(b.SayOf(p.game, m.Title))
				b.WantFit()
				b.Press("right")
			}
			b.Press("tab")
		}
	})
}

func TestAnEarnedMedalShowsWithoutColour(t *testing.T) {
	b := screentest.New(t, screentest.Options{Caps: &term.Caps{Depth: cell.Mono, Charset: cell.ASCII}})
	b.Store(b.RequestFor("blocks", core.Setup{Mode: "dig"}), 300, runs.Finished)
	open(b)
	b.Want("( DG )", ": 40 :")
	b.WantFit()
	if screen := b.Text(); strings.ContainsFunc(screen, func(r rune) bool { return r > '~' }) {
		t.Errorf("it is not ASCII:\n%s", screen)
	}
}
