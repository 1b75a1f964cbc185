package match

import (
	"slices"
	"testing"
	"time"

	"github.com/runecade/runecade/games/core"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

var start = time.Unix(1, 0)

// counter is a bot that scores a point in every tick.
type counter struct{}

func (counter) Play(act func(core.Action)) { act(core.Action{Verb: tally.Add, A: 1}) }

func newMatch(t *testing.T, people, seats int) *Match {
	run := tally.Start(t, core.Setup{Mode: "duel", Seats: seats})
	return New(run, people, func(core.State, int) core.Bot { return counter{} }, start)
}

func TestActionsAreStampedByOneClock(t *testing.T) {
	m := newMatch(t, 3, 3)
	m.Advance(start.Add(time.Second))
	m.Apply(2, core.Action{A: 5, Seat: 1}) // a seat cannot act for another
	m.Apply(2, core.Action{Verb: 200})     // nor with a verb that no record could hold
	m.Advance(start.Add(3 * time.Second / 2))
	want := []core.Step{{Tick: 60, Action: core.Action{Seat: 2, A: 5}}}
	if !slices.Equal(m.Run.Steps, want) || m.Run.Ticks != 90 || !m.IsFair() {
		t.Errorf("the record has %v at tick %d", m.Run.Steps, m.Run.Ticks)
	}
}

func TestBotsPlayEveryTickAndALeaverNoMore(t *testing.T) {
	m := newMatch(t, 2, 4)
	m.Advance(start.Add(time.Second))
	m.Leave(1)
	m.Apply(1, core.Action{A: 5})
	if leaver := m.Run.Outcome(1); m.Over() || m.Run.Outcome(3).Score != core.Second || leaver.Score != 0 || leaver.Place != 4 {
		t.Errorf("the result is %v", m.Run.Result())
	}
}

func TestAServerThatStoodStillCostsNoGameTimeAndIsNotFair(t *testing.T) {
	m := newMatch(t, 2, 2)
	m.Advance(start.Add(time.Second))
	m.Advance(start.Add(time.Minute))
	m.Advance(start.Add(time.Minute + time.Second))
	if m.Run.Ticks != 2*core.Second || m.IsFair() {
		t.Errorf("it is at tick %d, and fair: %v", m.Run.Ticks, m.IsFair())
	}
}

func TestAStoppedMatchHasNoWinner(t *testing.T) {
	m := newMatch(t, 2, 2)
	m.Stop()
	m.Leave(0)
	if !m.Over() || m.Run.Over() || m.IsFair() {
		t.Errorf("the result is %v", m.Run.Result())
	}
}

func TestWatchersAreKeptBehindUntilTheEnd(t *testing.T) {
	m := newMatch(t, 1, 2)
	m.Run.Rules.Modes[2].WatchDelay = core.Second
	for _, test := range []struct{ elapsed, shown int }{{30, 0}, {60, 0}, {150, 90}} {
		m.Advance(start.Add(time.Duration(test.elapsed) * time.Second / core.Second))
		if public := m.Public(); public.Ticks != test.shown || len(public.Steps) != test.shown {
			t.Errorf("after %d ticks, watchers see %d, with %d steps", test.elapsed, public.Ticks, len(public.Steps))
		}
	}
	m.Leave(0)
	if public := m.Public(); public.Ticks != 150 || len(public.Steps) != len(m.Run.Steps) {
		t.Errorf("at the end, watchers see %d ticks", public.Ticks)
	}
}
