package search

import "math/bits"

// measureGarbage measures what is in the way of the top few holes in some rows of garbage. It
// leaves only what lies on the garbage to be measured further.
func (f *features) measureGarbage(rows int) {
	var holes [5]int // their columns, from the top down
	count := min(rows, len(holes))
	for x, column := range &f.board {
		for gaps := ^column >> (rows - count) & rowsBelow(count); gaps != 0; gaps &= gaps - 1 {
			holes[count-1-bits.TrailingZeros32(gaps)] = x
		}
		f.board[x] = column >> rows
	}
	f.findHeights()
	var mustClear uint32
	var gaps, pieces int
	for order, x := range holes[:count] {
		cover := f.board[x]
		fresh := cover &^ mustClear
		f.add(coverCases + order*24 + min(bits.OnesCount32(cover), 5)*4 + min(bits.OnesCount32(fresh), 3))
		mustClear |= cover
		if order >= gapsToDig-rowsToDig {
			continue
		}
		if fresh != 0 {
			mustClear = f.withCovers(mustClear)
			gaps, pieces = f.board.needs(mustClear)
		}
		f.amounts[rowsToDig+order] = int32(bits.OnesCount32(mustClear))
		f.amounts[gapsToDig+order] = int32(gaps)
		f.amounts[piecesToDig+order] = int32(pieces)
		f.add(mouthCases + order*72 + one(cover != 0)*36 + f.heightCase(x-1)*6 + f.heightCase(x+1))
		if order+1 < count {
			next := holes[order+1]
			f.add(pairCases + order*36 + min(max(next-x, x-next), 3)*9 + min(f.heights[x], 2)*3 + min(f.heights[next], 2))
		}
	}
}

// needs returns the empty cells in a set of rows, and the fewest pieces that could fill them,
// given that no piece spans two pockets.
func (b *board) needs(rows uint32) (gaps, pieces int) {
	pocket := 0
	var before uint32
	for _, column := range b {
		empty := rows &^ column
		ends := -one(empty&before == 0) // all ones if so; a branch here would be hard to predict
		pieces += (pocket + 3) >> 2 & ends
		pocket = pocket&^ends + bits.OnesCount32(empty)
		gaps += bits.OnesCount32(empty)
		before = empty
	}
	return gaps, pieces + (pocket+3)>>2
}

// withCovers adds to a set of rows those that cover their holes, and so on upwards.
func (f *features) withCovers(rows uint32) uint32 {
	for before := uint32(0); rows != before; {
		before = rows
		for columns := f.holed; columns != 0; columns &= columns - 1 {
			column := f.board[bits.TrailingZeros32(columns)]
			holes := rows &^ column
			rows |= column &^ (holes&-holes - 1)
		}
	}
	return rows
}

// heightCase returns a column's height up to 4, or 5 for a wall.
func (f *features) heightCase(x int) int {
	if x < 0 || x >= width {
		return 5
	}
	return min(f.heights[x], 4)
}
