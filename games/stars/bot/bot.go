// Package bot plays stars with the solver: as a computer player, and as the
// adviser behind a person's hints.
package bot

import (
	"slices"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/exact"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/games/stars/solver"
)

// workOf is the bot's work on a board, in positions ranked. An average player follows one line,
// and weighs it against no other.
var workOf = map[core.Skill]int{core.Average: 1, core.Expert: 100_000}

// tickWork takes under a millisecond.
const tickWork = 5_000

// pace is the ticks that the bot waits after aiming and after popping.
type pace struct{ aim, rest int }

// Bot plans each board when it is dealt, and then follows its plan at a pace
// that can be watched. A novice makes no plan, and pops the largest group in sight.
type Bot struct {
	state    *rules.State
	skill    core.Skill
	human    core.Human
	whim     core.Rand // tells the bots of a race apart
	pace     pace
	tickWork int
	beam     solver.Beam
	search   *exact.Search // in place of the beam, in a puzzle
	// plan is complete unless thinking is set.
	plan     Plan
	thinking bool
	// target is the star that it has aimed at, if aimed is set.
	target rules.Point
	aimed  bool
	wait   int
	// retried is the last puzzle that it has tried a second time.
	retried int
}

// New returns a bot for a seat's run, at any point.
func New(state *rules.State, seat int, skill core.Skill) *Bot {
	seed := state.Setup.Seed
	b := &Bot{state: state, skill: skill, human: core.NewHuman(skill, seed, seat), pace: pace{aim: 18, rest: 32}, tickWork: tickWork}
	switch {
	case state.IsRace():
		b.whim, b.pace, b.tickWork = core.NewRand(^seed, uint64(seat)), racePaceOf[skill], raceTickWork
	case state.HasClock():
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
		act(b.whenStuck())
		b.wait = b.pause(b.pace.aim + b.pace.rest)
	case rules.Playing:
		b.move(act)
	}
}

// think does a tick's share of planning. It starts again if the board is not the
// one that the plan expects.
func (b *Bot) think() {
	puzzle := &b.state.Puzzle
	if b.plan.puzzle != *puzzle {
		b.plan = Plan{puzzle: *puzzle}
		b.thinking = b.skill != core.Novice
		b.aimed = false
		b.wait = b.pause(b.pace.rest)
		if b.thinking {
			b.startSearch(puzzle)
		}
	}
	switch {
	case !b.thinking:
	case b.state.IsPuzzle():
		b.thinking = !b.search.Advance(exactWork)
		b.plan.moves = b.search.Line()
	case b.beam.Advance(b.tickWork):
		b.plan.moves = b.beam.Best().Moves
		b.thinking = false
	}
}

func (b *Bot) startSearch(puzzle *rules.Puzzle) {
	switch {
	case b.state.IsPuzzle():
		b.search = exact.Start(&puzzle.Board)
	case b.state.IsRace():
		b.startRaceSearch(puzzle)
	default:
		b.beam.Start(puzzle, solver.Commonest(puzzle)[0], solver.WidthFor(puzzle, workOf[b.skill]))
	}
}

func (b *Bot) move(act func(core.Action)) {
	if !b.aimed {
		b.aim(act)
		return
	}
	if len(b.plan.moves) > 0 && b.target == b.plan.moves[0] {
		b.plan.advance()
	}
	act(rules.ActionAt(rules.Pop, b.target))
	b.aimed = false
	b.wait = b.pause(b.pace.rest)
}

func (b *Bot) aim(act func(core.Action)) {
	b.target = b.choose()
	b.wait = b.pause(b.pace.aim)
	beside := rules.Point{X: b.target.X + core.Either(&b.human, -1, 1), Y: b.target.Y}
	if b.human.Slips() && b.state.Board.At(beside) != rules.None { // it sees its slip, and aims again
		act(rules.ActionAt(rules.Aim, beside))
		b.wait += b.human.Reaction()
		return
	}
	act(rules.ActionAt(rules.Aim, b.target))
	b.aimed = true
}

// choose returns the plan's next move or, with no plan or by mistake, a tempting large group.
func (b *Bot) choose() rules.Point {
	if len(b.plan.moves) > 0 && !b.human.Errs() {
		return b.plan.moves[0]
	}
	board := &b.state.Board
	moves, sizes := board.Moves(), map[rules.Point]int{}
	for _, p := range moves {
		group := board.Group(p)
		sizes[p] = group.Len()
	}
	slices.SortStableFunc(moves, func(p, q rules.Point) int { return sizes[q] - sizes[p] })
	return moves[b.human.Pick(len(moves))]
}
