// Package roomtest gives tests rooms that play the game of package recordtest, by a clock that
// only the test moves.
package roomtest

import (
	"sync/atomic"
	"testing"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/ladder"
	"github.com/runecade/runecade/games/arcade/room"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/games/record/recordtest"
)

// Bots is how many bots the rooms of one [House] may have.
const Bots = 3

// House is what the rooms of a test work with.
type House struct {
	room.Config
	// Saved gets each match that is stored.
	Saved chan Saved

	elapsed atomic.Int64
}

// Saved is a match as it was handed over to be stored.
type Saved struct {
	Run     *record.Run
	Players []account.ID
	Rated   bool
}

// quitter is a bot that gives up after a minute.
type quitter struct{ age int }

func (q *quitter) Play(act func(core.Action)) {
	q.age++
	if q.age == 60*core.Second {
		act(core.Action{Verb: recordtest.Lose})
	}
}

// New returns a house whose game has two modes for matches: "duel", for 2 to 8, and "secret", for
// 2, whose watchers are a second behind.
func New(tb testing.TB) *House {
	rules := recordtest.Rules()
	rules.Modes = append(rules.Modes, core.Mode{Name: "secret", MinSeats: 2, MaxSeats: 2, WatchDelay: core.Second})
	game := &games.Game{Name: "tally", Rules: core.Rulebook{rules}, NewBot: func(core.State, int, core.Skill) core.Bot { return &quitter{} }}
	h := &House{Saved: make(chan Saved, 1000)}
	h.Config = room.Config{
		Games: games.List{game},
		Now:   func() time.Time { return time.Unix(1, h.elapsed.Load()) },
		SaveMatch: func(run *record.Run, players []account.ID, rated bool, saved func(int, int64, *ladder.Change)) {
			h.Saved <- Saved{run, players, rated}
			saved(0, 42, nil)
		},
		Failed:   func(err error) { tb.Error(err) },
		Changed:  func() {},
		Missed:   func(account.ID) {},
		BotSlots: make(chan struct{}, Bots),
	}
	return h
}

// Pass lets time pass for the rooms of some links, a second at a time, as their heartbeat would.
func (h *House) Pass(d time.Duration, links ...room.Link) {
	for ; d > 0; d -= time.Second {
		h.elapsed.Add(int64(min(d, time.Second)))
		for _, link := range links {
			link.Read()
		}
	}
}

// Play has everyone get ready, and waits out the countdown.
func (h *House) Play(links ...room.Link) {
	for _, link := range links {
		link.Do(room.Command{Kind: room.SetReady, On: true})
	}
	h.Pass(room.Countdown, links...)
}

// Plan returns the plan of a mode.
func Plan(mode string) room.Plan { return room.Plan{Game: "tally", Mode: mode} }

// Entrant returns someone whose ID and address are their name.
func Entrant(name string) room.Entrant {
	return room.Entrant{ID: account.ID(name), Name: name, Address: name, Watchable: true}
}

// Act does something in the present match.
func Act(link room.Link, action core.Action) {
	link.Do(room.Command{Kind: room.Act, Action: action, Number: link.Read().Round})
}

// Lose puts a player out of the present match.
func Lose(link room.Link) { Act(link, core.Action{Verb: recordtest.Lose}) }
