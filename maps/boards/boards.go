// Package boards holds the boards of the stars game: the shipped ones, their model,
// and its text forms. docs/maps.md describes those.
package boards

import (
	"embed"
	"errors"
	"slices"
	"strings"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps"
)

// The limits of a board.
const (
	MaxSize   = 30 // rows, and stars in a row
	MaxColors = 9
)

// digits are the canonical symbols of an empty place, and of the colours.
const digits = ".123456789"

// ErrNoMove refuses a board that would be over before it began.
var ErrNoMove = errors.New("the board has no move: no two stars of one colour touch")

//go:embed shipped
var folder embed.FS

var shipped = maps.Shipped(folder, "shipped/*.txt")

// Shipped returns the picture boards, as their author wrote them.
func Shipped() []core.File { return shipped() }

// Board is a board as it is drawn, before its stars fall: rows from the top, with 0
// for an empty place and 1 to MaxColors for a star.
type Board [][]uint8

// Encode returns the board's canonical text: a line of digits and dots for each row.
func (b Board) Encode() string { return b.write(digits) }

// Letters returns the board with the initial of each star's colour, which Decode reads back.
func (b Board) Letters() string { return b.write(string(empty) + initials) }

func (b Board) write(symbols string) string {
	var text strings.Builder
	for _, row := range b {
		for _, color := range row {
			text.WriteByte(symbols[color])
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// Parse reads canonical text, and nothing else.
func Parse(text string) (Board, error) {
	var board Board
	for line := range strings.Lines(text) {
		line = strings.TrimSuffix(line, "\n")
		number := len(board) + 1
		switch {
		case number > MaxSize || len(line) > MaxSize:
			return nil, core.ErrorAt(number, 0, "a board is at most %dx%[1]d", MaxSize)
		case line == "" || strings.Trim(line, digits) != "":
			return nil, core.ErrorAt(number, 0, "a stored board has only digits from 1 to 9 and dots")
		case number > 1 && len(line) != len(board[0]):
			return nil, core.ErrorAt(number, 0, "this row is not as long as the first")
		}
		row := make([]uint8, len(line))
		for x := range row {
			row[x] = uint8(strings.IndexByte(digits, line[x]))
		}
		board = append(board, row)
	}
	if board == nil {
		return nil, errNoBoard
	}
	return board, nil
}

// Lint returns the reason that a board cannot be played, if there is one. It takes
// the strictest view: a board that has a move while its empty columns stay open has
// one in every mode.
func (b Board) Lint() error {
	var left []uint8
	for x := range b[0] {
		column := b.fallenColumn(x)
		for y, color := range column {
			if y > 0 && column[y-1] == color || y < len(left) && left[y] == color {
				return nil
			}
		}
		left = column
	}
	return core.Mistake{Cause: ErrNoMove}
}

// fallenColumn returns the stars of a column, from the bottom.
func (b Board) fallenColumn(x int) []uint8 {
	var stars []uint8
	for _, row := range slices.Backward(b) {
		if row[x] != 0 {
			stars = append(stars, row[x])
		}
	}
	return stars
}

// Canonical turns a board as a player wrote it into canonical text.
func Canonical(text string) (string, error) {
	board, err := Decode(text)
	return board.Encode(), err
}

// Check returns every reason that a board, as a player wrote it, cannot be played.
func Check(text string) error {
	board, err := Decode(text)
	if err != nil {
		return err
	}
	return board.Lint()
}
