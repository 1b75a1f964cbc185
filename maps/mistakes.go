package maps

import (
	"cmp"
	"errors"
	"slices"

	"github.com/runecade/runecade/games/core"
)

// MaxMistakes keeps a report short when a file is not a map at all.
const MaxMistakes = 20

// Mistakes collects what is wrong with a map, so that a player hears of it all at once.
type Mistakes struct {
	kept []core.Mistake
	// Count includes those past MaxMistakes, which are not kept.
	Count int
}

// Add notes a mistake, as [core.ErrorAt] makes one.
func (m *Mistakes) Add(line, column int, format string, args ...any) {
	m.Count++
	if len(m.kept) < MaxMistakes {
		m.kept = append(m.kept, core.Mistake{Line: line, Column: column, Cause: core.Errorf(format, args...)})
	}
}

// Err joins the mistakes in reading order. It is nil if there are none.
func (m *Mistakes) Err() error {
	slices.SortStableFunc(m.kept, func(a, b core.Mistake) int {
		return cmp.Or(a.Line-b.Line, a.Column-b.Column)
	})
	var errs []error
	for _, mistake := range m.kept {
		errs = append(errs, mistake)
	}
	if more := m.Count - len(m.kept); more > 0 {
		errs = append(errs, core.ErrorAt(0, 0, "and %d more", more))
	}
	return errors.Join(errs...)
}
