package online

import (
	"strings"
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/ladder"
	"github.com/runecade/runecade/games/arcade/lobby"
	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/arcade/screens/stage"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

type absent struct{}

func (absent) Wake()  {}
func (absent) Pause() {}

// meet opens ann's hall. Bob is in the lobby too, with no screen.
func meet(t *testing.T, b *screentest.Bench) (bob *lobby.Visitor) {
	save := func(run *record.Run, players []account.ID, saved func(int, int64)) {
		b.Keeper.SaveMatch(run, players, false, func(seat int, id int64, _ *ladder.Change) { saved(seat, id) })
	}
	l := lobby.New(lobby.Config{Now: b.Runs.Now, SaveMatch: save, MatchFailed: func(err error) { t.Error(err) }})
	t.Cleanup(l.Close)
	bob = l.Enter("bob", "WWWWWWWWWWWWWWWB", true, absent{})
	b.Push(NewHall(b.Env, l.Enter("ann", "Ann", true, b.Shell)))
	return bob
}

func refresh(b *screentest.Bench) {
	b.MoveClock(time.Second)
	b.Advance(core.Second)
}

func TestAMatchFromTheHallToTheRematch(t *testing.T) {
	screentest.InEachLanguage(t, screentest.Options{Player: "ann"}, func(t *testing.T, b *screentest.Bench) {
		bob := meet(t, b)
		bob.QuickMatch(b.Games.Find("blocks").Rules.Latest(), "versus")
		refresh(b)
		b.Want(b.Say("waiting for an opponent"))
		b.WantFit()
		b.Press("enter")
		seat, _ := bob.Sit()
		board := strings.Join(strings.Split(b.Text(), "\n")[:b.H-1], "\n")
		b.Press("?")
		b.Want(board) // help does not cover it
		b.WantFit()

		seat.Send(core.Action{Verb: seat.Read().Record.Rules.Leave})
		b.Advance(0)
		b.Advance(stage.LongestEnding)
		b.Want(b.Say("YOU WIN"), "1-0")
		b.WantFit()
		b.Press("r")
		seat.AskRematch()
		b.WantGone(b.Say("YOU WIN"))
		b.Press("q", "y")
		b.Want(b.Say("You gave up the match."))
		if stored := b.Stored(); len(stored) != 2 || stored[0].Won || !stored[1].Won {
			t.Errorf("her matches are %+v", stored)
		}
	})
}

func TestWatchingEndsWhenThePlayerOptsOut(t *testing.T) {
	b := screentest.New(t, screentest.Options{Player: "ann"})
	bob := meet(t, b)
	run := b.Begin(b.RequestFor("blocks", core.Setup{})).Run
	broadcast := bob.Broadcast(run.Record)
	refresh(b)
	b.Click("Blocks Marathon")
	b.Want("Watching")
	broadcast.Publish(run.Record, true)
	b.Want("PAUSED")
	bob.AllowWatching(false)
	b.Want("would rather not be watched", "(private)")
}

func TestSomeoneWhoDropsOutStopsWaiting(t *testing.T) {
	b := screentest.New(t, screentest.Options{Player: "ann"})
	bob := meet(t, b)
	b.Press("enter")
	b.Want("Waiting for an opponent")
	b.SetAway(true)
	b.Want("HALL")
	if n := bob.Waiting("blocks", "versus"); n != 0 {
		t.Errorf("%d wait", n)
	}
}
