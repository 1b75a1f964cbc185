package boards

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps"
)

// dropHeading returns the rows, without the titles and the size above them. A line
// that might be a faulty row stays, and so is reported.
func dropHeading(lines []line) ([]line, error) {
	usual := usualRow(lines)
	inDigits := usual.inDigits()
	first := slices.IndexFunc(lines, func(l line) bool {
		foreign := inDigits && l.cells.Count(isLetter) > 0
		fills := len(l.cells.TrimEnd()) <= len(usual.cells) && len(l.cells) >= len(usual.cells.TrimEnd())
		return fills && l.isRow() && !foreign
	})
	if first < 0 {
		return lines, nil
	}
	for first < len(lines)-1 && isDashedTitle(lines[first], lines[first+1:]) {
		first++
	}
	rows := lines[first:]
	if rows[0].separated && len(rows) > 1 && describe(rows[1:]).hasSize(sizeIn(rows[0])) {
		return nil, core.ErrorAt(rows[0].number, 0,
			"this could be the board's size or a row: put # before a size, or write a row without separators")
	}
	board := describe(rows)
	for i, l := range lines[:first] {
		size := sizeIn(l)
		switch {
		case board.hasSize(size):
		case len(size) > 1 && len(size) < board.width-1:
			return nil, core.ErrorAt(l.number, 0, "this looks like a size, but the board has %d rows of %d (a note starts with #)",
				board.height, board.width)
		case board.mayHaveRow(l):
			return lines[i:], nil
		}
	}
	return rows, nil
}

// isDashedTitle tells a date, an underline or a name with a dash from a row that has
// dashes for its empty places.
func isDashedTitle(l line, below []line) bool {
	hasDash := func(l line) bool { return strings.ContainsAny(l.chars.String(), "-_") }
	if !hasDash(l) || slices.ContainsFunc(below, hasDash) {
		return false
	}
	board := describe(below)
	if l.cells.Count(isLetter) > 0 {
		return board.unlikelyStars(l) > 1
	}
	return l.cells.Count(isDigit) == 0 || !board.inDigits
}

// size is the numbers of a line that might give a board's size: the side of a square,
// or the two sides in either order and perhaps the number of colours.
type size []int

func sizeIn(l line) size {
	if l.filled() < len(l.cells.Trim()) {
		return nil // a row with empty places in it
	}
	var numbers size
	for _, word := range l.writtenWords() {
		text := strings.ReplaceAll(strings.ToLower(word.String()), "×", "x")
		for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == 'x' }) {
			n, err := strconv.Atoi(part)
			if err != nil || n < 1 || len(numbers) == 3 {
				return nil
			}
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// description is what the lines above some rows are compared with.
type description struct {
	width, height, indent int
	inDigits              bool
	stars                 map[rune]bool
}

func describe(rows []line) description {
	usual := usualRow(rows)
	from, to := span(rows)
	d := description{
		width:    min(to, len(usual.cells)) - from,
		height:   len(rows),
		indent:   usual.chars.Indent(),
		inDigits: usual.inDigits(),
		stars:    map[rune]bool{},
	}
	for _, row := range rows {
		for _, c := range row.cells {
			if isStar(c.Plain) {
				d.stars[c.Plain] = true
			}
		}
	}
	return d
}

// knows reports whether a symbol is one of the board's kind of star.
func (d description) knows(r rune) bool { return d.stars[r] || d.inDigits && isDigit(r) }

func (d description) hasSize(s size) bool {
	switch {
	case len(s) == 0, len(s) == 3 && s[2] < len(d.stars):
		return false
	case len(s) == 1:
		return d.width == d.height && s[0] == d.width
	}
	return s[0] == d.width && s[1] == d.height || s[0] == d.height && s[1] == d.width
}

// mayHaveRow reports whether a line above the board might be a row of it, with a slip
// or with blanks for its empty places.
func (d description) mayHaveRow(l line) bool {
	stars := l.cells.Count(isStar)
	known := l.cells.Count(d.knows)
	dots := l.chars.Count(func(r rune) bool { return r == empty })
	loneStars := l.countLone(d.knows)
	switch {
	case 2*loneStars > len(l.writtenWords()), loneStars > 0 && l.inTable && len(l.words) >= d.width:
		return true
	case l.wordy && l.mixedCase():
		return false
	case 2*(known+dots) > l.filled():
		return true
	case d.inDigits || l.inDigits() || l.mixedCase():
		// Digits among nothing but punctuation are no title.
		return known > 0 && l.cells.Count(unicode.IsLetter) == 0 && l.filled() <= d.width
	case stars == 0:
		// Pictures are neither words nor an underline, and may stand for stars.
		pictures := l.cells.Count(func(r rune) bool { return unicode.Is(unicode.So, r) && !maps.IsWall(r) })
		return pictures > 0 && l.filled() == d.width
	case l.filled() > d.width+1:
		return false
	case l.chars.Indent() > d.indent:
		return true
	}
	return d.unlikelyStars(l) <= 1
}

// unlikelyStars counts the different symbols of a line that would be surprising as
// colours. A word soon has several.
func (d description) unlikelyStars(l line) int {
	alphabetical := d.stars['A']
	unlikely := map[rune]bool{}
	for _, c := range l.cells {
		r := c.Plain
		likely := d.stars[r] || strings.ContainsRune(initials, r) || alphabetical && r < 'A'+MaxColors
		if unicode.IsLetter(r) && !likely {
			unlikely[r] = true
		}
	}
	return len(unlikely)
}
