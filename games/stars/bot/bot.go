// Package bot plays stars with the solver: as a computer player, and as the
// adviser behind a person's hints.
package bot

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/games/stars/solver"
)

// The bot's work, in positions ranked.
const (
	boardWork = 100_000
	tickWork  = 5_000 // under a millisecond
)

// pace is the ticks that the bot waits after aiming and after popping.
type pace struct{ aim, rest int }

// Bot plans each board when it is dealt, and then follows its plan at a pace
// that can be watched.
type Bot struct {
	state *rules.State
	pace  pace
	beam  solver.Beam
	// plan is complete unless thinking is set.
	plan     Plan
	thinking bool
	aimed    bool
	wait     int
}

// New returns a bot for a run at any point.
func New(state *rules.State) *Bot {
	b := &Bot{state: state, pace: pace{aim: 18, rest: 32}}
	if state.Setup.Mode == rules.Timed {
		b.pace = pace{aim: 6, rest: 24}
	}
	return b
}

// Play implements [core.Bot].
func (b *Bot) Play(act func(core.Action)) {
	s := b.state
	b.wait--
	if s.Phase == rules.Playing {
		b.think()
		if b.thinking {
			return
		}
	}
	if b.wait > 0 {
		return
	}
	switch s.Phase {
	case rules.Stuck:
		act(UseItem(s))
		b.wait = b.pace.aim + b.pace.rest
	case rules.Playing:
		b.move(act)
	}
}

// think does a tick's share of planning. It starts again if the board is not the
// one that the plan expects.
func (b *Bot) think() {
	puzzle := &b.state.Puzzle
	if b.plan.puzzle != *puzzle {
		b.beam.Start(puzzle, solver.Commonest(puzzle)[0], solver.WidthFor(puzzle, boardWork))
		b.plan = Plan{puzzle: *puzzle}
		b.thinking = true
		b.aimed = false
		b.wait = b.pace.rest
	}
	if b.thinking && b.beam.Advance(tickWork) {
		b.plan.moves = b.beam.Best().Moves
		b.thinking = false
	}
}

func (b *Bot) move(act func(core.Action)) {
	p := b.plan.moves[0]
	b.aimed = !b.aimed
	if b.aimed {
		act(rules.ActionAt(rules.Aim, p))
		b.wait = b.pace.aim
		return
	}
	b.plan.advance()
	act(rules.ActionAt(rules.Pop, p))
	b.wait = b.pace.rest
}
