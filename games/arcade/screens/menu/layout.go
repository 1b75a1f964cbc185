package menu

import (
	"github.com/runecade/runecade/term/cell"
)

// layout is where the parts of the menu are, in cells. From the top they are the logo, the
// cabinets, a desk with the options and the blurb, the buttons, and the player's name.
type layout struct {
	logo, desk, options, blurb, player cell.Rect
	cabinets, buttons                  []cell.Rect
	// modes is the row above the desk, or empty in a window too low for it.
	modes cell.Rect
	// logoSize is the width of the logo's thin strokes, in pixels. At 0 the logo is a line of text.
	logoSize int
	// hasPictures says that the cabinets are large enough for their games to show.
	hasPictures bool
	// roomy says that there is space for tall buttons, and for cabinets with a sign and a control deck.
	roomy bool
}

const (
	optionRows   = 4
	optionsWidth = 36
	blurbWidth   = 34
)

// arrange lays a window out for some cabinets, and for buttons with labels of some widths.
func (l *layout) arrange(w, h, cabinets int, labelWidths []int) {
	l.hasPictures = w >= 15*cabinets && h >= 18
	l.roomy = w >= 34*cabinets && h >= 39
	l.arrangeLogo(w, h)

	l.player = cell.Rect{Y: h - 1, W: w, H: 1}
	l.arrangeDesk(w, l.arrangeButtons(w, l.player.Y, labelWidths))

	top, bottom := l.logo.Y+l.logo.H, l.desk.Y
	if h >= 21 {
		top, bottom = top+1, bottom-1
	}
	if l.roomy {
		top += (h - 35) / 12
		bottom -= (h - 39) / 12 // shows more of the floor
	}
	spare := l.arrangeCabinets(cell.Rect{Y: top, W: w, H: bottom - top}, cabinets)

	// In a tall window, what is above and below the cabinets moves in towards them.
	l.logo.Y += spare / 3
	l.arrangeDesk(w, l.arrangeButtons(w, l.player.Y-spare/3, labelWidths))
	l.modes = cell.Rect{}
	if h >= 21 {
		l.modes = cell.Rect{Y: l.desk.Y - 1, W: w, H: 1}
	}
}

func (l *layout) arrangeLogo(w, h int) {
	l.logoSize = min(w/(logoWidth+2), (h+2)/21)
	l.logo = cell.Rect{W: w, H: max((logoHeight*l.logoSize+1)/2, 1)}
	if h >= 28 {
		l.logo.Y = 1
	}
}

// arrangeButtons centres as many rows of buttons as it takes above a row, and returns the first.
func (l *layout) arrangeButtons(w, bottom int, labelWidths []int) (top int) {
	padding, gap, height := 4, 1, 1
	total := len(labelWidths)*(padding+gap) - gap
	for _, labelWidth := range labelWidths {
		total += labelWidth
	}
	switch {
	case l.roomy:
		padding, gap, height = 8, 2, 3
	case total-len(labelWidths) > w:
		padding = 2 // the least that holds the cursor
	case total > w:
		padding = 3
	}
	l.buttons = l.buttons[:0]
	rowWidths := []int{0}
	for _, labelWidth := range labelWidths {
		row, width := len(rowWidths)-1, labelWidth+padding
		if rowWidths[row] > 0 && rowWidths[row]+width > w {
			rowWidths, row = append(rowWidths, 0), row+1
		}
		l.buttons = append(l.buttons, cell.Rect{X: rowWidths[row], Y: row, W: width, H: height})
		rowWidths[row] += width + gap
	}
	top = bottom - len(rowWidths)*height
	for i := range l.buttons {
		button := &l.buttons[i]
		button.X += (w + gap - rowWidths[button.Y]) / 2
		button.Y = top + button.Y*height
	}
	return top
}

// arrangeDesk puts the options above a row, with the blurb beside them if it fits.
func (l *layout) arrangeDesk(w, bottom int) {
	const gap, both = 2, optionsWidth + 2 + blurbWidth
	width, rim := both, 0
	if w < both {
		width = min(w, optionsWidth)
	}
	if l.roomy {
		rim = 1
	}
	left, top := (w-width)/2, bottom-rim-optionRows
	l.desk = cell.Rect{X: left - 2, Y: top - rim, W: width + 4, H: optionRows + 2*rim}
	l.options = cell.Rect{X: left, Y: top, W: min(width, optionsWidth), H: optionRows}
	l.blurb = cell.Rect{X: left + optionsWidth + gap, Y: top, W: max(width-optionsWidth-gap, 0), H: optionRows}
}

// arrangeCabinets stands the cabinets in a row in the middle of an area, neither very squat nor very
// tall. It returns how many rows they leave.
func (l *layout) arrangeCabinets(area cell.Rect, count int) (spare int) {
	pitch, tallest, gap := area.W/count, 3, 0
	switch {
	case l.roomy:
		pitch = min(pitch, 2*area.H)
		gap = pitch / 20 * 2
		pitch = min(pitch, (area.W-gap)/count)
		tallest = 9 + pitch/2
	case l.hasPictures:
		pitch = min(pitch, 5*area.H/2)
		tallest = 2 + 2*pitch/3
	}
	left, spare := (area.W+gap-count*pitch)/2, max(area.H-tallest, 0)
	l.cabinets = l.cabinets[:0]
	for i := range count {
		l.cabinets = append(l.cabinets, cell.Rect{X: left + i*pitch, Y: area.Y + (spare+1)/2, W: pitch - gap, H: area.H - spare})
	}
	return spare
}

// parts are the rows of a cabinet, from the top. One that is not roomy has no sign and no deck.
type parts struct{ sign, title, screen, deck, best cell.Rect }

func (l *layout) partsOf(cabinet cell.Rect) parts {
	if !l.roomy {
		return compactParts(cabinet)
	}
	return parts{
		sign:   slice(cabinet, 0, 4, 0),
		screen: slice(cabinet, 4, cabinet.H-9, 2),
		deck:   slice(cabinet, cabinet.H-5, 3, 0),
		title:  slice(cabinet, cabinet.H-2, 1, 2),
		best:   slice(cabinet, cabinet.H-1, 1, 2),
	}
}

func compactParts(cabinet cell.Rect) parts {
	return parts{title: slice(cabinet, 0, 1, 0), screen: slice(cabinet, 1, cabinet.H-2, 1), best: slice(cabinet, cabinet.H-1, 1, 1)}
}

// slice returns some rows of an area, counted from its top, less a margin at either side.
func slice(area cell.Rect, first, rows, margin int) cell.Rect {
	return cell.Rect{X: area.X + margin, Y: area.Y + first, W: area.W - 2*margin, H: rows}
}
