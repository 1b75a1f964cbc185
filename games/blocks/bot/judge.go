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
	attackWeight = 3000  // a row of garbage that the clear is worth
	burnWeight   = -2500 // a cheap clear while building
	plugWeight   = -9000 // a block left in the well
	keepIWeight  = 1500  // an I in hold while building
	tuckWeight   = -400  // they take time
	digWeight    = 4000  // a row of garbage cleared in a dig
	fatal        = -1 << 24
)

// judge scores placements. While it is building, it keeps one column open for
// four-line clears, and otherwise it only keeps the stack low and clean.
type judge struct {
	well    rules.Row // the open column, or 0
	garbage int       // rows to dig out
}

// newJudge builds if the stack has no holes and is no higher than limit.
func newJudge(f *rules.Field, limit int) judge {
	var roof rules.Row
	well := rules.FullRow
	for y := f.Top - 1; y >= 0; y-- {
		if roof&^f.Rows[y] != 0 {
			return judge{}
		}
		if roof |= f.Rows[y]; roof != rules.FullRow {
			well = rules.FullRow &^ roof
		}
	}
	if f.Top > limit {
		return judge{}
	}
	return judge{well: 1 << (bits.Len16(uint16(well)) - 1)} // the rightmost of the lowest
}

// place locks a piece into f, and returns the worth of the move itself.
func (j judge) place(f *rules.Field, at position) int {
	low, high := at.Bounds()
	worth := landingWeight * (low.Y + high.Y) / 2
	if lines := f.Place(at.Piece); lines > 0 {
		c := rules.Clear{Lines: lines, Spin: at.spin, Perfect: lines == f.Top}
		worth += j.clearWorth(f, at, c)
		f.Collapse()
	}
	if low.Y >= rules.Visible || f.Top > rules.Visible && !f.Fits(rules.Spawn(rules.T)) {
		worth += fatal
	}
	return worth
}

func (j judge) clearWorth(f *rules.Field, at position, c rules.Clear) (worth int) {
	for _, cell := range at.Cells() {
		if f.Rows[cell.Y] == rules.FullRow {
			worth += erodedWeight * c.Lines
		}
	}
	for _, row := range f.Rows[:j.garbage] {
		if row == rules.FullRow {
			worth += digWeight
		}
	}
	switch {
	case c.Difficult() || c.Perfect:
		return worth + attackWeight*c.Attack()
	case j.well != 0:
		return burnWeight * (c.Lines + 1)
	}
	return worth
}

// stack returns the worth of a field.
func (j judge) stack(f *rules.Field) (worth int) {
	const walls = 1 | 1<<(rules.Width+1)
	ones := func(r rules.Row) int { return bits.OnesCount16(uint16(r)) }
	// deeper[d] has the columns whose well is so far more than d rows deep.
	var deeper [6]rules.Row
	var roof rules.Row
	above := j.well
	for y := f.Top - 1; y >= 0; y-- {
		worth += plugWeight * ones(f.Rows[y]&j.well)
		row := f.Rows[y] | j.well // the open column counts as a wall
		walled := row<<1 | walls
		// An empty row has as many changes as this, so height is not counted twice.
		worth += rowChangeWeight * (ones((walled^walled>>1)&(1<<(rules.Width+1)-1)) - j.emptyRowChanges())
		worth += columnChangeWeight * ones(row^above)
		if holes := roof &^ row; holes != 0 {
			worth += holedRowWeight + holeWeight*ones(holes)
			for _, cover := range f.Rows[y+1 : f.Top] {
				worth += coverWeight * ones(cover&holes)
			}
		}
		wells := ^row & walled & (walled >> 2) & rules.FullRow
		for d, carried := 0, wells; d < len(deeper) && carried|deeper[d] != 0; d++ {
			deeper[d], carried = carried, wells&deeper[d]
			worth += wellWeight * ones(deeper[d])
		}
		roof, above = roof|row, row
	}
	return worth + columnChangeWeight*ones(above^rules.FullRow)
}

func (j judge) emptyRowChanges() int {
	const edges = 1 | 1<<(rules.Width-1)
	if j.well&^edges != 0 {
		return 4
	}
	return 2
}

// bestDrop returns the worth of the best straight drop of a piece, and of the
// stack that it leaves.
func (j judge) bestDrop(f *rules.Field, kind rules.Kind) int {
	best := 2 * fatal
	for facing := range rules.Facing(4) {
		p := rules.Piece{Kind: kind, Facing: facing, Y: f.Top}
		if p.Canonical() != p {
			continue
		}
		low, _ := p.Bounds()
		for p.X -= low.X; f.Fits(p); p.X++ {
			after := *f
			worth := j.place(&after, position{Piece: f.Land(p)})
			best = max(best, worth+j.stack(&after))
		}
	}
	return best
}
