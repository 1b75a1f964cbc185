package mazes

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/runecade/runecade/maps"
)

var errVersion1 = errors.New("version 1 of the rules cannot read this maze")

// ParseVersion1 reads a maze in a record of version 1 of the rules, which holds the
// player's own text. It must go on accepting and refusing what it always has, even
// where [Decode] knows better. Callers share the result.
func ParseVersion1(text string) (*Maze, error) {
	if len(text) > maps.MaxBytes {
		return nil, errVersion1
	}
	rows := findRowsVersion1(text)
	width := usualWidth(extentsVersion1(rows))
	filled := slices.DeleteFunc(slices.Clone(rows), func(row string) bool { return extentVersion1(row).isGap(width) })
	maze, err := buildVersion1(filled, width)
	if err != nil && len(filled) < len(rows) {
		return buildVersion1(rows, width)
	}
	return maze, err
}

func buildVersion1(rows []string, width int) (*Maze, error) {
	const minSide, maxSide, maxGhosts = 5, 200, 4
	if min(width, len(rows)) < minSide || max(width, len(rows)) > maxSide {
		return nil, errVersion1
	}
	extents := extentsVersion1(rows)
	var text strings.Builder
	for y, row := range rows {
		if misfit(extents, y, width) {
			return nil, errVersion1
		}
		marks := strings.ToUpper(strings.TrimRightFunc(row, unicode.IsSpace))
		if strings.Trim(marks, marksVersion1) != "" {
			return nil, errVersion1
		}
		text.WriteString(strings.ReplaceAll(marks, "O", "o") + strings.Repeat(" ", width-len(marks)) + "\n")
	}
	if ghosts := strings.Count(text.String(), "G"); ghosts < 1 || ghosts > maxGhosts {
		return nil, errVersion1
	}
	return Parse(text.String())
}

const marksVersion1 = "#. PGO-F^:"

// findRowsVersion1 cuts the picture out of a file, without the prose above and below
// it and the margin that all its rows share.
func findRowsVersion1(text string) []string {
	lines := strings.Split(strings.ReplaceAll(text, "\u00a0", " "), "\n")
	first := slices.IndexFunc(lines, isPictureVersion1)
	if first < 0 {
		return nil
	}
	last := len(lines) - 1
	for !isPictureVersion1(lines[last]) {
		last--
	}
	continues := func(line, edge string) bool {
		return !strings.Contains(edge, "#") && strings.TrimSpace(line) != "" && strings.Trim(line, "#. \tPGpg") == ""
	}
	for first > 0 && continues(lines[first-1], lines[first]) {
		first--
	}
	for last+1 < len(lines) && continues(lines[last+1], lines[last]) {
		last++
	}
	rows := lines[first : last+1]
	indent := len(text)
	for _, row := range rows {
		if strings.TrimSpace(row) != "" {
			indent = min(indent, len(row)-len(strings.TrimLeft(row, " \t")))
		}
	}
	for i, row := range rows {
		rows[i] = row[min(indent, len(row)):]
	}
	return rows
}

func isPictureVersion1(line string) bool {
	scenery, strange := 0, 0
	for _, r := range line {
		switch {
		case r == '#' || r == '.':
			scenery++
		case !unicode.IsSpace(r) && !strings.ContainsRune(marksVersion1, unicode.ToUpper(r)):
			strange++
		}
	}
	return strange == 0 && scenery >= 2 || scenery >= 4*strange && scenery >= 4
}

func extentVersion1(row string) extent {
	marks := len([]rune(strings.TrimRightFunc(row, unicode.IsSpace)))
	spaces := len(row) - len(strings.TrimRight(row, " "))
	return extent{marks: marks, typed: marks + spaces, walled: strings.HasPrefix(row, "#")}
}

func extentsVersion1(rows []string) []extent {
	extents := make([]extent, len(rows))
	for i, row := range rows {
		extents[i] = extentVersion1(row)
	}
	return extents
}
