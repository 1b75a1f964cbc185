package editor

import (
	"slices"

	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// dialog is a list in a box, which may lie over an editor.
type dialog struct {
	sh    *shell.Shell
	title cell.Msg
	items func() []ui.Item
	under *screen
	wide  bool

	list ui.List
	area cell.Rect
}

// Handle implements [shell.Screen].
func (d *dialog) Handle(e input.Event) bool {
	if (e.Kind == input.Click || e.Kind == input.RightClick) && !d.area.Contains(e.X, e.Y) {
		d.sh.Back()
		return true
	}
	used := d.sh.HandleList(e, &d.list, d.items())
	d.Shown()
	return used
}

// Shown implements [shell.Shower].
func (d *dialog) Shown() {
	if d.under != nil {
		d.under.check()
	}
}

// Draw implements [shell.Screen].
func (d *dialog) Draw(c cell.Canvas) {
	width, items := 44, slices.Clone(d.items())
	if d.wide {
		width = min(c.W, 110)
		for i := range items {
			items[i].Label = shorten(c.Look, items[i].Label, width-6)
		}
	}
	var inside cell.Canvas
	if d.under == nil {
		inside = ui.Dialog(c, width, len(items)+4, c.T(d.title), cell.Accent)
	} else {
		d.under.Draw(c)
		inside = ui.Box(c, width, len(items)+4, c.T(d.title), cell.Accent, cell.Line)
	}
	d.area = inside.Sub(-1, -1, inside.W+2, inside.H+2).Bounds()
	d.list.Draw(inside.Sub(0, 1, inside.W, inside.H-2), items, true)
}

// Hints implements [shell.Screen].
func (d *dialog) Hints() []ui.Hint {
	hints := []ui.Hint{d.sh.Hint("select", "enter")}
	if items := d.items(); d.list.At < len(items) && items[d.list.At].Step != nil {
		hints = append(hints, d.sh.Hint("change", "left", "right"))
	}
	return append(hints, d.sh.BackHint())
}

// Advance implements [shell.Animated].
func (d *dialog) Advance(ticks int) {
	if d.under != nil {
		d.under.Advance(ticks)
	}
}

// Idle implements [shell.Animated].
func (d *dialog) Idle() int {
	if d.under == nil {
		return core.Never
	}
	return d.under.Idle()
}

// shorten cuts a text to a width, and shows that it did.
func shorten(look *cell.Look, text string, width int) string {
	const more = "..."
	if look.Width(text) <= width {
		return text
	}
	return look.Truncate(look.Truncate(text, width-len(more))+more, width)
}
