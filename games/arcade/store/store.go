// Package store keeps runs, scores and players in one SQLite file, which any
// number of processes may share. Its calls wait on the disk, so the arcade makes
// them away from the frame loop.
package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/runecade/runecade/games/arcade/files"
)

// Store is the file. It is opened when first needed, and created when first
// written; after a failure the next call tries again.
type Store struct {
	// Quota, if set, bounds what may be stored.
	Quota Quota
	// OnSetAside, if set, is told where a damaged file was moved.
	OnSetAside func(path string)

	path   string
	mu     sync.Mutex
	db     *sql.DB
	opened fs.FileInfo
}

// Quota is a server's limits in bytes. Zero is no limit.
type Quota struct{ PerPlayer, Total int64 }

// New returns the store at a path, without touching it.
func New(path string) *Store { return &Store{path: path} }

// Check opens or creates the file, and reports whether it can be written.
func (s *Store) Check() error { return s.write(func(*sql.Tx) error { return nil }) }

// Close closes the file.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.close()
}

func (s *Store) close() error {
	if s.db == nil {
		return nil
	}
	db := s.db
	s.db = nil
	return db.Close()
}

// read calls f, unless nothing has been stored yet.
func (s *Store) read(f func(querier) error) error {
	if _, err := os.Stat(s.path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return s.use(func() error { return f(s.db) })
}

// write calls f in a transaction, which is on the disk when write returns.
func (s *Store) write(f func(*sql.Tx) error) error {
	return s.use(func() error { return transact(s.db, f) })
}

func transact(db *sql.DB, f func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	if err := f(tx); err != nil {
		_ = tx.Rollback() // SQLite may have rolled back already
		return err
	}
	return tx.Commit()
}

func (s *Store) use(f func() error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	attempt := func() error {
		if err := s.open(); err != nil {
			return err
		}
		return f()
	}
	err := attempt()
	// Switching a new file to WAL does not wait for a lock as other writes do.
	for deadline := time.Now().Add(2 * time.Second); code(err) == sqlite3.SQLITE_BUSY && time.Now().Before(deadline); {
		time.Sleep(5 * time.Millisecond)
		err = attempt()
	}
	if code(err) == sqlite3.SQLITE_CORRUPT || code(err) == sqlite3.SQLITE_NOTADB {
		if err = s.setAside(); err == nil {
			err = attempt()
		}
	}
	if _, newer := errors.AsType[newerError](err); newer || code(err) != 0 {
		return &fs.PathError{Op: "store", Path: s.path, Err: err}
	}
	return err
}

func code(err error) int {
	if sqliteErr, ok := errors.AsType[*sqlite.Error](err); ok {
		return sqliteErr.Code() & 0xff
	}
	return 0
}

func (s *Store) open() error {
	if s.db != nil {
		return nil
	}
	if err := files.MakeFolderFor(s.path); err != nil {
		return err
	}
	s.opened, _ = os.Stat(s.path) // nil for a new store
	name := strings.NewReplacer("%", "%25", "?", "%3f", "#", "%23").Replace(filepath.ToSlash(filepath.Clean(s.path)))
	db, err := sql.Open("sqlite", "file:"+name+"?_txlock=immediate&_pragma=busy_timeout(5000)"+
		"&_pragma=synchronous(full)&_pragma=foreign_keys(on)&_pragma=cache_size(-512)")
	if err != nil {
		return err
	}
	db.SetMaxOpenConns(1)
	if err := migrate(db); err != nil {
		_ = db.Close() // the first error is the one to report
		return err
	}
	s.db = db
	return nil
}

type newerError int

func (e newerError) Error() string {
	return fmt.Sprintf("made by a newer runecade (schema %d; this one knows %d), so it is left untouched", int(e), len(migrations))
}

func migrate(db *sql.DB) error {
	version := func(q querier) (int, error) {
		var v int
		if err := q.QueryRow("PRAGMA user_version").Scan(&v); err != nil || v <= len(migrations) {
			return max(v, 0), err
		}
		return v, newerError(v)
	}
	if v, err := version(db); err != nil || v == len(migrations) {
		return err
	}
	if _, err := db.Exec("PRAGMA journal_mode = wal"); err != nil {
		return err
	}
	return transact(db, func(tx *sql.Tx) error {
		v, err := version(tx) // another process may have got here first
		if err != nil {
			return err
		}
		_, err = tx.Exec(strings.Join(migrations[v:], "") + fmt.Sprintf("PRAGMA user_version = %d", len(migrations)))
		return err
	})
}

// setAside renames a damaged file, so that a new one can be made.
func (s *Store) setAside() error {
	_ = s.close() // it is known to be broken
	if now, err := os.Stat(s.path); err != nil || s.opened != nil && !os.SameFile(now, s.opened) {
		return nil //nolint:nilerr // another process has already done it
	}
	aside := s.path + ".damaged-" + time.Now().Format("20060102-150405.000")
	for _, suffix := range []string{"-wal", "-shm", ""} {
		if err := os.Rename(s.path+suffix, aside+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	if s.OnSetAside != nil {
		s.OnSetAside(aside)
	}
	return nil
}

// Backup writes a consistent copy of the store to a new file.
func (s *Store) Backup(path string) error {
	if _, err := os.Stat(s.path); err != nil {
		return err
	}
	return s.use(func() error {
		_, err := s.db.Exec("VACUUM INTO ?", path)
		return err
	})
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
