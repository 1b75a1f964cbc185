package arcade

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// item is one row of a list. With neither enter nor step it is only text.
type item struct {
	label, value string
	mark         games.Mark
	color        cell.Color // of the value or, with none, of the label
	enter        func()
	// step changes the value by one place either way.
	step func(by int)
	// shy items are not chosen by pointing, and a first click only chooses them.
	shy bool
	// aside items are passed over by the arrow keys, unless one of them is chosen.
	aside bool
}

func (it item) active() bool { return it.enter != nil || it.step != nil }

// list is the cursor of a list, worked by keys or mouse. Its items are built anew
// for each call, so they always show the present.
type list struct {
	at, top int
	// stops makes the cursor stop at the ends instead of going round.
	stops bool
	area  cell.Rect
}

// settle keeps the cursor on an item that can be chosen, if there is one.
func (l *list) settle(items []item) {
	l.at = max(min(l.at, len(items)-1), 0)
	if len(items) > 0 && !items[l.at].active() && !l.move(items, 1) {
		l.move(items, -1)
	}
}

func (l *list) move(items []item, by int) bool {
	for n := 1; n < len(items); n++ {
		i := l.at + n*by
		if l.stops && (i < 0 || i >= len(items)) {
			break
		}
		if i = (i + len(items)) % len(items); items[i].active() && (!items[i].aside || items[l.at].aside) {
			l.at = i
			return true
		}
	}
	return false
}

// handle reports whether it had a use for the event.
func (l *list) handle(e input.Event, items []item) bool {
	if l.settle(items); len(items) == 0 || !items[l.at].active() {
		return false
	}
	key, it := e.Key, items[l.at]
	switch e.Kind {
	case input.Point, input.Click:
		return l.point(e, items)
	case input.WheelUp:
		key = "up"
	case input.WheelDown:
		key = "down"
	case input.Press, input.Repeat:
	default:
		return false
	}
	switch key {
	case "up", "k", "w":
		return l.move(items, -1)
	case "down", "j", "s":
		return l.move(items, 1)
	case "left", "h", "a":
		return it.change(-1)
	case "right", "l", "d":
		return it.change(1)
	case "pgup", "pgdn", "home", "end":
		l.at += map[string]int{"pgup": -l.area.H, "pgdn": l.area.H, "home": -len(items), "end": len(items)}[key]
		l.at = max(min(l.at, len(items)-1), 0)
		for l.at > 0 && key != "home" && key != "pgup" && !items[l.at].active() {
			l.at--
		}
		l.settle(items)
		return true
	case "enter", "space":
		return e.Kind == input.Press && it.activate()
	}
	return false
}

func (it item) change(by int) bool {
	if it.step != nil {
		it.step(by)
	}
	return it.step != nil
}

func (it item) activate() bool {
	if it.enter != nil {
		it.enter()
		return true
	}
	return it.change(1)
}

// stepperWidth is the room for a value between its two arrows.
const stepperWidth = 14

func (l *list) point(e input.Event, items []item) bool {
	i := l.top + e.Y - l.area.Y
	if !l.area.Contains(e.X, e.Y) || i >= len(items) || !items[i].active() || e.Kind == input.Point && items[i].shy {
		return false
	}
	it, wasChosen, fromRight := items[i], l.at == i, l.area.X+l.area.W-e.X
	switch l.at = i; {
	case e.Kind == input.Point, it.shy && !wasChosen:
	case it.step != nil && fromRight <= 3:
		it.step(1)
	case it.step != nil && fromRight > stepperWidth+1 && fromRight <= stepperWidth+4:
		it.step(-1)
	default:
		it.activate()
	}
	return true
}

func (l *list) draw(c cell.Canvas, items []item, focused bool) {
	l.settle(items)
	l.area = c.Bounds()
	margin := min(1, (c.H-1)/2) // shows that there is more, and any heading
	l.top = max(min(max(min(l.top, l.at-margin), l.at+1+margin-c.H), len(items)-c.H), 0)
	for i := l.top; i < min(len(items), l.top+c.H); i++ {
		drawItem(c.Sub(0, i-l.top, c.W, 1), items[i], focused && i == l.at && items[i].active())
	}
	if l.top > 0 {
		c.Put(c.W-1, 0, "▲^", ui.Label())
	}
	if l.top+c.H < len(items) {
		c.Put(c.W-1, c.H-1, "▼v", ui.Label())
	}
}

func drawItem(c cell.Canvas, it item, chosen bool) {
	label, value, arrows := cell.Style{}, cell.Style{FG: cell.Dim}, cell.Style{FG: cell.Line}
	switch {
	case chosen && c.Shaded():
		c.Fill(0, 0, c.W, 1, " ", cell.Style{BG: cell.Surface})
		fallthrough
	case chosen:
		label, value, arrows = ui.Strong(cell.Accent), cell.Style{}, ui.Strong(cell.Accent)
		c.Put(0, 0, "▸►>", label)
	case !it.active() || it.aside:
		label = ui.Label()
	}
	if it.color != 0 && it.value != "" {
		value.FG = it.color
	} else if it.color != 0 && !chosen {
		label.FG = it.color
	}
	x, end := 2, c.W-1
	if it.mark.Glyph != "" {
		c.Put(x, 0, it.mark.Glyph, cell.Style{FG: it.mark.Color})
		x += 2
	}
	switch {
	case it.step != nil:
		end -= stepperWidth + 2
		c.Put(end, 0, "‹<", arrows)
		c.Put(c.W-2, 0, "›>", arrows)
		c.Sub(end+1, 0, stepperWidth, 1).TextCenter(0, it.value, value)
	case it.value != "":
		end = c.TextRight(end, 0, it.value, value) - 1
	default:
		end = c.W
	}
	c.Sub(x, 0, end-x, 1).Text(0, 0, it.label, label)
}

// cycle returns the index that is by places on from i among n, going round.
func cycle(i, by, n int) int { return ((i+by)%n + n) % n }

// dialog clears a framed box of up to w by h in the middle of c, and returns its
// inside.
func dialog(c cell.Canvas, w, h int, title string, color cell.Color) cell.Canvas {
	box := c.Centered(min(w, c.W), min(h, c.H))
	box.Clear()
	inside := ui.Panel(box, "", cell.Line)
	box.TextCenter(0, c.Format(" {} ", title), ui.Strong(color))
	return inside
}

// page is the dialog of a screen that fills an ordinary window.
func page(c cell.Canvas, title cell.Msg) cell.Canvas {
	return dialog(c, 80, 32, c.T(title), cell.Accent)
}
