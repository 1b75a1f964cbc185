package search

import "github.com/runecade/runecade/games/blocks/rules"

// spot is a placement in 16 bits. Its x and y are the piece's lowest column and row, so two
// facings that cover the same cells have the same x and y.
type spot uint16

func newSpot(kind rules.Kind, facing rules.Facing, x, y int, spin rules.Spin) spot {
	return spot(y) | spot(x)<<5 | spot(facing)<<9 | spot(kind)<<11 | spot(spin)<<14
}

func (s spot) y() int               { return int(s & 31) }
func (s spot) x() int               { return int(s >> 5 & 15) }
func (s spot) facing() rules.Facing { return rules.Facing(s >> 9 & 3) }
func (s spot) kind() rules.Kind     { return rules.Kind(s >> 11 & 7) }
func (s spot) spin() rules.Spin     { return rules.Spin(s >> 14) }

func spotOf(p Placement) spot {
	low, _ := p.Piece.Bounds()
	return newSpot(p.Piece.Kind, p.Piece.Canonical().Facing, low.X, low.Y, p.Spin)
}

func (s spot) placement() Placement {
	inset := shapes[s.kind()][s.facing()].inset
	return Placement{rules.Piece{Kind: s.kind(), Facing: s.facing(), X: s.x() - inset.X, Y: s.y() - inset.Y}, s.spin()}
}

// shape is a kind in one facing, measured from its lowest column and row.
type shape struct {
	cells   [4]rules.Point
	columns [4]uint32
	width   int
	inset   rules.Point  // from the corner of the rules' box
	twin    rules.Facing // the first facing that covers the same cells
	turns   [2]turn
}

// turn is a quarter turn, with the offsets that it tries.
type turn struct {
	to    rules.Facing
	kicks [5]rules.Point
}

// shapes is derived from the rules, by kind and facing.
var shapes = func() (all [8][4]shape) {
	for kind := rules.I; kind <= rules.L; kind++ {
		for facing := range rules.Facing(4) {
			all[kind][facing] = newShape(rules.Piece{Kind: kind, Facing: facing})
		}
	}
	return all
}()

func newShape(p rules.Piece) shape {
	low, high := p.Bounds()
	s := shape{width: high.X - low.X + 1, inset: low, twin: p.Canonical().Facing}
	s.cells = p.Moved(-low.X, -low.Y).Cells()
	for _, c := range s.cells {
		s.columns[c.X] |= 1 << c.Y
	}
	for i, by := range [...]rules.Rotation{rules.Clockwise, rules.Anticlockwise} {
		turned := rules.Piece{Kind: p.Kind, Facing: (p.Facing + rules.Facing(by)) % 4}
		turnedLow, _ := turned.Bounds()
		s.turns[i].to = turned.Facing
		offsets, sign := rules.Kicks(p.Kind, p.Facing, by)
		for test, offset := range offsets {
			s.turns[i].kicks[test] = rules.Point{X: sign*offset.X + turnedLow.X - low.X, Y: sign*offset.Y + turnedLow.Y - low.Y}
		}
	}
	return s
}
