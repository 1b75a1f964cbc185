package trainer

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/blocks/coach"
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/search"
	"github.com/runecade/runecade/games/blocks/training"
	"github.com/runecade/runecade/games/blocks/view"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
)

// drill implements [games.View] and [games.ProgressShower].
type drill struct {
	*view.Bench
	state *training.Drill
	host  games.Host

	// These are the state's, as last seen.
	revision, misses int
	verdict          training.Verdict
	over             bool

	// due is the next move of the picture, if hasDue, and route the keys that a retry is shown for it.
	due    search.Move
	hasDue bool
	route  []core.Verb

	names  []string
	level  int
	bests  map[int]core.Cleared
	markup view.Markup
}

// NewDrill returns the view of a drill.
func NewDrill(state *training.Drill, host games.Host) games.View {
	v := &drill{
		Bench: view.NewBench(state.Solo, host), state: state, host: host,
		misses: state.Misses, verdict: state.Verdict, over: state.Over(), names: training.Drills(), level: state.Level(),
	}
	v.markup.Place = v.level + 2
	v.plan()
	return v
}

// ShowProgress implements [games.ProgressShower].
func (v *drill) ShowProgress(bests map[int]core.Cleared) { v.bests = bests }

// Input implements [games.View].
func (v *drill) Input(in games.Input) {
	switch t, isTool := toolOf(in); {
	case !isTool:
		v.Steer(in)
	case t == undo && in.Kind == games.Press:
		v.host.Act(core.Action{Verb: training.Undo})
	}
}

// Update implements [games.View].
func (v *drill) Update(now int) {
	s := v.state
	if v.over {
		v.Linger(now)
		return
	}
	v.Bench.Update(now)
	switch {
	case s.Over():
		v.Cheer(true)
	case s.Misses > v.misses:
		v.Forget()
		v.Groan()
	case s.Verdict == training.Passed && v.verdict != training.Passed:
		v.Cheer(false)
	case s.Verdict != v.verdict:
		v.Forget() // the field is a new one
	}
	v.misses, v.verdict, v.over = s.Misses, s.Verdict, s.Over()
	if s.Revision != v.revision || s.Player().Events&rules.Swapped != 0 {
		v.plan()
	}
}

// showsPicture reports whether the player is shown where each piece goes. Where any way counts, that
// waits until they have missed.
func (v *drill) showsPicture() bool {
	s := v.state
	return !s.Attempt.Goal.IsFree() || s.Miss != training.GoesOn && s.Verdict == training.GoesOn && s.Attempt.Picture != training.Picture{}
}

func (v *drill) plan() {
	s := v.state
	v.revision, v.hasDue, v.route = s.Revision, false, nil
	if s.Verdict == training.Passed || !v.showsPicture() {
		return
	}
	v.due, v.hasDue = coach.NextMove(s)
	switch field := &s.Attempt.Stack.Field; {
	case !v.hasDue || s.Miss == training.GoesOn:
	case s.Attempt.Goal == training.Finesse:
		best := rules.BestPresses(v.due.Piece)
		v.route = best.Verbs()
	default:
		v.route, _ = search.Route(field, search.Entered(field, v.due.Piece.Kind), v.due.Placement, false)
	}
}

// Idle implements [games.View].
func (v *drill) Idle() int {
	s, idle := v.state, v.Bench.Idle()
	if s.Over() {
		return v.EffectsIdle()
	}
	if s.Wait > 0 {
		idle = min(idle, s.Wait)
	}
	return min(idle, core.Second-s.State.Time%core.Second)
}

// Draw implements [games.View].
func (v *drill) Draw(c cell.Canvas) {
	v.markup.Marks, v.markup.NoList = v.marks(v.markup.Marks[:0]), v.host.Watching()
	notes, list := v.Paint(c, drillNames[v.state.Name], &v.markup)
	v.writeNotes(&writer{Canvas: notes})
	v.writeProgress(&writer{Canvas: list})
}

func (v *drill) marks(marks []view.Mark) []view.Mark {
	s := v.state
	if s.Verdict == training.Passed {
		return marks
	}
	showsPicture := v.showsPicture()
	for y := range training.PictureRows {
		for x, kind := range s.Attempt.Picture[y] {
			mark := view.Mark{Point: rules.Point{X: x, Y: y}, Kind: kind}
			switch {
			case !showsPicture && v.isToFill(x, y):
				mark.Kind = rules.Garbage
			case !showsPicture || kind == rules.None:
				continue
			case v.hasDue && kind == v.due.Piece.Kind:
				mark.Style = view.Due
			}
			marks = append(marks, mark)
		}
	}
	if s.Verdict.IsMiss() {
		return markCells(marks, s.MissedBy.Piece.Cells(), s.MissedBy.Piece.Kind, view.Wrong)
	}
	return marks
}

// isToFill reports whether a cell must be filled, whichever way the player goes.
func (v *drill) isToFill(x, y int) bool {
	a := &v.state.Attempt
	rows := a.Rows
	if a.Goal == training.Dig {
		rows = a.Stack.GarbageRows()
	}
	return y < rows && !a.Stack.Solid(x, y)
}
