package stars

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

// drawSide draws the panels beside the board.
func (v *view) drawSide(c cell.Canvas) {
	y := 0
	panel := func(title string, rows int) cell.Canvas {
		y += rows + 2
		return ui.Inset(ui.Panel(c.Sub(0, y-rows-2, c.W, rows+2), title, cell.Line), 1)
	}
	const figureRows = 5
	figures := panel(v.modeTitle(c), figureRows+min(c.H-sideHeight, 2))
	v.drawFigures(figures.Centered(figures.W, figureRows))
	v.drawGroup(panel(c.T("GROUP"), 2))
	if v.state.Setup.Mode == rules.Levels {
		items := panel(c.T("ITEMS"), 3)
		v.drawButton(items, 0, keyBomb, c.Format("Bomb x{}", v.state.Bombs))
		v.drawButton(items, 1, keyShuffle, c.Format("Shuffle x{}", v.state.Shuffles))
		v.drawButton(items, 2, keyEnd, c.T("End board"))
	} else {
		v.drawCounts(panel(c.T("LEFT"), 3))
	}
	if v.host.Watching() {
		return
	}
	title := c.T("ASSISTS")
	if v.state.Assisted {
		title = c.T("ASSISTED: UNRANKED")
	}
	assists := panel(title, 2)
	left, right := assists.Sub(0, 0, assists.W/2, 2), assists.Sub(assists.W/2, 0, assists.W/2, 2)
	v.drawButton(left, 0, keyHint, c.T("Hint"))
	v.drawButton(right, 0, keyRetry, c.T("Retry"))
	v.drawButton(left, 1, keyUndo, c.T("Undo"))
	v.drawButton(right, 1, keyRedo, c.T("Redo"))
}

func (v *view) modeTitle(c cell.Canvas) string {
	switch s := v.state; s.Setup.Mode {
	case rules.Levels:
		return c.Format("LEVEL {}", s.Level)
	case rules.Timed:
		return c.Format("BOARD {}", s.Level)
	case rules.SameGame:
		return c.T("SAMEGAME")
	}
	return c.T("CLASSIC")
}

// score returns the score on show, which has the end bonus from the moment that
// it has been counted.
func (v *view) score() int {
	if s := v.state; s.Phase == rules.Sweeping && s.Sweep.Done() {
		return s.Score + s.End()
	}
	return v.state.Score
}

func (v *view) beatsBest() bool {
	best, ok := v.host.Best()
	return ok && v.score() > best && !v.state.Assisted && !v.host.Watching()
}

// clock returns the time left, rounded up to a second, and its colour.
func (v *view) clock() (ticks int, color cell.Color) {
	ticks = (v.state.Clock + core.Second - 1) / core.Second * core.Second
	if ticks <= hurryTicks {
		return ticks, cell.Red
	}
	return ticks, cell.Cyan
}

func (v *view) drawFigures(c cell.Canvas) {
	s, score := v.state, v.score()
	standing := ui.Standing{Now: ui.Figure{Label: "Score", Value: c.Format("{}", score)}, Best: ui.Figure{Label: "Best"}}
	if best, ok := v.host.Best(); v.beatsBest() {
		standing.Cheer = "NEW BEST"
	} else if ok {
		standing.Best.Value = c.Format("{}", best)
	}
	standing.Draw(c)
	ui.Stat(c, 2, "Largest group", c.Format("{}", s.Largest))
	switch left := s.Board.Left(); {
	case s.Setup.Mode == rules.Timed:
		ticks, color := v.clock()
		c.Text(0, 3, c.T("Time"), ui.Label())
		c.TextRight(c.W, 3, c.Format("{t}", ticks), ui.Strong(color))
		ui.Meter(c, 4, ticks, rules.TimeLimit, color)
	case s.Setup.Mode != rules.Levels:
		dealt := s.Attempt()
		ui.Stat(c, 3, "Stars left", c.Format("{}", left))
		ui.Meter(c, 4, dealt.Board.Left()-left, dealt.Board.Left(), cell.Accent)
	case score >= s.Target():
		ui.Stat(c, 3, "Target met", c.Format("{}", s.Target()))
		ui.Meter(c, 4, 1, 1, cell.Green)
	default:
		needed := s.Attempt().Needed
		ui.Stat(c, 3, "Target", c.Format("{}", s.Target()))
		ui.Meter(c, 4, needed-(s.Target()-score), needed, cell.Accent)
	}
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
	case v.hint.waiting:
		return "Thinking..."
	case v.hint.given && v.hint.control == keyBomb:
		return "Hint: bomb this star"
	case v.hint.given && v.hint.control == keyShuffle:
		return "Hint: shuffle"
	case v.hint.given && v.hint.control == keyEnd:
		return "Hint: end the board"
	case v.hint.given:
		return "Hint: marked group"
	case v.state.Phase == rules.Stuck:
		return "No groups left"
	}
	return ""
}

func (v *view) drawGroup(c cell.Canvas) {
	s := v.state
	if n := v.selection(); n > 0 {
		mark := symbols[s.Board.At(v.cursor)-1].Mark
		c.Put(0, 0, mark.Glyph, cell.Style{FG: mark.Color})
		c.Text(2, 0, c.Format("{} stars", n), cell.Style{})
		c.TextRight(c.W, 0, c.Format("+{}", s.Scoring.Pop(n)), ui.Strong(mark.Color))
	} else {
		c.Text(0, 0, "-", ui.Label())
	}
	switch prompt := v.prompt(); {
	case prompt != "":
		c.Text(0, 1, c.T(prompt), cell.Style{FG: cell.Accent})
	case s.Streak >= 2:
		c.Text(0, 1, c.Format("Streak x{}", s.Streak), cell.Style{FG: cell.Accent})
	}
}

// drawCounts shows how many stars each colour has left, which is what tells a
// player which one to save up.
func (v *view) drawCounts(c cell.Canvas) {
	const perRow, width = 3, 8
	dealt := v.state.Attempt()
	counts, i := v.state.Board.Counts(), 0
	for color, n := range dealt.Board.Counts() {
		if n == 0 {
			continue
		}
		x, y, mark := i%perRow*width, i/perRow, symbols[color-1].Mark
		c.Put(x, y, mark.Glyph, cell.Style{FG: mark.Color})
		c.Text(x+2, y, c.Format("{}", int(counts[color])), cell.Style{})
		i++
	}
}

// drawButton draws a control's key and label on row y, and makes the row
// clickable.
func (v *view) drawButton(c cell.Canvas, y int, control games.Control, label string) {
	keyStyle, style := ui.Label(), ui.Label()
	if v.state.Can(verbOf(control)) {
		keyStyle, style = ui.Strong(cell.Accent), cell.Style{}
	}
	if control == keyBomb && v.mouse.bombing {
		style = c.Solid(cell.Accent)
	}
	x := 0
	if !v.host.Watching() {
		x = c.Text(0, y, v.host.Key(control), keyStyle) + 1
	}
	c.Text(x, y, label, style)
	v.screen.buttons[control] = c.Sub(0, y, c.W, 1).Bounds()
}

// drawEdges writes the figures on the frame, for a window with no room for
// panels.
func (v *view) drawEdges(frame cell.Canvas) {
	s := v.state
	top, bottom := frame.Sub(1, 0, frame.W-2, 1), frame.Sub(1, frame.H-1, frame.W-2, 1)
	score := top.Format(" {} ", v.score())
	if s.Setup.Mode == rules.Levels {
		score = top.Format(" {}/{} ", v.score(), s.Target())
	}
	x := top.Text(0, 0, score, ui.Strong(cell.Accent))
	// Each further figure goes in from the right, for as long as there is room.
	right := top.W
	add := func(text string, style cell.Style) {
		if text = top.Format(" {} ", text); right-top.Width(text) >= x {
			right = top.TextRight(right, 0, text, style)
		}
	}
	switch s.Setup.Mode {
	case rules.Timed:
		ticks, color := v.clock()
		add(top.Format("{t}", ticks), ui.Strong(color))
	case rules.Levels:
		add(v.modeTitle(top), ui.Label())
	}
	switch best, ok := v.host.Best(); {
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
	case prompt != "" && (v.hint.given || v.mouse.bombing):
		c.Text(0, 0, c.Format(" {} ", prompt), cell.Style{FG: cell.Accent})
	}
	if v.host.Watching() || v.mouse.bombing {
		return
	}
	// After a hint on a stuck board, only the advised button is on show.
	offered := func(control games.Control) bool {
		return s.Can(verbOf(control)) && (s.Phase != rules.Stuck || !v.hint.given || v.hint.control == control)
	}
	if s.Phase == rules.Stuck && offered(keyEnd) {
		button(keyEnd, c.T("end"))
	}
	if offered(keyShuffle) {
		button(keyShuffle, c.Format("mix {}", s.Shuffles))
	}
	if offered(keyBomb) {
		button(keyBomb, c.Format("bomb {}", s.Bombs))
	}
}
