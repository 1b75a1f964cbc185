package arcade

import (
	"cmp"
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/config"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// hint is one entry of the bottom line, such as "p pause".
type hint struct {
	keys, label string
	// click is the key that a click on the hint presses, if any.
	click string
	// vital hints stay when the line is too short for all.
	vital bool
	// urgent makes the keys' text stand out.
	urgent bool
}

// hint returns a hint for some fixed keys.
func (s *Session) hint(label cell.Msg, keys ...string) hint {
	h := hint{keys: keyLabels(s.look(nil), keys...), label: s.say(label)}
	if len(keys) == 1 {
		h.click = keys[0]
	}
	return h
}

// hintFor returns a vital hint for one of the arcade's own keys.
func (s *Session) hintFor(game *games.Game, path string, label cell.Msg) hint {
	h := s.hint(label, s.keys(game).labels[path])
	h.vital = true
	return h
}

func (s *Session) backHint() hint {
	h := s.hint("back", cmp.Or(s.keys(nil).labels[config.KeyMenu], "esc"))
	h.vital = true
	return h
}

// hintLine is the bottom row of the window. For a few seconds a message can take
// its place.
type hintLine struct {
	message  cell.Msg
	argument any
	color    cell.Color
	left     int // ticks

	buttons []button
}

type button struct {
	area cell.Rect
	key  string
}

// tell shows a message with at most one argument. Bad news stays for longer.
func (l *hintLine) tell(color cell.Color, message cell.Msg, argument any) {
	l.message, l.argument, l.color, l.left = message, argument, color, 3*core.Second
	if color == cell.Red {
		l.left *= 2
	}
}

func (l *hintLine) hush() { l.left = 0 }

func (l *hintLine) advance(ticks int) { l.left = max(l.left-ticks, 0) }

func (l *hintLine) idle() int {
	if l.left == 0 {
		return core.Never
	}
	return l.left
}

// keyAt returns the key of the hint that an event clicks on, or "".
func (l *hintLine) keyAt(e input.Event) string {
	for _, b := range l.buttons {
		if e.Kind == input.Click && b.area.Contains(e.X, e.Y) {
			return b.key
		}
	}
	return ""
}

func (l *hintLine) draw(window cell.Canvas, hints []hint, notSaving bool) {
	l.buttons = l.buttons[:0]
	if l.left > 0 {
		l.drawMessage(window)
		return
	}
	c := window.Sub(0, window.H-1, window.W, 1)
	if notSaving {
		c.W = c.TextRight(c.W, 0, c.Format(" {} ", cell.Msg("NOT SAVING")), c.Solid(cell.Red)) - 1
	}
	const gap = 2
	size := func(h hint) int { return c.Width(h.keys) + 1 + c.Width(h.label) + gap }
	var room [16]hint
	shown, spare := append(room[:0], hints...), c.W+gap
	for _, h := range shown {
		spare -= size(h)
	}
	for _, vital := range []bool{false, true} {
		for i, h := range slices.Backward(shown) {
			if h.keys == "" || spare < 0 && h.vital == vital {
				spare += size(h)
				shown = slices.Delete(shown, i, i+1)
			}
		}
	}
	x := spare / 2
	for _, h := range shown {
		style := cell.Style{Attr: monoBold(c)}
		if h.urgent {
			style = c.Solid(cell.Red)
		}
		c.Text(c.Text(x, 0, h.keys, style)+1, 0, h.label, ui.Label())
		if h.click != "" {
			l.buttons = append(l.buttons, button{c.Sub(x, 0, size(h)-gap, 1).Bounds(), h.click})
		}
		x += size(h)
	}
}

func monoBold(c cell.Canvas) cell.Attr {
	if c.Mono() {
		return cell.Bold
	}
	return 0
}

func (l *hintLine) drawMessage(window cell.Canvas) {
	text := window.T(l.message)
	if l.argument != nil {
		text = window.Format(l.message, l.argument)
	}
	const maxRows = 3
	rows := min(ui.Paragraph(window.Sub(0, 0, window.W, 0), 0, text, cell.Style{}), maxRows)
	c := window.Sub(0, window.H-rows, window.W, rows)
	c.Clear()
	for y := range rows {
		var line string
		line, text = c.Wrap(text, c.W)
		c.TextCenter(y, line, ui.Strong(l.color))
	}
}
