package locale

import (
	"errors"
	"io/fs"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
)

// Explain returns an error's text in the language of a catalogue. A cause that the
// catalogue lacks stays in English.
func Explain(catalog cell.Catalog, err error) string {
	if failure, ok := err.(*fs.PathError); ok { //nolint:errorlint // each link of the chain is translated in its turn
		err = core.Errorf("%s: %w", failure.Path, failure.Err)
	}
	look := cell.Look{Messages: catalog}
	format, args := core.Split(err)
	for i, arg := range args {
		switch arg := arg.(type) {
		case error:
			args[i] = errors.New(Explain(catalog, arg))
		case cell.Msg:
			args[i] = look.T(arg)
		}
	}
	return core.Errorf(look.T(cell.Msg(format)), args...).Error()
}

// The causes that systems and libraries usually give are listed so that the catalogues keep them.
var _ = []cell.Msg{
	"no such file or directory", "permission denied", "operation not permitted", "is a directory",
	"not a directory", "file exists", "file name too long", "file too large", "too many open files",
	"read-only file system", "no space left on device", "disk quota exceeded", "input/output error",
	"broken pipe", "address already in use", "cannot assign requested address", "connection refused",
	"file does not exist", "file already exists", "unexpected EOF", "context canceled",
	"context deadline exceeded",
	"The system cannot find the file specified.", "The system cannot find the path specified.",
	"Access is denied.", "The file exists.", "There is not enough space on the disk.",
}
