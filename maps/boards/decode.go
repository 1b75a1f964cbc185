package boards

import (
	"slices"
	"strings"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps"
)

// Decode reads a board as people write it. Its error joins a [core.Mistake] for each
// place that it cannot read, or could read in two ways.
func Decode(text string) (Board, error) {
	if err := maps.CheckSize(text, maps.MaxBytes); err != nil {
		return nil, err
	}
	if id, found := findGameID(text); found {
		return id.board()
	}
	lines := splitLines(text)
	board, err := decodeRows(lines)
	if err != nil && isWalled(lines) {
		return nil, core.ErrorAt(0, 0, "this looks like a maze, not a board: play it with \"runecade maze --map\"")
	}
	return board, err
}

func decodeRows(all []line) (Board, error) {
	lines := slices.DeleteFunc(slices.Clone(all), line.isComment)
	if len(lines) == 0 {
		return nil, errNoBoard
	}
	rows, err := dropHeading(lines)
	if err != nil {
		return nil, err
	}
	if len(rows) > MaxSize {
		return nil, core.ErrorAt(rows[MaxSize].number, 0, "%d rows are past the limit of %d", len(rows), MaxSize)
	}
	cutMargins(rows)
	if err := checkRows(rows); err != nil {
		return nil, err
	}
	if err := checkAmbiguities(rows, all); err != nil {
		return nil, err
	}
	symbols := make([]string, len(rows))
	for y, row := range rows {
		symbols[y] = row.cells.String()
	}
	board, ok := colorBoard(symbols)
	if !ok {
		return nil, tooManyColors(rows)
	}
	return board, nil
}

// usualRow returns the last line of the commonest length. The others are measured
// against it, so that the odd line out gets the blame.
func usualRow(lines []line) line {
	votes := map[int]int{}
	usual := lines[len(lines)-1]
	for _, l := range lines {
		if l.wordy {
			continue
		}
		votes[len(l.cells)]++
		if votes[len(l.cells)] >= votes[len(usual.cells)] {
			usual = l
		}
	}
	return usual
}

// span returns the columns from the first to the last in which any row has something.
func span(rows []line) (from, to int) {
	from = len(rows[0].cells)
	for _, row := range rows {
		from = min(from, row.cells.Indent())
		to = max(to, len(row.cells.TrimEnd()))
	}
	return from, to
}

// cutMargins removes a spreadsheet's blank columns at either side. The blank cells
// that remain are empty places.
func cutMargins(rows []line) {
	from, to := span(rows)
	for y := range rows {
		cells := rows[y].cells
		cells = cells[from:min(to, len(cells))]
		for x := range cells {
			if cells[x].Plain == blank {
				cells[x].Plain = empty
			}
		}
		rows[y].cells = cells
	}
}

func checkRows(rows []line) error {
	usual := usualRow(rows)
	width := len(usual.cells)
	if width > MaxSize && !usual.wordy {
		return core.ErrorAt(usual.number, 0, "a row of %d is past the limit of %d stars", width, MaxSize)
	}
	inDigits := usual.inDigits()
	var mistakes maps.Mistakes
	for _, row := range rows {
		strange := slices.IndexFunc(row.cells, func(c maps.Char) bool { return !isSymbol(c.Plain) })
		letter := slices.IndexFunc(row.cells, func(c maps.Char) bool { return isLetter(c.Plain) })
		switch {
		case row.badQuotes:
			mistakes.Add(row.number, 0, "the quotation marks in this row do not enclose whole cells")
		case strange >= 0:
			c := row.cells[strange]
			mistakes.Add(row.number, c.Column, "%q is not a star: use a digit, a letter or \".\"", c.Typed)
		case letter >= 0 && inDigits:
			c := row.cells[letter]
			mistakes.Add(row.number, c.Column, "the letter %q stands in a board of digits (a note starts with #)", c.Typed)
		case row.wordy:
			mistakes.Add(row.number, 0, "uneven gaps: a star is one character, an empty place is \".\", and a note starts with #")
		case len(row.cells) != width:
			mistakes.Add(row.number, 0, "a row of %d, but line %d has %d (an empty place is \".\", and a note starts with #)",
				len(row.cells), usual.number, width)
		}
	}
	return mistakes.Err()
}

// tooManyColors blames the first symbol for which no colour is left.
func tooManyColors(rows []line) error {
	seen := map[rune]bool{empty: true}
	for _, row := range rows {
		for _, c := range row.cells {
			seen[c.Plain] = true
			if len(seen) > MaxColors+1 {
				return core.ErrorAt(row.number, c.Column, "%q is past the limit of %d colours", c.Typed, MaxColors)
			}
		}
	}
	return nil
}

// isWalled reports whether most lines have a maze's wall at both ends.
func isWalled(lines []line) bool {
	walled := 0
	for _, l := range lines {
		cells := l.cells.Trim()
		if maps.IsWall(cells[0].Plain) && maps.IsWall(cells[len(cells)-1].Plain) {
			walled++
		}
	}
	return walled >= 3 && 2*walled > len(lines)
}

// Resembles scores from 0 to 100 how much a text looks like a board. Even one that
// reads well stops short of 100, as a maze can be drawn in letters or digits too.
func Resembles(text string) int {
	const readable, faulty = 90, 80
	if _, found := findGameID(text); found {
		return 100
	}
	if _, err := Decode(text); err == nil {
		return readable
	}
	inRows, all := 0, 0
	for _, l := range splitLines(text) {
		switch {
		case !l.isComment():
			all += l.filled()
			if !l.wordy {
				inRows += l.cells.Count(isSymbol)
			} else if lone := l.countLone(isSymbol); 2*lone >= len(l.words) {
				inRows += lone
			}
		case strings.HasSuffix(l.cells.String(), "#"):
			all += l.filled() // a note here, but a row in a maze
		}
	}
	return faulty * inRows / max(all, 1)
}
