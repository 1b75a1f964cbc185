package rules

import (
	"math/bits"
	"slices"

	"github.com/runecade/runecade/games/core"
)

const (
	// widestInsert is the most columns that one inserted group spans.
	widestInsert = 4
	// mostMisses is how many groups in a row may fail to fit before some are taken out again.
	mostMisses = 100
)

// Clearable deals a full board, with a line of pops that clears it. It has three colours at
// least, since with two a large board would hardly ever be filled.
//
// It plays the game backwards from an empty board. Each step pushes in a group that touches no
// star of its own colour, so popping that group gives back the board before. Columns are filled
// from the left. So the line holds whether or not empty ones close, and when nothing fits, the cause
// is among the latest groups.
func (z Size) Clearable(random *core.Rand, colors int) (Board, []Point) {
	colors = max(colors, fewestColors)
	b := Board{W: z.W, H: z.H}
	var line []Point
	for setbacks := 0; !b.isFull(); {
		if at, ok := b.insertAny(random, colors); ok {
			line = append(line, at)
			continue
		}
		// Most setbacks take one group out again. Every second takes more, every fourth more still.
		setbacks++
		for range min(1+2*bits.TrailingZeros(uint(setbacks)), len(line)) {
			last := b.Group(line[len(line)-1])
			b.Remove(&last, false)
			line = line[:len(line)-1]
		}
	}
	slices.Reverse(line)
	return b, line
}

func (b *Board) isFull() bool { return b.firstOpenColumn() == b.W }

// firstOpenColumn returns the first column that has room, or the board's width.
func (b *Board) firstOpenColumn() int {
	x := 0
	for x < b.W && b.columns[x][b.H-1] != None {
		x++
	}
	return x
}

// insertAny pushes in a group, and returns one of its stars. It reports false if none seems to fit.
func (b *Board) insertAny(random *core.Rand, colors int) (Point, bool) {
	for range mostMisses {
		if at, ok := b.insertGroup(random, Color(1+random.Intn(colors))); ok {
			return at, true
		}
	}
	return Point{}, false
}

// insertGroup tries a group of a random shape at a random place. It reports whether that fits.
func (b *Board) insertGroup(random *core.Rand, color Color) (at Point, ok bool) {
	at.X = b.firstOpenColumn()
	at.Y = random.Intn(b.Height(at.X) + 1)
	after := *b
	var inserted Set
	end := min(at.X+1+random.Intn(widestInsert), b.W)
	for x := at.X; x < end; x++ {
		height := b.Height(x)
		if height == b.H || height < at.Y {
			break
		}
		// Most groups lie flat, since later ones break those up and so hide them.
		run := 1 + random.Intn(4)/3
		if b.H-height-run == 1 { // one free place might never be filled
			run++
		}
		column := after.columns[x][:b.H]
		copy(column[at.Y+run:], column[at.Y:])
		for y := at.Y; y < at.Y+run; y++ {
			column[y] = color
			inserted.Add(Point{x, y})
		}
	}
	if inserted.Len() < 2 || after.Group(at) != inserted {
		return at, false
	}
	*b = after
	return at, true
}
