package view

import (
	"context"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/bot"
	"github.com/runecade/runecade/games/stars/rules"
)

type hint struct {
	plan    bot.Plan
	waiting bool
	stars   rules.Set
	// control is the key that does what is advised, if given is set.
	control games.Control
	given   bool
}

func (v *view) askHint() {
	s := v.state
	if v.hint.waiting || !v.try(core.Action{Verb: rules.Hint}) {
		return
	}
	if s.Phase == rules.Stuck && !s.IsPuzzle() {
		v.advise(bot.UseItem(s))
		return
	}
	if p, ok := v.hint.plan.Next(&s.Puzzle); ok {
		v.advise(rules.ActionAt(rules.Pop, p))
		return
	}
	v.hint.waiting = true
	puzzle, newPlan := s.Puzzle, bot.NewPlan
	if s.IsPuzzle() {
		newPlan = bot.NewPuzzlePlan
	}
	v.host.Think(func(ctx context.Context) func() {
		plan, finished := newPlan(ctx, puzzle)
		return func() {
			// The player may have moved on meanwhile.
			switch p, ok := plan.Next(&s.Puzzle); {
			case !finished || !v.hint.waiting:
			case ok:
				v.hint.plan = plan
				v.advise(rules.ActionAt(rules.Pop, p))
			case s.IsPuzzle():
				v.advise(core.Action{Verb: rules.Undo})
			}
			v.hint.waiting = false
		}
	})
}

// advise points out an action, so that one more press does it.
func (v *view) advise(action core.Action) {
	v.hint.given = true
	switch action.Verb {
	case rules.Shuffle:
		v.hint.control = keyShuffle
	case rules.Undo:
		v.hint.control = keyUndo
	case rules.Finish:
		v.hint.control = keyEnd
	case rules.Bomb:
		v.hint.control = keyBomb
		fallthrough
	default:
		p := rules.Target(action)
		v.hint.stars = v.state.Board.Group(p)
		v.moveCursor(p, true)
	}
	v.host.Play(soundHint)
}
