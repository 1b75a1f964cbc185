package rules

import (
	"iter"
	"math/bits"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/boards"
)

// The limits of a board.
const (
	MaxSize   = boards.MaxSize
	MaxColors = boards.MaxColors
)

// Color is a star's colour, from 1 to MaxColors, or None.
type Color uint8

// None is the colour of an empty place.
const None Color = 0

// Point is a place on a board, counted from 0 at the bottom left.
type Point struct{ X, Y int }

// Set is a set of places: a bit for each row of each column.
type Set [MaxSize]uint32

// Has reports whether p, which may be anywhere, is in the set.
func (s *Set) Has(p Point) bool {
	return uint(p.X) < MaxSize && uint(p.Y) < MaxSize && s[p.X]>>p.Y&1 != 0
}

// Add puts p in the set.
func (s *Set) Add(p Point) { s[p.X] |= 1 << p.Y }

// Len returns how many places the set has.
func (s *Set) Len() int {
	n := 0
	for _, column := range s {
		n += bits.OnesCount32(column)
	}
	return n
}

// Counts holds a number of stars for each Color.
type Counts [MaxColors + 1]int16

// Total returns the number of stars of all colours.
func (c *Counts) Total() int {
	total := 0
	for _, n := range c {
		total += int(n)
	}
	return total
}

// Board is a grid of stars, each resting on the floor or on another star. It is
// a plain value: it can be copied and compared.
type Board struct {
	W, H    int
	columns [MaxSize][MaxSize]Color
}

// ParseBoard reads a board from canonical text. Stars with nothing under them fall, and
// empty columns close if closing is set.
func ParseBoard(text string, closing bool) (Board, error) {
	rows, err := boards.Parse(text)
	if err != nil {
		return Board{}, err
	}
	return settle(rows, closing), nil
}

func settle(rows boards.Board, closing bool) Board {
	b := Board{W: len(rows[0]), H: len(rows)}
	for i, row := range rows {
		for x, color := range row {
			b.columns[x][b.H-1-i] = Color(color)
		}
	}
	b.Remove(&Set{}, closing)
	return b
}

// Random deals a full board that has a move.
func (z Size) Random(random *core.Rand, colors int) Board {
	b := Board{W: z.W, H: z.H}
	for !b.HasMove() {
		for i := range z.W * z.H {
			b.columns[i/z.H][i%z.H] = Color(1 + random.Intn(colors))
		}
	}
	return b
}

// String returns the board as text that ParseBoard reads.
func (b *Board) String() string {
	var text []byte
	for y := b.H - 1; y >= 0; y-- {
		for x := range b.W {
			text = append(text, ".123456789"[b.columns[x][y]])
		}
		text = append(text, '\n')
	}
	return string(text)
}

// At returns the colour at p, which may be anywhere.
func (b *Board) At(p Point) Color {
	if uint(p.X) >= MaxSize || uint(p.Y) >= MaxSize {
		return None
	}
	return b.columns[p.X][p.Y]
}

// Height returns the number of stars in column x.
func (b *Board) Height(x int) int {
	y := 0
	for b.At(Point{x, y}) != None {
		y++
	}
	return y
}

// Stars yields every star in reading order, from the top left.
func (b *Board) Stars() iter.Seq2[Point, Color] {
	return func(yield func(Point, Color) bool) {
		for y := b.H - 1; y >= 0; y-- {
			for x := range b.W {
				if color := b.columns[x][y]; color != None && !yield(Point{x, y}, color) {
					return
				}
			}
		}
	}
}

// Counts returns the number of stars of each colour.
func (b *Board) Counts() Counts {
	var counts Counts
	for _, color := range b.Stars() {
		counts[color]++
	}
	return counts
}

// Left returns the number of stars.
func (b *Board) Left() int {
	counts := b.Counts()
	return counts.Total()
}

// Group returns the star at p and all of its colour that it touches, edge to
// edge, directly or through each other.
func (b *Board) Group(p Point) Set {
	var group Set
	if color := b.At(p); color != None {
		b.floodFill(&group, p, color)
	}
	return group
}

func (b *Board) floodFill(group *Set, p Point, color Color) {
	group.Add(p)
	for _, next := range [...]Point{{p.X - 1, p.Y}, {p.X + 1, p.Y}, {p.X, p.Y - 1}, {p.X, p.Y + 1}} {
		if b.At(next) == color && !group.Has(next) {
			b.floodFill(group, next, color)
		}
	}
}

// Moves returns the first star, in reading order, of each group that can be
// popped.
func (b *Board) Moves() []Point {
	var moves []Point
	var seen Set
	for p, color := range b.Stars() {
		if !seen.Has(p) && b.paired(p) {
			b.floodFill(&seen, p, color)
			moves = append(moves, p)
		}
	}
	return moves
}

// FirstMove returns the first of Moves, if there is one.
func (b *Board) FirstMove() (Point, bool) {
	for p := range b.Stars() {
		if b.paired(p) {
			return p, true
		}
	}
	return Point{}, false
}

// HasMove reports whether any group can be popped.
func (b *Board) HasMove() bool {
	_, ok := b.FirstMove()
	return ok
}

// paired reports whether the star at p has one of its colour to the right or below.
func (b *Board) paired(p Point) bool {
	color := b.At(p)
	return b.At(Point{p.X + 1, p.Y}) == color || b.At(Point{p.X, p.Y - 1}) == color
}

// Remove takes stars away and lets the rest fall. If closing is set, columns
// then move left to fill the empty ones.
func (b *Board) Remove(gone *Set, closing bool) {
	to := 0
	for x := range b.W {
		var column [MaxSize]Color
		height := 0
		for y, color := range b.columns[x][:b.H] {
			if color != None && gone[x]>>y&1 == 0 {
				column[height] = color
				height++
			}
		}
		if height > 0 || !closing {
			b.columns[to] = column
			to++
		}
	}
	clear(b.columns[to:b.W])
}

// pairColor returns a colour that has two stars or more, or None.
func (b *Board) pairColor() Color {
	for color, n := range b.Counts() {
		if n >= 2 {
			return Color(color)
		}
	}
	return None
}

// shuffle rearranges the stars within the board's outline so that there is a
// move. The columns must be closed, and there must be a pairColor.
func (b *Board) shuffle(random *core.Rand) {
	var stars []*Color
	for p := range b.Stars() {
		stars = append(stars, &b.columns[p.X][p.Y])
	}
	for i := len(stars) - 1; i > 0; i-- {
		j := random.Intn(i + 1)
		*stars[i], *stars[j] = *stars[j], *stars[i]
	}
	if b.HasMove() {
		return
	}
	// The shuffle made no pair, so swap two stars of one colour into the corner.
	pair := b.pairColor()
	corner, beside := &b.columns[0][0], &b.columns[0][1]
	if *beside == None {
		beside = &b.columns[1][0]
	}
	for _, place := range []*Color{corner, beside} {
		for _, star := range stars {
			if *place != pair && *star == pair && star != corner && star != beside {
				*place, *star = *star, *place
			}
		}
	}
}
