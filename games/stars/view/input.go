package view

import (
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/rules"
)

type mouse struct {
	// hovers says that the terminal has been seen to report motion.
	hovers bool
	// leads says that the pointer, not a key, last placed the cursor.
	leads bool
	// armed says that the player has pointed out the highlighted group, so that a
	// click on it pops it. Without motion, that takes a first click.
	armed bool
	// bombing says that the bomb button waits for a click on a star.
	bombing bool
}

// Input implements [games.View].
func (v *view) Input(in games.Input) {
	if v.state.Phase == rules.Waiting { // a cursor or a sound would tell of the hidden board
		return
	}
	switch in.Kind {
	case games.Press:
		v.press(in.Control)
	case games.Repeat:
		// A held key must not spend stars or items.
		if !slices.Contains([]games.Control{keyPop, keyHint, keyBomb, keyShuffle, keyEnd}, in.Control) {
			v.press(in.Control)
		}
	case games.Point:
		v.mouse.hovers = true
		if p, ok := v.screen.placeAt(in.X, in.Y); ok {
			v.pointAt(p)
		}
	case games.Click, games.RightClick:
		v.click(in)
	}
}

func (v *view) press(control games.Control) {
	interrupted := v.motion.skip(v.now)
	if control != keyPop {
		v.offersEnd = false
	}
	switch control {
	case keyLeft:
		v.stepAcross(-1)
	case keyRight:
		v.stepAcross(1)
	case keyUp:
		v.walkTo(v.cursor.X, v.cursor.Y+1)
	case keyDown:
		v.walkTo(v.cursor.X, v.cursor.Y-1)
	case keyNext:
		v.jump(1)
	case keyPrevious:
		v.jump(-1)
	case keyPop:
		v.pop(interrupted)
	case keyBomb:
		v.bomb()
	case keyHint:
		v.assist(rules.Hint, v.askHint)
	case keyUndo, keyRedo, keyRetry:
		v.takeBack(core.Action{Verb: verbOf(control)})
	default:
		v.try(core.Action{Verb: verbOf(control)})
	}
}

// verbOf returns the verb behind a control that has a button.
func verbOf(control games.Control) core.Verb {
	return [...]core.Verb{
		keyHint: rules.Hint, keyUndo: rules.Undo, keyRedo: rules.Redo, keyRetry: rules.Retry,
		keyBomb: rules.Bomb, keyShuffle: rules.Shuffle, keyEnd: rules.Finish,
	}[control]
}

// assist gives help that has a use, once the player accepts that the run will not rank.
func (v *view) assist(verb core.Verb, help func()) {
	if v.state.Can(verb) {
		v.host.Assist(help)
	} else {
		v.host.Play(soundRefuse)
	}
}

// takeBack undoes, redoes or retries. Only in a puzzle is that no assist.
func (v *view) takeBack(action core.Action) {
	if v.state.IsPuzzle() {
		v.try(action)
	} else {
		v.assist(action.Verb, func() { v.try(action) })
	}
}

// try does an action if it has a use, and so keeps the record free of noise.
func (v *view) try(action core.Action) bool {
	if !v.state.Can(action.Verb) {
		v.host.Play(soundRefuse)
		return false
	}
	v.host.Act(action)
	return true
}

func (v *view) pop(interrupted bool) {
	switch {
	case v.state.IsRace() && v.state.Phase != rules.Playing:
	case v.state.Phase == rules.Sweeping && !interrupted:
		v.try(core.Action{Verb: rules.Finish})
	case v.state.Phase == rules.Stuck && v.offersEnd:
		v.offersEnd = false
		v.try(core.Action{Verb: rules.Finish})
	case v.state.Phase == rules.Stuck:
		v.offersEnd = !interrupted
	case v.group.Len() > 0 && !v.motion.hides(&v.group):
		v.try(rules.ActionAt(rules.Pop, v.cursor))
	case v.group.Len() == 0 && !interrupted:
		v.host.Play(soundRefuse)
	}
}

func (v *view) bomb() {
	var star rules.Set
	star.Add(v.cursor)
	if v.state.Board.At(v.cursor) != rules.None && !v.motion.hides(&star) {
		v.try(rules.ActionAt(rules.Bomb, v.cursor))
	}
}

func (v *view) click(in games.Input) {
	if control, ok := v.screen.buttonAt(in.X, in.Y); ok && in.Kind == games.Click {
		if control == keyBomb && v.state.Can(rules.Bomb) {
			v.mouse.bombing, v.offersEnd = !v.mouse.bombing, false
		} else {
			v.press(control)
		}
		return
	}
	interrupted := v.motion.skip(v.now)
	p, ok := v.screen.placeAt(in.X, in.Y)
	if v.state.Phase == rules.Sweeping {
		v.pop(interrupted)
		return
	}
	if !ok {
		v.mouse.bombing = false
		return
	}
	chosen := v.mouse.armed && v.group.Has(p)
	v.pointAt(p)
	switch {
	case !v.screen.shows(p): // the frame was clicked, which only scrolls
	case in.Kind == games.RightClick || v.mouse.bombing:
		v.bomb()
	case chosen:
		v.pop(interrupted)
	}
}

func (v *view) pointAt(p rules.Point) {
	v.moveCursor(p, false)
	v.mouse.armed = true
}

func (v *view) moveCursor(p rules.Point, byKey bool) {
	v.cursor, v.mouse.leads = p, !byKey
	if byKey {
		v.mouse.armed, v.mouse.bombing = false, false
	}
	v.group = v.state.Board.Group(p)
	if v.group.Len() < 2 {
		v.group = rules.Set{}
	}
}

// walkTo moves the cursor to the star of column x that is nearest to row y.
func (v *view) walkTo(x, y int) {
	v.moveCursor(rules.Point{X: x, Y: max(min(y, v.state.Board.Height(x)-1), 0)}, true)
}

// stepAcross moves to the next column that has stars, and reports whether there
// is one.
func (v *view) stepAcross(direction int) bool {
	for x := v.cursor.X + direction; x >= 0 && x < v.state.Board.W; x += direction {
		if v.state.Board.Height(x) > 0 {
			v.walkTo(x, v.cursor.Y)
			return true
		}
	}
	return false
}

// settleCursor follows a change of the board. The pointer's cursor stays under
// the pointer; the keyboard's keeps to the stars.
func (v *view) settleCursor() {
	board := &v.state.Board
	x, y := min(v.cursor.X, board.W-1), min(v.cursor.Y, board.H-1)
	if v.mouse.leads {
		v.moveCursor(rules.Point{X: x, Y: y}, false)
		return
	}
	v.walkTo(x, y)
	if board.Height(x) == 0 && !v.stepAcross(-1) {
		v.stepAcross(1)
	}
}

// jump moves to the next or previous group in reading order, round and round.
func (v *view) jump(direction int) {
	moves := v.state.Board.Moves()
	if len(moves) == 0 {
		return
	}
	i := slices.IndexFunc(moves, v.group.Has)
	if i < 0 { // between groups: count from the one behind, in the direction of travel
		i = slices.IndexFunc(moves, func(p rules.Point) bool { return p.Y < v.cursor.Y || p.Y == v.cursor.Y && p.X > v.cursor.X })
		i = max(i, 0)
		if direction > 0 {
			i--
		}
	}
	v.moveCursor(moves[(i+direction+len(moves))%len(moves)], true)
}
