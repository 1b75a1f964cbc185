package medals

import "github.com/runecade/runecade/term/cell"

// The case has three rails. At scale 1 a medal, with its ribbon, takes these cells.
const rails, medalWidth, medalHeight = 3, 8, 5

const titledWidth = 16 // of a place that has room for its medal's title

func columnsFor(medals int) int { return (medals + rails - 1) / rails }

// layout is where things are. A window that is too small for the case has only the tabs and the
// details, and its scale is 0.
type layout struct {
	title, tabs, showcase, details, history cell.Rect

	scale          int
	pages, columns int
	placeW, placeH int
	hasTitles      bool
}

func arrange(w, h, pages, medals int) layout {
	l := layout{pages: pages, columns: columnsFor(medals)}
	const titleWidth, leastDetails, leastHistory = 14, 29, 6
	l.scale = max(min((w-leastDetails-3)/(l.columns*medalWidth), (h-leastHistory-2)/(rails*medalHeight), 3), 0)
	if l.scale == 0 {
		l.tabs, l.details = cell.Rect{W: w, H: 1}, cell.Rect{Y: 2, W: w, H: h - 2}
		return l
	}
	l.placeH = l.scale * medalHeight
	l.placeW = min((w-leastDetails-3)/l.columns, max(titledWidth, l.scale*medalWidth)) / 2 * 2
	if l.placeW >= titledWidth && h >= rails*(l.placeH+1)+leastHistory+2 {
		l.hasTitles = true
		l.placeH++
	}
	caseW, caseH := l.columns*l.placeW+2, rails*l.placeH
	spare := h - caseH - leastHistory - 2
	headRows, gap := 2, min(spare, 1)
	if spare >= 4 {
		headRows = 5
	}
	historyH := min(h-headRows-caseH-gap, 4+4*l.scale)
	width := min(w, caseW+1+leastDetails+8*l.scale)
	left, top := (w-width)/2, (h-headRows-caseH-gap-historyH)/2

	l.title = cell.Rect{X: left, Y: top, W: titleWidth, H: 1}
	l.tabs = cell.Rect{X: left + titleWidth, Y: top, W: width - titleWidth, H: 1}
	if headRows > 2 {
		l.title = cell.Rect{X: left, Y: top, W: width, H: 3}
		l.tabs = cell.Rect{X: left, Y: top + 3, W: width, H: 1}
	}
	l.showcase = cell.Rect{X: left, Y: top + headRows, W: caseW, H: caseH}
	l.details = cell.Rect{X: left + caseW + 1, Y: l.showcase.Y, W: width - caseW - 1, H: caseH}
	l.history = cell.Rect{X: left, Y: l.showcase.Y + caseH + gap, W: width, H: historyH}
	return l
}

func (l *layout) tab(i int) cell.Rect {
	pitch := (l.tabs.W + 1) / max(l.pages, 1)
	return cell.Rect{X: l.tabs.X + i*pitch, Y: l.tabs.Y, W: pitch - 1, H: l.tabs.H}
}

// place returns the cells of a medal.
func (l *layout) place(i int) cell.Rect {
	columns := max(l.columns, 1)
	return cell.Rect{X: l.showcase.X + 1 + i%columns*l.placeW, Y: l.showcase.Y + i/columns*l.placeH, W: l.placeW, H: l.placeH}
}

// closeUp returns the cells of the chosen medal's large picture, if the details leave room for one.
func (l *layout) closeUp() cell.Rect {
	const textRows, termsRows = 11, 4
	scale := min((l.details.H-textRows-termsRows)/medalHeight, l.details.W/medalWidth, 4)
	if scale < 2 {
		return cell.Rect{}
	}
	return cell.Rect{X: l.details.X, Y: l.details.Y + textRows, W: l.details.W / 2 * 2, H: scale * medalHeight}
}
