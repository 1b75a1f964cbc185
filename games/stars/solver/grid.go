package solver

import (
	"iter"
	"math/bits"

	"github.com/runecade/runecade/games/stars/rules"
)

// margin is the number of empty columns on either side of a grid, which spare
// the loops their edge cases.
const margin = 2

// gridWidth is the room for the widest board.
const gridWidth = rules.MaxSize + 2*margin

// grid is one board, unpacked for finding its groups.
type grid struct {
	width   int // with the left margin
	columns [gridWidth]column
	// up and right have the stars whose neighbour that way is of their colour.
	up, right [gridWidth]uint32
}

// group is a group of stars: its rows in each of the columns first to last.
type group struct {
	rows        [gridWidth]uint32
	first, last int
}

func (g *grid) load(columns []column) {
	g.width = margin + copy(g.columns[margin:], columns)
	for x := margin; x < g.width; x++ {
		c := g.columns[x]
		g.up[x] = c.stars() & c.equalRows(c.lowered())
		g.right[x] = c.stars() & c.equalRows(g.columns[x+1])
	}
}

// moves yields one star of each group of two or more, with that group in
// current. It looks for links only in the columns from from up to to.
func (g *grid) moves(current *group, from, to int) iter.Seq2[int, int] {
	return func(yield func(x, y int) bool) {
		var seen [gridWidth]uint32
		for x := from; x < to; x++ {
			for linked := g.up[x] | g.right[x]; linked&^seen[x] != 0; {
				y := bits.TrailingZeros32(linked &^ seen[x])
				g.floodFill(current, x, y)
				for i := x; i <= current.last; i++ {
					seen[i] |= current.rows[i]
				}
				if !yield(x, y) {
					return
				}
			}
		}
	}
}

// floodFill finds the group of the star at x, y, and stores it in into.
func (g *grid) floodFill(into *group, x, y int) {
	clear(into.rows[into.first : into.last+1])
	into.first, into.last = x, x
	g.growGroup(into, x, 1<<y)
}

// growGroup adds rows of column x to a group, and all that they touch.
func (g *grid) growGroup(into *group, x int, rows uint32) {
	up := g.up[x]
	for {
		grown := rows | (rows&up)<<1 | rows>>1&up
		if grown == rows {
			break
		}
		rows = grown
	}
	into.rows[x] |= rows
	into.first, into.last = min(into.first, x), max(into.last, x)
	if next := rows & g.right[x] &^ into.rows[x+1]; next != 0 {
		g.growGroup(into, x+1, next)
	}
	if next := rows & g.right[x-1] &^ into.rows[x-1]; next != 0 {
		g.growGroup(into, x-1, next)
	}
}

// appendPopped appends the columns that a group spans, as they are without it.
func (g *grid) appendPopped(columns []column, popped *group, closing bool) []column {
	for x := popped.first; x <= popped.last; x++ {
		if c := g.columns[x].without(popped.rows[x]); !closing || c != (column{}) {
			columns = append(columns, c)
		}
	}
	return columns
}

// windowAfter returns the columns that a pop changes, and two more on each side.
func (g *grid) windowAfter(buffer *[gridWidth]column, popped *group, closing bool) []column {
	window := buffer[:0]
	window = append(window, g.columns[popped.first-2], g.columns[popped.first-1])
	window = g.appendPopped(window, popped, closing)
	return append(window, g.columns[popped.last+1], g.columns[popped.last+2])
}

func (p *group) size() int {
	n := 0
	for _, rows := range p.rows[p.first : p.last+1] {
		n += bits.OnesCount32(rows)
	}
	return n
}
