package bot

import (
	"context"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/games/stars/solver"
)

// HintWork is the work behind a hint, in positions ranked.
const HintWork = 300_000

// Plan is a line of play, and the puzzle that it starts from.
type Plan struct {
	puzzle rules.Puzzle
	moves  []rules.Point
}

// NewPlan does a hint's work. It reports false if ctx ends first.
func NewPlan(ctx context.Context, puzzle rules.Puzzle) (Plan, bool) {
	line, ok := solver.Think(ctx, &puzzle, HintWork)
	return Plan{puzzle, line.Moves}, ok
}

// Next returns the plan's move for a puzzle that lies along it. Keeping to one
// plan is quicker than searching again, and each hint follows on from the last.
func (p Plan) Next(puzzle *rules.Puzzle) (rules.Point, bool) {
	for ; len(p.moves) > 0; p.advance() {
		if p.puzzle == *puzzle {
			return p.moves[0], true
		}
	}
	return rules.Point{}, false
}

func (p *Plan) advance() {
	p.puzzle.Pop(p.moves[0])
	p.moves = p.moves[1:]
}

const (
	// minBombGain is the least gain for which a bomb is spent rather than saved.
	minBombGain = 150
	// maxBombTrials bounds the work on a large board.
	maxBombTrials = 40
)

// UseItem returns what to do on a stuck board: a bomb, a shuffle or the end.
func UseItem(s *rules.State) core.Action {
	belowTarget := s.Score+s.End() < s.Target()
	if s.Can(rules.Shuffle) && (belowTarget || s.Board.Left() > s.Campaign.ShuffleLeft) {
		return core.Action{Verb: rules.Shuffle}
	}
	if s.Can(rules.Bomb) {
		if target, gain := bestBomb(&s.Puzzle); belowTarget || gain >= minBombGain {
			return rules.ActionAt(rules.Bomb, target)
		}
	}
	return core.Action{Verb: rules.Finish}
}

// bestBomb tries the lowest stars, since they move the most others.
func bestBomb(puzzle *rules.Puzzle) (target rules.Point, gain int) {
	tried := 0
	for i := 0; i < puzzle.Board.W*puzzle.Board.H && tried < maxBombTrials; i++ {
		p := rules.Point{X: i % puzzle.Board.W, Y: i / puzzle.Board.W}
		if puzzle.Board.At(p) == rules.None {
			continue
		}
		tried++
		after, star := *puzzle, puzzle.Board.Group(p)
		after.Board.Remove(&star, after.Closing)
		if worth := solver.Quick(&after).Score - puzzle.End(); worth > gain {
			target, gain = p, worth
		}
	}
	return target, gain
}
