package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

// drawEdges writes the figures on the frame, for a window with no room for
// panels.
func (v *view) drawEdges(frame cell.Canvas) {
	s := v.state
	top, bottom := frame.Sub(1, 0, frame.W-2, 1), frame.Sub(1, frame.H-1, frame.W-2, 1)
	score := top.Format(" {} ", v.state.Counted())
	if s.Setup.Mode == rules.Levels {
		score = top.Format(" {}/{} ", v.state.Counted(), s.Target())
	}
	x := top.Text(0, 0, score, ui.Strong(cell.Accent))
	// Each further figure goes in from the right, for as long as there is room.
	right := top.W
	add := func(text string, style cell.Style) {
		text = top.Format(" {} ", text)
		if right-top.Width(text) >= x {
			right = top.TextRight(right, 0, text, style)
		}
	}
	switch s.Setup.Mode {
	case rules.Timed, rules.Shower:
		ticks, color := v.clock()
		add(top.Format("{t}", ticks), ui.Strong(color))
	case rules.Race:
		ticks, color := v.clock()
		add(top.Format("{t}", ticks), ui.Strong(color))
		add(v.race.gapText(top), ui.Strong(cell.Text))
		add(v.modeTitle(top), ui.Label())
	case rules.Puzzles:
		add(top.Format("{}/{}", s.Played(), s.Par()), ui.Strong(v.parColor()))
		add(v.modeTitle(top), ui.Label())
	case rules.Levels:
		add(top.Format("{}{}", cell.Glyph("★*"), s.Board.Left()), cell.Style{})
		add(v.modeTitle(top), ui.Label())
	}
	switch best, ok := v.host.Best(); {
	case s.IsRace():
	case s.Assisted:
		add(top.T("Assisted"), ui.Label())
	case v.beatsBest():
		add(top.T("NEW BEST"), ui.Strong(cell.Green))
	case ok:
		add(top.Format("Best {}", best), ui.Label())
	}
	v.drawFoot(bottom)
}

func (v *view) drawFoot(c cell.Canvas) {
	s, right := v.state, c.W
	button := func(control games.Control, label string) {
		width := c.Width(v.host.Key(control)) + 1 + c.Width(label)
		right -= width + 1
		c.Fill(right-1, 0, width+2, 1, " ", cell.Style{})
		v.drawButton(c.Sub(right, 0, width, 1), 0, control, label)
	}
	switch n, prompt := v.selection(), v.prompt(); {
	case n > 0:
		c.Text(0, 0, c.Format(" {} stars +{} ", n, s.Scoring.Pop(n)), ui.Strong(hue(s.Board.At(v.cursor))))
	case prompt != "" && (v.hint.given || v.mouse.bombing || v.offersEnd):
		c.Text(0, 0, c.Format(" {} ", prompt), cell.Style{FG: cell.Accent})
	}
	if v.host.Watching() || v.mouse.bombing || v.offersEnd {
		return
	}
	// After a hint on a stuck board, only the advised button is on show.
	offered := func(control games.Control) bool {
		return s.Can(verbOf(control)) && (s.Phase != rules.Stuck || !v.hint.given || v.hint.control == control)
	}
	if s.Phase == rules.Stuck && offered(keyEnd) {
		button(keyEnd, c.T("end"))
	}
	if s.IsPuzzle() && offered(keyUndo) {
		button(keyUndo, c.T("undo"))
	}
	if offered(keyShuffle) {
		button(keyShuffle, c.Format("mix {}", s.Shuffles))
	}
	if offered(keyBomb) {
		button(keyBomb, c.Format("bomb {}", s.Bombs))
	}
}

func (v *view) drawScrollMarks(frame cell.Canvas) {
	s, style := &v.screen, ui.Strong(cell.Accent)
	if s.scroll.X > 0 {
		frame.Put(0, frame.H/2, "◄<", style)
	}
	if s.scroll.X+s.cols < s.size.X {
		frame.Put(frame.W-1, frame.H/2, "►>", style)
	}
	// The top and bottom edges may be full of figures, so these go at the sides.
	for _, x := range [...]int{0, frame.W - 1} {
		if s.scroll.Y+s.rows < s.size.Y {
			frame.Put(x, 1, "▲^", style)
		}
		if s.scroll.Y > 0 {
			frame.Put(x, frame.H-2, "▼v", style)
		}
	}
}
