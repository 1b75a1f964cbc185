package mazes

import (
	"slices"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps"
)

// Decode reads a maze as people write it. Its error joins a [core.Mistake] for each
// place that it cannot read, or could read in two ways.
func Decode(text string) (*Plan, error) {
	if err := maps.CheckSize(text, maps.MaxBytes); err != nil {
		return nil, err
	}
	lines := splitLines(text)
	if width, height, _, sized := cutSizeLine(text); sized {
		return decodeSized(lines[1:], width, height)
	}
	if line, found := findNumberedMaze(lines); found {
		return nil, core.ErrorAt(line, 0, "this looks like a maze drawn in numbers, whose meanings differ from program to program: "+
			"draw walls with #, dots with ., energizers with o, the player with P and ghosts with G (for a board, name the game: --game stars)")
	}
	s := findStyle(lines)
	rows, err := s.findPicture(lines)
	if err != nil {
		return nil, err
	}
	cutMargin(rows)
	s.closeUp(rows)
	if err := s.readFrame(rows); err != nil {
		return nil, err
	}
	width := s.width(rows)
	filled := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return s.extent(r).isGap(width) })
	plan, err := s.draw(filled, width)
	if len(filled) < len(rows) && (err != nil || plan.Lint() != nil) {
		// An empty line may be a corridor of spaces that an editor trimmed.
		if whole, err := s.draw(rows, width); err == nil && whole.Lint() == nil {
			return whole, nil
		}
	}
	return plan, err
}

// decodeSized reads the lines below a size, where every blank counts and nothing is a
// title. An editor may still have trimmed them.
func decodeSized(lines []row, width, height int) (*Plan, error) {
	if err := checkSize(1, width, height); err != nil {
		return nil, err
	}
	for len(lines) > height && lines[len(lines)-1].isBlank() {
		lines = lines[:len(lines)-1]
	}
	longest := 0
	for _, line := range lines {
		longest = max(longest, len(line.chars.TrimEnd()))
	}
	if longest > width || len(lines) != height {
		return nil, wrongSize(longest, len(lines))
	}
	var mistakes maps.Mistakes
	plan := style(WallMark).readMarks(lines, width, &mistakes)
	if err := mistakes.Err(); err != nil {
		return nil, err
	}
	return plan, nil
}

// readFrame turns a top or bottom row such as "+---+" into walls. A dash within such a
// maze could then be a wall as well as a door.
func (s style) readFrame(rows []row) error {
	dashed := false
	for _, r := range []row{rows[0], rows[len(rows)-1]} {
		hasOwnWalls := r.chars.Count(s.draws) > 0
		if hasOwnWalls || 2*r.chars.Count(s.isFrame) <= len(r.chars.Trim()) {
			continue
		}
		for x, c := range r.chars {
			dashed = dashed || c.Plain == '-'
			if s.isFrame(c.Plain) {
				r.chars[x].Plain = rune(WallMark)
			}
		}
	}
	for _, r := range rows {
		x := slices.IndexFunc(r.chars, func(c maps.Char) bool { return c.Plain == '-' })
		if dashed && x >= 0 && s != asciiLines {
			return core.ErrorAt(r.line, r.column(x), "%q could be a door or a wall, as the edge is drawn with it: draw walls with #", r.chars[x].Typed)
		}
	}
	return nil
}

func (s style) extent(r row) extent {
	marks := len(r.chars.TrimEnd())
	return extent{marks: marks, typed: len(r.chars), walled: marks > 0 && s.isWall(r.chars[0].Plain)}
}

func (s style) extents(rows []row) []extent {
	extents := make([]extent, len(rows))
	for i, r := range rows {
		extents[i] = s.extent(r)
	}
	return extents
}

func (s style) width(rows []row) int { return usualWidth(s.extents(rows)) }

// draw makes the plan of some rows.
func (s style) draw(rows []row, width int) (*Plan, error) {
	if err := checkSize(rows[0].line, width, len(rows)); err != nil {
		return nil, err
	}
	rows, width = s.thickenSide(rows, width)
	var mistakes maps.Mistakes
	extents := s.extents(rows)
	for y, r := range rows {
		if n := extents[y].marks; misfit(extents, y, width) {
			mistakes.Add(r.line, r.column(min(n, width)), "this row is %d marks long, but the maze is %d wide", n, width)
		}
	}
	plan := s.readMarks(rows, width, &mistakes)
	if err := mistakes.Err(); err != nil {
		return nil, err
	}
	return plan, nil
}

// thickenSide forgives a top or bottom wall that is one too long, as some well-known
// layouts have. If the right side is closed, a thicker wall there changes no corridor.
func (s style) thickenSide(rows []row, width int) ([]row, int) {
	overhangs := false
	for y, r := range rows {
		marks := r.chars.TrimEnd()
		isEdge := (y == 0 || y == len(rows)-1) && marks.Count(s.isWall) == len(marks)
		switch {
		case isEdge && len(marks) == width+1 && width < MaxSide:
			overhangs = true
		case len(marks) != width || !s.isWall(marks[width-1].Plain):
			return rows, width
		}
	}
	if !overhangs {
		return rows, width
	}
	thick := slices.Clone(rows)
	for y, r := range rows {
		thick[y].chars = slices.Concat(r.chars[:width], r.chars[width-1:width])
	}
	return thick, width + 1
}

func (s style) readMarks(rows []row, width int, mistakes *maps.Mistakes) *Plan {
	plan := &Plan{W: width, H: len(rows), Marks: slices.Repeat([]Mark{EmptyMark}, width*len(rows)), source: rows}
	firstAgent := -1
	for y, r := range rows {
		marks := r.chars.TrimEnd()
		for x, c := range marks[:min(width, len(marks))] {
			mark, known := s.mark(c.Plain)
			if !known {
				mistakes.Add(r.line, c.Column, "unknown mark %q (the marks are # . P G o - F ^ : and space)", c.Typed)
			}
			plan.Marks[y*width+x] = mark
			if c.Plain == '1' && firstAgent < 0 {
				firstAgent = y*width + x
			}
		}
	}
	// Layouts for teams number their agents, and have no P.
	if firstAgent >= 0 && !slices.Contains(plan.Marks, HeroMark) {
		plan.Marks[firstAgent] = HeroMark
	}
	return plan
}
