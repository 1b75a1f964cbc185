package trainer

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/training"
	"github.com/runecade/runecade/games/blocks/view"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/ui"
)

// easel is the state of painting. The mouse always paints; the keys do while it is open.
type easel struct {
	open   bool
	cursor rules.Point
	brush  rules.Kind

	// A stroke of the mouse lays down one kind, which is None if it erases.
	stroking bool
	stroke   rules.Kind
	verb     core.Verb // Paint until the stroke has changed a cell
}

func (v *practice) toggleEasel() {
	v.easel.open, v.notice = !v.easel.open, ""
	if v.easel.open && v.state.Gravity > 0 { // the hidden piece must not lock meanwhile
		v.act(training.SetGravity, 0)
	}
}

// toggled returns what the brush makes of a cell: it erases its own kind.
func (v *practice) toggled(at rules.Point) rules.Kind {
	if v.state.Sheet.Stack.Kinds[at.Y][at.X] == v.easel.brush {
		return rules.None
	}
	return v.easel.brush
}

// paintCell reports whether the cell had to be changed.
func (v *practice) paintCell(verb core.Verb, at rules.Point, kind rules.Kind) bool {
	changes := v.state.Sheet.Stack.Kinds[at.Y][at.X] != kind
	if changes {
		v.host.Act(core.Action{Verb: verb, A: int32(at.Y*rules.Width + at.X), B: int32(kind)})
	}
	return changes
}

func (v *practice) paintByKey(in games.Input) {
	e := &v.easel
	switch in.Control {
	case view.ControlOf(rules.Left):
		e.cursor.X = max(e.cursor.X-1, 0)
	case view.ControlOf(rules.Right):
		e.cursor.X = min(e.cursor.X+1, rules.Width-1)
	case view.ControlOf(rules.Down):
		e.cursor.Y = max(e.cursor.Y-1, 0)
	case view.ControlOf(rules.TurnRight):
		e.cursor.Y = min(e.cursor.Y+1, rules.Visible-1)
	case view.ControlOf(rules.WallLeft):
		e.cursor.X = 0
	case view.ControlOf(rules.WallRight):
		e.cursor.X = rules.Width - 1
	case view.ControlOf(rules.Hold):
		e.brush = e.brush%rules.Garbage + 1
	case view.ControlOf(rules.Drop):
		if in.Kind == games.Press {
			v.paintCell(training.Paint, e.cursor, v.toggled(e.cursor))
		}
	case view.ControlOf(rules.Floor):
		v.fillRow()
	}
}

// fillRow fills the cursor's row, but for the cell under the cursor.
func (v *practice) fillRow() {
	e := &v.easel
	e.verb = training.Paint
	for x := range rules.Width {
		e.stroke = e.brush
		if x == e.cursor.X {
			e.stroke = rules.None
		}
		v.extendStroke(rules.Point{X: x, Y: e.cursor.Y})
	}
}

func (v *practice) extendStroke(at rules.Point) {
	if v.paintCell(v.easel.verb, at, v.easel.stroke) {
		v.easel.verb = training.PaintMore
	}
}

func (v *practice) point(in games.Input) {
	e := &v.easel
	at, inWell := v.CellAt(in.X, in.Y)
	inField := inWell && at.Y < rules.Visible
	switch {
	case in.Kind == games.Point && !in.Dragging:
		e.stroking = false
	case in.Kind != games.Point && inField:
		e.stroking, e.stroke, e.verb, e.cursor = true, v.toggled(at), training.Paint, at
		if in.Kind == games.RightClick {
			e.stroke = rules.None
		}
		v.extendStroke(at)
	case in.Kind != games.Point:
		e.stroking = false
	case e.stroking && inField:
		for e.cursor != at { // a quick hand skips cells
			e.cursor.X += min(max(at.X-e.cursor.X, -1), 1)
			e.cursor.Y += min(max(at.Y-e.cursor.Y, -1), 1)
			v.extendStroke(e.cursor)
		}
	}
}

func (v *practice) writeEasel(w *writer) {
	key := func(verb core.Verb) string { return v.host.Key(view.ControlOf(verb)) }
	w.say(w.Format("Painting with {}", v.easel.brush.Letter()), ui.Strong(view.Hue(v.easel.brush)))
	w.key(w.Format("{}{}{}{}", key(rules.Left), key(rules.Right), key(rules.TurnRight), key(rules.Down)), "move")
	w.key(key(rules.Drop), "paint or erase")
	w.key(key(rules.Floor), "fill the rest of the row")
	w.key(key(rules.Hold), "next colour")
	w.key(v.key(paint), "back to play")
	w.gap()
	w.say(w.T("Drag to paint. The right button erases."), ui.Label())
}
