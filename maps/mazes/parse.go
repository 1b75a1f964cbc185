package mazes

import (
	"cmp"
	"errors"
	"slices"
	"unicode"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps"
)

// The limits of a maze.
const (
	MinSide   = 5
	MaxSide   = 200
	MaxGhosts = 4
)

const (
	knownMarks = "#. PGO-F^:"
	maxFaults  = 20
)

// Parse reads a maze. Its error joins a [core.Mistake] for each mistake.
func Parse(text string) (*Maze, error) {
	if len(text) > maps.MaxBytes {
		return nil, core.ErrorAt(0, 0, "larger than the limit of %d KiB", maps.MaxBytes>>10)
	}
	rows := findRows(text)
	if rows == nil {
		return nil, core.ErrorAt(0, 0, "there is no maze here: draw its walls with # and its dots with .")
	}
	width := usualWidth(rows)
	// A line of spaces is a corridor, even if they were not counted with care.
	filled := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return len(r.marks) == 0 && 3*r.typed < 2*width })
	maze, err := build(filled, width)
	if err != nil && len(filled) < len(rows) {
		// An empty line may be a corridor of spaces that an editor trimmed.
		if maze, err := build(rows, width); err == nil {
			return maze, nil
		}
	}
	return maze, err
}

// builder turns rows into a maze, collecting faults as it goes.
type builder struct {
	Maze
	rows           []row
	heroes, fruits []Point
	faults         []core.Mistake
}

func build(rows []row, width int) (*Maze, error) {
	if min(width, len(rows)) < MinSide || max(width, len(rows)) > MaxSide {
		return nil, core.ErrorAt(rows[0].line, 0, "the maze is %dx%d; it must be from %dx%[3]d to %dx%[4]d",
			width, len(rows), MinSide, MaxSide)
	}
	b := builder{Maze: Maze{W: width, H: len(rows), Tiles: make([]Tile, width*len(rows))}, rows: rows}
	for i := range b.Tiles {
		b.readMark(b.Point(i))
	}
	b.checkCounts()
	if misfits := b.checkLengths(); !misfits && len(b.heroes) > 0 {
		b.survey()
	}
	if len(b.faults) > 0 {
		return nil, b.report()
	}
	return &b.Maze, nil
}

func (b *builder) readMark(p Point) {
	mark := ' '
	if marks := b.rows[p.Y].marks; p.X < len(marks) {
		mark = marks[p.X]
	}
	tile := Tile{Ground: Floor}
	switch unicode.ToUpper(mark) {
	case ' ':
	case '#':
		tile.Ground = Wall
	case '-':
		tile.Ground = Door
	case '.':
		tile.Food = Dot
	case 'O':
		tile.Food = Energizer
	case '^':
		tile.NoUp = true
	case ':':
		tile.NoUp, tile.Food = true, Dot
	case 'P':
		b.heroes = append(b.heroes, p)
	case 'G':
		b.Ghosts = append(b.Ghosts, p)
	case 'F':
		b.fruits = append(b.fruits, p)
	default:
		b.fault(p, "unknown mark %q (the marks are # . P G o - F ^ : and space)", mark)
		// Guess whichever ground is less likely to bring on further faults.
		if b.onEdge(p) {
			tile.Ground = Wall
		}
	}
	if tile.Food != Nothing {
		b.Dots++
	}
	b.Tiles[b.Index(p)] = tile
}

func (b *builder) checkCounts() {
	lack := func(missing bool, cause string) {
		if missing {
			b.fault(Point{}, "%s", cause)
		}
	}
	lack(len(b.heroes) == 0, "the maze has no P: mark where the player starts")
	lack(len(b.Ghosts) == 0, "the maze has no G: mark where one to four ghosts start")
	lack(b.Dots == 0, "the maze has no dot to eat")

	limit := func(places []Point, most int, mark rune) {
		for _, p := range places[min(most, len(places)):] {
			b.fault(p, "one %c too many: a maze has at most %d", mark, most)
		}
	}
	limit(b.heroes, 1, 'P')
	limit(b.Ghosts, MaxGhosts, 'G')
	limit(b.fruits, 1, 'F')
}

// checkLengths reports whether any row has the wrong length. A short row is
// taken to have lost trailing spaces, unless it starts with a wall and its
// neighbours are whole: then it is far more likely to have lost a mark.
func (b *builder) checkLengths() (misfits bool) {
	whole := func(y int) bool { return y < 0 || y >= b.H || b.rows[y].typed >= b.W }
	for y, r := range b.rows {
		n := len(r.marks)
		if n > b.W || n > 0 && !whole(y) && r.marks[0] == '#' && whole(y-1) && whole(y+1) {
			b.fault(Point{min(n, b.W), y}, "this row is %d marks long, but the maze is %d wide", n, b.W)
			misfits = true
		}
	}
	return misfits
}

func (b *builder) onEdge(p Point) bool { return p.X == 0 || p.Y == 0 || p.X == b.W-1 || p.Y == b.H-1 }

func (b *builder) fault(p Point, format string, args ...any) {
	r := b.rows[p.Y]
	b.faults = append(b.faults, core.Mistake{Line: r.line, Column: r.indent + p.X + 1, Cause: core.Errorf(format, args...)})
}

// report joins the first faults, in reading order.
func (b *builder) report() error {
	slices.SortStableFunc(b.faults, func(x, y core.Mistake) int { return cmp.Or(x.Line-y.Line, x.Column-y.Column) })
	var errs []error
	for _, fault := range b.faults[:min(len(b.faults), maxFaults)] {
		errs = append(errs, fault)
	}
	if more := len(b.faults) - maxFaults; more > 0 {
		errs = append(errs, core.ErrorAt(0, 0, "and %d more", more))
	}
	return errors.Join(errs...)
}

// Canonical returns a maze in the form that rules read.
func Canonical(text string) (string, error) { return text, Check(text) }

// Check returns every reason that a maze cannot be played.
func Check(text string) error {
	_, err := Parse(text)
	return err
}
