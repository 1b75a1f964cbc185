package cluster

import (
	"slices"
	"time"

	"github.com/runecade/runecade/games/arcade/room"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// stepsPerUpdate keeps a message far below the megabyte that NATS allows.
const stepsPerUpdate = 4000

// update is what has changed in a link's state.
type update struct {
	Link    string
	Serial  int
	Summary *room.Summary `json:",omitzero"`
	Head    *head         `json:",omitzero"`
	Players []string      `json:",omitzero"`
	Steps   []core.Step   `json:",omitzero"`
	// More says that the state is not whole until further steps have come.
	More   bool `json:",omitzero"`
	Ticks  int
	Paused bool `json:",omitzero"`
	Now    time.Time
	End    room.End `json:",omitzero"`
}

// head begins a new record.
type head struct {
	Round int
	Game  string
	Setup core.Setup
	Skill core.Skill
}

// sender is what the other end of a link has been told.
type sender struct {
	serial, round, steps, ticks int
	summary                     *room.Summary
	players                     []string
}

// updatesTo returns what brings the other end up to a state.
func (s *sender) updatesTo(state room.State) []*update {
	r, first := state.Record, &update{}
	if state.Summary != s.summary { // a summary never changes, but is replaced
		first.Summary, s.summary = state.Summary, state.Summary
	}
	if state.Round != s.round && r.Rules != nil {
		first.Head = &head{state.Round, r.Rules.Game, r.Setup, r.Skill}
		s.round, s.steps, s.players = state.Round, 0, nil
	}
	if !slices.Equal(r.Players, s.players) {
		first.Players, s.players = r.Players, r.Players
	}
	var updates []*update
	for u := first; ; u = new(update) {
		if s.steps < len(r.Steps) {
			u.Steps = r.Steps[s.steps:min(s.steps+stepsPerUpdate, len(r.Steps))]
			s.steps += len(u.Steps)
		}
		s.serial++
		u.Serial, u.More = s.serial, s.steps < len(r.Steps)
		updates = append(updates, u)
		if !u.More {
			u.Ticks, u.Paused, u.Now, u.End = r.Ticks, state.Paused, state.Now, state.End
			s.ticks = r.Ticks
			return updates
		}
	}
}

// applyTo fails for a game that this node's release does not have.
func (u *update) applyTo(state *room.State, rulebook core.Rulebook) error {
	if u.Summary != nil {
		state.Summary = u.Summary
	}
	if u.Head != nil {
		rules, err := rulebook.Find(u.Head.Game, u.Head.Setup.Rules)
		if err == nil {
			err = rules.Check(u.Head.Setup)
		}
		if err != nil {
			return err
		}
		state.Round, state.Record = u.Head.Round, record.Record{Rules: rules, Setup: u.Head.Setup, Skill: u.Head.Skill}
	}
	if u.Players != nil {
		state.Record.Players = u.Players
	}
	state.Record.Steps = append(state.Record.Steps, u.Steps...)
	state.Record.Ticks, state.Paused, state.Now, state.End = u.Ticks, u.Paused, u.Now, u.End
	return nil
}

// isNews reports whether more has happened than the passing of time.
func (u *update) isNews() bool {
	return u.Summary != nil || u.Head != nil || u.Players != nil || len(u.Steps) > 0 || u.End != 0
}
