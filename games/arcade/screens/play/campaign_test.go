package play

import (
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/core"
	tally "github.com/runecade/runecade/games/record/recordtest"
	"github.com/runecade/runecade/term/cell"
)

func end(b *screentest.Bench, p *Screen, verb core.Verb) {
	tally.Play(p.Run, 100, 1, verb)
	b.Advance(1)
	b.Settle() // the results wait until they are kept
	b.Advance(core.Second)
}

func TestStarsAreSavedAsSoonAsALevelIsCleared(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	b.AddTally(games.ModeText{})
	p := begin(b, b.RequestFor("tally", core.Setup{}))
	p.touch()
	p.Run.Apply(core.Action{Verb: tally.Climb, A: 2, B: 50})
	b.Advance(lookEvery)
	b.Settle()
	progress, err := b.Runs.Progress(t.Context(), "tally", p.Run.Mode())
	if want := (core.Cleared{Level: 1, Stars: 2, Ticks: 50}); err != nil || progress.Bests[1] != want {
		t.Errorf("the store has %+v, %v", progress, err)
	}
}

func TestWinningACampaignHasItsOwnCard(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	b.AddTally(games.ModeText{})
	end(b, begin(b, b.RequestFor("tally", core.Setup{})), tally.Win)
	b.Want("CAMPAIGN COMPLETE!", "number 1")
	end(b, begin(b, b.RequestFor("tally", core.Setup{})), tally.Lose)
	b.Want("GAME OVER")
	b.Press("down", "enter")
	b.WantWent("campaign tally points")
}

func TestALevelThatGoesByTitleHasNoNumber(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	game := b.AddTally(games.ModeText{Levels: []cell.Msg{"Gate", "Brook"}})
	game.Rules.Latest().Modes[0].Campaign = false
	end(b, begin(b, b.RequestFor("tally", core.Setup{Level: 2})), tally.Lose)
	b.Want("Tally, Brook", "number 1 of all time")
	b.WantGone("Level")
	b.WantGone("Campaign map")
}
