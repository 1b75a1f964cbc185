package rules

import "github.com/runecade/runecade/games/core"

// The verbs. Those up to Hold steer the piece, and are kept for the next piece
// if they come during a line clear.
const (
	Left core.Verb = iota
	Right
	Down
	WallLeft
	WallRight
	Floor // soft drop all the way
	TurnRight
	TurnLeft
	TurnHalf
	Drop
	Hold

	// Held keys, for terminals that report releases. A press also steps once.
	PressLeft
	PressRight
	PressDown
	ReleaseLeft
	ReleaseRight
	ReleaseDown

	// Handling, with the value in A.
	SetDAS
	SetARR
	SetSoftDrop

	// The answers to a marathon's offer.
	GoOn
	Finish

	Resign

	// In a battle: Aim at the seat in A, or set the [Tactic] in A.
	Aim
	SetTactic
)

// Repeated is the A of a Left, Right or Down that came from a terminal's own key
// repeat. It does not count as a press.
const Repeated = 1

// Verbs returns the verbs' names in records.
func Verbs() []string {
	return []string{
		Left: "left", Right: "right", Down: "down", WallLeft: "wall_left", WallRight: "wall_right", Floor: "floor",
		TurnRight: "cw", TurnLeft: "ccw", TurnHalf: "half", Drop: "drop", Hold: "hold",
		PressLeft: "press_left", PressRight: "press_right", PressDown: "press_down",
		ReleaseLeft: "release_left", ReleaseRight: "release_right", ReleaseDown: "release_down",
		SetDAS: "das", SetARR: "arr", SetSoftDrop: "soft_drop", GoOn: "go_on", Finish: "finish", Resign: "resign",
		Aim: "aim", SetTactic: "tactic",
	}
}
