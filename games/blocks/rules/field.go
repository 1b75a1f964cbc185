package rules

// The size of the field. The rows from Visible up are a buffer, which keeps its
// blocks.
const (
	Width   = 10
	Visible = 20
	Height  = 40
)

// Row has a bit for each filled cell; the lowest bit is the left column.
type Row uint16

// FullRow is a row with no gap.
const FullRow Row = 1<<Width - 1

// Field says which cells are filled. It is small, so a bot can copy it freely.
type Field struct {
	Rows [Height]Row
	// Top is the number of rows in the stack.
	Top int
}

// Solid reports whether a cell is filled, or is wall or floor.
func (f *Field) Solid(x, y int) bool {
	return x < 0 || x >= Width || y < 0 || y >= Height || f.Rows[y]>>x&1 != 0
}

// Fits reports whether a piece lies in the field and overlaps nothing.
func (f *Field) Fits(p Piece) bool {
	low, high := p.Bounds()
	if low.X < 0 || high.X >= Width || low.Y < 0 || high.Y >= Height {
		return false
	}
	rows := &p.shape().rows
	for y := low.Y; y <= high.Y; y++ {
		if f.Rows[y]&(rows[y-low.Y]<<low.X) != 0 {
			return false
		}
	}
	return true
}

// Slide returns where a piece stops if it keeps moving by dx, which is 1 or -1.
func (f *Field) Slide(p Piece, dx int) Piece {
	for f.Fits(p.Moved(dx, 0)) {
		p.X += dx
	}
	return p
}

// Land returns where a piece comes to rest if it falls straight down.
func (f *Field) Land(p Piece) Piece {
	p.Y = min(p.Y, f.Top) // there is nothing to hit above the stack
	for f.Fits(p.Moved(0, -1)) {
		p.Y--
	}
	return p
}

// Place fills the cells of a piece that fits, and returns how many rows that
// completes.
func (f *Field) Place(p Piece) (lines int) {
	low, high := p.Bounds()
	for y := low.Y; y <= high.Y; y++ {
		f.Rows[y] |= p.shape().rows[y-low.Y] << low.X
		if f.Rows[y] == FullRow {
			lines++
		}
	}
	f.Top = max(f.Top, high.Y+1)
	return lines
}

// Collapse removes the full rows, and moves down the rows above them.
func (f *Field) Collapse() {
	kept := 0
	for _, row := range f.Rows[:f.Top] {
		if row != FullRow {
			f.Rows[kept] = row
			kept++
		}
	}
	clear(f.Rows[kept:f.Top])
	f.Top = kept
}

// Stack is a Field that remembers what filled each cell.
type Stack struct {
	Field
	Kinds [Height][Width]Kind
}

// Place is [Field.Place], keeping the piece's kind.
func (s *Stack) Place(p Piece) (lines int) {
	for _, c := range p.Cells() {
		s.Kinds[c.Y][c.X] = p.Kind
	}
	return s.Field.Place(p)
}

// Collapse is [Field.Collapse], moving the kinds too.
func (s *Stack) Collapse() {
	for y := s.Top - 1; y >= 0; y-- {
		if s.Rows[y] == FullRow {
			copy(s.Kinds[y:], s.Kinds[y+1:])
			s.Kinds[Height-1] = [Width]Kind{}
		}
	}
	s.Field.Collapse()
}

// Raise pushes the stack up by a row of garbage with one hole. It reports false,
// and does nothing, if that would push a block out of the field.
func (s *Stack) Raise(hole int) bool {
	if s.Top == Height {
		return false
	}
	copy(s.Rows[1:], s.Rows[:s.Top])
	copy(s.Kinds[1:], s.Kinds[:s.Top])
	s.Top++
	s.Rows[0] = FullRow &^ (1 << hole)
	for x := range Width {
		s.Kinds[0][x] = Garbage
	}
	s.Kinds[0][hole] = None
	return true
}

// GarbageRows counts the rows of garbage that are still to be cleared.
func (s *Stack) GarbageRows() (n int) {
	for y, row := range s.Rows[:s.Top] {
		// With one hole to a row, one of any two cells is garbage.
		if row != FullRow && (s.Kinds[y][0] == Garbage || s.Kinds[y][1] == Garbage) {
			n++
		}
	}
	return n
}
