package solver

import (
	"math/bits"

	"github.com/runecade/runecade/games/stars/rules"
)

// column is a column of stars as four 32-bit planes, two to a word. Plane k has
// bit k of each star's colour, with the floor at bit 0. Whole columns are
// compared in a few instructions, and the answer is a mask with a bit a row.
type column struct{ low, high uint64 }

const allRows = 1<<32 - 1

// inBoth repeats a mask for the two planes of a word.
func inBoth(mask uint32) uint64 { return uint64(mask) | uint64(mask)<<32 }

// solid returns a column of one colour all the way up.
func solid(color rules.Color) column {
	plane := func(k int) uint64 { return uint64(-(uint32(color) >> k & 1)) }
	return column{plane(0) | plane(1)<<32, plane(2) | plane(3)<<32}
}

func packColumn(b *rules.Board, x int) column {
	var c column
	for y := range b.Height(x) {
		star, row := solid(b.At(rules.Point{X: x, Y: y})), inBoth(1<<y)
		c = column{c.low | star.low&row, c.high | star.high&row}
	}
	return c
}

func (c column) color(y int) rules.Color {
	low, high := c.low>>y, c.high>>y
	return rules.Color(low&1 | low>>31&2 | high&1<<2 | high>>29&8)
}

// stars returns the rows that hold a star.
func (c column) stars() uint32 {
	planes := c.low | c.high
	return uint32(planes | planes>>32)
}

// equalRows returns the rows in which c and other are the same, or both empty.
func (c column) equalRows(other column) uint32 {
	return ^column{c.low ^ other.low, c.high ^ other.high}.stars()
}

// lowered returns c a row further down, for comparing each star with the one
// above it. Bit 31 is spoilt, but no board is that high.
func (c column) lowered() column { return column{c.low >> 1, c.high >> 1} }

// without removes rows and lets those above fall, a run of rows at a time.
func (c column) without(rows uint32) column {
	for rows != 0 {
		start := uint(bits.TrailingZeros32(rows)) & 31
		length := uint(bits.TrailingZeros32(^(rows >> start))) & 31
		below := uint32(1)<<start - 1
		stay, fall := inBoth(below), inBoth(^below&(^uint32(0)>>length))
		c = column{c.low&stay | c.low>>length&fall, c.high&stay | c.high>>length&fall}
		rows = rows >> length &^ below
	}
	return c
}

// hash covers only some rows. It is 0 for an empty column, so those that trail a
// board count for nothing.
func (c column) hash(rows uint32) uint64 {
	mask := inBoth(rows)
	high, low := bits.Mul64(c.low&mask^0x9e3779b97f4a7c15, c.high&mask^0xd1b54a32d192ed03)
	return (high ^ low) * uint64(c.stars()&1)
}
