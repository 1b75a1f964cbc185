package review

import (
	"strings"
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/core"
)

// open reviews a run of stars with pops in some columns of the bottom row.
func open(b *screentest.Bench, board string, columns ...int32) {
	playing := b.Begin(b.RequestFor("stars", core.Setup{Mode: "samegame", Map: &core.File{Text: board}}))
	defer playing.Close()
	for _, x := range columns {
		playing.Run.Apply(core.Action{A: x})
	}
	Open(b.Env, playing.Run.Record)
	b.Settle()
}

func awaitVerdict(t *testing.T, b *screentest.Bench) {
	analysis := b.Top().(*Screen).analysis
	for deadline := time.Now().Add(time.Minute); analysis.Work() != nil; b.Settle() {
		if time.Now().After(deadline) {
			t.Fatalf("it is still at work:\n%s", b.Text())
		}
	}
}

func TestAReviewOpensOnTheCostliestMoveAndFollowsTheSolver(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	open(b, "3311122111", 0, 0, 0, 0)
	awaitVerdict(t, b)
	b.Want("Move 2 of 4", "Costliest move: 14 points", "Yours 1,002, best found 1,016")
	b.Press("enter")
	b.Want("Solver's line from move 2", "6 stars", "This line ends with 1,016 points")
	b.Press("enter", "home")
	b.Want("Move 1 of 4", "it cost nothing")
	b.Press("end", "right")
	b.Want("The end", "Move 2 cost most")
	b.Press("c")
	b.Want("Move 2 of 4")
	b.Click("····")
	b.Want("Move 1 of 4")
}

func TestAReviewWaitsItsTurnAndCanBeLeft(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	b.SolverSlots = make(chan struct{})
	open(b, "3311122111", 0, 0)
	b.Press("right", "enter", "c", "down")
	b.Want("Judging your moves: 0 of 2", "Move 2 of 2")
	b.Press("esc")
	b.Want("(home)")
}

func TestARunWithNoMovesHasNoReview(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	open(b, "11")
	b.Want("(home)", "no moves to review")
}

func TestAReviewFits(t *testing.T) {
	screentest.InEachLanguage(t, screentest.Options{}, func(t *testing.T, b *screentest.Bench) {
		for _, side := range []int{4, 10, 15, 30} {
			open(b, strings.Repeat(strings.Repeat("1", side-1)+"2\n", side), 0, 0)
			b.WantFit()
			awaitVerdict(t, b)
			for _, key := range []string{"home", "enter", "end"} {
				b.Press(key)
				b.WantFit()
			}
		}
	})
}
