package play

import (
	"context"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record/recordtest"
)

func matchRequest(b *screentest.Bench, seats int, skill core.Skill) runs.Request {
	request := b.RequestFor("tally", core.Setup{Mode: "duel", Seats: seats})
	request.Skill = &skill
	return request
}

// loseAndSkip gives a match up, and skips to its card.
func loseAndSkip(b *screentest.Bench, p *Screen) {
	p.Act(core.Action{Verb: recordtest.Lose})
	b.Advance(core.Second)
	b.Advance(core.Second)
	b.Press("enter")
	for p.sidelines.skipping {
		b.Advance(1)
	}
}

func TestOtherSeatsAreShownOnlyToAPlayerWhoIsOut(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	b.AddTally(games.ModeText{})
	p := begin(b, matchRequest(b, 3, core.Average))
	b.Press("tab")
	b.Want("playing WWWW")
	p.Act(core.Action{Verb: recordtest.Lose})
	b.Advance(core.Second)
	b.Press("tab")
	b.Want("watching Bitbot", "tab seat: Bitbot", "enter skip to the result")
	b.Press("shift+tab", "shift+tab")
	b.Want("watching Cogbot")
	b.Advance(2 * 60 * core.Second)
	b.Want("3RD PLACE", "• 3rd   WWWW", "1st   Cogbot", "2nd   Bitbot")
}

func TestTheCardOfEightSeatsFits(t *testing.T) {
	screentest.InEachLanguage(t, screentest.Options{}, func(t *testing.T, b *screentest.Bench) {
		b.AddTally(games.ModeText{})
		p := begin(b, matchRequest(b, core.MaxSeats, core.Expert))
		loseAndSkip(b, p)
		for seat := range core.MaxSeats {
			b.Want(p.Name(seat))
		}
		b.Want(b.Say("8TH PLACE"), b.Say("Menu"))
		b.WantFit()
		if stored := b.Stored()[0]; stored.State != runs.Finished || stored.Place != 8 || stored.Seats != 8 {
			t.Errorf("it is stored as %+v", stored)
		}
	})
}

func TestASavedMatchKeepsItsSeatsAndSkill(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	b.AddTally(games.ModeText{})
	request := matchRequest(b, 5, core.Expert)
	playing := b.Begin(request)
	playing.Handle.Save(playing.Run, runs.Saved, "Ada")
	playing.Close()
	id := b.Stored()[0].ID

	for _, other := range []runs.Request{matchRequest(b, 4, core.Expert), matchRequest(b, 5, core.Novice), request} {
		Launch(b.Env, other, ResumeSame)
		b.Settle()
	}
	b.WantWent("start tally duel", "start tally duel", "continue 1")

	playing, err := b.Runs.Resume(context.Background(), id)
	b.Check(err)
	p := Resume(b.Env, playing, noAudience{})
	b.Replace(func() shell.Screen { return p })
	b.Advance(1)
	b.Press("r")
	if score := p.Run.Outcome(4).Score; score != 200 || b.Request.Setup.Seats != 5 || *b.Request.Skill != core.Expert {
		t.Errorf("a bot scores %d, and the next game is %+v", score, b.Request)
	}
}
