package mazes

import (
	"fmt"
	"slices"
	"strings"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps"
)

// The limits of a maze.
const (
	MinSide   = 3
	MaxSide   = 200
	MaxGhosts = 4
)

// Mark is what is drawn on a tile. Its value is its character in canonical text.
type Mark byte

// The marks.
const (
	WallMark      Mark = '#'
	EmptyMark     Mark = ' '
	DotMark       Mark = '.'
	EnergizerMark Mark = 'o'
	HeroMark      Mark = 'P'
	GhostMark     Mark = 'G'
	FruitMark     Mark = 'F'
	DoorMark      Mark = '-'
	NoUpMark      Mark = '^'
	NoUpDotMark   Mark = ':'

	allMarks = "# .oPGF-^:"
)

// sizeLine starts the canonical text of a plan whose rows alone would be misread.
const sizeLine = "size %dx%d\n"

// Plan is a maze as it is drawn. It may be changed, and need not be playable.
type Plan struct {
	W, H  int
	Marks []Mark // row by row

	// source is where the rows stood in the player's file, if they came from one.
	source []row
}

// Encode returns the plan's canonical text: its marks, a row to a line.
func (p *Plan) Encode() string {
	var text strings.Builder
	for marks := range slices.Chunk(p.Marks, p.W) {
		text.WriteString(string(marks) + "\n")
	}
	rows := text.String()
	// Blank edges, for one, would be taken for a margin.
	if read, err := Decode(rows); err != nil || read.W != p.W || !slices.Equal(read.Marks, p.Marks) {
		return fmt.Sprintf(sizeLine, p.W, p.H) + rows
	}
	return rows
}

// Lint joins a [core.Mistake] for every reason that the plan cannot be played. The
// places are those of the text that it was decoded from, or else of its own rows.
func (p *Plan) Lint() error {
	_, err := p.Build()
	return err
}

// place returns the line and column of a tile.
func (p *Plan) place(tile Point) (line, column int) {
	if tile.Y >= len(p.source) {
		return tile.Y + 1, tile.X + 1
	}
	return p.source[tile.Y].line, p.source[tile.Y].column(tile.X)
}

var parsed maps.Cache[*Maze]

// Parse builds the maze of a canonical text, and reads nothing else. Callers share
// the result.
func Parse(text string) (*Maze, error) {
	return parsed.Get(text, func(text string) (*Maze, error) {
		plan, err := readCanonical(text)
		if err != nil {
			return nil, err
		}
		return plan.Build()
	})
}

func readCanonical(text string) (*Plan, error) {
	plan := &Plan{}
	width, height, rows, sized := cutSizeLine(text)
	for line := range strings.Lines(rows) {
		line = strings.TrimSuffix(line, "\n")
		if plan.H == 0 {
			plan.W = len(line)
		}
		plan.H++
		if len(line) != plan.W || strings.Trim(line, allMarks) != "" {
			return nil, core.Errorf("row %d of the stored maze is not in canonical form", plan.H)
		}
		if err := checkSize(0, plan.W, max(plan.H, MinSide)); err != nil {
			return nil, err
		}
		plan.Marks = append(plan.Marks, []Mark(line)...)
	}
	if sized && (width != plan.W || height != plan.H) {
		return nil, wrongSize(plan.W, plan.H)
	}
	return plan, nil
}

// cutSizeLine returns the size that a text starts with, if it does, and the rest.
func cutSizeLine(text string) (width, height int, rest string, found bool) {
	if _, err := fmt.Sscanf(text, sizeLine, &width, &height); err != nil {
		return 0, 0, text, false
	}
	_, rest, _ = strings.Cut(text, "\n")
	return width, height, rest, true
}

func wrongSize(width, height int) error {
	return core.ErrorAt(1, 0, "the maze below is %dx%d: correct this size, or remove it", width, height)
}

func checkSize(line, width, height int) error {
	if min(width, height) < MinSide || max(width, height) > MaxSide {
		return core.ErrorAt(line, 0, "the maze is %dx%d; it must be from %dx%[3]d to %dx%[4]d", width, height, MinSide, MaxSide)
	}
	return nil
}

// Canonical turns a maze as a player wrote it into canonical text.
func Canonical(text string) (string, error) {
	plan, err := Decode(text)
	if err != nil {
		return "", err
	}
	return plan.Encode(), nil
}

// Check returns every reason that a maze, as a player wrote it, cannot be played.
func Check(text string) error {
	plan, err := Decode(text)
	if err != nil {
		return err
	}
	return plan.Lint()
}
