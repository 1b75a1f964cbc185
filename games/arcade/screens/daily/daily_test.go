package daily

import (
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/core"
)

func TestItNamesTheModeAndFollowsMidnight(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	begun := b.RequestFor("blocks", core.Setup{Mode: "sprint"})
	begun.Daily = "2027-03-01"
	b.Store(begun, 3, runs.Saved)
	b.Push(New(b.Env))
	b.Want("2027-03-01", "Marathon")
	b.Press("enter", "right", "enter")
	b.WantWent("start blocks marathon 2027-03-01", "continue 1")

	b.MoveClock(12 * time.Hour)
	b.Want("2027-03-02", "Continue yesterday's board")
	b.MoveClock(time.Hour)
	b.WantGone("Continue")
	b.Press("enter")
	b.WantWent("start blocks sprint 2027-03-02")
}

func TestItFits(t *testing.T) {
	screentest.InEachLanguage(t, screentest.Options{}, func(_ *testing.T, b *screentest.Bench) {
		done := b.RequestFor("stars", core.Setup{})
		done.Daily = "2027-03-01"
		b.Store(done, 3, runs.Finished)
		b.Push(New(b.Env))
		b.WantFit()
		b.Press("down", "enter")
		b.WantWent("scores stars classic")
	})
}
