package trainer

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/training"
	"github.com/runecade/runecade/games/blocks/view"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

// practice implements [games.View].
type practice struct {
	*view.Bench
	state *training.Practice
	host  games.Host

	revision int
	comment  string
	// notice answers the last tool that could do nothing, until the position changes.
	notice cell.Msg
	advice advice
	easel  easel

	markup   view.Markup
	toolList cell.Rect // on the screen
}

// NewPractice returns the view of a practice.
func NewPractice(state *training.Practice, host games.Host) games.View {
	v := &practice{Bench: view.NewBench(state.Solo, host), state: state, host: host, easel: easel{brush: rules.Garbage}}
	v.markup.Place = 2
	v.follow()
	return v
}

// Update implements [games.View].
func (v *practice) Update(now int) {
	locked := v.state.Player().Events&rules.Locked != 0
	if v.revision != v.state.Revision {
		if !locked {
			v.Forget()
		}
		v.advice.follow(v.state.Player(), locked)
		v.follow()
	}
	v.Bench.Update(now)
}

func (v *practice) follow() {
	v.revision, v.notice = v.state.Revision, ""
	v.comment = oneLine(v.state.Pages[v.state.Sheet.Page].Comment)
}

// Input implements [games.View].
func (v *practice) Input(in games.Input) {
	t, isTool := toolOf(in)
	switch {
	case in.Kind == games.Click && v.toolList.Contains(in.X, in.Y):
		v.use(tool(in.Y - v.toolList.Y))
	case in.Kind >= games.Point:
		v.point(in)
	case isTool && (in.Kind == games.Press || in.Kind == games.Repeat && (t.repeats() || !v.host.Releases())):
		v.use(t)
	case isTool:
	case v.easel.open && in.Kind != games.Release:
		v.paintByKey(in)
	default:
		v.Steer(in)
	}
}

// repeats reports whether holding the tool's key uses it again.
func (t tool) repeats() bool {
	return t == undo || t == redo || t == pageBack || t == pageOn || t == addGarbage
}

func (v *practice) act(verb core.Verb, a int) { v.host.Act(core.Action{Verb: verb, A: int32(a)}) }

// actIf acts if that is possible, and otherwise says why not.
func (v *practice) actIf(possible bool, verb core.Verb, a int, otherwise cell.Msg) {
	if possible {
		v.act(verb, a)
	} else {
		v.notice = otherwise
	}
}

func (v *practice) use(t tool) {
	s := v.state
	switch t {
	case undo:
		v.actIf(s.CanUndo(), training.Undo, 0, "There is nothing to undo.")
	case redo:
		v.actIf(s.CanRedo(), training.Redo, 0, "There is nothing to redo.")
	case botMove, perfectClear:
		v.advise(t)
	case paint:
		v.toggleEasel()
	case typeQueue:
		v.host.Ask("QUEUE", "Type up to 21 of I O T S Z J L. The first comes into play, and whole bags follow the last.", v.setQueue)
	case typeHold:
		v.host.Ask("HOLD", "Type one of I O T S Z J L, or nothing to empty the hold.", v.setHold)
	case mirror:
		v.act(training.Mirror, 0)
	case addGarbage:
		v.actIf(s.Sheet.Stack.Top < rules.Visible, training.AddGarbage, 0, "There is no room for more garbage.")
	case clearField:
		v.act(training.ClearField, 0)
	case slower:
		v.act(training.SetGravity, s.Gravity-1)
	case faster:
		v.act(training.SetGravity, s.Gravity+1)
	case pageBack:
		page := s.Sheet.Page
		if s.Sheet.OnPage { // otherwise it first goes back to how this page began
			page--
		}
		v.actIf(page >= 0, training.GoToPage, page, "This is the first page.")
	case pageOn:
		v.actIf(s.Sheet.Page+1 < len(s.Pages), training.GoToPage, s.Sheet.Page+1, "This is the last page.")
	case importFumen:
		v.host.AskForMap()
	case exportFumen:
		v.host.Share(training.Fumen(s, 0))
	}
}

func (v *practice) setQueue(text string) error {
	pieces, err := typedPieces(text, training.MaxTyped)
	if err == nil {
		v.host.Act(training.QueueAction(pieces))
	}
	return err
}

func (v *practice) setHold(text string) error {
	pieces, err := typedPieces(text, 1)
	if err == nil {
		v.act(training.SetHold, int(append(pieces, rules.None)[0]))
	}
	return err
}

func typedPieces(text string, most int) ([]rules.Kind, error) {
	pieces, err := training.ParsePieces(text)
	if len(pieces) > most {
		return nil, core.Errorf("that is %d pieces, and the most is %d", len(pieces), most)
	}
	return pieces, err
}

// Draw implements [games.View].
func (v *practice) Draw(c cell.Canvas) {
	v.markup.Marks, v.markup.HidePiece, v.markup.NoList = v.marks(v.markup.Marks[:0]), v.easel.open, v.host.Watching()
	notes, list := v.Paint(c, "PRACTICE", &v.markup)
	v.writeNotes(&writer{Canvas: notes})

	w := writer{Canvas: list}
	for i, t := range tools {
		w.key(v.host.Key(tool(i).control()), t.brief)
	}
	v.toolList = list.Sub(0, 0, list.W, min(list.H, len(tools))).Bounds()
}

func (v *practice) marks(marks []view.Mark) []view.Mark {
	page := &v.state.Pages[v.state.Sheet.Page]
	switch {
	case v.easel.open:
		return append(marks, view.Mark{Point: v.easel.cursor, Style: view.Cursor})
	case len(v.advice.moves) > 0:
		return append(marks, v.advice.marks...)
	case v.state.Sheet.OnPage && page.Piece != rules.None:
		return markCells(marks, page.Cells, page.Piece, view.Due)
	}
	return marks
}

func (v *practice) writeNotes(w *writer) {
	s := v.state
	w.stat("Pieces", w.Format("{}", s.Sheet.Pieces))
	w.stat("Attack", w.Format("{}", s.Sheet.Attack))
	w.stat("Gravity", gravityName(w.Canvas, training.Gravities()[s.Gravity]))
	if len(s.Pages) > 1 {
		w.stat("Page", w.Format("{}/{}", s.Sheet.Page+1, len(s.Pages)))
	}
	w.gap()
	switch {
	case v.notice != "":
		w.say(w.T(v.notice), ui.Strong(cell.Orange))
	case v.easel.open:
		v.writeEasel(w)
	case v.advice.from != 0:
		v.writeAdvice(w)
	case s.Player().Stage == rules.Out && !v.host.Watching():
		w.say(w.Format("Topped out. {} undoes, and {} empties the field.", v.key(undo), v.key(clearField)), ui.Strong(cell.Red))
	case v.comment != "":
		w.say(v.comment, cell.Style{})
	case !s.CanUndo() && !v.host.Watching():
		w.say(w.T("Play, and undo whatever you like. Paint with the mouse, or paste a fumen."), ui.Label())
	}
}

func (v *practice) key(t tool) string { return v.host.Key(t.control()) }

func gravityName(c cell.Canvas, rowMS int) string {
	switch rowMS {
	case rules.NoGravity:
		return c.T("none")
	case 0:
		return c.T("instant")
	}
	return c.Format("{} ms a row", rowMS)
}
