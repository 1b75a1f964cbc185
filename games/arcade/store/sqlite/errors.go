package sqlite

import (
	"errors"
	"io/fs"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/core"
)

// Why the file cannot be used, in plain words. [runs.ErrLocked] is another reason.
var (
	ErrDamaged  = errors.New("the store is damaged")
	ErrForeign  = errors.New("this is not a runecade store")
	ErrNewer    = errors.New("the store was made by a newer runecade, so it is left untouched")
	ErrDiskFull = errors.New("the disk is full or cannot be written")
	ErrReadOnly = errors.New("the store or its folder cannot be written")
)

// fullCode returns SQLite's extended code for an error, or 0 if it is not SQLite's.
func fullCode(err error) int {
	if sqliteErr, ok := errors.AsType[*sqlite.Error](err); ok {
		return sqliteErr.Code()
	}
	return 0
}

func code(err error) int { return fullCode(err) & 0xff }

// IsDuplicate implements [store.Database].
func (*DB) IsDuplicate(err error) bool { return fullCode(err) == sqlite3.SQLITE_CONSTRAINT_UNIQUE }

// Error is a failure of the store itself, and not of one request.
type Error struct {
	Path   string
	Cause  error // one of the plain reasons
	Detail error // what SQLite or the system said, if anything
}

func (e *Error) Error() string { return e.Unwrap().Error() }

// Unwrap returns the file and the cause as an [fs.PathError].
func (e *Error) Unwrap() error { return &fs.PathError{Op: "store", Path: e.Path, Err: e.Cause} }

// explain puts an error that is about a file into plain words, and names the file.
func explain(path string, err error) error {
	if _, done := errors.AsType[*Error](err); done {
		return err
	}
	switch code(err) {
	case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED:
		return &Error{path, runs.ErrLocked, err}
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
		return &Error{path, ErrDamaged, err}
	case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR:
		return &Error{path, ErrDiskFull, err}
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM:
		return &Error{path, ErrReadOnly, err}
	case sqlite3.SQLITE_ERROR: // our queries are sound, so the file's tables are not
		return &Error{path, core.Errorf("%w: %w", ErrDamaged, err), err}
	}
	return err
}
