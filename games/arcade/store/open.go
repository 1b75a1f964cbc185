package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/runecade/runecade/games/arcade/files"
)

// patience is how long to wait for another process to finish writing.
const patience = 5 * time.Second

// Why the file cannot be used, in plain words.
var (
	ErrNewer    = errors.New("made by a newer runecade, so it is left untouched")
	ErrDiskFull = errors.New("the disk is full or cannot be written")
	ErrReadOnly = errors.New("the file or its folder cannot be written")
)

func code(err error) int {
	if sqliteErr, ok := errors.AsType[*sqlite.Error](err); ok {
		return sqliteErr.Code() & 0xff
	}
	return 0
}

func unwritable(err error) bool { return errors.Is(err, ErrDiskFull) || errors.Is(err, ErrReadOnly) }

// explain names the file in an error that is about it.
func (s *Store) explain(err error) error {
	switch code(err) {
	case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR:
		err = fmt.Errorf("%w: %w", ErrDiskFull, err)
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM:
		err = fmt.Errorf("%w: %w", ErrReadOnly, err)
	case 0:
		if !errors.Is(err, ErrNewer) {
			return err
		}
	}
	return &fs.PathError{Op: "store", Path: s.path, Err: err}
}

func (s *Store) connect(parameters string) (*sql.DB, error) {
	name := strings.NewReplacer("%", "%25", "?", "%3f", "#", "%23").Replace(filepath.ToSlash(filepath.Clean(s.path)))
	if strings.HasPrefix(name, "//") { // a Windows share, not the host of a URI
		name = "//" + name
	}
	db, err := sql.Open("sqlite", fmt.Sprintf("file:%s?_pragma=busy_timeout(%d)&%s", name, patience.Milliseconds(), parameters))
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}

// moved reports whether the path no longer leads to the file that was opened.
func (s *Store) moved() bool {
	now, err := os.Stat(s.path)
	return errors.Is(err, fs.ErrNotExist) || err == nil && s.opened != nil && !os.SameFile(now, s.opened)
}

func (s *Store) open() error {
	// Another process may have set the file aside. Writing on to it would be in vain.
	if s.db != nil && !s.moved() {
		return nil
	}
	_ = s.close() // nothing more is wanted from it
	if err := files.MakeFolderFor(s.path); err != nil {
		return &fs.PathError{Op: "store", Path: s.path, Err: fmt.Errorf("%w: %w", ErrReadOnly, errors.Unwrap(err))}
	}
	// SQLite finds its log by name. Were the file set aside just now, it would pair
	// the old file with the new one's log.
	defer files.Lock(s.path)()
	s.opened, _ = os.Stat(s.path) // nil for a new store
	db, err := s.connect("_txlock=immediate&_pragma=synchronous(full)&_pragma=foreign_keys(on)&_pragma=cache_size(-512)")
	if err != nil {
		return err
	}
	if err := s.migrate(db); err != nil {
		_ = db.Close() // the first error is the one to report
		return err
	}
	if s.db = db; s.opened == nil {
		s.opened, _ = os.Stat(s.path)
	}
	return nil
}

func (s *Store) close() error {
	if s.db == nil {
		return nil
	}
	db := s.db
	s.db = nil
	return db.Close()
}

// readFrozen reads a store where nothing can be written, not even the files that
// SQLite's readers share. So scores still show, and saved games still open.
func (s *Store) readFrozen(f func(*sql.DB) error) error {
	if log, err := os.Stat(s.path + "-wal"); err == nil && log.Size() > 0 {
		return errors.New("the latest changes are not in the file itself")
	}
	db, err := s.connect("mode=ro&immutable=1")
	if err != nil {
		return err
	}
	return errors.Join(f(db), db.Close())
}

// setAside renames a damaged file, so that a new one can be made.
func (s *Store) setAside() error {
	_ = s.close() // it is known to be broken
	defer files.Lock(s.path)()
	if s.moved() { // another process has already done it
		return nil
	}
	// A newer schema can look damaged to this SQLite. The version can still be read.
	if db, err := s.connect("mode=rw"); err == nil {
		_, err = s.version(db)
		if _ = db.Close(); errors.Is(err, ErrNewer) {
			return err
		}
	}
	aside := s.path + ".damaged-" + time.Now().Format("20060102-150405.000")
	for _, suffix := range []string{"-wal", "-shm", ""} {
		if err := os.Rename(s.path+suffix, aside+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return &fs.PathError{Op: "store", Path: s.path, Err: fmt.Errorf("damaged, and cannot be set aside: %w", errors.Unwrap(err))}
		}
	}
	if s.OnSetAside != nil {
		s.OnSetAside(aside)
	}
	return nil
}
