package room

import (
	"errors"
	"slices"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/ladder"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// State is what one link shows at one moment. Everything in it is shared, and must not be changed.
type State struct {
	// Summary is nil for a spectator.
	*Summary
	// Round counts the room's matches, and Record is that of the latest, as far as this link
	// may see it. Within a round it only ever grows. Before the first, its Rules are nil.
	Round  int
	Record record.Record
	// Paused is set only by the feed of a game that is played alone.
	Paused bool
	// Now is the time by the room's clock.
	Now time.Time
	// End says why the link has ended, if it has.
	End End
}

// Summary is everything about a room but the play itself.
type Summary struct {
	ID, Code string
	Kind     Kind
	Plan     Plan
	// Members are in line for the seats. The owner is the person who has been there longest.
	Members []Member
	Phase   Phase
	// Deadline is the end of the countdown, or of the time to accept a quick match.
	Deadline time.Time
	// Result is that of the latest match, which may still be going on.
	Result Result
	// NoBots says that the last bot was refused, because the server had none to spare.
	NoBots bool
	// Closing says that the server is stopping, and starts no further match.
	Closing bool
}

// Kind is how people get into a room.
type Kind uint8

// The kinds of room.
const (
	Private Kind = iota // by its code
	Open                // from the hall's list too
	Quick               // by being paired; it has no owner
)

// Phase is what a room is doing.
type Phase uint8

// The phases.
const (
	Gathering Phase = iota
	Starting
	Playing
)

// Plan is what the owner has chosen to play.
type Plan struct {
	Game, Mode string
	Options    map[string]string
	Skill      core.Skill // of the bots
	// FirstTo is the wins that take a series, or 0 for one that goes on for ever.
	FirstTo int
}

// Member is a person or a bot in a room.
type Member struct {
	// Number tells members apart, and is lower for those who came earlier.
	Number int
	ID     account.ID
	Name   string
	Rating ladder.Rating // in a quick match
	Ready  bool
	// SitsOut says that they would rather watch.
	SitsOut bool
	Wins    int
	// AwaySince is when they dropped out. It is zero while they are there.
	AwaySince time.Time
	// Reaction is their latest, from 1, and ReactedAt its time.
	Reaction  int
	ReactedAt time.Time
}

// IsBot reports whether the computer plays for the member.
func (m Member) IsBot() bool { return m.ID == account.Bot }

// Result is who plays in a match, and what became of them.
type Result struct {
	Seats []Seat
	Rated bool
	// Stopped says that the server ended the match, with no winner.
	Stopped bool
	// Champion is the number of the member who has taken the series with this match, or 0.
	Champion int
}

// Seat is one place in a match.
type Seat struct {
	Member  int
	ID      account.ID
	Wins    int
	Forfeit Forfeit
	// RunID is the number of the player's copy of the record, and Change what the match did to
	// their rating, once those are stored.
	RunID  int64
	Change *ladder.Change
}

// Forfeit is how a player left a match in which they were still playing.
type Forfeit uint8

// The ways to forfeit. The zero value is none.
const (
	GaveUp Forfeit = iota + 1
	TimedOut
)

// Person returns the member who has an account, or nil.
func (s *Summary) Person(id account.ID) *Member {
	return s.find(func(m Member) bool { return m.ID == id })
}

// Member returns the member with a number, or nil if they have gone.
func (s *Summary) Member(number int) *Member {
	return s.find(func(m Member) bool { return m.Number == number })
}

func (s *Summary) find(matches func(Member) bool) *Member {
	if i := slices.IndexFunc(s.Members, matches); i >= 0 {
		return &s.Members[i]
	}
	return nil
}

// Owner returns the member who decides, or nil.
func (s *Summary) Owner() (owner *Member) {
	for i, m := range s.Members {
		if s.Kind != Quick && !m.IsBot() && (owner == nil || m.Number < owner.Number) {
			owner = &s.Members[i]
		}
	}
	return owner
}

// SeatOf returns a person's seat in the latest match, or -1. One who has left and come in again
// has none.
func (s *Summary) SeatOf(id account.ID) int {
	member := s.Person(id)
	return slices.IndexFunc(s.Result.Seats, func(seat Seat) bool { return member != nil && seat.Member == member.Number })
}

// LineUp returns who would play in the next match: people before bots, and each in their turn.
func (s *Summary) LineUp(mode core.Mode) []Member {
	var people, bots []Member
	for _, m := range s.Members {
		if m.IsBot() {
			bots = append(bots, m)
		} else if !m.SitsOut {
			people = append(people, m)
		}
	}
	all := slices.Concat(people, bots)
	return all[:min(len(all), mode.MaxSeats)]
}

// TimeToReturn returns how long a member who has dropped out still has, or else 0.
func (s State) TimeToReturn(m *Member) time.Duration {
	if m == nil || m.AwaySince.IsZero() {
		return 0
	}
	return ReturnTime - s.Now.Sub(m.AwaySince)
}

// ReactionOf returns the reaction that a member is making, or 0.
func (s State) ReactionOf(m Member) int {
	if s.Now.Sub(m.ReactedAt) >= reactionTime {
		return 0
	}
	return m.Reaction
}

// End is why a link has ended, or was refused. The zero value is that it has not.
type End uint8

// The ways to end.
const (
	Closed End = iota + 1
	Left
	Replaced
	Removed
	Missed
	Full
	Hidden
	Seated
	NotAccepted
	NoOpponent
	Cut // from a room on another node, which may still be there
	Lost
)

var reasons = [...]error{
	Closed:      errors.New("that room has closed"),
	Left:        errors.New("you have left the room"),
	Replaced:    errors.New("the match goes on in your other connection"),
	Removed:     errors.New("the owner has removed you from that room"),
	Missed:      errors.New("you were away too long, and lost your place"),
	Full:        errors.New("that room is full"),
	Hidden:      errors.New("a player would rather not be watched"),
	Seated:      errors.New("you cannot watch a match in which you play"),
	NotAccepted: errors.New("you did not accept the match in time"),
	NoOpponent:  errors.New("your opponent did not come"),
	Cut:         errors.New("that room's server does not answer, so any match in it is unrated"),
	Lost:        errors.New("a fault of the server has closed the room, and any match in it is unrated"),
}

// Err returns the reason in words, or nil.
func (e End) Err() error { return reasons[min(e, Lost)] }
