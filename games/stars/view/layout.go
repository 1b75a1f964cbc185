package view

import (
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
)

const (
	minWidth, minHeight = 36, 12
	roomyWidth          = 40 // for the figures on the frame

	maxRows = 7 // of a tile
	sideGap = 2 // between the frame and the side, and after it
)

// pitch is the columns and rows from one star to the next.
type pitch struct{ w, h int }

// smallPitch returns the best pitch of two rows. Wedges make a point where two cells
// meet, so they want an even width. Blocks want a middle column. A glyph wants one too,
// and has it once the gap is taken off.
func smallPitch(look *cell.Look) pitch {
	if hasSmallShapes(look) && !look.Mosaic && !look.Mono() {
		return pitch{5, 2}
	}
	return pitch{4, 2}
}

// layout is where things go on a canvas.
type layout struct {
	pitch      pitch
	cols, rows int // how many stars are in sight
	frame      cell.Rect
	tiles      cell.Rect
	side       cell.Rect // empty when the figures go on the frame instead
	parts      side
	// cabinet says that this is a watcher's small canvas, which shows only stars.
	cabinet bool
}

// largestPitch returns the largest pitch at which a board fits in w by h cells,
// or else the smallest that there is.
func largestPitch(look *cell.Look, board *rules.Board, w, h int) pitch {
	fits := func(p pitch) bool { return p.w*board.W <= w && p.h*board.H <= h }
	for rows := maxRows; rows > 2; rows-- {
		if p := (pitch{2 * rows, rows}); fits(p) {
			return p
		}
	}
	for _, p := range [...]pitch{smallPitch(look), {4, 2}, {3, 1}} {
		if fits(p) {
			return p
		}
	}
	return pitch{2, 1}
}

// arrange keeps the side unless it would squeeze the stars into single rows. A board
// that cannot fit scrolls.
func arrange(c cell.Canvas, s *rules.State, watching bool) layout {
	board := &s.Board
	if watching && (c.W < roomyWidth || c.H < minHeight) {
		return arrangeCabinet(c, board)
	}
	innerW, innerH := c.W-2, c.H-2
	size := largestPitch(c.Look, board, innerW-sideWidth-2*sideGap, innerH)
	if size.h == 1 || c.H < sideHeight {
		if watching && innerH+1 == 2*board.H {
			innerH++ // a watcher needs no buttons, so the frame can go
		}
		size = largestPitch(c.Look, board, innerW, innerH)
	}
	l := showing(board, size, innerW, innerH)
	l.frame.W, l.frame.H = max(l.tiles.W+2, minWidth), max(l.tiles.H+2, minHeight)
	if l.frame.W+sideWidth+2*sideGap <= c.W && max(l.frame.H, sideHeight) <= c.H {
		l.placeSide(c)
		if s.IsRace() {
			l.parts = arrangeRaceSide(l.side, c.Look, s.Setup.Seats)
		} else {
			l.parts = arrangeSide(l.side, c.Look, s.Setup.Mode == rules.Levels)
		}
	} else {
		l.frame.W = max(l.frame.W, min(roomyWidth, c.W))
		spare := max(c.H-l.frame.H, 0)
		l.frame.X, l.frame.Y = (c.W-l.frame.W)/2, spare-spare/4 // more sky than ground
	}
	l.tiles.X, l.tiles.Y = l.frame.X+(l.frame.W-l.tiles.W)/2, l.frame.Y+l.frame.H-1-l.tiles.H
	return l
}

// showing begins a layout with as much of a board as fits in w by h cells.
func showing(board *rules.Board, size pitch, w, h int) layout {
	l := layout{pitch: size, cols: max(min(board.W, w/size.w), 1), rows: max(min(board.H, h/size.h), 1)}
	l.tiles.W, l.tiles.H = l.cols*size.w, l.rows*size.h
	return l
}

// placeSide sets the frame and the side in the middle of the canvas.
func (l *layout) placeSide(c cell.Canvas) {
	const roomySide = 30
	spare := c.W - l.frame.W
	width, gap := sideWidth, sideGap
	switch {
	case spare >= 2*wideSide && c.H >= 2*sideHeight+8:
		width, gap = wideSide, 3*sideGap
	case spare >= roomySide+6*sideGap:
		width, gap = roomySide, 2*sideGap
	}
	// Even a low board has sky above it, and a side of full height.
	l.frame.H = max(l.frame.H, min(max(sideHeight+3, c.H*3/4), c.H))
	l.frame.X, l.frame.Y = (spare-gap-width)/2, (c.H-l.frame.H+1)/2
	l.side = cell.Rect{X: l.frame.X + l.frame.W + gap, Y: l.frame.Y, W: width, H: c.H - l.frame.Y}
}

// arrangeCabinet fills a small canvas with the stars around the cursor.
func arrangeCabinet(c cell.Canvas, board *rules.Board) layout {
	l := showing(board, smallPitch(c.Look), c.W, c.H)
	l.cabinet, l.frame = true, cell.Rect{W: c.W, H: c.H}
	l.tiles.X, l.tiles.Y = (c.W-l.tiles.W)/2, c.H-l.tiles.H
	return l
}
