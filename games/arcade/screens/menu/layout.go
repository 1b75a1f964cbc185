package menu

import (
	"github.com/runecade/runecade/term/cell"
)

// layout is where the parts of the menu are, in cells.
type layout struct {
	logo, options, blurb, player cell.Rect
	cabinets, buttons            []cell.Rect
	// hasPictures says that the cabinets are large enough for their games to show.
	hasPictures bool
}

const (
	optionRows   = 4
	optionsWidth = 36
)

// arrange lays a window out for some cabinets, and for buttons with labels of some widths.
func (l *layout) arrange(w, h, cabinets int, buttonWidths []int) {
	const wideEnough, tallEnough = 72, 20
	l.hasPictures = w >= wideEnough && h >= tallEnough
	gap := 0
	if h >= 22 {
		gap = 1
	}
	l.logo = cell.Rect{W: w, H: 1}
	if l.hasPictures {
		l.logo.H = max(3, h/5)
	}
	l.player = cell.Rect{Y: h - 1, W: w, H: 1}
	buttonsTop := l.arrangeButtons(w, l.player.Y-gap, buttonWidths)

	optionsTop := buttonsTop - gap - optionRows
	if w >= wideEnough {
		l.options = cell.Rect{X: w/2 - optionsWidth - 1, Y: optionsTop, W: optionsWidth, H: optionRows}
		l.blurb = cell.Rect{X: w/2 + 2, Y: optionsTop, W: optionsWidth - 2, H: optionRows}
	} else {
		l.options = cell.Rect{X: max(w-optionsWidth, 0) / 2, Y: optionsTop, W: min(w, optionsWidth), H: optionRows}
		l.blurb = cell.Rect{}
	}

	height := optionsTop - gap - l.logo.H
	if !l.hasPictures {
		height = min(height, 3)
	}
	width := w / cabinets
	l.cabinets = l.cabinets[:0]
	for i := range cabinets {
		l.cabinets = append(l.cabinets, cell.Rect{X: w%cabinets/2 + i*width, Y: l.logo.H, W: width, H: height})
	}
}

// arrangeButtons centres as many rows of buttons as it takes above a row, and returns the first.
func (l *layout) arrangeButtons(w, bottom int, widths []int) (top int) {
	const padding = 3
	l.buttons = l.buttons[:0]
	rowWidths := []int{0}
	for _, width := range widths {
		row := len(rowWidths) - 1
		if rowWidths[row] > 0 && rowWidths[row]+width+padding > w {
			rowWidths, row = append(rowWidths, 0), row+1
		}
		l.buttons = append(l.buttons, cell.Rect{X: rowWidths[row], Y: row, W: width + padding, H: 1})
		rowWidths[row] += width + padding
	}
	top = bottom - len(rowWidths)
	for i := range l.buttons {
		button := &l.buttons[i]
		button.X += (w - rowWidths[button.Y]) / 2
		button.Y += top
	}
	return top
}
