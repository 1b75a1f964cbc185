// Package match runs one game between people and bots. It keeps the clock, puts everyone's
// actions in one order, and gives one result.
//
// A match has no lock and no goroutine. Its room owns it, and tells it the time.
package match

import (
	"slices"
	"time"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// longestStall is the longest that a match may go without being told the time. After a longer
// gap the server has stood still, and nobody could play.
const longestStall = 3 * time.Second

// A hurried match gains haste times what has passed, but only of longestHaste at a time, so that a
// busy server falls no further behind by it.
const haste, longestHaste = 15, time.Second / 10

// Match is one game between people and bots.
type Match struct {
	// Run is for reading.
	Run *record.Run

	bots            record.Bots
	left            []bool
	began, advanced time.Time
	faulted         bool
	stopped         bool
	hurried         bool
}

// New returns a match of a run that has not begun. People have the first seats, and bots the rest.
func New(run *record.Run, people int, newBot core.NewBot, now time.Time) *Match {
	return &Match{
		Run: run, bots: run.Bots(newBot, people), left: make([]bool, run.Setup.Seats),
		began: now, advanced: now,
	}
}

// Advance brings the match up to the clock.
func (m *Match) Advance(now time.Time) {
	if m.Over() {
		return
	}
	if now.Sub(m.advanced) > longestStall {
		m.began = m.began.Add(now.Sub(m.advanced)) // it goes on from where it stood
		m.faulted = true
	}
	if m.hurried {
		m.began = m.began.Add(-haste * min(now.Sub(m.advanced), longestHaste))
	}
	m.advanced = now
	for due := int(now.Sub(m.began) * core.Second / time.Second); m.Run.Ticks < due && !m.Over(); {
		m.bots.Play()
		m.Run.Tick()
	}
}

// Apply does a seat's action at the present tick.
func (m *Match) Apply(seat int, action core.Action) {
	if !m.Over() && !m.left[seat] && int(action.Verb) < len(m.Run.Rules.Verbs) {
		action.Seat = uint8(seat)
		m.Run.Apply(action)
	}
}

// Leave gives a seat up.
func (m *Match) Leave(seat int) {
	m.Apply(seat, core.Action{Verb: m.Run.Rules.Leave})
	m.left[seat] = true
}

// Hurry plays the rest at speed, if only bots are left to play it.
func (m *Match) Hurry() { m.hurried = m.hurried || OnlyBotsPlay(m.Run) }

// OnlyBotsPlay reports whether every person in a match is out of it.
func OnlyBotsPlay(run *record.Run) bool {
	for seat := range run.Players {
		if !run.Outcome(seat).Out {
			return false
		}
	}
	return true
}

// Fault notes that the server has kept someone from playing.
func (m *Match) Fault() { m.faulted = true }

// Stop ends the match with no winner.
func (m *Match) Stop() { m.stopped = !m.Run.Over() }

// Over reports whether the match has ended or has been stopped.
func (m *Match) Over() bool { return m.stopped || m.Run.Over() }

// IsFair reports whether the result is the players' own doing, and so may be rated.
func (m *Match) IsFair() bool { return !m.faulted && !m.stopped }

// Public returns as much of the record as someone without a seat may see.
func (m *Match) Public() record.Record {
	if m.Over() {
		return m.Run.Record
	}
	return Delayed(m.Run.Record)
}

// Delayed returns the record of a match that is going on, less what is too fresh to be shown to
// a watcher.
func Delayed(r record.Record) record.Record {
	delay := r.Mode().WatchDelay
	if delay == 0 {
		return r
	}
	shown := r.Ticks - delay
	steps, _ := slices.BinarySearchFunc(r.Steps, shown, func(step core.Step, tick int) int { return step.Tick - tick })
	r.Ticks, r.Steps = max(shown, 0), r.Steps[:steps]
	return r
}
