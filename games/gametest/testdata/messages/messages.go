// Package messages says something in every way that the catalogue check must see.
package messages

import (
	"errors"
	"fmt"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
)

func fail(format string, args ...any) error { return core.Errorf(format, args...) }

var _ = []any{
	cell.Msg("Level {}"),
	errors.New("full"),
	core.ErrorAt(1, 2, "%s has no %d", "maze", 3),
	fail("too long: %d", 4),
	fmt.Errorf("%w: %w", errors.ErrUnsupported, errors.ErrUnsupported),
	fmt.Errorf("hidden: %d", 5),
	fmt.Sprintf("no message: %d", 6),
}
