package mazes

import (
	"strings"
	"unicode"

	"github.com/runecade/runecade/maps"
)

// Resembles scores from 0 to 100 how much a text, faulty or not, looks like a maze.
func Resembles(text string) int {
	const numbered, leastWalled, mostWalled = 95, 50, 85
	if plan, err := Decode(text); err == nil && plan.isUnmistakable(text) {
		return 100
	}
	lines := splitLines(text)
	if _, found := findNumberedMaze(lines); found {
		return numbered
	}
	s := findStyle(lines)
	written, walled := 0, 0
	for _, line := range lines {
		if !line.isBlank() {
			written++
		}
		if line.chars.Count(s.draws) > 0 && (s.isPicture(line.chars) || s.isBetweenWalls(line.chars)) {
			walled++
		}
	}
	if walled < 2 {
		return 0
	}
	return leastWalled + (mostWalled-leastWalled)*walled/written
}

// isUnmistakable reports whether a plan has what sets it apart from a board whose
// colours happen to be marks.
func (p *Plan) isUnmistakable(text string) bool {
	marks := string(p.Marks)
	count := func(mark Mark) int { return strings.Count(marks, string(mark)) }
	walls := count(WallMark)
	if walls+count(DotMark)+count(EmptyMark) <= len(marks)*2/3 {
		return false
	}
	if walls > 0 {
		return walls < len(marks)
	}
	return strings.ContainsAny(text, "Pp") && count(GhostMark) > 0 && p.Lint() == nil
}

// isBetweenWalls reports whether a line has walls at both ends, even if it stands in
// quotes, as it does in a program.
func (s style) isBetweenWalls(line maps.Chars) bool {
	marks := []rune(strings.Trim(line.String(), " \t\"',[]"))
	return len(marks) >= MinSide && s.draws(marks[0]) && s.draws(marks[len(marks)-1]) && !s.isProse(line)
}

// findNumberedMaze returns the first line of a table of digits that is shaped like a
// maze: one digit goes around it, and parts the rest into narrow corridors.
func findNumberedMaze(lines []row) (line int, found bool) {
	const leastSide = 5
	var table []string
	for _, r := range lines {
		digits := strings.Map(func(c rune) rune {
			if strings.ContainsRune(" \t,;[]{}", c) {
				return -1
			}
			return c
		}, r.chars.String())
		if len(digits) < leastSide || strings.TrimFunc(digits, unicode.IsDigit) != "" {
			continue
		}
		if table == nil {
			line = r.line
		} else if len(digits) != len(table[0]) {
			return 0, false
		}
		table = append(table, digits)
	}
	return line, len(table) >= leastSide && hasCorridors(table)
}

func hasCorridors(table []string) bool {
	width, height := len(table[0]), len(table)
	wall := table[0][0]
	isOpen := func(x, y int) bool { return x < width && y < height && table[y][x] != wall }
	holes, open, wide := 0, 0, 0
	for y := range height {
		for x := range width {
			if !isOpen(x, y) {
				continue
			}
			open++
			if x == 0 || y == 0 || x == width-1 || y == height-1 {
				holes++
			}
			if isOpen(x+1, y) && isOpen(x, y+1) && isOpen(x+1, y+1) {
				wide++
			}
		}
	}
	edge := 2 * (width + height)
	return holes <= edge/10 && open >= width*height/4 && wide <= open/4
}
