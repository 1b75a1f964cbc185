// Package fumen reads and writes positions of the falling-block game, in the format in which its
// players share them: version 115 of fumen. It also reads and writes fields as rows of letters.
package fumen

import "slices"

// The size of a field, and the limits of a fumen.
const (
	Width  = 10
	Height = 23

	MaxPages = 2000
	// MaxComment counts characters after escaping, which makes six of a Chinese one.
	MaxComment = 4095
)

// Block is what fills a cell: nothing, the letter of a piece, or Garbage.
type Block byte

// The blocks that are no piece.
const (
	Empty   Block = 0
	Garbage Block = 'G'
)

// blocks is in the order of the format's numbers.
const blocks = "\x00ILOZTJSG"

// Row is a row of cells, from the left.
type Row [Width]Block

// Field is the cells of a page.
type Field struct {
	Rows [Height]Row // from the floor up
	// Below is the spare row under the floor, which comes up on a page that rises.
	Below Row
}

// Point is a cell. X grows to the right and Y grows up.
type Point struct{ X, Y int }

// Piece is a piece on a page, or none if its Kind is Empty.
type Piece struct {
	Kind  Block
	Turns int   // clockwise quarters since it spawned, 0 to 3
	At    Point // the cell that it turns around
}

// arms has the cells of each piece as it spawns, apart from the one that it turns around.
var arms = map[Block][3]Point{
	'I': {{-1, 0}, {1, 0}, {2, 0}},
	'O': {{1, 0}, {0, 1}, {1, 1}},
	'T': {{-1, 0}, {1, 0}, {0, 1}},
	'S': {{-1, 0}, {0, 1}, {1, 1}},
	'Z': {{1, 0}, {0, 1}, {-1, 1}},
	'J': {{-1, 0}, {1, 0}, {-1, 1}},
	'L': {{-1, 0}, {1, 0}, {1, 1}},
}

// Cells returns the cells that the piece covers.
func (p Piece) Cells() [4]Point {
	cells := [4]Point{3: p.At}
	for i, arm := range arms[p.Kind] {
		for range p.Turns {
			arm = Point{arm.Y, -arm.X}
		}
		cells[i] = Point{p.At.X + arm.X, p.At.Y + arm.Y}
	}
	return cells
}

func (p Piece) isInField() bool {
	cells := p.Cells()
	return !slices.ContainsFunc(cells[:], func(c Point) bool { return c.X < 0 || c.X >= Width || c.Y < 0 || c.Y >= Height })
}

// Page is one picture of a fumen.
type Page struct {
	Field   Field
	Piece   Piece
	Comment string

	// Lock says that the next page begins with the piece placed and full rows cleared. Only then
	// do Rise and Mirror count: the row from below comes up, and the field is turned over.
	Lock, Rise, Mirror bool
}

// Picture returns the field with the page's piece in it.
func (p *Page) Picture() Field {
	field := p.Field
	if p.Piece.Kind != Empty {
		for _, c := range p.Piece.Cells() {
			field.Rows[c.Y][c.X] = p.Piece.Kind
		}
	}
	return field
}

// sequel returns the field and the comment that the next page has, unless it changes them.
func (p *Page) sequel() Page {
	next := Page{Field: p.Field, Comment: p.Comment}
	if quiz, ok := ParseQuiz(p.Comment); ok {
		if p.Lock {
			quiz = quiz.after(p.Piece.Kind)
		}
		next.Comment = quiz.nextComment()
	}
	if !p.Lock {
		return next
	}
	next.Field = p.Picture()
	rows := next.Field.Rows[:]
	_ = slices.DeleteFunc(rows, func(row Row) bool { return !slices.Contains(row[:], Empty) }) // it blanks the rows that it frees
	if p.Rise {
		copy(rows[1:], rows)
		rows[0], next.Field.Below = next.Field.Below, Row{}
	}
	if p.Mirror {
		for y := range rows {
			slices.Reverse(rows[y][:])
		}
	}
	return next
}

const cellCount = Width * (Height + 1)

// cell returns a cell by its number in the format, which counts from the top left.
func (f *Field) cell(number int) *Block {
	if y := Height - 1 - number/Width; y >= 0 {
		return &f.Rows[y][number%Width]
	}
	return &f.Below[number%Width]
}
