package shell

import (
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// Question is a screen that asks before something is done that cannot be undone. With no Yes,
// it only tells.
type Question struct {
	Title cell.Msg
	Text  string
	// Yes and No label the answers. The cursor starts on No, so a stray key does no harm.
	Yes, No cell.Msg
	OnYes   func()

	sh   *Shell
	list ui.List
}

// Ask puts a question on top.
func (sh *Shell) Ask(q Question) {
	q.sh = sh
	sh.Push(&q)
}

func (q *Question) items() []ui.Item {
	if q.Yes == "" {
		return []ui.Item{{Label: q.sh.Say(q.No), Enter: q.sh.Back}}
	}
	return []ui.Item{{Label: q.sh.Say(q.No), Value: "n", Enter: q.sh.Back}, {Label: q.sh.Say(q.Yes), Value: "y", Enter: q.agree}}
}

func (q *Question) agree() {
	q.sh.Back()
	q.OnYes()
}

// Handle implements [Screen].
func (q *Question) Handle(e input.Event) bool {
	switch {
	case IsPress(e, "y") && q.Yes != "":
		q.agree()
	case IsPress(e, "n"):
		q.sh.Back()
	case e.Key == "space": // it may have been meant for a game
	default:
		return q.sh.HandleList(e, &q.list, q.items())
	}
	return true
}

// Draw implements [Screen].
func (q *Question) Draw(c cell.Canvas) {
	const width, margin = 56, 2
	items := q.items()
	rows := ui.ParagraphHeight(c, min(width, c.W)-2-2*margin, q.Text)
	inside := ui.Dialog(c, width, rows+len(items)+5, c.T(q.Title), cell.Accent)
	ui.Paragraph(ui.Inset(inside, margin), 1, q.Text, cell.Style{})
	q.list.Draw(inside.Sub(1, rows+2, inside.W-2, len(items)), items, true)
}

// Hints implements [Screen].
func (q *Question) Hints() []ui.Hint { return []ui.Hint{q.sh.Hint("select", "enter"), q.sh.BackHint()} }

// Prompt is a screen that asks for a short text. Submit decides when it closes.
type Prompt struct {
	Title cell.Msg
	Help  string // optional
	Field ui.Field
	// TakesPaste submits a paste at once, with all its lines.
	TakesPaste bool
	Submit     func(text string)

	sh *Shell
}

// AskText puts a prompt on top.
func (sh *Shell) AskText(p Prompt) {
	p.sh = sh
	sh.Push(&p)
}

// Handle implements [Screen].
func (p *Prompt) Handle(e input.Event) bool {
	switch {
	case IsPress(e, "esc"):
		p.sh.Back()
	case IsPress(e, "enter"):
		p.sh.ClearNotice() // about the last try
		p.Submit(p.Field.Text)
	case e.Kind == input.Paste && p.TakesPaste:
		p.Submit(e.Text)
	default:
		p.Field.Handle(e)
	}
	return true
}

// Draw implements [Screen].
func (p *Prompt) Draw(c cell.Canvas) {
	const margin = 2
	width, helpRows := 38, 0
	if p.Help != "" {
		width = 56
		helpRows = ui.ParagraphHeight(c, min(width, c.W)-2-2*margin, p.Help) + 1
	}
	inside := ui.Inset(ui.Dialog(c, width, helpRows+5, c.T(p.Title), cell.Accent), margin)
	ui.Paragraph(inside, 1, p.Help, ui.Label())
	p.Field.Draw(inside, helpRows+1)
}

// Hints implements [Screen].
func (p *Prompt) Hints() []ui.Hint {
	return []ui.Hint{p.sh.Hint("done", "enter"), p.sh.Hint("clear", "ctrl+u"), p.sh.Hint("cancel", "esc")}
}
