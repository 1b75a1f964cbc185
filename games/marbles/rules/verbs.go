package rules

import "github.com/runecade/runecade/games/core"

// The verbs. Aim and Fire take an angle in A, so a record need not follow every
// move of a pointer.
const (
	Aim core.Verb = iota
	Fire
	Swap
	// Hop goes to the stand in A.
	Hop
	// Assist notes that a key found a ball for the player.
	Assist
	// Leave gives up a duel.
	Leave
)
