package fumen

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/runecade/runecade/maps"
)

// The words that begin a line which is not a row.
const (
	pageKey    = "page"
	commentKey = "comment"
	holdKey    = "hold"
	queueKey   = "queue"
	belowKey   = "below"
)

// Rows returns pages as text: each field from the top down, with its piece in it. [Decode] reads it.
func Rows(pages []Page) string {
	var text strings.Builder
	for i := range pages {
		write := func(key, value string) {
			if value != "" {
				fmt.Fprintf(&text, "%s: %s\n", key, value)
			}
		}
		if i > 0 {
			text.WriteByte('\n')
		}
		if len(pages) > 1 {
			fmt.Fprintln(&text, pageKey, i+1)
		}
		field := pages[i].Picture()
		top := Height - 1
		for top > 0 && field.Rows[top] == (Row{}) {
			top--
		}
		for _, row := range slices.Backward(field.Rows[:top+1]) {
			fmt.Fprintln(&text, row)
		}
		if field.Below != (Row{}) {
			write(belowKey, field.Below.String())
		}
		quiz, isQuiz := ParseQuiz(pages[i].Comment)
		if !isQuiz {
			quiz.Note = pages[i].Comment
		}
		write(holdKey, quiz.Hold)
		write(queueKey, quiz.Queue)
		write(commentKey, strings.Join(strings.Fields(quiz.Note), " "))
	}
	return text.String()
}

// String returns the row's letters, with a dot for each empty cell.
func (r Row) String() string {
	var text [Width]byte
	for x, block := range r {
		text[x] = cmp.Or(byte(block), '.')
	}
	return string(text[:])
}

// cutKey splits a line such as "queue: TIL". The key is "" for any other line.
func cutKey(line maps.Chars) (key string, value maps.Chars) {
	end := slices.IndexFunc(line, func(c maps.Char) bool { return !unicode.IsLetter(c.Plain) })
	if end < 0 {
		end = len(line)
	}
	key = strings.ToLower(line[:end].String())
	if !slices.Contains([]string{pageKey, commentKey, holdKey, queueKey, belowKey}, key) {
		return "", nil
	}
	value = line[end:].Trim()
	if len(value) > 0 && (value[0].Plain == ':' || value[0].Plain == '=') {
		value = value[1:].Trim()
	}
	return key, value
}

// blockOf returns the block that a character stands for.
func blockOf(char rune) (block Block, ok bool) {
	char = unicode.ToUpper(char)
	switch {
	case strings.ContainsRune("._-·", char):
		return Empty, true
	case strings.ContainsRune("GX#", char):
		return Garbage, true
	}
	return Block(char), strings.ContainsRune(pieceLetters, char)
}

func isSeparator(char rune) bool { return strings.ContainsRune(" \t,;|\"", char) }

// readCells returns the cells of a row, and reports whether it holds nothing else but separators.
func readCells(line maps.Chars) (cells []Block, ok bool) {
	ok = true
	for _, char := range line {
		if block, isBlock := blockOf(char.Plain); isBlock {
			cells = append(cells, block)
		} else if !isSeparator(char.Plain) {
			ok = false
		}
	}
	return cells, ok
}

// looksLikeRow tells a row with a mistake from a title.
func looksLikeRow(line maps.Chars) bool {
	cells, _ := readCells(line)
	strange := len(line) - len(cells) - line.Count(isSeparator)
	return len(cells) >= Width/2 && len(cells) <= 2*Width && strange <= 1
}

// rowReader collects the pages of a typed map.
type rowReader struct {
	maps.Mistakes
	line  int
	pages []Page

	// These are of the page being read.
	rows  []Row // from the top down
	below Row
	quiz  Quiz
}

func decodeRows(lines []maps.Chars) ([]Page, error) {
	var r rowReader
	for i, line := range lines {
		r.line = i + 1
		r.read(line)
	}
	r.endPage()
	if len(r.pages) == 0 && r.Count == 0 {
		r.Add(0, 0, "found neither a fumen, which begins with %s, nor rows of %d cells", signature, Width)
	}
	return r.pages, r.Err()
}

func (r *rowReader) read(line maps.Chars) {
	switch key, value := cutKey(line); {
	case key == pageKey:
		r.endPage()
	case key == commentKey:
		r.quiz.Note = ""
		for _, char := range value {
			r.quiz.Note += string(char.Typed)
			if len(r.quiz.Note) > MaxComment {
				break
			}
		}
	case key == holdKey:
		r.quiz.Hold = r.pieces(value, 1)
	case key == queueKey:
		r.quiz.Queue = r.pieces(value, MaxComment)
	case key == belowKey:
		r.below = r.row(value)
	case line.Count(isSeparator) == len(line):
	case !looksLikeRow(line) && (len(r.rows) == 0 || strings.HasPrefix(line.String(), "# ")): // a title or a remark
	default:
		r.rows = append(r.rows, r.row(line))
		if top := len(r.rows) - Height - 1; top >= 0 && r.rows[top] != (Row{}) {
			r.Add(r.line, 0, "the field is higher than %d rows", Height)
		}
	}
}

func (r *rowReader) row(line maps.Chars) (row Row) {
	for _, char := range line {
		if _, ok := blockOf(char.Plain); !ok && !isSeparator(char.Plain) {
			r.Add(r.line, char.Column, "%q is no cell: use . for an empty one, G for garbage, or one of %s", char.Typed, pieceLetters)
			return row
		}
	}
	cells, _ := readCells(line)
	if len(cells) != Width {
		r.Add(r.line, 0, "this row has %d cells, not %d", len(cells), Width)
	}
	copy(row[:], cells)
	return row
}

func (r *rowReader) pieces(value maps.Chars, most int) string {
	var letters []byte
	for _, char := range value {
		switch letter := unicode.ToUpper(char.Plain); {
		case isSeparator(letter):
		case !strings.ContainsRune(pieceLetters, letter):
			r.Add(r.line, char.Column, "%q is no piece: use one of %s", char.Typed, pieceLetters)
			return ""
		case len(letters) == most:
			r.Add(r.line, char.Column, "more pieces than the limit of %d", most)
			return ""
		default:
			letters = append(letters, byte(letter))
		}
	}
	return string(letters)
}

func (r *rowReader) endPage() {
	if len(r.rows) == 0 && r.quiz == (Quiz{}) {
		return
	}
	page := Page{Field: Field{Below: r.below}, Comment: r.quiz.Note, Lock: true}
	slices.Reverse(r.rows)
	copy(page.Field.Rows[:], r.rows)
	if r.quiz.Hold+r.quiz.Queue != "" {
		page.Comment = r.quiz.String()
	}
	switch {
	case len(escape(page.Comment)) > MaxComment:
		r.Add(0, 0, "page %d: the comment is longer than a fumen can hold", len(r.pages)+1)
	case len(r.pages) == MaxPages:
		r.Add(r.line, 0, "more than the limit of %d pages", MaxPages)
	default:
		r.pages = append(r.pages, page)
	}
	r.rows, r.below, r.quiz = nil, Row{}, Quiz{}
}
