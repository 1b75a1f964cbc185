package ui

import (
	"slices"
	"strings"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
)

// Hint is one entry of a hint line, such as "p pause".
type Hint struct {
	Keys, Label string
	// Click is the key that a click on the hint presses, if any.
	Click string
	// Vital hints stay when the line is too short for all.
	Vital bool
	// Urgent makes the keys' text stand out.
	Urgent bool
}

// HintLine is a row of hints, which can be clicked.
type HintLine struct{ buttons []button }

type button struct {
	area cell.Rect
	key  string
}

// KeyAt returns the key of the hint that an event clicks on, or "".
func (l *HintLine) KeyAt(e input.Event) string {
	for _, b := range l.buttons {
		if e.Kind == input.Click && b.area.Contains(e.X, e.Y) {
			return b.key
		}
	}
	return ""
}

// Draw centres as many hints as fit. The last are the first to go, and vital ones go last.
func (l *HintLine) Draw(c cell.Canvas, hints []Hint) {
	const gap = 2
	type sized struct {
		*Hint
		size int // with the gap after it
	}
	var room [16]sized // keeps a frame from allocating
	shown, spare := room[:0], c.W+gap
	for i := range hints {
		if h := &hints[i]; h.Keys != "" {
			size := c.Width(h.Keys) + 1 + c.Width(h.Label) + gap
			shown, spare = append(shown, sized{h, size}), spare-size
		}
	}
	for _, vital := range []bool{false, true} {
		for i, h := range slices.Backward(shown) {
			if spare < 0 && h.Vital == vital {
				spare += h.size
				shown = slices.Delete(shown, i, i+1)
			}
		}
	}
	l.buttons = l.buttons[:0]
	x := spare / 2
	for _, h := range shown {
		keysEnd := c.Text(x, 0, h.Keys, keyStyle(c, *h.Hint))
		c.Text(keysEnd+1, 0, h.Label, Label())
		if h.Click != "" {
			l.buttons = append(l.buttons, button{c.Sub(x, 0, h.size-gap, 1).Bounds(), h.Click})
		}
		x += h.size
	}
}

func keyStyle(c cell.Canvas, h Hint) cell.Style {
	switch {
	case h.Urgent:
		return c.Solid(cell.Red)
	case c.Mono():
		return cell.Style{Attr: cell.Bold}
	}
	return cell.Style{}
}

var arrows = map[string]string{"left": "←", "right": "→", "up": "↑", "down": "↓"}

// IsArrow reports whether a key is one of the four arrows.
func IsArrow(key string) bool { return arrows[key] != "" }

// KeyLabel writes keys for the player, with no gap between arrows.
func KeyLabel(look *cell.Look, keys ...string) string {
	drawsArrows := look.Charset != cell.ASCII
	allArrows := len(keys) == len(arrows) && !slices.ContainsFunc(keys, func(key string) bool { return !IsArrow(key) })
	if allArrows && !drawsArrows {
		return "arrows"
	}
	var text strings.Builder
	for i, key := range keys {
		if i > 0 && (!drawsArrows || !IsArrow(key) || !IsArrow(keys[i-1])) {
			text.WriteByte(' ')
		}
		if base := strings.TrimPrefix(key, "shift+"); drawsArrows && IsArrow(base) {
			key = strings.TrimSuffix(key, base) + arrows[base]
		}
		text.WriteString(key)
	}
	return text.String()
}
