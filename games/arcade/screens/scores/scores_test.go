package scores

import (
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/core"
)

func TestEachStartLevelHasItsTable(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	b.Store(b.RequestFor("blocks", core.Setup{}), 5, runs.Finished)
	second := b.Store(b.RequestFor("blocks", core.Setup{Level: 2}), 5, runs.Finished)
	b.Push(New(b.Env, second.Table, second.ID))
	b.Want("Start level")
	b.Press("down", "enter")
	b.WantWent("replay 2")
	b.Press("up", "end", "left", "down", "enter")
	b.WantWent("replay 1")
	b.Press("up", "left")
	b.Want("Nothing here yet.")
}

func TestItOpensWhereTheRunIs(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	request := b.RequestFor("stars", core.Setup{})
	request.ChosenSeed = true
	run := b.Store(request, 5, runs.Finished)
	b.Push(New(b.Env, run.Table, run.ID))
	b.Want("Not ranked", "chosen seed")
}

func TestADailyTableKeepsItsDateOverMidnight(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	request := b.RequestFor("maze", core.Setup{})
	request.Daily = "2027-03-01"
	b.Push(New(b.Env, b.Store(request, 5, runs.Finished).Table, 0))
	b.MoveClock(13 * time.Hour)
	b.Press("down", "down", "left")
	b.Want("Daily 03-02", "Nothing here yet.")
	b.Press("right")
	b.Want("Daily 03-01", b.Profile.Name())
}

func TestEveryTableFits(t *testing.T) {
	screentest.InEachLanguage(t, screentest.Options{}, func(_ *testing.T, b *screentest.Bench) {
		for _, game := range b.Games {
			for _, mode := range game.Rules.Latest().Modes {
				run := b.Store(b.RequestFor(game.Name, core.Setup{Mode: mode.Name}), 3, runs.Finished)
				b.Push(New(b.Env, run.Table, run.ID))
				b.WantFit()
			}
		}
	})
}

func TestASizeThatWasTypedHasATableThatCanBeFoundAgain(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	usual := b.Store(b.RequestFor("stars", core.Setup{}), 5, runs.Finished)
	b.Store(b.RequestFor("stars", core.Setup{Options: map[string]string{"size": "9x7"}}), 5, runs.Finished)
	if want := "close=off colors=5"; usual.Options != want { // as version 1 of the rules names it
		t.Errorf("the usual table is %q, want %q", usual.Options, want)
	}
	b.Push(New(b.Env, usual.Table, 0))
	b.WantFit()
	b.Press("end", "up", "left", "left", "left")
	b.Want("9x7")
	b.Press("tab", "enter")
	b.WantWent("replay 2")
}
