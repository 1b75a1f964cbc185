package mazes

import (
	"slices"
	"strings"
	"unicode"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps"
)

// row is one line of a file.
type row struct {
	line  int // counted from 1
	chars maps.Chars
}

func (r row) isBlank() bool { return r.chars.Indent() == len(r.chars) }

// column returns where a tile stands in the line, which may have been trimmed before it.
func (r row) column(x int) int {
	if len(r.chars) == 0 {
		return x + 1
	}
	last := min(x, len(r.chars)-1)
	return r.chars[last].Column + x - last
}

// splitLines returns a file's lines. If it is a spreadsheet's export, they hold its cells.
func splitLines(text string) []row {
	var lines []row
	for line := range strings.Lines(text) {
		lines = append(lines, row{len(lines) + 1, maps.ReadLine(strings.TrimRight(line, "\r\n"))})
	}
	for _, separator := range ",;\t" {
		if table, ok := readTable(lines, separator); ok {
			return table
		}
	}
	return lines
}

// readTable takes the separators out of every line that has a mark or nothing in each
// cell. It fails unless there are enough of those for a maze.
func readTable(lines []row, separator rune) ([]row, bool) {
	table := slices.Clone(lines)
	rows := 0
	for i, line := range lines {
		if line.chars.Count(func(r rune) bool { return r == separator }) < MinSide-1 {
			continue
		}
		fields, err := line.chars.Fields(separator)
		cells := slices.Concat(fields...)
		if err != nil || len(cells) != len(fields) {
			continue
		}
		table[i].chars = cells
		if len(cells.Trim()) >= MinSide {
			rows++
		}
	}
	return table, rows >= MinSide
}

// findPicture returns the rows of the maze, without the prose above and below them.
func (s style) findPicture(lines []row) ([]row, error) {
	isPicture := func(r row) bool {
		// A row in quotes is kept, so that they are reported.
		quoted := strings.ContainsAny(r.chars.String(), `"'`)
		return s.isPicture(r.chars) || quoted && s.isBetweenWalls(r.chars)
	}
	first := slices.IndexFunc(lines, isPicture)
	if first < 0 {
		return nil, core.ErrorAt(0, 0, "there is no maze here: draw its walls with # and its dots with .")
	}
	last := len(lines) - 1
	for !isPicture(lines[last]) {
		last--
	}
	first, err := s.findEdge(lines, first, -1)
	if err != nil {
		return nil, err
	}
	last, err = s.findEdge(lines, last, +1)
	if err != nil {
		return nil, err
	}
	return lines[first : last+1], nil
}

// findEdge goes outwards from a row for as long as the next line belongs to the maze,
// although it has too few walls and dots to say so itself.
func (s style) findEdge(lines []row, edge, step int) (int, error) {
	for next := edge + step; next >= 0 && next < len(lines); next += step {
		if lines[next].isBlank() {
			continue
		}
		inner, outer := lines[edge].chars.Trim(), lines[next].chars.Trim()
		walls := inner.Count(s.isWall)
		marks := inner.Count(func(r rune) bool { return r != ' ' })
		closed := walls == len(inner) || walls == marks && isSpaced(inner)
		if closed || s.isProse(outer) {
			break
		}
		sameWidth := len(lines[next].chars.TrimEnd()) == len(lines[edge].chars.TrimEnd())
		touches := next == edge+step
		underline := strings.Trim(outer.String(), "-=_~* ") == ""
		// A row that is mostly wall, or has none, may well be the edge of its maze.
		mayBeEdge := walls == 0 || walls > len(inner)*3/4
		switch {
		case underline && mayBeEdge && sameWidth && touches:
			return 0, core.ErrorAt(lines[next].line, 0,
				"this could be a wall or an underline: draw a wall with #, or put an empty line between this and the maze")
		case underline && mayBeEdge:
			return edge, nil
		case touches && (sameWidth || !mayBeEdge || walls == 0 && s.isAllMarks(outer)):
		case sameWidth && !mayBeEdge:
		default:
			return edge, nil
		}
		edge = next
	}
	return edge, nil
}

func (s style) isAllMarks(line maps.Chars) bool {
	return !slices.ContainsFunc(line, func(c maps.Char) bool {
		_, known := s.mark(c.Plain)
		return !known || unicode.IsDigit(c.Plain)
	})
}

// isSpaced reports whether a blank follows each mark of a trimmed line.
func isSpaced(line maps.Chars) bool { return spacing([]row{{chars: line}}) > 1 }

// spacing returns the greatest number that divides the offset of every mark.
func spacing(rows []row) int {
	divisor := 0
	for _, r := range rows {
		for offset, c := range r.chars {
			for !c.IsBlank() && offset != 0 {
				divisor, offset = offset, divisor%offset
			}
		}
	}
	return divisor
}

// cutMargin removes the blanks that all rows start with.
func cutMargin(rows []row) {
	margin := maps.MaxBytes
	for _, r := range rows {
		if !r.isBlank() {
			margin = min(margin, r.chars.Indent())
		}
	}
	for i, r := range rows {
		rows[i].chars = r.chars[min(margin, len(r.chars)):]
	}
}

// closeUp removes the blanks that stand between all the marks of a maze, if its top
// row is a wall when they are gone.
func (s style) closeUp(rows []row) {
	step := spacing(rows)
	top := rows[0].chars.Trim()
	if step < 2 || 2*step*top.Count(s.isFrame) <= len(top) {
		return
	}
	for i, r := range rows {
		var marks maps.Chars
		for x := 0; x < len(r.chars); x += step {
			marks = append(marks, r.chars[x])
		}
		rows[i].chars = marks
	}
}

// isFrame reports whether a character can draw the top or bottom wall.
func (s style) isFrame(r rune) bool { return s.isWall(r) || strings.ContainsRune("+-=_", r) }
