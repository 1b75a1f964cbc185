package boards

import (
	"errors"
	"slices"

	"github.com/runecade/runecade/games/core"
)

// maxFaults keeps the report short when a file is not a board at all.
const maxFaults = 10

// Parse returns a board's rows, top first, with 0 for an empty place and 1 to
// MaxColors for a star. Its faults are [core.Mistake] values, joined.
func Parse(text string) ([][]uint8, error) {
	lines := split(text)
	if len(lines) == 0 {
		return nil, core.ErrorAt(0, 0, "no board here: it needs rows of digits or letters")
	}
	usual := usualRow(lines)
	lines = dropTitle(lines, usual)
	if faults := checkRows(lines, usual); len(faults) > 0 {
		return nil, errors.Join(faults...)
	}
	colors, err := assignColors(lines)
	if err != nil {
		return nil, err
	}
	rows := make([][]uint8, len(lines))
	for y, l := range lines {
		for _, c := range l.cells {
			rows[y] = append(rows[y], colors[c.symbol])
		}
	}
	return rows, nil
}

// usualRow returns the last line of the commonest length. Faults are measured
// against it, so that the odd line out gets the blame.
func usualRow(lines []line) line {
	votes, usual := map[int]int{}, lines[len(lines)-1]
	for _, l := range lines {
		if l.wordy {
			continue
		}
		if votes[len(l.cells)]++; votes[len(l.cells)] >= votes[len(usual.cells)] {
			usual = l
		}
	}
	return usual
}

// dropTitle skips the lines at the top that do not fit as rows and are mostly
// not in the board's symbols. A first row with a slip in it is kept, and so
// reported.
func dropTitle(lines []line, usual line) []line {
	fits := func(l line) bool {
		foreign := usual.inDigits() && l.count(isLetter) > 0
		return len(l.cells) == len(usual.cells) && !l.wordy && !foreign && l.count(isSymbol) == len(l.cells)
	}
	first := slices.IndexFunc(lines, fits)
	if first < 0 {
		return lines
	}
	used := map[rune]bool{empty: true}
	for _, l := range lines[first:] {
		for _, c := range l.cells {
			used[c.symbol] = true
		}
	}
	onBoard := func(r rune) bool { return used[r] || usual.inDigits() && isDigit(r) }
	for i, l := range lines[:first] {
		prose := l.wordy && l.mixedCase
		if !prose && 2*l.count(onBoard) > len(l.cells) {
			return lines[i:]
		}
	}
	return lines[first:]
}

func checkRows(lines []line, usual line) []error {
	if n := len(usual.cells); n > MaxSize {
		return []error{core.ErrorAt(usual.number, 0, "a row of %d is past the limit of %d stars", n, MaxSize)}
	}
	var faults []error
	for i, l := range lines {
		if i == MaxSize {
			return append(faults, core.ErrorAt(l.number, 0, "%d rows are past the limit of %d", len(lines), MaxSize))
		}
		if err := checkRow(l, usual); err != nil && len(faults) < maxFaults {
			faults = append(faults, err)
		}
	}
	isMixed := func(l line) bool { return l.mixedCase }
	if len(faults) == 0 && len(lines) > 1 && lines[0].mixedCase && !slices.ContainsFunc(lines[1:], isMixed) {
		return []error{core.ErrorAt(lines[0].number, 0, "this could be a title or a row: start a title with #, or write the row in one case")}
	}
	return faults
}

func checkRow(l, usual line) error {
	for _, c := range l.cells {
		switch {
		case !isSymbol(c.symbol):
			return core.ErrorAt(l.number, c.column, "%+q is not a star: use a digit, a letter or \".\"", c.symbol)
		case isLetter(c.symbol) && usual.inDigits():
			return core.ErrorAt(l.number, c.column, "the letter %c in a board of digits (a note starts with #)", c.symbol)
		}
	}
	switch {
	case l.wordy:
		return core.ErrorAt(l.number, 0, "uneven gaps: a star is one character, an empty place is \".\", and a note starts with #")
	case len(l.cells) != len(usual.cells):
		return core.ErrorAt(l.number, 0, "a row of %d, but line %d has %d (an empty place is \".\", and a note starts with #)",
			len(l.cells), usual.number, len(usual.cells))
	}
	return nil
}

// assignColors gives each symbol the colour that it names, and the rest, in
// alphabetical order, the colours left over.
func assignColors(lines []line) (map[rune]uint8, error) {
	var symbols []rune
	for _, l := range lines {
		for _, c := range l.cells {
			if c.symbol == empty || slices.Contains(symbols, c.symbol) {
				continue
			}
			if symbols = append(symbols, c.symbol); len(symbols) > MaxColors {
				return nil, core.ErrorAt(l.number, c.column, "%c is past the limit of %d colours", c.symbol, MaxColors)
			}
		}
	}
	slices.Sort(symbols)
	colors, taken := map[rune]uint8{}, [MaxColors + 1]bool{0: true}
	for _, symbol := range symbols {
		if color := namedColor(symbol); !taken[color] {
			colors[symbol], taken[color] = color, true
		}
	}
	for _, symbol := range symbols {
		if colors[symbol] == 0 {
			color := slices.Index(taken[:], false)
			colors[symbol], taken[color] = uint8(color), true
		}
	}
	return colors, nil
}

// Canonical returns a board in the form that rules read.
func Canonical(text string) (string, error) {
	_, err := Parse(text)
	return text, err
}
