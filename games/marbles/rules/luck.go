package rules

import "github.com/runecade/runecade/games/core"

// luckKind is a use of chance.
type luckKind uint8

const (
	otherLuck luckKind = iota
	chainLuck
	volleyLuck
	shooterLuck
	luckKinds
)

// luck returns the generator for a use of chance. In a duel each use has its own, so that
// both players are dealt the same balls however differently they play.
func (s *State) luck(kind luckKind) *core.Rand {
	if !s.Duelling {
		kind = otherLuck
	}
	return &s.random[kind]
}
