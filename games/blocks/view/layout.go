package view

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
)

// A block is a square of size pixels: size columns wide and size half rows high.
const (
	smallSize = 2
	maxSize   = 8

	minWidth  = 40
	minHeight = rules.Visible + 1 // a new piece reaches a row above the field
)

const (
	textColumn = 18 // the narrowest panel that has room for a label beside a score
	textRows   = 9  // of the score panel, when all its figures are text
	statsRows  = 8
	// scoreStrokes is the width of 888,888 in large figures.
	scoreStrokes = 26
)

// arrangement is what a window has room to show.
type arrangement uint8

const (
	solo    arrangement = iota // a well between panels
	match                      // two wells, each with a column of panels
	battle                     // a well with a column of panels, and the rivals in small
	compact                    // one well, and what little fits beside it
	cabinet                    // only a well, for the menu
)

// board is where one player's things are. What is not shown is empty.
type board struct {
	well       cell.Rect // inside the walls: the field, and the sky where pieces spawn
	hold, next cell.Rect
	seat       cell.Rect // the name and rounds won
	incoming   cell.Rect // the garbage meter
	banner     cell.Rect // for announcements; if empty, they are made in the well
}

// layout is where everything lies on the canvas.
type layout struct {
	arrangement  arrangement
	size         int
	figureSize   int // of large lettering; 0 if there is none
	sky          int // rows above the field
	floor        int // 1 if there is a row under the well
	board        [2]board
	score, stats cell.Rect
	splits       cell.Rect
	gallery      gallery
	news         cell.Rect
}

// newLayout returns the layout with the largest blocks. Odd sizes need half cells and
// shades.
func newLayout(w, h int, mode rules.Mode, seats int, look *scene.Layer) layout {
	if w < minWidth || h < minHeight {
		return cabinetLayout(w, h, look.Fine(), look.Shaded())
	}
	oddSizes := look.Fine() && look.Shaded()
	for size := maxSize; size >= smallSize; size-- {
		l := measure(size, h)
		switch {
		case size%2 == 1 && !oddSizes, size > smallSize && l.floor == 0:
		case mode == rules.Battle:
			if g, fits := l.galleryBeside(seats-1, w, h, oddSizes); fits {
				return l.placeBattle(g, w, h)
			}
		case mode == rules.Versus && l.matchWidth() <= w:
			return l.placeMatch(w, h)
		case mode != rules.Versus && l.margin(w) > max(l.previewWidth(), textColumn):
			return l.placeSolo(w, h, mode.IsRace())
		}
	}
	return measure(smallSize, h).placeCompact(w, h, mode.IsMatch())
}

// measure spends the rows that the field leaves on a sky of one block, then on the
// floor, then on a second block of sky.
func measure(size, height int) layout {
	l := layout{size: size, figureSize: min(size/3, 2)}
	spare, blockRows := height-l.fieldRows(), (size+1)/2
	if spare > blockRows {
		l.floor = 1
	}
	l.sky = max(min(spare-l.floor, size), blockRows)
	return l
}

func (l *layout) boards() int {
	if l.arrangement == match {
		return 2
	}
	return 1
}

func (l *layout) fieldRows() int    { return rules.Visible * l.size / 2 }
func (l *layout) wellWidth() int    { return rules.Width * l.size }
func (l *layout) previewWidth() int { return 5*l.size + 2 }
func (l *layout) holdRows() int     { return l.size + 2 + l.padding() }
func (l *layout) figureRows() int   { return fx.Figures{Size: l.figureSize}.Rows() }

// padding is the extra room that panels get beside large blocks.
func (l *layout) padding() int { return min(l.figureSize, 1) }

// previewStep is the rows from one preview to the next: two blocks and a gap.
func (l *layout) previewStep() int { return l.size + l.size/2 }

func (l *layout) nextRows() int { return (rules.Previews-1)*l.previewStep() + l.holdRows() }

// margin is the columns on each side of a well's walls, in the middle of a canvas.
func (l *layout) margin(width int) int { return (width - l.wellWidth() - 2) / 2 }

// A side of a match is a meter, a well with its walls, a gap and a column of panels.
func (l *layout) sideWidth() int  { return 1 + l.wellWidth() + 2 + 1 + l.previewWidth() }
func (l *layout) matchWidth() int { return 2*l.sideWidth() + l.size }

// wellAt returns a well that begins at a column, in the middle of a canvas's height.
func (l *layout) wellAt(x, height int) cell.Rect {
	rows := l.sky + l.fieldRows()
	return cell.Rect{X: x, Y: (height - rows - l.floor) / 2, W: l.wellWidth(), H: rows}
}

// field returns a well without its sky.
func (l *layout) field(well cell.Rect) cell.Rect {
	return cell.Rect{X: well.X, Y: well.Y + l.sky, W: well.W, H: well.H - l.sky}
}

func (l layout) placeSolo(w, h int, isRace bool) layout {
	const gap = 2 // a wall and a space
	b := &l.board[0]
	b.well = l.wellAt(l.margin(w)+1, h)
	left, right := b.well.X-gap, b.well.X+b.well.W+gap
	top, bottom := b.well.Y+l.sky-1, b.well.Y+b.well.H+l.floor
	b.hold = cell.Rect{X: left - l.previewWidth(), Y: top, W: l.previewWidth(), H: l.holdRows()}
	b.next = cell.Rect{X: right, Y: top, W: l.previewWidth(), H: l.nextRows()}

	for l.figureSize > 0 && scoreStrokes*l.figureSize+4 > left {
		l.figureSize--
	}
	width, rows := textColumn, textRows
	if l.figureSize > 0 {
		width, rows = scoreStrokes*l.figureSize+4, textRows+2*l.figureRows()+2
	}
	hasSplits := isRace && left >= splitsColumn && bottom-rows-splitsRows > top+b.hold.H
	if hasSplits {
		width = max(width, splitsColumn)
	}
	l.score = cell.Rect{X: left - width, Y: bottom - rows, W: width, H: rows}
	if hasSplits {
		l.splits = cell.Rect{X: l.score.X, Y: l.score.Y - splitsRows, W: width, H: splitsRows}
	}
	width = min(max(width, bannerWidth), left)
	b.banner = cell.Rect{X: left - width, Y: top + b.hold.H, W: width, H: l.score.Y - l.splits.H - top - b.hold.H}

	rows = min(bottom-top-b.next.H-1, statsRows)
	l.stats = cell.Rect{X: right, Y: bottom - rows, W: max(b.next.W, textColumn), H: rows}
	return l
}

func (l layout) placeMatch(w, h int) layout {
	l.arrangement = match
	gap := min(w-l.matchWidth(), 4*l.size)/2 + l.size
	for i := range l.board {
		l.placeSide(&l.board[i], (w-2*l.sideWidth()-gap)/2+i*(l.sideWidth()+gap), h)
	}
	return l
}

// placeSide places one side of a match, from a column on.
func (l *layout) placeSide(b *board, left, h int) {
	b.well = l.wellAt(left+2, h)
	b.incoming = cell.Rect{X: left, Y: b.well.Y + l.sky, W: 1, H: l.fieldRows()}

	y := b.well.Y + b.well.H + l.floor
	stack := func(rows int) cell.Rect {
		rows = min(rows, y-b.well.Y)
		y -= rows + l.padding()
		return cell.Rect{X: b.well.X + b.well.W + 2, Y: y + l.padding(), W: l.previewWidth(), H: rows}
	}
	b.next = stack(l.nextRows())
	b.hold = stack(l.holdRows())
	b.seat = stack(3 + 2*l.padding())
}

func (l layout) placeCompact(w, h int, isMatch bool) layout {
	l.arrangement = compact
	b := &l.board[0]
	b.well = l.wellAt(l.margin(w)+1, h)
	width, top := min(l.margin(w)-1, l.previewWidth()), b.well.Y+l.sky-1
	b.hold = cell.Rect{X: b.well.X - 2 - width, Y: top, W: width, H: l.holdRows()}
	b.next = cell.Rect{X: b.well.X + b.well.W + 2, Y: top, W: width, H: l.nextRows()}
	top += b.hold.H + 1
	l.score = cell.Rect{X: b.hold.X, Y: top, W: width, H: b.well.Y + b.well.H + l.floor - top}
	if isMatch {
		b.incoming = cell.Rect{X: b.well.X - 2, Y: b.well.Y + l.sky, W: 1, H: l.fieldRows()}
	}
	return l
}

// cabinetLayout shows as much of the field's height as fits, in blocks as large as the
// width allows.
func cabinetLayout(w, h int, halves, shaded bool) layout {
	const fewestBlocks = 12 // from the bottom to the top
	l := layout{arrangement: cabinet, floor: 1}
	l.size = min(max(min((w-2)/rules.Width, 2*h/fewestBlocks), 1), maxSize)
	if !halves || !shaded && l.size > 1 {
		l.size = max(l.size-l.size%2, smallSize)
	}
	l.board[0].well = cell.Rect{X: (w - l.wellWidth()) / 2, W: l.wellWidth(), H: max(h-l.floor, 0)}
	return l
}
