package blocks

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/term/cell"
)

// A block is size columns wide and size half rows high, which is about square.
const (
	minSize = 2
	maxSize = 8

	minWidth  = 40
	minHeight = rules.Visible + 1 // a new piece reaches a row above the field
)

// layout is the measures of a well and of the panels beside it.
type layout struct {
	size  int
	sky   int // rows above the field, where pieces spawn
	floor int // 1 if there is a row for the bottom of the frame
}

// newLayout spends the rows that the field leaves on a sky of one block, then on
// the floor, then on a second block of sky.
func newLayout(size, height int) layout {
	l := layout{size: size}
	spare := height - l.fieldRows()
	if spare > l.blockRows() {
		l.floor = 1
	}
	l.sky = max(min(spare-l.floor, size), l.blockRows())
	return l
}

// fit returns the largest layout that the canvas has room for.
func fit(c cell.Canvas, width func(layout) int) (layout, bool) {
	for size := maxSize; size >= minSize; size-- {
		l := newLayout(size, c.H)
		drawable := size%2 == 0 || inPixels(c.Look, size)
		if drawable && width(l) <= c.W && l.height() <= c.H && (l.floor == 1 || size == minSize) {
			return l, true
		}
	}
	return layout{}, false
}

func (l layout) blockRows() int { return (l.size + 1) / 2 }
func (l layout) fieldRows() int { return rules.Visible * l.size / 2 }
func (l layout) height() int    { return l.sky + l.fieldRows() + l.floor }
func (l layout) wellWidth() int { return rules.Width*l.size + 2 }

// rim is the row where the frames begin, just above the field.
func (l layout) rim() int { return l.sky - 1 }

// holdRows is the height of the framed hold.
func (l layout) holdRows() int { return l.size + 2 }

// nextRows is the height of the framed previews: two blocks each, and a gap.
func (l layout) nextRows() int { return rules.Previews*(l.size+l.size/2) - l.size/2 + 2 }

func soloColumn(l layout) int  { return 4*l.size + 12 }
func soloWidth(l layout) int   { return l.wellWidth() + 2*(soloColumn(l)+1) }
func matchColumn(l layout) int { return 4*l.size + 6 }

// A side of a match is a meter, a well, a gap and a column.
func sideWidth(l layout) int  { return 1 + l.wellWidth() + 1 + matchColumn(l) }
func matchWidth(l layout) int { return 2*sideWidth(l) + l.size }

// drawSolo draws the well between two columns of panels.
func (v *view) drawSolo(c cell.Canvas, l layout) {
	c = c.Centered(soloWidth(l), l.height())
	p, width, rows := v.state.Player(0), soloColumn(l), c.H-l.rim()
	before, after := c.Sub(0, l.rim(), width, rows), c.Sub(c.W-width, l.rim(), width, rows)

	drawHold(before.Sub(0, 0, width, l.holdRows()), p, l.size)
	scoreTop := rows - scoreRows
	v.drawBanners(before.Sub(0, l.holdRows(), width, scoreTop-l.holdRows()), 0)
	v.drawScore(before.Sub(0, scoreTop, width, scoreRows))

	drawNext(after.Sub(0, 0, width, l.nextRows()), p, l.size)
	statRows := min(rows-l.nextRows(), scoreRows)
	v.drawStats(after.Sub(0, rows-statRows, width, statRows))

	v.drawWell(c, width+1, l, 0, false)
}

// drawMatch draws both seats, with the view's own on the left.
func (v *view) drawMatch(c cell.Canvas, l layout) {
	c = c.Centered(matchWidth(l), l.height())
	for i, seat := range [...]int{v.seat, 1 - v.seat} {
		side := c.Sub(i*(c.W-sideWidth(l)), 0, sideWidth(l), c.H)
		p, width := v.state.Player(seat), matchColumn(l)
		nextTop := c.H - l.nextRows()
		holdTop := nextTop - l.holdRows()
		column := side.Sub(side.W-width, 0, width, c.H)
		v.drawSeat(column.Sub(0, max(holdTop-3, 0), width, min(holdTop, 3)), seat)
		drawHold(column.Sub(0, holdTop, width, l.holdRows()), p, l.size)
		drawNext(column.Sub(0, nextTop, width, l.nextRows()), p, l.size)
		drawIncoming(side.Sub(0, l.sky, 1, l.fieldRows()), p.Incoming, l.size)
		v.drawWell(side, 1, l, seat, true)
	}
}

// drawCompact draws one well, and what little fits beside it.
func (v *view) drawCompact(c cell.Canvas) {
	const widest = 12
	l := newLayout(minSize, c.H)
	margin := min((c.W-l.wellWidth())/2, widest+1)
	c = c.Centered(l.wellWidth()+2*margin, l.height())
	p, width, rows := v.state.Player(v.seat), margin-1, c.H-l.rim()
	before, after := c.Sub(0, l.rim(), width, rows), c.Sub(c.W-width, l.rim(), width, rows)

	drawHold(before.Sub(0, 0, width, l.holdRows()), p, l.size)
	drawNext(after.Sub(0, 0, width, l.nextRows()), p, l.size)
	figures := before.Sub(0, l.holdRows()+1, width, rows)
	if v.state.Mode == rules.Versus {
		v.drawMatchFigures(figures)
		drawIncoming(c.Sub(width, l.sky, 1, l.fieldRows()), p.Incoming, l.size)
	} else {
		v.drawFigures(figures)
	}
	v.drawWell(c, margin, l, v.seat, true)
}
