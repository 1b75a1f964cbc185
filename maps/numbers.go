package maps

import (
	"strconv"

	"github.com/runecade/runecade/games/core"
)

// Range is the values that one number of a tuning table may take. Tables travel
// in records, so they may come from anyone.
type Range struct{ Least, Most int }

// Parse reads a whole number in the range.
func (r Range) Parse(word string) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < r.Least || n > r.Most {
		return 0, core.Errorf("%.20q is not a number from %d to %d", word, r.Least, r.Most)
	}
	return n, nil
}

// Numbers reads a row of a table: a word for each column.
func Numbers(words []string, columns ...Range) ([]int, error) {
	if len(words) != len(columns) {
		return nil, core.Errorf("has %d numbers, not %d", len(words), len(columns))
	}
	row := make([]int, len(words))
	for i, column := range columns {
		var err error
		if row[i], err = column.Parse(words[i]); err != nil {
			return nil, err
		}
	}
	return row, nil
}
