package play

import (
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// typist implements [stage.Typist].
type typist struct{ *Screen }

func (p typist) Ask(prompt shell.Prompt) {
	p.stop()
	p.env.AskText(prompt)
}

func (p typist) AskForMap() {
	const longest = 4096 // for a terminal that sends a paste as keys
	help := p.env.SayOf(p.Game(), "Paste a {}. This game stays under Saved games.", p.Game().Maps.Noun)
	p.Ask(shell.Prompt{Title: "OPEN", Help: help, Field: ui.Field{Width: longest}, TakesPaste: true, Submit: p.openMap})
}

func (p typist) Share(text string) {
	p.stop()
	p.env.Copy(text)
	p.env.PrintAtExit(text)
	p.env.Push(&shared{p.env.Shell, text})
}

// paste reports whether the mode has a use for a pasted text.
func (p *Screen) paste(text string) bool {
	takes := p.Game().Modes[p.Run.Setup.Mode].TakesPastes
	if takes {
		p.openMap(text)
	}
	return takes
}

func (p *Screen) openMap(text string) {
	if len(text) >= input.MaxPaste {
		p.env.Complain(core.Errorf("a paste must be under %d KiB", input.MaxPaste>>10))
		return
	}
	next := p.again
	next.Setup.Map, next.Daily = &core.File{Name: string(p.Game().Maps.Noun), Text: text}, ""
	p.env.Nav.Start(next)
}

// shared shows a text to be copied. It has no frame, which a selection would take along.
type shared struct {
	sh   *shell.Shell
	text string
}

func (s *shared) Handle(e input.Event) bool {
	closes := s.sh.GoesBack(e) || shell.IsPress(e, "enter", "space")
	if closes {
		s.sh.Back()
	}
	return closes
}

func (s *shared) Draw(c cell.Canvas) {
	y := ui.Paragraph(c, 1, c.T("This is now on your clipboard, if your terminal allows that. It is also printed when you quit. To select it here, hold Shift."), ui.Label())
	for rest := s.text; rest != "" && y < c.H; {
		y++
		line := c.Truncate(rest, c.W)
		c.Text(0, y, line, ui.Strong(cell.Accent))
		rest = rest[len(line):]
	}
}

func (s *shared) Hints() []ui.Hint { return []ui.Hint{s.sh.BackHint()} }
