package trainer

import (
	"strings"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/view"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

// writer fills a panel from the top, and leaves out what does not fit.
type writer struct {
	cell.Canvas
	y int
}

// stat writes a label and its value, on two rows if one is too narrow.
func (w *writer) stat(label cell.Msg, value string) {
	if w.Width(w.T(label))+1+w.Width(value) > w.W {
		w.say(w.T(label), ui.Label())
		label = ""
	}
	if w.y < w.H {
		ui.Stat(w.Canvas, w.y, label, w.Truncate(value, w.W))
	}
	w.y++
}

// say writes a paragraph. If the panel ends first, so does the text, with dots.
func (w *writer) say(text string, style cell.Style) {
	const dots = "..."
	for ; text != "" && w.y < w.H && w.W > len(dots); w.y++ {
		var line string
		line, text = w.Wrap(text, w.W)
		if text == "" || w.y < w.H-1 {
			w.Text(0, w.y, line, style)
			continue
		}
		end := w.Text(0, w.y, w.Truncate(line, w.W-len(dots)), style)
		w.Text(end, w.y, dots, ui.Label())
	}
}

// key writes a key, and what it does.
func (w *writer) key(key string, label cell.Msg) {
	if w.y < w.H {
		x := w.Text(0, w.y, w.Truncate(key, w.W), ui.Strong(cell.Accent)) + 1
		w.Text(x, w.y, w.Truncate(w.T(label), max(w.W-x, 0)), cell.Style{})
	}
	w.y++
}

func (w *writer) gap() { w.y++ }

// oneLine returns a text with a space for each run of blanks and line ends.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func markCells(marks []view.Mark, cells [4]rules.Point, kind rules.Kind, style view.MarkStyle) []view.Mark {
	for _, c := range cells {
		marks = append(marks, view.Mark{Point: c, Kind: kind, Style: style})
	}
	return marks
}
