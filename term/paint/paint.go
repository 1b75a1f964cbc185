// Package paint turns the difference between two pictures into the fewest
// bytes that it can.
//
// Changing colour costs two or three times as much as moving the cursor. So the
// changed cells are gathered into runs, and painted colour by colour rather
// than top to bottom.
package paint

import (
	"cmp"
	"slices"

	"github.com/runecade/runecade/term/cell"
)

// Painter remembers what one terminal shows. The zero value knows nothing, and
// paints its first frame whole.
type Painter struct {
	front   []cell.Cell // empty when the screen is unknown
	w       int
	palette palette
	pen     pen
	cursor  cursor
	runs    []run
}

// run is neighbouring changed cells that one pen can paint.
type run struct {
	pen        pen
	start, end int32
}

// Invalidate makes the next frame paint everything, as is needed after anything
// else has touched the screen.
func (p *Painter) Invalidate() { p.front = p.front[:0] }

// Refresh makes the next frame paint every cell over what is there.
func (p *Painter) Refresh() { clear(p.front) }

// Frame appends the bytes that make the terminal show grid, which must be the
// same Grid each time. In steady use it does not allocate.
func (p *Painter) Frame(buf []byte, grid *cell.Grid, look *cell.Look) []byte {
	if len(p.front) != len(grid.Cells) || p.w != grid.W || !p.palette.serves(look) {
		p.front = append(p.front[:0], make([]cell.Cell, len(grid.Cells))...)
		p.w, p.pen, p.cursor = grid.W, pen{fg: native, bg: native}, lost
		p.palette.reset(look)
		buf = append(buf, "\x1b[m\x1b[2J"...)
	}
	p.findRuns(grid)
	current := p.pen.bg
	slices.SortFunc(p.runs, func(a, b run) int {
		switch {
		case a.pen.bg == b.pen.bg:
			return cmp.Or(int(a.pen.attr)-int(b.pen.attr), int(a.pen.fg-b.pen.fg), int(a.start-b.start))
		case a.pen.bg == current: // the colour in hand costs nothing
			return -1
		case b.pen.bg == current:
			return 1
		}
		return int(a.pen.bg - b.pen.bg)
	})
	for _, r := range p.runs {
		buf = p.paintRun(buf, grid, r)
	}
	return buf
}

// findRuns lists what looks different, and brings front up to date.
func (p *Painter) findRuns(grid *cell.Grid) {
	p.runs = p.runs[:0]
	front := p.front[:len(grid.Cells)]
	for i := range grid.Cells {
		if grid.Cells[i] == front[i] {
			continue
		}
		was, now := front[i], grid.Cells[i]
		front[i] = now
		if now.Width == 0 {
			continue
		}
		needed := p.palette.penFor(now)
		if was.Rune == now.Rune && was.Width == now.Width && p.palette.penFor(was) == needed {
			continue // a change too fine for this terminal's colours
		}
		p.add(grid, i, needed)
		// In many fonts a block overhangs its cell, and what moves would leave a trail
		// of hairlines. So when one goes, the blank to its right is painted again.
		if isBlock(was.Rune) && !isBlock(now.Rune) && (i+1)%grid.W != 0 && p.palette.blank(front[i+1]) {
			front[i+1] = cell.Cell{}
		}
	}
}

func (p *Painter) add(grid *cell.Grid, i int, needed pen) {
	start, end := int32(i), int32(i)+int32(grid.Cells[i].Width)
	if n := len(p.runs); n > 0 && p.runs[n-1].end == start && i%grid.W != 0 && p.runs[n-1].pen.adopt(needed) {
		p.runs[n-1].end = end
	} else {
		p.runs = append(p.runs, run{needed, start, end})
	}
}

func isBlock(r rune) bool { return r >= '▀' && r <= '▟' }

func (p *Painter) paintRun(buf []byte, grid *cell.Grid, r run) []byte {
	buf = p.pen.change(buf, r.pen)
	y, rowStart := int(r.start)/grid.W, int(r.start)/grid.W*grid.W
	for i := int(r.start); i < int(r.end); i += int(grid.Cells[i].Width) {
		c := grid.Cells[i]
		buf = p.cursor.move(buf, i-rowStart, y)
		if p.palette.blank(c) {
			buf = append(buf, "  "[:c.Width]...)
		} else {
			buf = grid.AppendText(buf, c.Rune)
		}
		// Terminals disagree on where the last column leaves the cursor, and on
		// how wide emoji and clusters are.
		if p.cursor.x += int(c.Width); p.cursor.x >= grid.W || c.Rune < 0 || c.Rune > 0xffff {
			p.cursor = lost
		}
	}
	return buf
}
