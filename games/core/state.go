// Package core is the contract of a game's rules: a [Ruleset] builds a [State]
// from a [Setup], and the state changes only by actions and ticks. It knows no
// terminal, clock or file.
package core

import "math"

// Second is the number of ticks in a second.
const Second = 60

// SecondsIn rounds ticks up to whole seconds, as a countdown shows them.
func SecondsIn(ticks int) int { return (ticks + Second - 1) / Second }

// Never is a wait, in ticks, that only a player can end.
const Never = math.MaxInt32

// MaxSeats is the most players that a run can have.
const MaxSeats = 8

// Verb is a kind of action: an index into [Ruleset.Verbs].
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
	// Outcome reports how the run stands for one of its seats.
	Outcome(seat int) Outcome
	// Clone returns a copy that shares nothing mutable.
	Clone() State
}

// Outcome is how a run stands for one seat.
type Outcome struct {
	Score, Level int
	// Place counts from 1 in a run of several seats. Equal places are a tie.
	Place int
	// Out says that the seat plays no further part in a match, though others may: it has been
	// knocked out, has finished, or has left.
	Out bool
	// Won says that the seat reached the mode's goal, or won the match.
	Won bool
	// Assisted says that undo, a hint or the like was used.
	Assisted bool
	// Figures are the game's own statistics, most telling first, at most eight apart from rates.
	// Records claim them by name, so a released mode never drops or renames one.
	Figures []Figure
	// Cleared has the levels of a campaign that this run has cleared, in the order of
	// play. It only grows, and the rules never change an entry that they have handed out.
	Cleared []Cleared
}

// MaxStars is the best rating of a cleared level.
const MaxStars = 3

// Cleared is one level of a campaign, played to its end.
type Cleared struct {
	Level int // from 1
	Stars int // 1 to MaxStars
	Ticks int // how long it took
}

// Figure is one statistic of a run.
type Figure struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
	// IsRate marks a figure in hundredths that is worked out for people to compare, such as
	// pieces a second. Results print it as a decimal number, and records do not claim it.
	IsRate bool `json:"rate,omitempty"`
}

// Rate returns a figure that is a rate.
func Rate(name string, hundredths int) Figure {
	return Figure{Name: name, Value: hundredths, IsRate: true}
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
