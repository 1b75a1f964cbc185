// Package match owns a game between people. It keeps the clock, puts everyone's actions in
// one order, runs the rules, and gives one result.
//
// Players reach it only through a [Seat]. Each follows the match's record on a state of
// their own, so a slow one holds nobody up.
package match

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

const (
	// ReturnTime is how long a player who has dropped out has to come back.
	ReturnTime = 15 * time.Second
	// heartbeat moves a match on when none of its players does.
	heartbeat = time.Second / 2
)

// Forfeit is how a player left a match that was not over.
type Forfeit uint8

// The ways to forfeit. The zero value is none.
const (
	GaveUp Forfeit = iota + 1
	TimedOut
)

// Player is whoever has a seat.
type Player struct {
	ID account.ID
	// Wins counts their wins in this match and the ones that it is a rematch of.
	Wins int
	// AwaySince is when they dropped out, or the match began. It is zero while they are there.
	AwaySince    time.Time
	Left         bool
	Forfeit      Forfeit
	WantsRematch bool
	// RunID is the number of their copy of the record, once that is stored.
	RunID int64
}

// Events is how a match reports to whoever made it. They are called with no lock held.
type Events struct {
	// Ended is called once. The run is not over if the match was stopped.
	Ended func(m *Match, run *record.Run, players []Player)
	// Failed is called instead if the rules panic.
	Failed func(error)
	// Rematch is called once every player has asked for one.
	Rematch func(m *Match, players []Player)
}

// Match is one game between people.
type Match struct {
	now    func() time.Time
	events Events
	began  time.Time

	mu       sync.Mutex
	run      *record.Run
	players  []Player
	seats    []*seat // nil until its player first sits down
	over     bool
	watchers map[*func()]bool
	pending  []func() // events to report when the lock is released
}

// New returns a match of a run that has not begun. Its players count as away until they sit.
func New(run *record.Run, players []Player, now func() time.Time, events Events) *Match {
	m := &Match{
		now: now, events: events, began: now(), run: run,
		seats: make([]*seat, len(players)), watchers: map[*func()]bool{},
	}
	for _, player := range players {
		m.players = append(m.players, Player{ID: player.ID, Wins: player.Wins, AwaySince: m.began})
	}
	return m
}

// Run keeps the match moving until everyone has left it. If ctx ends first, it stops the
// match with no winner.
func (m *Match) Run(ctx context.Context) {
	ticker := time.NewTicker(heartbeat)
	defer ticker.Stop()
	for !m.Read().Deserted() {
		select {
		case <-ticker.C:
			m.Advance()
		case <-ctx.Done():
			m.change(m.end)
			return
		}
	}
}

// Advance brings the match up to the clock.
func (m *Match) Advance() { m.change(func() {}) }

// change brings the match up to the clock, and then calls f under its lock.
func (m *Match) change(f func()) {
	m.mu.Lock()
	ticks, steps := m.run.Ticks, len(m.run.Steps)
	m.guard(func() {
		m.keepTime()
		f()
		if m.run.Over() {
			m.end()
		}
	})
	if ticks != m.run.Ticks || steps != len(m.run.Steps) {
		m.wakeWatchers()
	}
	pending := m.pending
	m.pending = nil
	m.mu.Unlock()
	for _, report := range pending {
		report()
	}
}

// guard keeps a fault in one game's rules from taking the server with it.
func (m *Match) guard(f func()) {
	defer func() {
		if cause := recover(); cause != nil {
			err := fmt.Errorf("%v\n%s", cause, debug.Stack())
			m.over = true
			for i := range m.players {
				m.players[i].Left = true
			}
			m.pending = append(m.pending, func() { m.events.Failed(err) })
			m.wakeAll()
		}
	}()
	f()
}

func (m *Match) keepTime() {
	now := m.now()
	if !m.over {
		m.run.Follow(m.run.Steps, int(now.Sub(m.began)*core.Second/time.Second))
	}
	for { // of several who are gone, the first to go loses first
		first := -1
		for i, player := range m.players {
			overdue := !player.AwaySince.IsZero() && now.Sub(player.AwaySince) >= ReturnTime
			if overdue && (first < 0 || player.AwaySince.Before(m.players[first].AwaySince)) {
				first = i
			}
		}
		if first < 0 {
			return
		}
		m.leave(first, TimedOut)
	}
}

func (m *Match) apply(number int, action core.Action) {
	if !m.over && !m.players[number].Left {
		action.Seat = uint8(number)
		m.run.Apply(action)
		m.wakeSeats(number)
	}
}

func (m *Match) leave(number int, how Forfeit) {
	player := &m.players[number]
	if !m.over && !m.run.Over() && !player.Left {
		player.Forfeit = how
		m.apply(number, core.Action{Verb: m.run.Rules.Leave})
	}
	player.Left, player.AwaySince = true, time.Time{}
	m.wakeAll()
}

func (m *Match) end() {
	if m.over {
		return
	}
	m.over = true
	for i := range m.players {
		if m.run.Outcome(i).Won {
			m.players[i].Wins++
		}
	}
	run, players := m.run.Clone(), slices.Clone(m.players)
	m.pending = append(m.pending, func() { m.events.Ended(m, run, players) })
	m.wakeAll()
}

// wakeSeats wakes every seat but one.
func (m *Match) wakeSeats(except int) {
	for number, seat := range m.seats {
		if seat != nil && number != except {
			seat.wake()
		}
	}
}

func (m *Match) wakeWatchers() {
	for wake := range m.watchers {
		(*wake)()
	}
}

func (m *Match) wakeAll() {
	m.wakeSeats(-1)
	m.wakeWatchers()
}

// GiveUp gives a seat up for its player, whether they are in it or away.
func (m *Match) GiveUp(number int) { m.change(func() { m.leave(number, GaveUp) }) }

// SetName changes the name under which a seat plays.
func (m *Match) SetName(number int, name string) {
	m.change(func() {
		m.run.Players = slices.Clone(m.run.Players) // others are reading the old one
		m.run.Players[number] = name
	})
}

// SetRunID says where a seat's copy of the record is stored.
func (m *Match) SetRunID(number int, id int64) { m.change(func() { m.players[number].RunID = id }) }

// Read returns the match as a watcher sees it.
func (m *Match) Read() Update {
	m.mu.Lock()
	defer m.mu.Unlock()
	return Update{Record: m.run.Record, Players: slices.Clone(m.players), Over: m.over, Now: m.now()}
}

// Notify has a watcher's wake, which must not block, called when the match moves on.
func (m *Match) Notify(wake func()) (stop func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.watchers[&wake] = true
	return func() {
		m.mu.Lock()
		defer m.mu.Unlock()
		delete(m.watchers, &wake)
	}
}
