package search

import (
	"math/bits"

	"github.com/runecade/runecade/games/blocks/rules"
)

// The features that are amounts. Each is multiplied by its weight.
const (
	cellCount   = iota
	stackTop                    // rows
	holeCount                   // empty cells below a block
	holedRows                   // rows that have any
	holeRuns                    // holes that have a block straight above
	coverRows                   // rows that have a block above a hole
	rowChanges                  // between filled and empty, across
	bumps                       // differences in height, apart from the well's
	readyRows                   // rows that lack one cell
	rowsToDig                   // rows that must go to open the first, second and third hole in the garbage
	gapsToDig   = rowsToDig + 3 // empty cells in those rows
	piecesToDig = gapsToDig + 3 // the fewest pieces that could fill them
	amountCount = piecesToDig + 3
)

// The features that are cases. Each table starts where the last ends, and a stack has a few cases of each.
const (
	spareCases   = amountCount          // by the spare piece and back-to-back
	comboCases   = spareCases + 8*2     // by its length
	topCases     = comboCases + 8       // by the stack's height above the garbage
	lowCases     = topCases + 24        // by the height and cells of a stack that might be cleared perfectly
	stepCases    = lowCases + 5*20      // by the column, and the difference in height to the next
	surfaceCases = stepCases + 9*13     // by three such differences: at the left wall, inside, at the right wall
	wellCases    = surfaceCases + 3*343 // by the lowest column, and the rows that lack only it
	readyCases   = wellCases + 10*6     // by the spare piece and those rows
	holeCases    = readyCases + 8*6     // by a column's top hole: open to the side, its cover, its depth
	slotCases    = holeCases + 2*6*4    // by a T-slot's shape, its full rows and the gaps in its rows
	slotTCases   = slotCases + 2*4*8    // by whether it is the second, its full rows and whether a T is spare
	coverCases   = slotTCases + 2*4*2   // by a garbage hole's order, its cover, and how much of that is new
	mouthCases   = coverCases + 5*6*4   // by its order, whether it is covered, and the heights beside it
	pairCases    = mouthCases + 3*2*6*6 // by its order, the distance to the next hole, and the cover of both
	// FeatureCount is how many weights are in use.
	FeatureCount = pairCases + 3*4*3*3
)

// features describes a state.
type features struct {
	amounts [amountCount]int32
	cases   [64]uint16
	count   int

	// The stack that is being measured, and the heights of its columns.
	board   board
	heights [width]int
	holed   uint32 // a bit for each column that has a hole
}

func (f *features) add(index int) {
	f.cases[f.count&63] = uint16(index)
	f.count++
}

func (f *features) value(w *Weights) (sum int32) {
	for i, amount := range &f.amounts {
		sum += amount * int32(w[i])
	}
	for _, index := range f.cases[:f.count] {
		sum += int32(w[int(index)&(len(w)-1)])
	}
	return sum
}

// Features calls each for the features of a position. Its estimate is the sum of each amount
// times the weight at that index.
func Features(p *Position, each func(index, amount int)) {
	s, _ := p.start(nil)
	var f features
	f.measure(&s)
	for i, amount := range f.amounts {
		each(i, int(amount))
	}
	for _, index := range f.cases[:f.count] {
		each(int(index), 1)
	}
}

func (f *features) measure(s *state) {
	f.amounts, f.count = [amountCount]int32{}, 0
	f.board = s.board
	f.add(spareCases + int(s.spare)*2 + one(s.chained))
	f.add(comboCases + min(int(s.combo), 7))
	f.add(topCases + min(s.board.top()-int(s.garbage), 23))
	if s.garbage > 0 {
		f.measureGarbage(int(s.garbage))
	} else {
		f.findHeights()
		if f.holed != 0 && f.takeSlot(0, s.spare) {
			f.takeSlot(1, s.spare)
		}
	}
	f.measureSurface(s.spare)
	if f.holed != 0 {
		f.measureHoles()
	}
}

func (f *features) findHeights() {
	var holed uint32
	for x, column := range &f.board {
		f.heights[x] = bits.Len64(uint64(column)<<1|1) - 1
		holed |= uint32(one(column&(column+1) != 0)) << x
	}
	f.holed = holed
}

func (f *features) measureSurface(spare rules.Kind) {
	b, h := &f.board, &f.heights
	cells, changes, bumpiness := bits.OnesCount32(b[0]), 0, 0
	lowest := h[0] << 4                    // with its column
	gap, twoGaps := ^b[0], uint32(0)       // the rows that have them
	var steps [width - 1]int               // from 0 to 6
	cases := f.cases[f.count:][:2*width-4] // nine steps and seven surfaces
	for x := 1; x < width; x++ {
		cells += bits.OnesCount32(b[x])
		changes += bits.OnesCount32(b[x] ^ b[x-1])
		twoGaps |= gap &^ b[x]
		gap |= ^b[x]
		lowest = min(lowest, h[x]<<4|x)
		step := h[x] - h[x-1]
		bumpiness += max(step, -step)
		cases[x-1] = uint16(stepCases + (x-1)*13 + min(max(step, -6), 6) + 6)
		steps[x-1] = min(max(step, -3), 3) + 3
	}
	for x, table := range [...]int{0, 1, 1, 1, 1, 1, 2} {
		cases[width-1+x] = uint16(surfaceCases + table*343 + steps[x]*49 + steps[x+1]*7 + steps[x+2])
	}
	f.count += len(cases)

	well, floor, top := lowest&15, lowest>>4, b.top()
	if well > 0 && well < width-1 {
		bumpiness -= 2 * (min(h[well-1], h[well+1]) - floor)
	} else {
		bumpiness -= h[min(max(well, 1), width-2)] - floor
	}
	ready := min(bits.TrailingZeros32(twoGaps>>floor), 5)
	f.add(wellCases + well*6 + ready)
	f.add(readyCases + int(spare)*6 + ready)
	if top <= 4 {
		f.add(lowCases + top*20 + cells/2)
	}
	f.amounts[cellCount] = int32(cells)
	f.amounts[stackTop] = int32(top)
	f.amounts[rowChanges] = int32(changes + 2*top - bits.OnesCount32(b[0]) - bits.OnesCount32(b[width-1]))
	f.amounts[bumps] = int32(bumpiness)
	f.amounts[readyRows] = int32(bits.OnesCount32(^twoGaps))
}

func (f *features) measureHoles() {
	var holed, covering uint32
	var count, runs int
	for columns := f.holed; columns != 0; columns &= columns - 1 {
		x := bits.TrailingZeros32(columns)
		column, height := f.board[x], f.heights[x]
		holes := rowsBelow(height) &^ column
		holed |= holes
		covering |= column &^ (holes&-holes - 1)
		count += bits.OnesCount32(holes)
		runs += bits.OnesCount32(holes & (column >> 1))

		roof := bits.Len32(holes)
		depth := roof - bits.Len32(column&rowsBelow(roof))
		open := x >= 2 && max(f.heights[x-1], f.heights[x-2]) < roof || x < width-2 && max(f.heights[x+1], f.heights[x+2]) < roof
		f.add(holeCases + one(open)*24 + min(height-roof-1, 5)*4 + min(depth-1, 3))
	}
	f.amounts[holeCount] = int32(count)
	f.amounts[holedRows] = int32(bits.OnesCount32(holed))
	f.amounts[holeRuns] = int32(runs)
	f.amounts[coverRows] = int32(bits.OnesCount32(covering))
}

func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
