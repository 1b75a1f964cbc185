package stars

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
)

const (
	minWidth, minHeight = 36, 12

	sideWidth  = 26
	sideHeight = 20
	maxRows    = 6 // of a tile
	// lookAhead is how many stars a scrolling board shows beyond the cursor.
	lookAhead = 2
)

// pitch is the columns and rows from one star to the next.
type pitch struct{ w, h int }

// pad is the blank column that balances the gap to the right of each tile.
func (p pitch) pad() int { return min(p.h-1, 1) }

// layout is where things go on a canvas.
type layout struct {
	pitch      pitch
	cols, rows int // how many stars are in sight
	frame      cell.Rect
	tiles      cell.Rect
	side       cell.Rect // empty when the figures go on the frame instead
}

// largestPitch returns the largest pitch at which a board fits in w by h cells,
// or else the smallest that there is.
func largestPitch(board *rules.Board, w, h int) pitch {
	for rows := maxRows; rows >= 2; rows-- {
		if 2*rows*board.W+1 <= w && rows*board.H <= h {
			return pitch{2 * rows, rows}
		}
	}
	if 3*board.W <= w {
		return pitch{3, 1}
	}
	return pitch{2, 1}
}

// arrange keeps the side panels unless they would squeeze the stars into single
// rows. A board that cannot fit scrolls.
func arrange(c cell.Canvas, board *rules.Board, watching bool) layout {
	innerW, innerH := c.W-2, c.H-2
	l := layout{pitch: largestPitch(board, innerW-1-sideWidth, innerH)}
	if l.pitch.h == 1 || c.H < sideHeight {
		if watching && innerH+1 == 2*board.H {
			innerH++ // a watcher needs no buttons, so the frame can go
		}
		l.pitch = largestPitch(board, innerW, innerH)
	}
	l.cols = max(min(board.W, innerW/l.pitch.w), 1)
	l.rows = max(min(board.H, innerH/l.pitch.h), 1)
	l.tiles.W, l.tiles.H = l.cols*l.pitch.w+l.pitch.pad(), l.rows*l.pitch.h

	l.frame.W, l.frame.H = max(l.tiles.W+2, minWidth), max(l.tiles.H+2, minHeight)
	if width := l.frame.W + 1 + sideWidth; width <= c.W && max(l.frame.H, sideHeight) <= c.H {
		l.frame.H = max(l.frame.H, sideHeight)
		l.frame.X, l.frame.Y = (c.W-width)/2, (c.H-l.frame.H+1)/2
		l.side = cell.Rect{X: l.frame.X + l.frame.W + 1, Y: l.frame.Y, W: sideWidth, H: l.frame.H}
	} else {
		const roomyWidth = 40 // for the figures on the frame
		l.frame.W = max(l.frame.W, min(roomyWidth, c.W))
		l.frame.X, l.frame.Y = (c.W-l.frame.W)/2, max((c.H-l.frame.H+1)/2, 0)
	}
	l.tiles.X, l.tiles.Y = l.frame.X+(l.frame.W-l.tiles.W)/2, l.frame.Y+l.frame.H-1-l.tiles.H
	return l
}

func part(c cell.Canvas, r cell.Rect) cell.Canvas { return c.Sub(r.X, r.Y, r.W, r.H) }

// screen is the picture as it was last drawn, in the pointer's coordinates.
type screen struct {
	layout
	left, top int         // of the canvas
	scroll    rules.Point // the star at the bottom left
	size      rules.Point // of the board
	buttons   [keyEnd + 1]cell.Rect
}

// place records a new layout, and scrolls to keep the cursor in sight.
func (s *screen) place(c cell.Canvas, l layout, board *rules.Board, cursor rules.Point, ahead int) {
	follow := func(scroll, at, shown, size int) int {
		ahead := min(ahead, (shown-1)/2)
		scroll = max(min(scroll, at-ahead), at+ahead-shown+1)
		return max(min(scroll, size-shown), 0)
	}
	*s = screen{
		layout: l, left: c.Bounds().X, top: c.Bounds().Y, size: rules.Point{X: board.W, Y: board.H},
		scroll: rules.Point{
			X: follow(s.scroll.X, cursor.X, l.cols, board.W),
			Y: follow(s.scroll.Y, cursor.Y, l.rows, board.H),
		},
	}
}

// placeAt returns the place under the pointer. On the frame of a board that
// scrolls, that is the next place out of sight.
func (s *screen) placeAt(x, y int) (rules.Point, bool) {
	x, y = x-s.left, y-s.top
	if !s.frame.Contains(x, y) {
		return rules.Point{}, false
	}
	index := func(offset, pitch, shown int) int {
		if offset < 0 {
			return -1
		}
		return min(offset/pitch, shown)
	}
	p := rules.Point{
		X: s.scroll.X + index(x-s.tiles.X-s.pitch.pad(), s.pitch.w, s.cols),
		Y: s.scroll.Y + index(s.tiles.Y+s.tiles.H-1-y, s.pitch.h, s.rows),
	}
	return p, p.X >= 0 && p.Y >= 0 && p.X < s.size.X && p.Y < s.size.Y
}

func (s *screen) shows(p rules.Point) bool {
	return cell.Rect{X: s.scroll.X, Y: s.scroll.Y, W: s.cols, H: s.rows}.Contains(p.X, p.Y)
}

func (s *screen) buttonAt(x, y int) (games.Control, bool) {
	for control, area := range s.buttons {
		if area.Contains(x, y) {
			return games.Control(control), true
		}
	}
	return 0, false
}
