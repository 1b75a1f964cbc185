package room

import (
	"slices"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/core"
)

// Link joins one session to a room. Only values cross it, so the room need not be in the same
// process. None of its methods waits for another player.
type Link interface {
	Do(Command)
	Read() State
	// Close says that the session has gone. A member who has not left has [ReturnTime] to come back.
	Close()
}

// Entrant is someone at a room's door.
type Entrant struct {
	ID   account.ID
	Name string
	// Address keeps out a guest who was removed, since a guest's every visit has a new ID.
	Address   string
	Watchable bool
	// Spectator asks only to watch the matches, unseen.
	Spectator bool
}

// Command is something that a member does. One that is not theirs to do changes nothing.
type Command struct {
	Kind   CommandKind
	Action core.Action `json:",omitzero"`
	Plan   Plan        `json:",omitzero"`
	Number int         `json:",omitzero"`
	On     bool        `json:",omitzero"`
}

// CommandKind says what a Command does, and which of its fields count.
type CommandKind uint8

// The commands.
const (
	Act          CommandKind = iota // Action, in the round with Number
	SetReady                        // On
	SitOut                          // On
	SetAway                         // On
	SetWatchable                    // On
	React                           // Number, from 1 to Reactions
	GiveUp                          // the match, and stays in the room
	Hurry                           // the match, once only bots play it
	Leave
	Fault // drops out through the server's fault

	// These are for the owner, between matches.

	SetPlan // Plan
	SetOpen // On
	AddBot
	Remove // the member with Number
)

// link is a Link within the process.
type link struct {
	room *Room
	Entrant
	wake func()
	end  End
}

// Enter lets someone in, in place of any earlier session of theirs, or returns a link that has
// already ended. wake, which must not block, is called when there is news.
func (r *Room) Enter(entrant Entrant, wake func()) Link {
	l := &link{room: r, Entrant: entrant, wake: wake}
	r.change(func() {
		l.end = r.admit(entrant)
		if l.end == 0 {
			r.links = append(r.links, l)
		}
	})
	return l
}

func (l *link) Do(command Command) {
	r := l.room
	r.change(func() {
		switch {
		case l.end == 0 && !l.Spectator:
			r.do(r.Person(l.ID), command)
		case l.end == Replaced && command.Kind == Fault && r.isPlaying(l.ID): // they were back before it was known
			r.match.Fault()
		}
	})
}

func (l *link) Read() (state State) {
	r := l.room
	r.change(func() {})
	r.mu.Lock()
	defer r.mu.Unlock()
	state = State{Round: r.round, Now: r.now, End: l.end}
	seat := r.SeatOf(l.ID)
	switch {
	case !l.Spectator:
		state.Summary = r.published.Load()
	case r.isHidden():
		return State{End: Hidden}
	case seat >= 0 && r.Phase == Playing:
		return State{End: Seated}
	}
	if r.match != nil && seat >= 0 && l.end == 0 {
		state.Record = r.match.Run.Record
	} else if r.match != nil {
		state.Record = r.match.Public()
	}
	return state
}

func (l *link) Close() {
	r := l.room
	r.change(func() {
		if l.end == 0 && !l.Spectator {
			r.setAway(r.Person(l.ID), true)
		}
		r.endLinks(Left, func(other *link) bool { return other == l })
	})
}

func (r *Room) endLinks(end End, matches func(*link) bool) {
	r.links = slices.DeleteFunc(r.links, func(l *link) bool {
		if matches(l) {
			l.end = end
			l.wake()
		}
		return l.end != 0
	})
}

// endLinkOf ends the link by which a person is a member.
func (r *Room) endLinkOf(id account.ID, end End) {
	r.endLinks(end, func(l *link) bool { return l.ID == id && !l.Spectator })
}
