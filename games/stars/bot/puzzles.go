package bot

import (
	"context"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/exact"
	"github.com/runecade/runecade/games/stars/rules"
)

// exactWork is the positions that the bot tries in a tick: about a millisecond's worth.
const exactWork = 500

// NewPuzzlePlan finds a shortest line that clears a puzzle. The plan has no move if there is no
// such line. It reports false if ctx ends first.
func NewPuzzlePlan(ctx context.Context, puzzle rules.Puzzle) (Plan, bool) {
	moves, ok := exact.Shortest(ctx, &puzzle.Board)
	return Plan{puzzle, moves}, ok
}

// whenStuck returns what to do on a board with no group left. A puzzle gets a second try.
func (b *Bot) whenStuck() core.Action {
	if s := b.state; s.IsPuzzle() && b.retried != s.Level {
		b.retried = s.Level
		return core.Action{Verb: rules.Retry}
	}
	return UseItem(b.state)
}
