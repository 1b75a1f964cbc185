package boards

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

const empty = '.'

// line is a line of a file that is neither blank nor a comment.
type line struct {
	number int
	cells  []cell
	// wordy says that it has several words, and not all of one character.
	wordy bool
	// mixedCase says that it has both capitals and small letters.
	mixedCase bool
}

type cell struct {
	symbol rune // in upper case
	column int
}

func isDigit(r rune) bool  { return r >= '0' && r <= '9' }
func isLetter(r rune) bool { return r >= 'A' && r <= 'Z' }
func isSymbol(r rune) bool { return isDigit(r) || isLetter(r) || r == empty }

// isGap reports whether r may stand between stars, as it does in a spreadsheet's
// export.
func isGap(r rune) bool {
	return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == ',' || r == ';'
}

func split(text string) []line {
	var lines []line
	for i, raw := range strings.Split(width.Fold.String(text), "\n") {
		words := strings.FieldsFunc(raw, isGap)
		if len(words) == 0 || words[0][0] == '#' {
			continue
		}
		l := line{number: i + 1, mixedCase: raw != strings.ToUpper(raw) && raw != strings.ToLower(raw)}
		for column, r := range []rune(raw) {
			if !isGap(r) {
				l.cells = append(l.cells, cell{unicode.ToUpper(r), column + 1})
			}
		}
		l.wordy = len(words) > 1 && len(words) < len(l.cells)
		lines = append(lines, l)
	}
	return lines
}

func (l line) count(matches func(rune) bool) int {
	n := 0
	for _, c := range l.cells {
		if matches(c.symbol) {
			n++
		}
	}
	return n
}

// inDigits reports whether the line is written in digits rather than letters.
func (l line) inDigits() bool { return l.count(isDigit) > l.count(isLetter) }
