package games

import (
	"cmp"
	"slices"

	"github.com/runecade/runecade/term/cell"
)

// Second is the number of ticks in a second.
const Second = 60

// Verb is a kind of action: an index into [Game.Verbs].
type Verb uint8

// Action is something that a player does, in the game's own terms: "turn
// clockwise", "pop 3,7". It never holds a key or a screen position.
type Action struct {
	Verb Verb
	Seat uint8
	A, B int32
}

// Step is an action, stamped with the number of ticks that came before it.
type Step struct {
	Tick int
	Action
}

// State is a game's rules: a pure state machine. It uses integers only, with
// the same results whether int has 32 or 64 bits, and no clock, file,
// goroutine or map order.
type State interface {
	// Apply does an action. Records come from strangers, so an action that makes
	// no sense, whatever its numbers, changes nothing.
	Apply(Action)
	// Tick advances by a sixtieth of a second.
	Tick()
	// Over reports whether the run has ended. After that the host calls neither
	// Apply nor Tick.
	Over() bool
	// Outcome reports how the run stands, for seat 0.
	Outcome() Outcome
	// Clone returns a copy that shares nothing mutable.
	Clone() State
}

// TwoSided is a State with two seats that can speak for either.
type TwoSided interface {
	// OutcomeOf is Outcome for any seat.
	OutcomeOf(seat int) Outcome
}

// Outcome is how a run stands.
type Outcome struct {
	Score, Level int
	// Won says that the mode's goal was reached, or that seat 0 won the match.
	Won bool
	// Assisted says that undo, a hint or the like was used.
	Assisted bool
	// Figures are the game's own statistics, most telling first, at most eight.
	// A mode always reports the same ones.
	Figures []Figure
}

// Figure is one statistic of a run.
type Figure struct {
	Name   string // its key in JSON
	Label  cell.Msg
	Format cell.Msg // "{}" if empty
	Value  int
}

// Form returns the message that formats the figure's value.
func (f Figure) Form() cell.Msg { return cmp.Or(f.Format, "{}") }

// Ranking returns the score, the level if it says anything, and the figures, with
// the one that ranks a mode first.
func (o Outcome) Ranking(mode Mode) []Figure {
	figures := []Figure{{Name: "score", Label: "Score", Value: o.Score}}
	if mode.MaxLevel > 1 || mode.Campaign {
		figures = append(figures, Figure{Name: "level", Label: "Level", Value: o.Level})
	}
	for _, f := range o.Figures {
		if mode.Race && f.Name == "time" {
			figures = slices.Insert(figures, 0, f)
		} else {
			figures = append(figures, f)
		}
	}
	return figures
}

// Figure returns the value of a named figure, or 0.
func (o Outcome) Figure(name string) int {
	for _, f := range o.Figures {
		if f.Name == name {
			return f.Value
		}
	}
	return 0
}

// Bot plays one seat through the same actions as a person. It is bounded by
// work, never by time, so the same set-up always gives the same run.
type Bot interface {
	// Play is called before every tick. Each call of act is applied at once.
	// Play runs between frames: long thoughts are spread over several calls.
	Play(act func(Action))
}
