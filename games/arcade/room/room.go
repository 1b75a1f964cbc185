// Package room is where people play matches together: who is in, who is ready, the countdown,
// the match itself, and the score of the series.
//
// One process owns a room, under one lock. Sessions reach it only through a [Link]. Each
// follows the match's record on a state of its own, so a slow one holds nobody up.
package room

import (
	"context"
	"crypto/rand"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/ladder"
	"github.com/runecade/runecade/games/arcade/match"
	"github.com/runecade/runecade/games/record"
)

const (
	// ReturnTime is how long a player who has dropped out has to come back.
	ReturnTime = 15 * time.Second
	// AcceptTime is how long both players have to accept a quick match.
	AcceptTime = 12 * time.Second
	// Countdown is the time from when everyone is ready to the start.
	Countdown = 2 * time.Second
	// MaxMembers counts players, bots and those who wait or watch.
	MaxMembers = 16
	// Reactions is how many a member can choose from.
	Reactions = 4

	reactionTime = 4 * time.Second
	// togetherTime is how close the drops of all players are if the fault is in the server's network.
	togetherTime = 2 * time.Second
	// heartbeat moves a room on when none of its members does.
	heartbeat = time.Second / 2
)

// Config is what all the rooms of a process work with. Those of its functions that return nothing
// are called with no lock held.
type Config struct {
	Games games.List
	Now   func() time.Time
	// SaveMatch stores a match that has ended, and later tells what became of each person's seat.
	// The run is not over if the match was stopped.
	SaveMatch func(run *record.Run, players []account.ID, rated bool, saved func(seat int, id int64, change *ladder.Change))
	// Failed is told of rules that panicked. Their room has closed.
	Failed func(error)
	// Changed is told when a room has a new summary.
	Changed func()
	// Missed is told of a player who lost a match by staying away.
	Missed func(account.ID)
	// IsShut, if set, reports whether a player who has dropped out has no way back in. It must not block.
	IsShut func() bool
	// BotSlots holds a token for each bot in any room.
	BotSlots chan struct{}
}

// Room is some people who play together.
type Room struct {
	config    *Config
	published atomic.Pointer[Summary]

	mu sync.Mutex
	Summary
	now      time.Time
	people   map[account.ID]*person
	arrivals int
	barred   []Entrant
	links    []*link
	round    int
	match    *match.Match // the latest
	// hiddenByLeaver keeps a match from spectators after the player who wanted that has gone.
	hiddenByLeaver bool
	closed         bool
	dirty          bool     // the summary has changed since it was published
	pending        []func() // calls to make when the lock is released
}

// person is what a room knows of a member, and does not show.
type person struct {
	Entrant
	// faulted says that they are away through the server's fault.
	faulted bool
}

// New returns a room with its first members, who count as away until they enter.
func New(config *Config, kind Kind, code string, plan Plan, first ...Member) *Room {
	r := &Room{config: config, now: config.Now(), people: map[account.ID]*person{}}
	r.Summary = Summary{ID: rand.Text(), Code: code, Kind: kind, Plan: plan}
	for _, m := range first {
		m.AwaySince = r.now
		r.add(m)
	}
	if kind == Quick {
		r.Deadline = r.now.Add(AcceptTime)
	}
	r.publish()
	return r
}

// Latest returns the room's summary. It takes no lock.
func (r *Room) Latest() *Summary { return r.published.Load() }

// Run keeps the room moving until everyone has left it and its match is over. If ctx ends first, it stops any match
// with no winner.
func (r *Room) Run(ctx context.Context) {
	ticker := time.NewTicker(heartbeat)
	defer ticker.Stop()
	for closed := false; !closed; {
		select {
		case <-ticker.C:
			r.change(func() {})
		case <-ctx.Done():
			r.change(func() { r.close(Lost) })
		}
		r.mu.Lock()
		closed = r.closed
		r.mu.Unlock()
	}
}

// Drain lets a match that is going on finish, and starts no other.
func (r *Room) Drain() { r.change(func() { r.Closing, r.dirty = true, true }) }

// Rename changes the name under which a member plays.
func (r *Room) Rename(id account.ID, name string) {
	r.change(func() {
		member := r.Person(id)
		if member == nil || member.Name == name {
			return
		}
		member.Name, r.dirty = name, true
		if seat := r.SeatOf(id); seat >= 0 {
			run := r.match.Run
			run.Players = slices.Clone(run.Players) // others are reading the old one
			run.Players[seat] = name
		}
	})
}

// change brings the room up to the clock, calls f under its lock, and tells the links any news.
func (r *Room) change(f func()) {
	r.mu.Lock()
	steps := r.steps()
	r.guard(func() {
		r.now = r.config.Now()
		r.keepTime()
		f()
		r.settle()
	})
	if r.dirty || steps != r.steps() {
		for _, l := range r.links {
			l.wake()
		}
	}
	if r.dirty {
		r.publish()
		r.pending = append(r.pending, r.config.Changed)
	}
	pending := r.pending
	r.pending = nil
	r.mu.Unlock()
	for _, call := range pending {
		call()
	}
}

func (r *Room) steps() int {
	if r.match == nil {
		return 0
	}
	return len(r.match.Run.Steps)
}

func (r *Room) publish() {
	summary := r.Summary
	summary.Members, summary.Result.Seats = slices.Clone(r.Members), slices.Clone(r.Result.Seats)
	r.published.Store(&summary)
	r.dirty = false
}

// guard keeps a fault in one game's rules from taking the server with it.
func (r *Room) guard(f func()) {
	defer func() {
		if cause := recover(); cause != nil {
			r.fail(fmt.Errorf("%v\n%s", cause, debug.Stack()))
		}
	}()
	f()
}

func (r *Room) fail(err error) {
	r.Phase, r.match = Gathering, nil // its state cannot be trusted to give a result
	r.close(Lost)
	r.pending = append(r.pending, func() { r.config.Failed(err) })
}

func (r *Room) close(end End) {
	if r.Phase == Playing {
		r.match.Stop()
		r.finish()
	}
	r.endLinks(end, func(*link) bool { return true })
	for _, m := range r.Members {
		if m.IsBot() {
			<-r.config.BotSlots
		}
	}
	r.Members, r.closed, r.dirty = nil, true, true
}
