package trainer

import (
	"maps"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/training"
	"github.com/runecade/runecade/games/blocks/view"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

var drillNames = map[string]cell.Msg{
	"finesse": "Finesse", "tspin": "T-spins", "tki": "TKI", "mko": "MKO", "dt": "DT cannon", "pco": "PCO",
	"perfect": "Perfect", "dig": "Digging",
}

// DrillNames returns what the player calls each drill.
func DrillNames() map[string]cell.Msg { return maps.Clone(drillNames) }

var goalTexts = [...]cell.Msg{
	training.Build:        "Build the shape.",
	training.Finesse:      "Use as few moves and turns as you can.",
	training.SpinSingle:   "Make a T-spin single.",
	training.SpinDouble:   "Make a T-spin double.",
	training.SpinTriple:   "Make a T-spin triple.",
	training.PerfectClear: "Empty the field.",
	training.Dig:          "Clear all the garbage.",
}

var missTexts = [...]cell.Msg{
	training.Misplaced:   "The {} belongs on its letters.",
	training.Unwanted:    "The {} has no place yet: hold it.",
	training.NotSpun:     "The last move of the {} must be a turn.",
	training.SpunEarly:   "The {} came before its rows were ready.",
	training.TooHigh:     "The {} sticks out above the rows to clear.",
	training.Uneven:      "The {} walls off a gap that is no multiple of four cells.",
	training.OutOfPieces: "The {} was the last piece, and rows are left.",
}

var moveNames = [...]cell.Msg{
	rules.Left: "left", rules.Right: "right", rules.Down: "down a row", rules.WallLeft: "to the left wall",
	rules.WallRight: "to the right wall", rules.Floor: "to the floor", rules.TurnRight: "turn right", rules.TurnLeft: "turn left",
}

func (v *drill) writeNotes(w *writer) {
	s := v.state
	done, all := s.Progress()
	w.stat("Done", w.Format("{}/{}", done, all))
	if w.y < w.H {
		ui.Meter(w.Canvas, w.y, done, all, cell.Green)
	}
	w.gap()
	w.stat("Misses", w.Format("{}", s.Misses))
	w.stat("Time", w.Format("{t}", s.State.Time))
	w.gap()
	switch {
	case s.Over():
		w.say(w.T("Drill complete!"), ui.Strong(cell.Green))
		writeStars(w.Canvas, 0, w.y, s.Stars())
	case s.Verdict == training.Passed && s.Miss != training.GoesOn:
		w.say(w.T("Right! This one will come back."), ui.Strong(cell.Green))
	case s.Verdict == training.Passed:
		w.say(w.T("Right!"), ui.Strong(cell.Green))
	case s.Verdict.IsMiss():
		v.writeMiss(w)
	default:
		v.writeTask(w)
	}
}

func (v *drill) writeMiss(w *writer) {
	s, style := v.state, ui.Strong(cell.Red)
	if s.Miss == training.ExtraPresses {
		w.say(w.Format("Presses: {}. It takes only {}:", s.MissedBy.Presses.Count, len(v.route)), style)
		v.writeRoute(w)
	} else {
		w.say(w.Format(missTexts[s.Miss], s.MissedBy.Piece.Kind.Letter()), style)
	}
	w.gap()
	v.writeKey(w, v.host.Key(view.ControlOf(rules.Drop)), "try again")
}

func (v *drill) writeTask(w *writer) {
	s := v.state
	if s.IsRepeat() {
		w.say(w.T("You missed this before."), ui.Strong(cell.Orange))
	}
	w.say(w.T(goalTexts[s.Attempt.Goal]), cell.Style{})
	if s.Attempt.Goal.IsFree() {
		w.stat("Pieces left", w.Format("{}", s.Attempt.Pieces))
	}
	switch {
	case v.hasDue && s.Attempt.Goal != training.Finesse:
		writeDue(w, s.Player(), &v.due)
	case !v.hasDue && !s.Attempt.Goal.IsFree():
		w.say(w.T("The pieces that are coming can no longer build it."), ui.Strong(cell.Orange))
		v.writeKey(w, v.host.Key(undo.control()), "try again")
	}
	v.writeRoute(w)
}

func (v *drill) writeRoute(w *writer) {
	for _, verb := range v.route {
		w.key(v.host.Key(view.ControlOf(verb)), moveNames[verb])
	}
}

func (v *drill) writeKey(w *writer, key string, label cell.Msg) {
	if !v.host.Watching() {
		w.key(key, label)
	}
}

// writeProgress lists the drills with their stars.
func (v *drill) writeProgress(w *writer) {
	if w.W == 0 {
		return
	}
	for i, name := range v.names {
		style, stars := ui.Label(), v.bests[i+1].Stars
		if i+1 == v.level {
			style = ui.Strong(cell.Text)
			if v.state.Over() {
				stars = max(stars, v.state.Stars())
			}
		}
		w.Text(0, w.y, w.Truncate(w.T(drillNames[name]), w.W-core.MaxStars), style)
		writeStars(w.Canvas, w.W-core.MaxStars, w.y, stars)
		w.gap()
	}
	w.gap()
	if best, ok := v.host.Best(); ok {
		w.stat("Best", w.Format("{T}", best))
		w.gap()
	}
	w.key(v.host.Key(undo.control()), "try again")
}

func writeStars(c cell.Canvas, x, y, stars int) {
	for i := range core.MaxStars {
		if i < stars {
			c.Put(x+i, y, "★*", cell.Style{FG: cell.Yellow})
		} else {
			c.Put(x+i, y, "·.", cell.Style{FG: cell.Dim})
		}
	}
}
