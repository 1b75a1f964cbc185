package replays

import (
	"context"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/input"
)

func TestWatchingASavedGameAsksFirst(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	b.Store(b.RequestFor("blocks", core.Setup{Level: 4}), 3, runs.Saved)
	b.Push(NewList(b.Env))
	b.Want("Blocks Marathon, level 4")
	b.Press("enter", "v", "n")
	b.WantWent("continue 1")
	b.Press("v", "y")
	b.WantWent("replay 1")
}

func TestRunsOfOneModeAreToldApartByTheirOptions(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	for _, options := range []map[string]string{nil, {"course": "coil", "pace": "easy"}} {
		b.Store(b.RequestFor("maze", core.Setup{Mode: "rush", Options: options}), 1, runs.Saved)
	}
	b.Push(NewList(b.Env))
	b.Want("Maze Rush  ", "Course Coil", "Pace easy")
}

func TestDeletingAsksFirst(t *testing.T) {
	screentest.InEachLanguage(t, screentest.Options{}, func(t *testing.T, b *screentest.Bench) {
		for _, state := range []runs.State{runs.Saved, runs.Finished, runs.Finished} {
			b.Store(b.RequestFor("marbles", core.Setup{Level: 12}), 1, state)
		}
		b.Push(NewList(b.Env))
		b.WantFit()
		b.Press("x", "enter", "tab", "x")
		b.WantFit()
		b.Press("y")
		if left := b.Stored(); len(left) != 2 || left[0].ID != 2 {
			t.Errorf("it has %+v", left)
		}
	})
}

func view(b *screentest.Bench) *Viewer {
	run := b.Begin(b.RequestFor("blocks", core.Setup{})).Run
	run.Simulate(b.GameOf(run.Record).Bot(core.Expert), 20*core.Second)
	viewer, err := NewViewer(b.Env, screens.Recording{Record: run.Record, ID: 7})
	b.Check(err)
	b.Push(viewer)
	return viewer
}

func TestTheViewersKeys(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	view(b)
	b.Want("0:00/0:20", "v review", "? keys")
	b.Press("up")
	b.Advance(core.Second)
	b.Press("right", ",", "t", "e", "?")
	b.WantWent("take over at 419", "export 7", "help blocks 10")
	b.Press("end")
	b.Want("0:20/0:20")
	if b.Idle() != core.Never {
		t.Error("it goes on at the end")
	}
}

func TestAFarSeekLeavesTheKeysWorking(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	run := b.Begin(b.RequestFor("blocks", core.Setup{Mode: "practice"})).Run
	run.Follow(nil, 50*60*core.Second)
	viewer, err := NewViewer(b.Env, screens.Recording{Record: run.Record})
	b.Check(err)
	b.Push(viewer)
	hurry := func(keys ...string) { // Press would wait for each seek
		for _, key := range keys {
			b.Handle(input.Event{Kind: input.Press, Key: key})
		}
	}

	hurry("end", "t", "home", "right")
	b.WantWent("take over at 0")
	b.Want("0:05/50:00")

	viewer.tape, err = record.NewTape(run.Record)
	b.Check(err)
	hurry("end", "pgup", "pgup", ",", ".", ".", "right")
	b.Want("48:05/50:00")
	b.Press("t")
	b.WantWent("take over at 173101")
}

func TestTheViewerFits(t *testing.T) {
	screentest.InEachLanguage(t, screentest.Options{}, func(_ *testing.T, b *screentest.Bench) {
		view(b)
		b.WantFit()
	})
}

func TestAMatchIsListedByItsPlaceAndFollowedFromAnySeat(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	b.AddTally(games.ModeText{})
	entry := b.Store(b.RequestFor("tally", core.Setup{Mode: "duel", Seats: 3}), 70, runs.Saved)
	b.Push(NewList(b.Env))
	b.Want("Tally, 3rd of 3 players")

	run, err := b.Runs.Peek(context.Background(), entry.ID)
	b.Check(err)
	viewer, err := NewViewer(b.Env, screens.Recording{Record: run.Record})
	b.Check(err)
	b.Push(viewer)
	b.Press("tab", "right", "t")
	b.Want("watching Bitbot", "Only the first seat")
	b.Press("tab", "tab", "t", "end", "t")
	b.Want("This seat is out")
	b.WantWent("take over at 300")
}
