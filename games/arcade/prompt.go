package arcade

import (
	"github.com/rivo/uniseg"

	"github.com/runecade/runecade/games/arcade/config"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// prompt asks for a short text.
type prompt struct {
	still
	s      *Session
	title  cell.Msg
	text   string
	width  int // the most columns
	submit func(text string)
}

// askName lets the player change their name, and then calls done.
func (s *Session) askName(done func()) {
	p := &prompt{s: s, title: "YOUR NAME", text: s.name(), width: config.NameWidth}
	p.submit = func(text string) {
		name, err := config.CleanName(text)
		if err != nil || name == "" {
			s.line.tell(cell.Red, "Type a name first.", nil)
			return
		}
		s.rename(name, func() {
			if done(); s.top() == p {
				s.back()
			}
		})
	}
	s.push(p)
}

func (p *prompt) handle(e input.Event) bool {
	switch {
	case !e.IsKeyDown() && e.Kind != input.Paste:
	case e.Key == "esc":
		p.s.back()
	case e.Key == "enter":
		if e.Kind == input.Press {
			p.s.line.hush() // about the last try
			p.submit(p.text)
		}
	case e.Key == "ctrl+u":
		p.text = ""
	case e.Key == "backspace":
		last := 0
		for clusters := uniseg.NewGraphemes(p.text); clusters.Next(); {
			last, _ = clusters.Positions()
		}
		p.text = p.text[:last]
	case len(p.text) < 8*p.width:
		unicode := cell.Look{Charset: cell.Unicode}
		p.text = unicode.Truncate(p.text+cell.Printable(e.Text), p.width)
	}
	return true
}

func (p *prompt) draw(c cell.Canvas) {
	inside := dialog(c, 38, 5, c.T(p.title), cell.Accent)
	x := inside.Text((inside.W-p.width)/2, 1, p.text, ui.Strong(cell.Text))
	inside.PutRune(x, 1, ' ', c.Solid(cell.Accent))
}

func (p *prompt) hints() []hint {
	return []hint{p.s.hint("done", "enter"), p.s.hint("clear", "ctrl+u"), p.s.hint("cancel", "esc")}
}
