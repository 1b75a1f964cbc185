package editor

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

// button is a part of the screen that does something when it is clicked.
type button struct {
	area cell.Rect
	do   func() error
}

func (s *screen) addButton(c cell.Canvas, do func() error) {
	s.buttons = append(s.buttons, button{c.Bounds(), do})
}

// panelWidth returns how much of a window's width goes to the panel, which may be none.
func (s *screen) panelWidth(window int) int {
	const narrow, wide, wideWindow = 20, 32, 150
	switch {
	case window-narrow < s.editor.MinWidth():
		return 0
	case window >= wideWindow:
		return wide
	}
	return narrow
}

// Draw implements [shell.Screen].
func (s *screen) Draw(c cell.Canvas) {
	c.Look = s.env.Look(s.game)
	s.buttons = s.buttons[:0]
	panel := s.panelWidth(c.W)
	s.editor.Draw(c.Sub(0, 1, c.W-panel, c.H-1), s.problems, s.settling > 0)
	s.drawBar(c.Sub(0, 0, c.W, 1))
	if panel > 0 {
		s.drawPanel(c.Sub(c.W-panel, 1, panel, c.H-1))
	}
}

// drawBar draws the map's name, what the cursor is on, and the first problem.
func (s *screen) drawBar(c cell.Canvas) {
	const nameWidth, gap, leastProblem = 20, 2, 40
	if c.Shaded() {
		c.Fill(0, 0, c.W, 1, " ", cell.Style{BG: cell.Surface})
	}
	x := c.Text(1, 0, shorten(c.Look, s.saving.file.Name, nameWidth), ui.Strong(cell.Accent))
	switch {
	case s.saving.draftFailed:
		x = c.Text(x+1, 0, c.Format(" {} ", cell.Msg("NOT SAVING")), c.Solid(cell.Red))
	case s.isUnsaved() || !s.saving.exists:
		x = c.Text(x, 0, "*", ui.Strong(cell.Accent))
	}
	x += gap
	status := s.editor.Status(c)
	verdict, style := c.Format("{} {}", cell.Glyph("✓+"), cell.Msg("playable")), cell.Style{FG: cell.Green}
	if s.checked == nil {
		verdict = ""
	} else if len(s.problems) > 0 {
		verdict, style = c.Format("! {}", s.env.Explain(s.problems[0].Cause)), ui.Strong(cell.Red)
	}
	room := c.W - x - 1
	if spare := room - c.Width(status) - gap; spare >= min(c.Width(verdict), leastProblem) || len(s.problems) == 0 || s.panelWidth(c.W) > 0 {
		c.Text(x, 0, shorten(c.Look, status, room), cell.Style{})
		room = spare
	}
	if verdict = shorten(c.Look, verdict, room); room > leastProblem/4 {
		start := c.TextRight(c.W-1, 0, verdict, style)
		s.addButton(c.Sub(start, 0, c.W-start, 1), always(s.showProblems))
	}
}

// drawPanel draws the game's commands, the host's if there is room, and the problems.
func (s *screen) drawPanel(c cell.Canvas) {
	const problemRows = 8
	y := s.drawCommands(c, 0, s.editor.Commands())
	if common := s.commands(); y+1+len(common)+problemRows <= c.H {
		y = s.drawCommands(c, y+1, common)
	}
	c = ui.Inset(c, 1)
	last := ""
	for _, problem := range s.problems {
		text := s.env.Explain(problem.Cause)
		if text == last || y >= c.H {
			continue
		}
		top := y + 1
		y, last = min(top+ui.ParagraphHeight(c, c.W-2, text), c.H), text
		entry := c.Sub(0, top, c.W, y-top)
		entry.Put(0, 0, "!", c.Solid(cell.Red))
		ui.Paragraph(entry.Sub(2, 0, c.W-2, entry.H), 0, text, cell.Style{FG: cell.Red})
		s.addButton(entry, always(func() { s.visit(problem) }))
	}
}

func (s *screen) drawCommands(c cell.Canvas, y int, commands []games.Command) int {
	for _, command := range commands {
		row, style, x := c.Sub(0, y, c.W, 1), cell.Style{}, 2
		if command.On {
			style = ui.Strong(cell.Accent)
			row.Put(0, 0, "▸►>", style)
		}
		if command.Mark.Glyph != "" {
			row.Put(x, 0, command.Mark.Glyph, cell.Style{FG: command.Mark.Color})
			x += 2
		}
		row.Text(x, 0, c.T(command.Label), style)
		row.TextRight(row.W-1, 0, command.Keys[0], ui.Label())
		s.addButton(row, command.Do)
		y++
	}
	return y
}
