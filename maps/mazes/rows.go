package mazes

import (
	"slices"
	"strings"
	"unicode"
)

// row is one line of the picture in a file.
type row struct {
	line   int    // counted from 1
	indent int    // columns of margin that were cut from the left
	marks  []rune // without the margin or trailing blanks
	typed  int    // how many marks there were with the trailing blanks
}

// findRows cuts the picture out of a file, leaving behind the prose above and
// below it and the margin that all its rows share.
func findRows(text string) []row {
	lines := strings.Split(strings.ReplaceAll(text, "\u00a0", " "), "\n")
	first := slices.IndexFunc(lines, isPicture)
	if first < 0 {
		return nil
	}
	last := len(lines) - 1
	for !isPicture(lines[last]) {
		last--
	}
	for first > 0 && continues(lines[first-1], lines[first]) {
		first--
	}
	for last+1 < len(lines) && continues(lines[last+1], lines[last]) {
		last++
	}
	lines = lines[first : last+1]

	indent := len(text)
	for _, line := range lines {
		if strings.TrimSpace(line) != "" {
			indent = min(indent, len(line)-len(strings.TrimLeft(line, " \t")))
		}
	}
	rows := make([]row, len(lines))
	for i, line := range lines {
		line = line[min(indent, len(line)):]
		marks := []rune(strings.TrimRightFunc(line, unicode.IsSpace))
		rows[i] = row{first + i + 1, indent, marks, len(marks) + len(line) - len(strings.TrimRight(line, " "))}
	}
	return rows
}

// isPicture tells a row of a maze, even one with a few wrong marks, from prose
// such as "## My maze".
func isPicture(line string) bool {
	scenery, strange := 0, 0
	for _, r := range line {
		switch {
		case r == '#' || r == '.':
			scenery++
		case !unicode.IsSpace(r) && !strings.ContainsRune(knownMarks, unicode.ToUpper(r)):
			strange++
		}
	}
	return strange == 0 && scenery >= 2 || scenery >= 4*strange && scenery >= 4
}

// continues reports whether a line with too few marks to be told from prose, such
// as "  G  ", is the next row of a maze that has no wall along that edge.
func continues(line, edge string) bool {
	return !strings.Contains(edge, "#") && strings.TrimSpace(line) != "" && strings.Trim(line, "#. \tPGpg") == ""
}

// usualWidth returns the width that the author meant. Editors trim rows that end
// in spaces, and a slip can make one too long, so neither the first row nor the
// longest will do. It is the commonest length of rows that start with a wall, or
// any greater length that several rows share.
func usualWidth(rows []row) int {
	const several = 3
	all, walled := map[int]int{}, map[int]int{}
	commonest, shared, longest := 0, 0, 0
	for _, r := range rows {
		n := len(r.marks)
		longest = max(longest, n)
		if all[n]++; all[n] >= several {
			shared = max(shared, n)
		}
		if n > 0 && r.marks[0] == '#' {
			if walled[n]++; walled[n] > walled[commonest] || walled[n] == walled[commonest] && n > commonest {
				commonest = n
			}
		}
	}
	if commonest == 0 {
		return longest
	}
	return max(commonest, shared)
}

// Resembles scores a text by the share of its lines that are rows with walls.
func Resembles(text string) int {
	lines, walled := 0, 0
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) != "" {
			lines++
		}
		if strings.Contains(line, "#") && isPicture(line) {
			walled++
		}
	}
	if walled < 2 {
		return 0
	}
	return 50 + 50*walled/lines
}
