package view

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
)

func (v *view) modeTitle(c cell.Canvas) string {
	switch s := v.state; s.Setup.Mode {
	case rules.Levels:
		return c.Format("LEVEL {}", s.Level)
	case rules.Timed, rules.Shower, rules.Race:
		if s.LastBoard() == 0 {
			return c.Format("BOARD {}", s.Level)
		}
		return c.Format("BOARD {}/{}", s.Level, s.LastBoard())
	case rules.Puzzles:
		return c.Format("PUZZLE {}", s.Level)
	case rules.SameGame:
		return c.T("SAMEGAME")
	}
	return c.T("CLASSIC")
}

func (v *view) beatsBest() bool {
	best, ok := v.host.Best()
	return ok && v.state.Counted() > best && !v.state.Assisted && !v.host.Watching()
}

// clock returns the time left, rounded up to a second, and its colour.
func (v *view) clock() (ticks int, color cell.Color) {
	ticks = v.state.Clock
	if v.race != nil { // it runs on for a racer who has finished
		ticks = v.race.match.Clock
	}
	ticks = core.SecondsIn(ticks) * core.Second
	if ticks <= hurryTicks {
		return ticks, cell.Red
	}
	return ticks, cell.Cyan
}

// selection returns the size of the highlighted group, or 0.
func (v *view) selection() int {
	if !v.shown || v.state.Phase != rules.Playing || v.mouse.bombing || v.motion.hides(&v.group) {
		return 0
	}
	return v.group.Len()
}

// prompt returns what the player most needs to be told, if anything.
func (v *view) prompt() cell.Msg {
	switch {
	case v.mouse.bombing:
		return "Click a star to bomb"
	case v.offersEnd && v.state.IsPuzzle():
		return "Again to give up"
	case v.offersEnd:
		return "Again to end the board"
	case v.hint.waiting:
		return "Thinking..."
	case v.hint.given && v.hint.control == keyBomb:
		return "Hint: bomb this star"
	case v.hint.given && v.hint.control == keyShuffle:
		return "Hint: shuffle"
	case v.hint.given && v.hint.control == keyUndo:
		return "Hint: dead end, so undo"
	case v.hint.given && v.hint.control == keyEnd:
		return "Hint: end the board"
	case v.hint.given:
		return "Hint: marked group"
	case v.state.Phase == rules.Stuck:
		return "No groups left"
	}
	return ""
}
