package locale

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
)

// Explain returns an error's text in the language of a catalogue. A cause that the
// catalogue lacks stays in English.
func Explain(catalog cell.Catalog, err error) string {
	look := cell.Look{Messages: catalog}
	switch err := err.(type) { //nolint:errorlint // each link of the chain is translated in its turn
	case *core.Error:
		args := slices.Clone(err.Args)
		for i, arg := range args {
			switch arg := arg.(type) {
			case error:
				args[i] = errors.New(Explain(catalog, arg))
			case cell.Msg:
				args[i] = look.T(arg)
			}
		}
		return fmt.Errorf(look.T(cell.Msg(err.Format)), args...).Error()
	case *fs.PathError:
		return err.Path + ": " + Explain(catalog, err.Err)
	case interface{ Unwrap() []error }:
		var lines []string
		for _, each := range err.Unwrap() {
			lines = append(lines, Explain(catalog, each))
		}
		return strings.Join(lines, "\n")
	}
	if inner := errors.Unwrap(err); inner != nil && inner.Error() == err.Error() {
		return Explain(catalog, inner)
	}
	return look.T(cell.Msg(err.Error()))
}
