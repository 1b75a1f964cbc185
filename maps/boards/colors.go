package boards

import (
	"errors"
	"slices"
	"strings"

	"github.com/runecade/runecade/games/core"
)

// Version 1 of the rules reads boards through this file too, so what it gives for a
// symbol must never change.

const empty = '.'

// initials gives the colours their letters, in the order of their digits:
// yellow, red, blue, green, purple, cyan, orange, pink and white.
const initials = "YRBGPCOKW"

var errNoBoard = core.Mistake{Cause: errors.New("no board here: it needs rows of digits or letters")}

func isDigit(r rune) bool  { return r >= '0' && r <= '9' }
func isLetter(r rune) bool { return r >= 'A' && r <= 'Z' }
func isStar(r rune) bool   { return isDigit(r) || isLetter(r) }
func isSymbol(r rune) bool { return isStar(r) || r == empty }

// colorBoard turns rows of symbols into a board. Each symbol gets the colour that it
// names, and the rest, in alphabetical order, get the colours left over. It fails if
// there are too many.
func colorBoard(rows []string) (Board, bool) {
	symbols := []rune(strings.ReplaceAll(strings.Join(rows, ""), string(empty), ""))
	slices.Sort(symbols)
	symbols = slices.Compact(symbols)
	if len(symbols) > MaxColors {
		return nil, false
	}
	colors := map[rune]uint8{}
	taken := [MaxColors + 1]bool{0: true}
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
	board := make(Board, len(rows))
	for y, row := range rows {
		for _, symbol := range row {
			board[y] = append(board[y], colors[symbol])
		}
	}
	return board, true
}

// namedColor returns the colour that a symbol asks for, or 0.
func namedColor(symbol rune) uint8 {
	if symbol >= '1' && symbol <= '9' {
		return uint8(symbol - '0')
	}
	return uint8(strings.IndexRune(initials, symbol) + 1)
}
