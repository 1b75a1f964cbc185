package boards

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/runecade/runecade/maps"
)

// blank is the symbol of a spreadsheet's blank cell, until the margins are cut.
const blank = ' '

// line is a line of a file that is not blank.
type line struct {
	number int
	chars  maps.Chars
	// words are what stands between separators, blank cells included.
	words []maps.Chars
	// cells are its places. The plain form of each is a symbol, if it is valid.
	cells maps.Chars
	// inTable says that it has a spreadsheet's separators.
	inTable bool
	// separated says that each cell is a word of its own.
	separated bool
	// wordy says that it has several words, and not all of one character.
	wordy     bool
	badQuotes bool
}

func splitLines(text string) []line {
	var lines []line
	tabbed := false
	for i, raw := range strings.Split(text, "\n") {
		chars := maps.ReadLine(raw)
		trimmed := chars.Trim()
		isFence := strings.HasPrefix(trimmed.String(), "```") // of a board that was copied from a page
		if len(trimmed) > 0 && !isFence {
			lines = append(lines, line{number: i + 1, chars: chars})
			tabbed = tabbed || trimmed[0].Plain != '#' && strings.Contains(trimmed.String(), "\t")
		}
	}
	for i := range lines {
		lines[i].findWords(tabbed)
		lines[i].findCells()
	}
	return slices.DeleteFunc(lines, func(l line) bool { return l.filled() == 0 })
}

// findWords splits a line into a spreadsheet's cells, and those at any further gaps.
// A tab is a separator only in a file that has one within a row: elsewhere it indents.
func (l *line) findWords(tabbed bool) {
	text := l.chars.String()
	separator := rune(0)
	switch {
	case strings.Contains(text, ","):
		separator = ','
	case strings.Contains(text, ";"):
		separator = ';'
	case tabbed && strings.Contains(text, "\t"):
		separator = '\t'
	case strings.Contains(text, `"`):
		separator = ' '
	}
	l.inTable = separator != 0 && separator != ' '
	fields := []maps.Chars{l.chars}
	if separator != 0 {
		if cells, err := l.chars.Fields(separator); err == nil {
			fields = cells
		} else {
			l.badQuotes = true
		}
	}
	for _, field := range fields {
		if field.String() == string(blank) {
			l.words = append(l.words, field)
		} else {
			l.words = append(l.words, splitAtGaps(field)...)
		}
	}
}

func splitAtGaps(chars maps.Chars) []maps.Chars {
	var words []maps.Chars
	for len(chars) > 0 {
		end := slices.IndexFunc(chars, func(c maps.Char) bool { return c.IsBlank() || c.Plain == ',' || c.Plain == ';' })
		if end < 0 {
			return append(words, chars)
		}
		if end > 0 {
			words = append(words, chars[:end])
		}
		chars = chars[end+1:]
	}
	return words
}

func (l *line) findCells() {
	written := l.writtenWords()
	words := l.words
	if len(written) == 1 && len(written[0]) > 1 {
		words = written // a whole row in one cell
	}
	l.separated = len(words) > 1
	for _, word := range words {
		if l.separated {
			word = shortenNumber(word)
		}
		l.wordy = l.wordy || l.separated && len(word) > 1
		for _, char := range word {
			char.Plain = symbolOf(char.Plain)
			l.cells = append(l.cells, char)
		}
	}
}

// shortenNumber gives a number as programs write it, such as 2.0, its one symbol. They
// often write -1 for an empty place.
func shortenNumber(word maps.Chars) maps.Chars {
	text := word.String()
	if !strings.ContainsAny(text, "-.eE") {
		return word
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || n != math.Trunc(n) || n < -1 || n > 9 {
		return word
	}
	short := word[0]
	short.Plain = rune(".0123456789"[int(n)+1])
	return maps.Chars{short}
}

func symbolOf(r rune) rune {
	if strings.ContainsRune("-_·・。", r) {
		return empty
	}
	return unicode.ToUpper(r)
}

// writtenWords returns the words that are not blank cells.
func (l line) writtenWords() []maps.Chars {
	return slices.DeleteFunc(slices.Clone(l.words), func(word maps.Chars) bool { return word[0].Plain == blank })
}

// countLone returns how many words are one symbol that matches.
func (l line) countLone(matches func(rune) bool) int {
	n := 0
	for _, word := range l.words {
		if len(word) == 1 && matches(symbolOf(word[0].Plain)) {
			n++
		}
	}
	return n
}

// filled returns how many cells are not blank.
func (l line) filled() int { return l.cells.Count(func(r rune) bool { return r != blank }) }

func (l line) isComment() bool { return l.cells.Trim()[0].Plain == '#' }

// inDigits reports whether the line is written in digits rather than letters.
func (l line) inDigits() bool { return l.cells.Count(isDigit) > l.cells.Count(isLetter) }

func (l line) mixedCase() bool {
	return l.chars.Count(unicode.IsUpper) > 0 && l.chars.Count(unicode.IsLower) > 0
}

// isRow reports whether the line is nothing but places, however many.
func (l line) isRow() bool { return !l.wordy && !l.badQuotes && l.cells.Count(isSymbol) == l.filled() }
