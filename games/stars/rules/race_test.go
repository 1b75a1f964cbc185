package rules

import (
	"slices"
	"testing"

	"github.com/runecade/runecade/games/core"
)

func newRace(t *testing.T, seats int) *Match {
	t.Helper()
	setup, err := Versions().Latest().Complete(core.Setup{Mode: Race, Seats: seats, Seed: 3})
	if err != nil {
		t.Fatal(err)
	}
	m, err := NewMatch(setup)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func (m *Match) wait(ticks int) {
	for ; ticks > 0 && !m.Over(); ticks-- {
		m.Tick()
	}
}

func (m *Match) popFirst(seat int) {
	at, _ := m.Racers[seat].Board.FirstMove()
	action := ActionAt(Pop, at)
	action.Seat = uint8(seat)
	m.Apply(action)
}

// popAll plays a seat's board to the start of its sweep.
func (m *Match) popAll(seat int) {
	for m.Racers[seat].Phase == Playing {
		m.popFirst(seat)
	}
}

func (m *Match) finish(seat int) {
	for !m.Racers[seat].Over() {
		m.popAll(seat)
		m.Tick()
	}
}

func (m *Match) wantPlaces(t *testing.T, want ...int) {
	t.Helper()
	var places []int
	for seat := range m.Racers {
		places = append(places, m.Outcome(seat).Place)
	}
	if !slices.Equal(places, want) {
		t.Fatalf("the places are %v, want %v", places, want)
	}
}

func TestARaceTakesNoPopBeforeTheStartAndNoHelpAfterIt(t *testing.T) {
	m := newRace(t, 2)
	m.wait(CountdownTicks - 1)
	m.popFirst(0)
	m.wantPlaces(t, 1, 1)
	m.wait(1)
	m.popFirst(1)
	for _, verb := range []core.Verb{Undo, Retry, Hint, Bomb, Shuffle} {
		m.Apply(core.Action{Verb: verb, Seat: 1})
	}
	m.wantPlaces(t, 2, 1)
	if racer := m.Racers[1]; racer.Assisted || racer.Pops != 1 {
		t.Errorf("assisted: %v, after %d pops", racer.Assisted, racer.Pops)
	}
}

func TestHasteGainsNothingInARace(t *testing.T) {
	m := newRace(t, 2)
	m.wait(CountdownTicks)
	m.finish(0)
	if outcome := m.Outcome(0); !outcome.Out || outcome.Won || outcome.Level != RaceBoards || m.Over() {
		t.Fatalf("the first to finish has %+v", outcome)
	}
	m.wait(100 * core.Second)
	m.finish(1)
	m.wantPlaces(t, 1, 1)
	if !m.Over() || m.Outcome(0).Won {
		t.Error("the same pops on the same boards are no draw")
	}
}

func TestTheClockOfARaceRunsThroughASweepWhichStillPays(t *testing.T) {
	m := newRace(t, 2)
	m.wait(CountdownTicks + RaceTimeLimit - 1)
	m.Racers[1].Board, _ = ParseBoard("1112\n", true)
	m.popAll(1)
	m.wait(1)
	if outcome := m.Outcome(1); !m.Over() || !outcome.Won || outcome.Score != 5*3*3+2000-20 {
		t.Errorf("over: %v, with %+v", m.Over(), outcome)
	}
}

func TestLeavingLosesARaceUnlessTheSeatHasFinished(t *testing.T) {
	m := newRace(t, 4)
	m.wait(CountdownTicks)
	m.finish(0)
	m.popFirst(1)
	m.Apply(core.Action{Verb: Leave, Seat: 0})
	m.Apply(core.Action{Verb: Leave, Seat: 1})
	m.wantPlaces(t, 1, 4, 2, 2)
	m.Apply(core.Action{Verb: Leave, Seat: 2})
	m.wantPlaces(t, 1, 4, 3, 2)
	if m.Over() {
		t.Fatal("it ended with a seat still racing")
	}
	m.Apply(core.Action{Verb: Leave, Seat: 3})
	if !m.Outcome(0).Won {
		t.Error("the only one to finish has not won")
	}
}
