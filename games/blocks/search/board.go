package search

import (
	"math/bits"

	"github.com/runecade/runecade/games/blocks/rules"
)

const (
	width = rules.Width
	// boardRows is how much of a field a board holds. No piece gets near the rest.
	boardRows = 32
)

// board is a field as one word for each column. The lowest bit is the bottom row.
type board [width]uint32

func boardOf(f *rules.Field) (b board) {
	for y, row := range f.Rows[:min(f.Top, boardRows)] {
		for x := range b {
			b[x] |= uint32(row>>x&1) << y
		}
	}
	return b
}

func (b *board) field() rules.Field {
	f := rules.Field{Top: b.top()}
	for y := range f.Top {
		for x, column := range b {
			f.Rows[y] |= rules.Row(column>>y&1) << x
		}
	}
	return f
}

// top returns the number of rows in the stack.
func (b *board) top() int {
	return bits.Len32(b[0] | b[1] | b[2] | b[3] | b[4] | b[5] | b[6] | b[7] | b[8] | b[9])
}

// fill fills the cells of a placement, and returns the set of rows that are then full.
func (b *board) fill(s spot) (full uint32) {
	x, y := s.x(), s.y()
	shape := &shapes[s.kind()][s.facing()]
	for dx, cells := range shape.columns[:shape.width] {
		b[x+dx] |= cells << y
	}
	return b[0] & b[1] & b[2] & b[3] & b[4] & b[5] & b[6] & b[7] & b[8] & b[9]
}

// remove takes out a set of rows, and moves down the rows above them.
func (b *board) remove(rows uint32) {
	for rows != 0 {
		below := rows&-rows - 1
		for x, column := range b {
			b[x] = column&below | column>>1&^below
		}
		rows = rows & (rows - 1) >> 1
	}
}

// gaps counts the empty cells in a set of rows.
func (b *board) gaps(rows uint32) (n int) {
	for _, column := range b {
		n += bits.OnesCount32(rows &^ column)
	}
	return n
}

func (b *board) hash() (h uint64) {
	for x := 0; x < width; x += 2 {
		h = (h ^ uint64(b[x]) ^ uint64(b[x+1])<<32) * 0x9e3779b97f4a7c15
		h ^= h >> 29
	}
	return h
}

// rowsBelow returns the set of the lowest n rows.
func rowsBelow(n int) uint32 { return uint32(uint64(1)<<(n&63) - 1) }
