package boards

import (
	"slices"
	"strings"

	"github.com/runecade/runecade/maps"
)

// checkAmbiguities refuses well-formed rows that their author may have meant in
// another way. all is every line of the file.
func checkAmbiguities(rows, all []line) error {
	var mistakes maps.Mistakes
	top := rows[0]
	if len(rows) > 1 && top.mixedCase() && !slices.ContainsFunc(rows[1:], line.mixedCase) {
		mistakes.Add(top.number, 0, "this could be a title or a row: start a title with #, or write the row in one case")
	} else if len(rows) > 2 && describe(rows[1:]).isOutOfPlace(top) {
		mistakes.Add(top.number, 0, "this could be a title or a row, as its symbols are not used below: start a title with #, or write the board in digits")
	}
	if y, x, found := zerosOnTop(rows); found {
		zero := rows[y].cells[x]
		mistakes.Add(rows[y].number, zero.Column,
			"%q could be a colour or an empty place: write \".\" for an empty place, or another digit for a colour", zero.Typed)
	}
	if y := shiftedRow(rows); y >= 0 {
		mistakes.Add(rows[y].number, 0, "the blanks beside this row could be empty places: write \".\" for those, or line the rows up")
	}
	if top.separated {
		checkNumbering(rows, &mistakes)
	}
	board := describe(rows)
	for _, l := range all {
		if l.isComment() && board.mayHaveComment(l) {
			mistakes.Add(l.number, 0, "this could be a note or a row: write \".\" for an empty place, or another # before a note")
		}
	}
	return mistakes.Err()
}

// isOutOfPlace reports whether a line above the board spells a word or, over letters,
// a number.
func (d description) isOutOfPlace(l line) bool {
	const wordLetters = 3
	hasDigits := slices.ContainsFunc([]rune("0123456789"), func(r rune) bool { return d.stars[r] })
	return d.unlikelyStars(l) >= wordLetters || !hasDigits && len(d.stars) > 0 && l.inDigits()
}

// zerosOnTop finds the first zero of a board in which no star lies on a zero, and which
// has no other mark for an empty place.
func zerosOnTop(rows []line) (y, x int, found bool) {
	for i, row := range rows {
		for j, c := range row.cells {
			underStar := i > 0 && rows[i-1].cells[j].Plain != '0'
			switch {
			case c.Plain == empty, c.Plain == '0' && underStar:
				return 0, 0, false
			case c.Plain == '0' && !found:
				y, x, found = i, j, true
			}
		}
	}
	return y, x, found && len(rows) > 1
}

// shiftedRow returns the first row that is indented otherwise than the top one, if
// blanks pad all the rows to one length. Otherwise it returns -1.
func shiftedRow(rows []line) int {
	top := rows[0].chars
	for _, row := range rows {
		if len(row.chars) != len(top) || strings.ContainsAny(row.chars.String(), ",;\t-") {
			return -1
		}
	}
	return slices.IndexFunc(rows, func(row line) bool { return row.chars.Indent() != top.Indent() })
}

// checkNumbering refuses a first row or column that looks like a table's labels.
func checkNumbering(rows []line, mistakes *maps.Mistakes) {
	top := rows[0]
	var side, body string
	for y, row := range rows {
		side += row.cells[:1].String()
		if y > 0 {
			body += row.cells[1:].String()
		}
	}
	switch {
	case body == "":
	case countsPast(top.cells.String(), body):
		mistakes.Add(top.number, 0,
			"this could be a row or the numbers of the columns: remove such numbers, or write the board without separators")
	case countsPast(side, body):
		mistakes.Add(top.number, top.cells[0].Column,
			"this column could be stars or the numbers of the rows: remove such numbers, or write the board without separators")
	}
}

// countsPast reports whether labels count from 0 or 1 up to a digit that the body of
// their table does not have.
func countsPast(labels, body string) bool {
	const fewest = 4
	labels = strings.TrimPrefix(labels, string(empty))
	if len(labels) < fewest || labels[0] != '0' && labels[0] != '1' {
		return false
	}
	for i := 1; i < len(labels); i++ {
		if labels[i] != labels[i-1]+1 {
			return false
		}
	}
	return !strings.Contains(body, labels[len(labels)-1:])
}

// mayHaveComment reports whether a line that starts with # could also be a row in
// which # marks places, or starts a spreadsheet's error such as #N/A.
func (d description) mayHaveComment(l line) bool {
	written := l.writtenWords()
	if l.inTable && len(written[0]) > len("#1") && len(l.words) >= d.width && l.countLone(d.knows) == len(written)-1 {
		return len(written) > 1
	}
	places := l.cells.Count(func(r rune) bool { return d.stars[r] || r == empty })
	marks := l.cells.Count(func(r rune) bool { return r == '#' })
	isRule := strings.Trim(l.chars.String(), "#-_ \t") == ""
	return !l.wordy && !isRule && places+marks == l.filled() && len(l.cells) == d.width
}
