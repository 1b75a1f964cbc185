package postgres

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"io"
	"io/fs"
	"net"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/core"
)

// Why the database cannot be used, in plain words. [runs.ErrLocked] and [runs.ErrUnreachable] are
// other reasons.
var (
	ErrRefused = errors.New("the database has refused a request")
	ErrNewer   = errors.New("the store was made by a newer runecade, so it is left untouched")
)

// PostgreSQL's codes for errors, and for classes of them.
const (
	uniqueViolation  = "23505"
	deadlockDetected = "40P01"
	lockNotAvailable = "55P03"
	undefinedObject  = "42704"
	idleTooLong      = "25P03"
	readOnly         = "25006" // it has become a standby
	connectionClass  = "08"
	shutdownClass    = "57P"
)

// code returns "" if the error is not PostgreSQL's.
func code(err error) string {
	if pgErr, ok := errors.AsType[*pgconn.PgError](err); ok {
		return pgErr.Code
	}
	return ""
}

// IsDuplicate implements [store.Database].
func (*DB) IsDuplicate(err error) bool { return code(err) == uniqueViolation }

// Error is a failure of the database itself, and not of one request.
type Error struct {
	Name   string
	Cause  error // one of the plain reasons
	Detail error // what PostgreSQL or the system said, which is for the host and not for players
}

func (e *Error) Error() string { return e.Unwrap().Error() }

// Unwrap returns the database and the cause as an [fs.PathError].
func (e *Error) Unwrap() error { return &fs.PathError{Op: "store", Path: e.Name, Err: e.Cause} }

// explain returns nil if an error is not a failure of the database.
func (db *DB) explain(err error) *Error {
	_, isConnecting := errors.AsType[*pgconn.ConnectError](err)
	switch code := code(err); {
	case err == nil, code == uniqueViolation:
		return nil
	case errors.Is(err, ErrNewer):
		return &Error{db.Name, ErrNewer, err}
	case isConnecting && code == undefinedObject: // its name may be the end of a password that wanted quoting
		return &Error{db.Name, runs.ErrUnreachable, errors.New("the URL has a parameter that PostgreSQL does not know")}
	case isConnecting, isLostConnection(err), code == readOnly:
		return &Error{db.Name, runs.ErrUnreachable, err}
	case code == lockNotAvailable, code == deadlockDetected:
		return &Error{db.Name, runs.ErrLocked, err}
	case code != "":
		return &Error{db.Name, ErrRefused, err}
	}
	return nil
}

func isLostConnection(err error) bool {
	if _, ok := errors.AsType[net.Error](err); ok {
		return true
	}
	for _, sign := range []error{context.Canceled, driver.ErrBadConn, sql.ErrConnDone, pgconn.ErrConnClosed, io.EOF, io.ErrUnexpectedEOF} {
		if errors.Is(err, sign) {
			return true
		}
	}
	code := code(err)
	return strings.HasPrefix(code, connectionClass) || strings.HasPrefix(code, shutdownClass) || code == idleTooLong
}

// explainInFull is for the host's own commands, which have no log for the detail.
func (db *DB) explainInFull(err error) error {
	if failure := db.explain(err); failure != nil {
		return errors.Join(failure, core.Errorf("%s", strings.Join(strings.Fields(failure.Detail.Error()), " ")))
	}
	return err
}
