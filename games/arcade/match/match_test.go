package match

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

// table is a match on a clock that only the test moves.
type table struct {
	*Match
	now       time.Time
	seats     []Seat
	wakes     []int
	ended     []*record.Run
	failures  int
	rematches int
}

func newTable(t *testing.T, seats int) *table {
	tb := &table{now: time.Unix(1, 0), wakes: make([]int, seats)}
	run := tally.Start(t, core.Setup{Mode: "duel", Seats: seats})
	tb.Match = New(run, make([]Player, seats), func() time.Time { return tb.now }, Events{
		Ended:   func(_ *Match, run *record.Run, _ []Player) { tb.ended = append(tb.ended, run) },
		Failed:  func(error) { tb.failures++ },
		Rematch: func(*Match, []Player) { tb.rematches++ },
	})
	for number := range seats {
		tb.seats = append(tb.seats, tb.Sit(number, func() { tb.wakes[number]++ }))
	}
	return tb
}

func (tb *table) wait(d time.Duration) {
	tb.now = tb.now.Add(d)
	tb.Advance()
}

func (tb *table) wantPlaces(t *testing.T, want ...int) {
	t.Helper()
	if len(tb.ended) != 1 {
		t.Fatalf("it ended %d times", len(tb.ended))
	}
	for seat, place := range want {
		if got := tb.ended[0].Outcome(seat).Place; got != place {
			t.Errorf("seat %d is in place %d, want %d", seat, got, place)
		}
	}
}

func TestActionsAreStampedByOneClock(t *testing.T) {
	tb := newTable(t, 3)
	tb.wait(time.Second)
	clear(tb.wakes)
	tb.seats[2].Send(core.Action{A: 5, Seat: 1}) // a seat cannot act for another
	tb.now = tb.now.Add(time.Second / 2)
	got := tb.seats[0].Read().Record
	want := []core.Step{{Tick: 60, Action: core.Action{Seat: 2, A: 5}}}
	if !slices.Equal(got.Steps, want) || got.Ticks != 90 || !slices.Equal(tb.wakes, []int{1, 1, 0}) {
		t.Errorf("the record has %v at tick %d, and the seats were woken %v times", got.Steps, got.Ticks, tb.wakes)
	}
}

func TestEightPlayersGetOneResult(t *testing.T) {
	tb := newTable(t, core.MaxSeats)
	for _, seat := range tb.seats {
		seat.Leave()
	}
	tb.wait(time.Minute)
	tb.wantPlaces(t, 8, 7, 6, 5, 4, 3, 2, 1)
	if update := tb.Read(); !update.Deserted() || update.Players[0].Forfeit != GaveUp || update.Players[7] != (Player{Wins: 1, Left: true}) {
		t.Errorf("the players are %+v", update.Players)
	}
}

func TestADroppedPlayerReturnsInTime(t *testing.T) {
	tb := newTable(t, 2)
	tb.seats[1].SetAway(true)
	tb.wait(ReturnTime - time.Second)
	if left := tb.seats[0].Read().TimeToReturn(1); left != time.Second {
		t.Errorf("%v is left", left)
	}
	again := tb.Sit(1, func() {})
	tb.seats[1].Leave() // the old connection no longer speaks for the seat
	tb.wait(time.Minute)
	if len(tb.ended) > 0 || again.Read().Replaced || !tb.seats[1].Read().Replaced {
		t.Errorf("the match stands at %+v", again.Read())
	}
}

func TestTheFirstToDropOutLoses(t *testing.T) {
	tb := newTable(t, 2)
	tb.seats[1].SetAway(true)
	tb.wait(time.Second)
	tb.seats[0].SetAway(true)
	tb.wait(time.Minute)
	tb.wantPlaces(t, 1, 2)
	if players := tb.Read().Players; players[0].Forfeit != 0 || players[1].Forfeit != TimedOut || tb.Sit(1, nil) != nil {
		t.Errorf("the players are %+v", players)
	}
}

func TestARematchNeedsEveryone(t *testing.T) {
	tb := newTable(t, 2)
	tb.seats[1].AskRematch() // too early
	tb.seats[0].Send(core.Action{Verb: tally.Lose})
	tb.seats[0].AskRematch()
	if tb.rematches != 0 {
		t.Fatal("one player was enough")
	}
	tb.seats[1].AskRematch()
	tb.seats[1].AskRematch()
	if tb.rematches != 1 {
		t.Errorf("there were %d rematches", tb.rematches)
	}
}

func TestAStoppedMatchHasNoWinner(t *testing.T) {
	tb := newTable(t, 2)
	ctx, stop := context.WithCancel(t.Context())
	stop()
	tb.Run(ctx)
	tb.seats[0].Leave()
	tb.wantPlaces(t, 1, 1)
	if tb.ended[0].Over() || tb.Read().Players[1].Wins != 0 {
		t.Error("it has a winner")
	}
}

func TestRulesThatPanicEndOnlyTheirMatch(t *testing.T) {
	tb := newTable(t, 2)
	tb.seats[0].Send(core.Action{Verb: tally.Crash})
	if update := tb.seats[1].Read(); tb.failures != 1 || len(tb.ended) != 0 || !update.Over {
		t.Errorf("%d failures, and the match stands at %+v", tb.failures, update)
	}
}
