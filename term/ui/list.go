package ui

import (
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
)

// Item is one row of a list. With neither Enter nor Step it is only text.
type Item struct {
	Label, Value string
	Mark         cell.Glyph
	MarkColor    cell.Color
	Color        cell.Color // of the value or, with none, of the label
	Enter        func()
	// Step changes the value by one place either way.
	Step func(by int)
	// NoHover items are not chosen by pointing, and a first click only chooses them.
	NoHover bool
	// SkipByArrows items are passed over by the arrow keys, unless one of them is chosen.
	SkipByArrows bool
}

func (it Item) active() bool { return it.Enter != nil || it.Step != nil }

// List is the cursor of a list, worked by keys or mouse. Its items are built anew
// for each call, so they always show the present.
type List struct {
	At int
	// StopsAtEnds keeps the cursor from going round.
	StopsAtEnds bool

	top  int
	area cell.Rect
}

// settle keeps the cursor on an item that can be chosen, if there is one.
func (l *List) settle(items []Item) {
	l.At = max(min(l.At, len(items)-1), 0)
	if len(items) > 0 && !items[l.At].active() && !l.move(items, 1) {
		l.move(items, -1)
	}
}

func (l *List) move(items []Item, by int) bool {
	for n := 1; n < len(items); n++ {
		i := l.At + n*by
		if l.StopsAtEnds && (i < 0 || i >= len(items)) {
			break
		}
		i = (i + len(items)) % len(items)
		if items[i].active() && (!items[i].SkipByArrows || items[l.At].SkipByArrows) {
			l.At = i
			return true
		}
	}
	return false
}

// Direction returns "up", "down", "left" or "right" for an arrow, WASD, hjkl or the wheel, and
// otherwise "".
func Direction(e input.Event) string {
	switch {
	case e.Kind == input.WheelUp:
		return "up"
	case e.Kind == input.WheelDown:
		return "down"
	case !e.IsKeyDown():
		return ""
	}
	return directions[e.Key]
}

var directions = map[string]string{
	"up": "up", "k": "up", "w": "up", "down": "down", "j": "down", "s": "down",
	"left": "left", "h": "left", "a": "left", "right": "right", "l": "right", "d": "right",
}

// Handle reports whether it had a use for the event.
func (l *List) Handle(e input.Event, items []Item) bool {
	l.settle(items)
	if len(items) == 0 || !items[l.At].active() {
		return false
	}
	it := items[l.At]
	if e.Kind == input.Point || e.Kind == input.Click {
		return l.point(e, items)
	}
	key := Direction(e)
	if key == "" && e.IsKeyDown() {
		key = e.Key
	}
	switch key {
	case "up":
		return l.move(items, -1)
	case "down":
		return l.move(items, 1)
	case "left":
		return it.change(-1)
	case "right":
		return it.change(1)
	case "pgup", "pgdn", "home", "end":
		l.At += map[string]int{"pgup": -l.area.H, "pgdn": l.area.H, "home": -len(items), "end": len(items)}[key]
		l.At = max(min(l.At, len(items)-1), 0)
		for l.At > 0 && key != "home" && key != "pgup" && !items[l.At].active() {
			l.At--
		}
		l.settle(items)
		return true
	case "enter", "space":
		return e.Kind == input.Press && it.activate()
	}
	return false
}

func (it Item) change(by int) bool {
	if it.Step != nil {
		it.Step(by)
	}
	return it.Step != nil
}

func (it Item) activate() bool {
	if it.Enter != nil {
		it.Enter()
		return true
	}
	return it.change(1)
}

// StepperWidth is the room for a value between its two arrows.
const StepperWidth = 14

func (l *List) point(e input.Event, items []Item) bool {
	i := l.top + e.Y - l.area.Y
	if !l.area.Contains(e.X, e.Y) || i >= len(items) || !items[i].active() || e.Kind == input.Point && items[i].NoHover {
		return false
	}
	it, wasChosen, fromRight := items[i], l.At == i, l.area.X+l.area.W-e.X
	l.At = i
	switch {
	case e.Kind == input.Point, it.NoHover && !wasChosen:
	case it.Step != nil && fromRight <= 3:
		it.Step(1)
	case it.Step != nil && fromRight > StepperWidth+1 && fromRight <= StepperWidth+4:
		it.Step(-1)
	default:
		it.activate()
	}
	return true
}

// Draw draws the list, scrolled to its cursor. Without focus it shows no cursor.
func (l *List) Draw(c cell.Canvas, items []Item, focused bool) {
	l.settle(items)
	l.area = c.Bounds()
	margin := min(1, (c.H-1)/2) // shows that there is more, and any heading
	l.top = min(l.top, l.At-margin)
	l.top = max(l.top, l.At+1+margin-c.H)
	l.top = max(min(l.top, len(items)-c.H), 0)
	for i := l.top; i < min(len(items), l.top+c.H); i++ {
		drawItem(c.Sub(0, i-l.top, c.W, 1), items[i], focused && i == l.At && items[i].active())
	}
	if l.top > 0 {
		c.Put(c.W-1, 0, "▲^", Label())
	}
	if l.top+c.H < len(items) {
		c.Put(c.W-1, c.H-1, "▼v", Label())
	}
}

func drawItem(c cell.Canvas, it Item, chosen bool) {
	label, value, arrows := cell.Style{}, cell.Style{FG: cell.Dim}, cell.Style{FG: cell.Line}
	switch {
	case chosen && c.Shaded():
		c.Fill(0, 0, c.W, 1, " ", cell.Style{BG: cell.Surface})
		fallthrough
	case chosen:
		label, value, arrows = Strong(cell.Accent), cell.Style{}, Strong(cell.Accent)
		c.Put(0, 0, "▸►>", label)
	case !it.active() || it.SkipByArrows:
		label = Label()
	}
	if it.Color != 0 && it.Value != "" {
		value.FG = it.Color
	} else if it.Color != 0 && !chosen {
		label.FG = it.Color
	}
	x, end := 2, c.W-1
	if it.Mark != "" {
		c.Put(x, 0, it.Mark, cell.Style{FG: it.MarkColor})
		x += 2
	}
	switch {
	case it.Step != nil:
		end -= StepperWidth + 2
		c.Put(end, 0, "‹<", arrows)
		c.Put(c.W-2, 0, "›>", arrows)
		c.Sub(end+1, 0, StepperWidth, 1).TextCenter(0, it.Value, value)
	case it.Value != "":
		end = c.TextRight(end, 0, it.Value, value) - 1
	default:
		end = c.W
	}
	c.Sub(x, 0, end-x, 1).Text(0, 0, it.Label, label)
}

// Cycle returns the index that is by places on from i among n, going round.
func Cycle(i, by, n int) int { return ((i+by)%n + n) % n }
