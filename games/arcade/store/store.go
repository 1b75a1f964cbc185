// Package store keeps runs, scores and players in one SQLite file, which any
// number of processes may share. Its calls wait on the disk, so the arcade makes
// them away from the frame loop.
package store

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"sync"
	"time"

	sqlite3 "modernc.org/sqlite/lib"
)

// Store is the file. It is opened when first needed, and created when first
// written; after a failure the next call tries again.
type Store struct {
	// Quota, if set, bounds what may be stored.
	Quota Quota
	// OnSetAside, if set, is told where a damaged file was moved.
	OnSetAside func(path string)

	path       string
	migrations []string
	mu         sync.Mutex
	db         *sql.DB
	opened     fs.FileInfo
}

// Quota is a server's limits in bytes. Zero is no limit.
type Quota struct{ PerPlayer, Total int64 }

// New returns the store at a path, without touching it.
func New(path string) *Store { return &Store{path: path, migrations: migrations} }

// Check opens or creates the file, and reports whether it can be written.
func (s *Store) Check() error { return s.write(func(*sql.Tx) error { return nil }) }

// Close closes the file.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.close()
}

// read calls f on the store as it is at one moment, unless nothing has been stored
// yet.
func (s *Store) read(f func(querier) error) error {
	if _, err := os.Stat(s.path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	from := func(db *sql.DB) error { return s.transact(db, true, func(tx *sql.Tx) error { return f(tx) }) }
	err := s.use(from)
	if unwritable(err) && s.readFrozen(from) == nil {
		return nil
	}
	return err
}

// write calls f in a transaction, which is on the disk when write returns.
func (s *Store) write(f func(*sql.Tx) error) error {
	return s.use(func(db *sql.DB) error { return s.transact(db, false, f) })
}

func (s *Store) transact(db *sql.DB, readOnly bool, f func(*sql.Tx) error) error {
	tx, err := db.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: readOnly})
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // after a commit or a full disk there is nothing to roll back
	// A newer runecade may have taken the file over since it was opened.
	if _, err := s.version(tx); err != nil {
		return err
	}
	if err := f(tx); err != nil {
		return err
	}
	return tx.Commit()
}

func (s *Store) use(f func(*sql.DB) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	attempt := func() (err error) {
		// Some of SQLite's steps, such as recovering its log, do not wait for a lock.
		for deadline := time.Now().Add(patience); ; time.Sleep(5 * time.Millisecond) {
			if err = s.open(); err == nil {
				err = f(s.db)
			}
			if code(err) != sqlite3.SQLITE_BUSY || time.Now().After(deadline) {
				return err
			}
		}
	}
	err := attempt()
	if code(err) == sqlite3.SQLITE_CORRUPT || code(err) == sqlite3.SQLITE_NOTADB {
		if err = s.setAside(); err == nil {
			err = attempt()
		}
	}
	return s.explain(err)
}

// Backup writes a consistent copy of the store to a new file.
func (s *Store) Backup(path string) error {
	if _, err := os.Stat(s.path); err != nil {
		return err
	}
	if _, err := os.Stat(path); err == nil {
		return &fs.PathError{Op: "back up to", Path: path, Err: fs.ErrExist}
	}
	var failure error
	err := s.use(func(db *sql.DB) error {
		// What goes wrong with the copy is no reason to set the store aside.
		if _, err := db.Exec("VACUUM INTO ?", path); err != nil {
			failure = &fs.PathError{Op: "back up to", Path: path, Err: err}
		}
		return nil
	})
	return errors.Join(err, failure)
}

type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
	QueryRow(query string, args ...any) *sql.Row
}

// optional makes the lack of a row no error.
func optional(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	return err
}

// collect reads every row of a query.
func collect[T any](q querier, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	rows, err := q.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		item, err := scan(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, rows.Err()
}

func scanOne[T any](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}
