package rules

// Rotation is a turn, in clockwise quarters.
type Rotation uint8

// The rotations.
const (
	Clockwise Rotation = iota + 1
	HalfTurn
	Anticlockwise
)

// The Super Rotation System's offsets for a clockwise turn out of each facing,
// in the order that they are tried. The turn back tries their opposites.
var (
	kicks = [4][5]Point{
		North: {{}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}},
		East:  {{}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
		South: {{}, {1, 0}, {1, 1}, {0, -2}, {1, -2}},
		West:  {{}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
	}
	longKicks = [4][5]Point{
		North: {{}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}},
		East:  {{}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}},
		South: {{}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}},
		West:  {{}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}},
	}
	// A half turn has the one kick that Jstris gives it.
	halfKicks = [4][2]Point{
		North: {{}, {0, 1}},
		East:  {{}, {1, 0}},
		South: {{}, {0, -1}},
		West:  {{}, {-1, 0}},
	}
)

// lastTest is the kick that makes any T-spin a full one.
const lastTest = 5

// Kicks returns the offsets that a turn tries, in order. Each is to be multiplied by sign.
func Kicks(kind Kind, from Facing, by Rotation) (offsets []Point, sign int) {
	table := &kicks
	if kind == I {
		table = &longKicks
	}
	switch by {
	case HalfTurn:
		return halfKicks[from][:], 1
	case Anticlockwise:
		return table[(from+3)%4][:], -1
	}
	return table[from][:], 1
}

// Turn returns a piece after a rotation, and which test it passed, from 1 for
// no kick. If none fits, it returns the piece as it was, and 0.
func (f *Field) Turn(p Piece, by Rotation) (turned Piece, kickTest int) {
	turned = p
	turned.Facing = (p.Facing + Facing(by)) % 4
	offsets, sign := Kicks(p.Kind, p.Facing, by)
	for i, offset := range offsets {
		if kicked := turned.Moved(sign*offset.X, sign*offset.Y); f.Fits(kicked) {
			return kicked, i + 1
		}
	}
	return p, 0
}

// Spin is the kind of T-spin with which a piece locks.
type Spin uint8

// The spins.
const (
	NoSpin Spin = iota
	MiniSpin
	FullSpin
)

// Spin judges a piece that is about to lock. test is from the turn that put it
// there, or 0 if it has moved since.
func (f *Field) Spin(p Piece, kickTest int) Spin {
	if p.Kind != T || kickTest == 0 {
		return NoSpin
	}
	// Clockwise from the top left, so corners n and n+1 flank the point in facing n.
	corners := [4]Point{{0, 2}, {2, 2}, {2, 0}, {0, 0}}
	solid, front := 0, 0 // filled corners: all, and those beside the point
	for i := range Facing(4) {
		if c := corners[(p.Facing+i)%4]; f.Solid(p.X+c.X, p.Y+c.Y) {
			solid++
			if i < 2 {
				front++
			}
		}
	}
	switch {
	case solid < 3:
		return NoSpin
	case front == 2 || kickTest == lastTest:
		return FullSpin
	}
	return MiniSpin
}
