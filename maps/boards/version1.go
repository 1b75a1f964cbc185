package boards

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

var errVersion1 = errors.New("version 1 of the rules cannot read this board")

// ParseVersion1 reads the board in a record of version 1 of the rules, which holds
// the player's own text. It must go on accepting and refusing what it always has,
// even where [Decode] knows better.
func ParseVersion1(text string) (Board, error) {
	lines := splitVersion1(text)
	if len(lines) == 0 {
		return nil, errVersion1
	}
	usual := usualVersion1(lines)
	lines = dropTitleVersion1(lines, usual)
	if len(lines) > MaxSize || len(usual.symbols) > MaxSize {
		return nil, errVersion1
	}
	var rows []string
	mixedRows := 0
	for _, l := range lines {
		if !l.fits(usual) {
			return nil, errVersion1
		}
		if l.mixedCase {
			mixedRows++
		}
		rows = append(rows, string(l.symbols))
	}
	mayBeTitled := len(lines) > 1 && lines[0].mixedCase && mixedRows == 1
	board, ok := colorBoard(rows)
	if !ok || mayBeTitled {
		return nil, errVersion1
	}
	return board, nil
}

// lineVersion1 is a line that is neither blank nor a comment.
type lineVersion1 struct {
	symbols   []rune // in upper case, without gaps
	wordy     bool   // it has several words, and not all of one character
	mixedCase bool
}

func splitVersion1(text string) []lineVersion1 {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == ',' || r == ';' }
	var lines []lineVersion1
	for raw := range strings.SplitSeq(width.Fold.String(text), "\n") {
		words := strings.FieldsFunc(raw, isGap)
		if len(words) == 0 || words[0][0] == '#' {
			continue
		}
		var symbols []rune
		for _, word := range words {
			symbols = append(symbols, []rune(strings.ToUpper(word))...)
		}
		lines = append(lines, lineVersion1{
			symbols:   symbols,
			wordy:     len(words) > 1 && len(words) < len(symbols),
			mixedCase: raw != strings.ToUpper(raw) && raw != strings.ToLower(raw),
		})
	}
	return lines
}

func (l lineVersion1) count(matches func(rune) bool) int {
	n := 0
	for _, symbol := range l.symbols {
		if matches(symbol) {
			n++
		}
	}
	return n
}

func (l lineVersion1) inDigits() bool { return l.count(isDigit) > l.count(isLetter) }

func (l lineVersion1) fits(usual lineVersion1) bool {
	if l.wordy || len(l.symbols) != len(usual.symbols) {
		return false
	}
	foreign := usual.inDigits() && l.count(isLetter) > 0
	return !foreign && l.count(isSymbol) == len(l.symbols)
}

// usualVersion1 returns the last line of the commonest length.
func usualVersion1(lines []lineVersion1) lineVersion1 {
	votes := map[int]int{}
	usual := lines[len(lines)-1]
	for _, l := range lines {
		if l.wordy {
			continue
		}
		votes[len(l.symbols)]++
		if votes[len(l.symbols)] >= votes[len(usual.symbols)] {
			usual = l
		}
	}
	return usual
}

// dropTitleVersion1 skips the lines at the top that do not fit as rows and are mostly
// not in the board's symbols.
func dropTitleVersion1(lines []lineVersion1, usual lineVersion1) []lineVersion1 {
	first := slices.IndexFunc(lines, func(l lineVersion1) bool { return l.fits(usual) })
	if first < 0 {
		return lines
	}
	used := map[rune]bool{empty: true}
	for _, l := range lines[first:] {
		for _, symbol := range l.symbols {
			used[symbol] = true
		}
	}
	inDigits := usual.inDigits()
	onBoard := func(r rune) bool { return used[r] || inDigits && isDigit(r) }
	for i, l := range lines[:first] {
		prose := l.wordy && l.mixedCase
		if !prose && 2*l.count(onBoard) > len(l.symbols) {
			return lines[i:]
		}
	}
	return lines[first:]
}
