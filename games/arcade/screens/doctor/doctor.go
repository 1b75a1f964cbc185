// Package doctor shows what the terminal can do, a test card, and input as it comes.
package doctor

import (
	"slices"

	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// Screen is the doctor.
type Screen struct {
	sh *shell.Shell
	// ofHost is what the host has to add about its sound and its files.
	ofHost  func() []Finding
	events  []string
	pointer string
	card    scene.Scene
}

// New returns the screen.
func New(sh *shell.Shell, ofHost func() []Finding) *Screen { return &Screen{sh: sh, ofHost: ofHost} }

// Handle implements [shell.Screen].
func (d *Screen) Handle(e input.Event) bool {
	const shownEvents = 4
	verbs := map[input.Kind]cell.Msg{
		input.Press: "{} down", input.Repeat: "{} repeats", input.Release: "{} up", input.Click: "click",
		input.RightClick: "right click", input.WheelUp: "wheel up", input.WheelDown: "wheel down",
		input.Focus: "focus gained", input.Blur: "focus lost", input.Paste: "paste",
	}
	switch {
	case d.sh.Pressed(e) == settings.MenuKey:
		d.sh.Quit()
	case e.Kind == input.Point:
		d.pointer = d.sh.Say("pointer at {},{}", e.X, e.Y)
	case e.Key != "":
		d.events = append(d.events, d.sh.Say(verbs[e.Kind], e.Key))
	default:
		d.events = append(d.events, d.sh.Say(verbs[e.Kind]))
	}
	d.events = d.events[max(len(d.events)-shownEvents, 0):]
	return e.Position == "" // so that the key's place shows too, and can quit
}

// Draw implements [shell.Screen].
func (d *Screen) Draw(c cell.Canvas) {
	const labelWidth = 14
	inside := ui.Inset(ui.Page(c, "DOCTOR"), 1)
	findings := append(Findings(d.sh), d.ofHost()...)
	y := 0
	for _, f := range findings {
		inside.Text(0, y, f.Label, ui.Label())
		inside.Text(labelWidth, y, c.Truncate(f.Value, inside.W-labelWidth), cell.Style{})
		y++
	}
	inside.Text(0, y, c.T("Your input"), ui.Label())
	x := labelWidth
	for _, event := range slices.Backward(d.events) {
		x = inside.Text(x, y, event, cell.Style{FG: cell.Green}) + 2
	}
	inside.Text(labelWidth, y+1, d.pointer, cell.Style{FG: cell.Green})
	d.drawRamp(inside.Sub(0, y+2, inside.W, 1))
	d.drawMarks(inside.Sub(0, y+3, inside.W, 2))
	y += 6
	for _, f := range findings {
		y = ui.Paragraph(inside, y, f.Advice, cell.Style{FG: cell.Accent})
	}
}

// drawRamp draws colours that should run smoothly into each other.
func (d *Screen) drawRamp(c cell.Canvas) {
	const hues = int(cell.Pink - cell.Red)
	d.card.Begin(c)
	for x := range c.W {
		along := x * hues * 100 / c.W
		color := c.Mix(cell.Red+cell.Color(along/100), cell.Red+cell.Color(along/100+1), along%100)
		d.card.Rect(scene.Box{X: float64(x), W: 1, H: 2}, scene.Flat(color))
	}
	d.card.Resolve()
}

// drawMarks draws rows of symbols whose bars should line up.
func (d *Screen) drawMarks(c cell.Canvas) {
	x := 0
	for _, game := range d.sh.Games {
		for _, mark := range game.Marks {
			c.Put(x, 0, mark.Glyph, cell.Style{FG: mark.Color})
			c.Put(x+1, 0, "│|", ui.Label())
			c.Put(x+1, 1, "|", ui.Label())
			x += 2
		}
	}
}

// Hints implements [shell.Screen].
func (d *Screen) Hints() []ui.Hint {
	return []ui.Hint{{Keys: d.sh.Say("Press keys and move the mouse.")}, d.sh.HintFor(nil, settings.MenuKey, "quit")}
}
