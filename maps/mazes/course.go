package mazes

import (
	"embed"
	"strings"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps"
)

// The size of a course in tiles, which fills an 80x24 window. Its middle column is a
// corridor that both halves share.
const (
	CourseW      = 39
	CourseH      = 21
	CourseMiddle = CourseW / 2
)

const sleeperMark Mark = 'z'

const maxHalves = 16

// Side is one half of a course's maze.
type Side uint8

// The sides.
const (
	LeftSide Side = iota
	RightSide

	Sides // how many there are
)

// Other returns the opposite side.
func (s Side) Other() Side { return s ^ 1 }

// Place returns where a tile of a [Half] lies on this side.
func (s Side) Place(p Point) Point {
	if s == RightSide {
		p.X = CourseW - 1 - p.X
	}
	return p
}

// Half is one layout for a side, as it lies on the left.
type Half struct {
	Floor, Dots, Energizers, Sleepers []Point
	Prize                             Point
}

// Course is the layouts that the sides of a wide maze take in turn. It is never changed
// once built.
type Course []Half

//go:embed courses/*.txt
var courseFolder embed.FS

var (
	shippedCourses = maps.Shipped(courseFolder, "courses/*.txt")
	courseCache    maps.Cache[Course]
)

// Courses returns our own courses as text.
func Courses() []core.File { return shippedCourses() }

// ParseCourse reads layouts that stand side by side between bars. Each is drawn like the
// left half of a maze, middle column included, with z for a sleeper and F for the prize.
func ParseCourse(text string) (Course, error) { return courseCache.Get(text, parseCourse) }

func parseCourse(text string) (Course, error) {
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	count := strings.Count(lines[0], "|") - 1
	if len(lines) != CourseH || count < 1 || count > maxHalves {
		return nil, core.Errorf("a course has %d rows and from 1 to %d layouts", CourseH, maxHalves)
	}
	course := make(Course, count)
	for y, line := range lines {
		rows := strings.Split(strings.Trim(line, "|"), "|")
		for i := range course {
			if len(rows) != count || !course[i].readRow(y, rows[i]) {
				return nil, core.ErrorAt(y+1, 0, "layout %d has a faulty row", i+1)
			}
		}
	}
	for i, half := range course {
		if len(half.Dots) == 0 || half.Prize == (Point{}) {
			return nil, core.Errorf("layout %d needs a dot and a prize", i+1)
		}
	}
	return course, nil
}

// readRow reports whether the row is sound.
func (h *Half) readRow(y int, row string) bool {
	if y == 0 || y == CourseH-1 {
		return row == strings.Repeat(string(WallMark), CourseMiddle+1)
	}
	if len(row) != CourseMiddle+1 || Mark(row[CourseMiddle]) != EmptyMark {
		return false
	}
	for x, mark := range []Mark(row) {
		p := Point{x, y}
		switch mark {
		case WallMark:
			continue
		case DotMark:
			h.Dots = append(h.Dots, p)
		case EnergizerMark:
			h.Energizers = append(h.Energizers, p)
		case sleeperMark:
			h.Sleepers = append(h.Sleepers, p)
		case FruitMark:
			h.Prize = p
		case EmptyMark:
		default:
			return false
		}
		h.Floor = append(h.Floor, p)
	}
	return true
}

// Maze returns the walls that two of the course's layouts make. It holds no food.
func (c Course) Maze(left, right int) *Maze {
	m := &Maze{W: CourseW, H: CourseH, Tiles: make([]Tile, CourseW*CourseH)}
	for side, layout := range [Sides]int{left, right} {
		for _, p := range c[layout].Floor {
			m.Tiles[m.Index(Side(side).Place(p))].Ground = Floor
		}
	}
	return m
}
