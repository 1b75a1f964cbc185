package bot

import (
	"math/bits"

	"github.com/runecade/runecade/games/blocks/rules"
)

// The weights of a stack's features, in hundredths, from Thiery and Scherrer's
// BCTS player.
const (
	landingWeight      = -1263 // the height of the piece's middle
	erodedWeight       = 660   // rows cleared times the piece's cells in them
	rowChangeWeight    = -922  // changes between filled and empty, across
	columnChangeWeight = -1977 // and upwards
	holeWeight         = -1308
	wellWeight         = -1049 // 1+2+...+depth for each well
	coverWeight        = -161  // blocks above holes
	holedRowWeight     = -2404
)

// What the bot adds to play for points.
const (
	attackWeight      = 3000  // a row of garbage that the clear is worth
	burnWeight        = -2500 // a cheap clear while building
	blockedWellWeight = -9000 // a block left in the well
	keepIWeight       = 1500  // an I in hold while building
	tuckWeight        = -400  // they take time
	digWeight         = 4000  // a row of garbage cleared in a dig
	topOutWeight      = -1 << 24
)

// evaluator scores placements. While it is building, it keeps one column open for
// four-line clears, and otherwise it only keeps the stack low and clean.
type evaluator struct {
	well    rules.Row // the open column, or 0
	garbage int       // rows to dig out
}

// newEvaluator keeps a well open if the stack has no holes and is no higher than limit.
func newEvaluator(f *rules.Field, limit int) evaluator {
	var roof rules.Row // the columns that have a block in a higher row
	well := rules.FullRow
	for y := f.Top - 1; y >= 0; y-- {
		if roof&^f.Rows[y] != 0 {
			return evaluator{}
		}
		roof |= f.Rows[y]
		if roof != rules.FullRow {
			well = rules.FullRow &^ roof
		}
	}
	if f.Top > limit {
		return evaluator{}
	}
	return evaluator{well: 1 << (bits.Len16(uint16(well)) - 1)} // the rightmost of the lowest
}

// place locks a piece into f, and returns the value of the move itself.
func (eval evaluator) place(f *rules.Field, at position) int {
	low, high := at.Bounds()
	value := landingWeight * (low.Y + high.Y) / 2
	if lines := f.Place(at.Piece); lines > 0 {
		c := rules.Clear{Lines: lines, Spin: at.spin, Perfect: lines == f.Top}
		value += eval.clearValue(f, at, c)
		f.Collapse()
	}
	if low.Y >= rules.Visible || f.Top > rules.Visible && !f.Fits(rules.Spawn(rules.T)) {
		value += topOutWeight
	}
	return value
}

func (eval evaluator) clearValue(f *rules.Field, at position, c rules.Clear) (value int) {
	for _, cell := range at.Cells() {
		if f.Rows[cell.Y] == rules.FullRow {
			value += erodedWeight * c.Lines
		}
	}
	for _, row := range f.Rows[:eval.garbage] {
		if row == rules.FullRow {
			value += digWeight
		}
	}
	switch {
	case c.Difficult() || c.Perfect:
		return value + attackWeight*c.Attack()
	case eval.well != 0:
		return burnWeight * (c.Lines + 1)
	}
	return value
}

// stack returns the value of a field.
func (eval evaluator) stack(f *rules.Field) (value int) {
	const walls = 1 | 1<<(rules.Width+1)
	ones := func(r rules.Row) int { return bits.OnesCount16(uint16(r)) }
	// deeper[d] has the columns whose well is so far more than d rows deep.
	var deeper [6]rules.Row
	var roof rules.Row
	above := eval.well
	for y := f.Top - 1; y >= 0; y-- {
		value += blockedWellWeight * ones(f.Rows[y]&eval.well)
		row := f.Rows[y] | eval.well // the open column counts as a wall
		walled := row<<1 | walls
		changes := ones((walled ^ walled>>1) & (1<<(rules.Width+1) - 1))
		// Taking off the changes of an empty row keeps height from counting twice.
		value += rowChangeWeight * (changes - eval.emptyRowChanges())
		value += columnChangeWeight * ones(row^above)
		if holes := roof &^ row; holes != 0 {
			value += holedRowWeight + holeWeight*ones(holes)
			for _, cover := range f.Rows[y+1 : f.Top] {
				value += coverWeight * ones(cover&holes)
			}
		}
		wells := ^row & walled & (walled >> 2) & rules.FullRow
		for d, carried := 0, wells; d < len(deeper) && carried|deeper[d] != 0; d++ {
			deeper[d], carried = carried, wells&deeper[d]
			value += wellWeight * ones(deeper[d])
		}
		roof |= row
		above = row
	}
	return value + columnChangeWeight*ones(above^rules.FullRow)
}

func (eval evaluator) emptyRowChanges() int {
	const edges = 1 | 1<<(rules.Width-1)
	if eval.well&^edges != 0 {
		return 4
	}
	return 2
}

// bestDrop returns the value of the best straight drop of a piece, and of the
// stack that it leaves.
func (eval evaluator) bestDrop(f *rules.Field, kind rules.Kind) int {
	best := 2 * topOutWeight
	for facing := range rules.Facing(4) {
		p := rules.Piece{Kind: kind, Facing: facing, Y: f.Top}
		if p.Canonical() != p {
			continue
		}
		low, _ := p.Bounds()
		for p.X -= low.X; f.Fits(p); p.X++ {
			after := *f
			value := eval.place(&after, position{Piece: f.Land(p)})
			best = max(best, value+eval.stack(&after))
		}
	}
	return best
}
