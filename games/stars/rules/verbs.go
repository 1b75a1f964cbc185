package rules

import "github.com/runecade/runecade/games/core"

// The verbs. Pop, Bomb and Aim have a column in A and a row in B.
const (
	Pop core.Verb = iota
	Bomb
	Shuffle
	// Finish ends a stuck board with its items unused, or hurries a sweep on.
	Finish
	Undo
	Redo
	Retry
	// Hint only marks the run as assisted: the solver is no part of the rules.
	Hint
	// Aim shows those who watch which group comes next, and changes nothing.
	Aim
	// Leave gives up a race. Version 1 lacks it.
	Leave
)

// Verbs returns the verbs' names, in order, up to Aim.
func Verbs() []string {
	return []string{"pop", "bomb", "shuffle", "finish", "undo", "redo", "retry", "hint", "aim"}
}

// ActionAt returns the action of a verb at a place.
func ActionAt(verb core.Verb, p Point) core.Action {
	return core.Action{Verb: verb, A: int32(p.X), B: int32(p.Y)}
}

// Target returns the place that an action names.
func Target(a core.Action) Point { return Point{int(a.A), int(a.B)} }
