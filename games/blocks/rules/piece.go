package rules

// Kind is one of the seven pieces, or what else a cell of the field can hold.
type Kind uint8

// The kinds.
const (
	None Kind = iota
	I
	O
	T
	S
	Z
	J
	L
	Garbage
)

// Letters has the letter of each kind.
const Letters = ".IOTSZJLG"

// Letter returns the kind's letter.
func (k Kind) Letter() string { return Letters[k : k+1] }

// Facing counts a piece's clockwise quarter turns since it spawned.
type Facing uint8

// The facings, named for where the T points.
const (
	North Facing = iota
	East
	South
	West
)

// Point is a cell. X grows to the right and Y grows up.
type Point struct{ X, Y int }

// Piece is a piece somewhere on the field. It turns inside a square box, whose
// bottom left cell is at X, Y.
type Piece struct {
	Kind   Kind
	Facing Facing
	X, Y   int
}

// shape is a kind in one facing, within its box.
type shape struct {
	cells    [4]Point
	min, max Point
	rows     [4]Row // the cells from min, ready to test against a field
}

var shapes = [...][4]shape{
	I: facings(4, [4]Point{{0, 2}, {1, 2}, {2, 2}, {3, 2}}),
	O: facings(2, [4]Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}}),
	T: facings(3, [4]Point{{0, 1}, {1, 1}, {2, 1}, {1, 2}}),
	S: facings(3, [4]Point{{0, 1}, {1, 1}, {1, 2}, {2, 2}}),
	Z: facings(3, [4]Point{{1, 1}, {2, 1}, {0, 2}, {1, 2}}),
	J: facings(3, [4]Point{{0, 1}, {1, 1}, {2, 1}, {0, 2}}),
	L: facings(3, [4]Point{{0, 1}, {1, 1}, {2, 1}, {2, 2}}),
}

func facings(side int, cells [4]Point) (all [4]shape) {
	for facing := range all {
		s := shape{cells: cells, min: Point{side, side}}
		for _, c := range cells {
			s.min = Point{min(s.min.X, c.X), min(s.min.Y, c.Y)}
			s.max = Point{max(s.max.X, c.X), max(s.max.Y, c.Y)}
		}
		for i, c := range cells {
			s.rows[c.Y-s.min.Y] |= 1 << (c.X - s.min.X)
			cells[i] = Point{c.Y, side - 1 - c.X}
		}
		all[facing] = s
	}
	return all
}

// Spawn returns a new piece, lying just above the visible field.
func Spawn(kind Kind) Piece {
	s := &shapes[kind][North]
	return Piece{Kind: kind, X: (Width - s.max.X - 1) / 2, Y: Visible - s.min.Y}
}

func (p Piece) shape() *shape { return &shapes[p.Kind][p.Facing] }

// Moved returns the piece a number of cells to the right and up.
func (p Piece) Moved(dx, dy int) Piece {
	p.X, p.Y = p.X+dx, p.Y+dy
	return p
}

// Cells returns the cells that the piece covers.
func (p Piece) Cells() [4]Point {
	cells := p.shape().cells
	for i, c := range cells {
		cells[i] = Point{p.X + c.X, p.Y + c.Y}
	}
	return cells
}

// Bounds returns the piece's lowest and highest column and row.
func (p Piece) Bounds() (low, high Point) {
	s := p.shape()
	return Point{p.X + s.min.X, p.Y + s.min.Y}, Point{p.X + s.max.X, p.Y + s.max.Y}
}

// Canonical returns the piece that covers the same cells with the fewest
// clockwise turns, so that equal placements compare equal.
func (p Piece) Canonical() Piece {
	own := p.shape()
	for facing := range p.Facing {
		if twin := &shapes[p.Kind][facing]; twin.rows == own.rows {
			p.Facing = facing
			return p.Moved(own.min.X-twin.min.X, own.min.Y-twin.min.Y)
		}
	}
	return p
}
