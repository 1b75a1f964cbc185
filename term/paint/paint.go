// Package paint turns the difference between two pictures into the fewest
// bytes that it can.
//
// Changing colour costs two or three times as much as moving the cursor. So the
// changed cells are gathered into runs, and painted colour by colour rather
// than top to bottom.
package paint

import (
	"slices"

	"github.com/runecade/runecade/term/cell"
)

// Painter remembers what one terminal shows. The zero value knows nothing, and
// paints its first frame whole.
type Painter struct {
	front   []cell.Cell // empty when the screen is unknown
	w       int
	whole   bool // every cell must be looked at, and not only the grid's changes
	palette palette
	pen     pen
	cursor  cursor
	runs    []run
}

// Invalidate makes the next frame paint everything, as is needed after anything
// else has touched the screen.
func (p *Painter) Invalidate() { p.front = p.front[:0] }

// Refresh makes the next frame paint every cell over what is there.
func (p *Painter) Refresh() {
	clear(p.front)
	p.whole = true
}

// Frame appends the bytes that make the terminal show grid, which must be the
// same Grid each time, and have no other painter. In steady use it does not
// allocate.
func (p *Painter) Frame(buf []byte, grid *cell.Grid, look *cell.Look) []byte {
	if len(p.front) != len(grid.Cells()) || p.w != grid.W || !p.palette.serves(look) {
		p.front = append(p.front[:0], make([]cell.Cell, len(grid.Cells()))...)
		p.w, p.whole, p.pen, p.cursor = grid.W, true, pen{fg: native, bg: native}, lost
		p.palette = palette{*look}
		buf = append(buf, "\x1b[m\x1b[2J"...)
	}
	p.runs = p.runs[:0]
	for y := range grid.H {
		if p.whole {
			p.findRuns(grid, y, 0, grid.W, look.Rich)
		}
		for start, end := range grid.TakeChanges(y).Spans(0, grid.W) {
			p.findRuns(grid, y, start, end, look.Rich)
		}
	}
	p.whole = false
	slices.Sort(p.runs)
	for _, r := range p.runs {
		buf = p.paintRun(buf, grid, r)
	}
	return buf
}

// findRuns lists what looks different in part of a row, and brings front up to date.
func (p *Painter) findRuns(grid *cell.Grid, y, start, end int, rich bool) {
	cells, front := grid.Cells()[y*grid.W:][:grid.W], p.front[y*grid.W:][:grid.W]
	var runPen pen
	runStart, runEnd := 0, 0
	flush := func() {
		if runStart < runEnd {
			p.runs = append(p.runs, newRun(runPen, p.pen.bg, y*grid.W+runStart, runEnd-runStart))
		}
	}
	for x := start; x < end; x++ {
		now := &cells[x]
		if *now == front[x] {
			continue
		}
		was := front[x]
		front[x] = *now
		if now.Width == 0 {
			continue
		}
		char, needed := p.palette.translate(now)
		if was.Width == now.Width && p.shows(&was, char, needed) {
			continue // a change too fine for this terminal's colours
		}
		// In many fonts a block overhangs its cell, and what moves would leave a trail of
		// hairlines. The one on the left is faint, so only a rich look pays to wipe it.
		blockGone := isBlock(was.Rune) && !isBlock(now.Rune)
		if rich && blockGone && x > runEnd && front[x-1].Width == 1 && !isBlock(front[x-1].Rune) {
			flush()
			runStart, runEnd = x-1, x
			_, runPen = p.palette.translate(&front[x-1])
		}
		if x != runEnd || runStart == runEnd || runEnd-runStart >= longestRun || !runPen.adopt(needed) {
			flush()
			runStart, runPen = x, needed
		}
		runEnd = x + int(now.Width)
		// The blank on the right is painted again in every look.
		if blockGone && x+1 < grid.W && p.isBlank(&front[x+1]) {
			front[x+1] = cell.Cell{}
			end = max(end, x+2)
		}
	}
	flush()
}

// shows reports whether painting c gave the same result as char and needed would.
func (p *Painter) shows(c *cell.Cell, char rune, needed pen) bool {
	if c.Rune != char && char != ' ' {
		return false
	}
	had, used := p.palette.translate(c)
	return had == char && used == needed
}

func (p *Painter) isBlank(c *cell.Cell) bool {
	if c.Width == 0 {
		return false
	}
	_, used := p.palette.translate(c)
	return used.fg == anyColor
}

// isBlock reports whether r is a block element, a sextant or a wedge.
func isBlock(r rune) bool { return r >= '▀' && r <= '▟' || r >= 0x1fb00 && r <= 0x1fb8b }

func (p *Painter) paintRun(buf []byte, grid *cell.Grid, r run) []byte {
	cells := grid.Cells()[r.start():][:r.length()]
	x, y := r.start()%grid.W, r.start()/grid.W
	for i := 0; i < len(cells); i += int(cells[i].Width) {
		c := &cells[i]
		char, needed := p.palette.translate(c)
		if i == 0 {
			buf = p.pen.change(buf, p.penForRun(needed, cells))
		}
		buf = p.cursor.move(buf, x+i, y)
		buf = grid.AppendText(buf, char)
		if char == ' ' && c.Width == 2 {
			buf = append(buf, ' ')
		}
		// Terminals disagree on where the last column leaves the cursor, and on
		// how wide emoji and clusters are.
		p.cursor.x += int(c.Width)
		if p.cursor.x >= grid.W || char < 0 || char > 0xffff && !isBlock(char) {
			p.cursor = lost
		}
	}
	return buf
}

// penForRun completes the pen of a run's first cell, which may be a blank.
func (p *Painter) penForRun(first pen, cells []cell.Cell) pen {
	for i := 1; i < len(cells) && first.fg == anyColor; i++ {
		_, first = p.palette.translate(&cells[i])
	}
	return first
}
