package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/core"
)

// inspect calls look on an existing store of any version, and changes nothing in it.
func inspect(path string, look func(*sql.DB) error) error {
	info, err := os.Stat(path)
	switch {
	case err != nil && hasLog(path):
		return &Error{Path: path, Cause: errOnlyLog}
	case err != nil:
		return err
	case info.IsDir():
		return &fs.PathError{Op: "read", Path: path, Err: errors.New("is a folder")}
	case info.Size() == 0:
		return &Error{Path: path, Cause: errEmpty}
	}
	options := "mode=ro"
	if !files.Exists(path + "-wal") { // nobody has it open, and its folder may be read-only
		options = frozen
	}
	db := connect(path, 1, options)
	defer db.Close() //nolint:errcheck // it only reads
	err = whileBusy(func() error {
		_, err := readVersion(db, path)
		return err
	})
	if err == nil {
		err = checkTables(db, path)
	}
	if err == nil {
		err = look(db)
	}
	return explain(path, err)
}

// Check reads a whole store. If it is damaged the error is [ErrDamaged], and findings has
// what SQLite found.
func Check(path string) (findings []string, err error) {
	return checkContext(context.Background(), path)
}

func checkContext(ctx context.Context, path string) (findings []string, err error) {
	err = inspect(path, func(db *sql.DB) error {
		rows, err := valuesOf[string](db.QueryContext(ctx, "PRAGMA integrity_check(20)"))
		if err == nil && slices.Equal(rows, []string{"ok"}) {
			return nil
		}
		for line := range strings.Lines(strings.Join(rows, "\n")) {
			if !strings.HasPrefix(line, "***") { // a heading
				findings = append(findings, strings.TrimSpace(line))
			}
		}
		if err != nil {
			return err
		}
		return &Error{Path: path, Cause: ErrDamaged}
	})
	return findings, err
}

// CheckAccounts reads every account and key, by their tables and by their indexes.
func CheckAccounts(path string) error {
	return inspect(path, func(db *sql.DB) error {
		for _, table := range []string{"players", "keys"} {
			rows, err := column[string](db, "PRAGMA integrity_check("+table+")")
			if err != nil {
				return err
			}
			if !slices.Equal(rows, []string{"ok"}) {
				return &Error{path, ErrDamaged, errors.New(strings.Join(rows, "; "))}
			}
		}
		return nil
	})
}

// Backup writes a consistent copy of a store, which may be in use, to a new file. That file
// is whole and verified, or it is absent.
func Backup(ctx context.Context, path, to string) error {
	if files.Exists(to) {
		return &fs.PathError{Op: "write", Path: to, Err: fs.ErrExist}
	}
	if _, err := checkContext(ctx, path); err != nil { // a copy could leave out what it cannot reach
		return err
	}
	return buildFile(to, func(temp string) error { return copyStore(ctx, path, temp, to) })
}

// copyStore copies a store into an empty file, and verifies the copy. Errors about the copy
// call it name.
func copyStore(ctx context.Context, path, temp, name string) error {
	return inspect(path, func(db *sql.DB) error {
		if _, err := db.ExecContext(ctx, "VACUUM INTO $1", temp); err != nil {
			return explain(name, err)
		}
		if _, err := checkContext(ctx, temp); err != nil {
			return core.Errorf("the copy does not read back: %w", err)
		}
		return nil
	})
}

// ErrInUse refuses to replace a store that a program has open.
var ErrInUse = errors.New("the store is in use: stop the server, and every game, first")

// Restore checks a backup, and makes a copy of it the store. It returns where it has kept
// the store that it replaces, or "" if there was none.
func Restore(path, from string) (kept string, err error) {
	if _, err := Check(from); err != nil {
		return "", err
	}
	if err := inspect(from, func(db *sql.DB) error { return checkHoldsSomething(db, from) }); err != nil {
		return "", err
	}
	if err := files.MakeFolderFor(path); err != nil {
		return "", err
	}
	defer files.Lock(path)()
	if err := CheckUnused(path); err != nil {
		return "", err
	}
	err = buildFile(path, func(temp string) error {
		if err := copyStore(context.Background(), from, temp, path); err != nil {
			return err
		}
		db := connect(temp, 1, forWriting)
		if err := errors.Join(migrate(db, from), db.Close()); err != nil {
			return err
		}
		kept, err = keepAside(path)
		return err
	})
	return kept, err
}

// isInUse goes by the shared lock that every connection to a store in WAL mode keeps.
func isInUse(path string) bool {
	if info, err := os.Stat(path); err != nil || info.Size() == 0 || !files.Exists(path+"-wal") {
		return false
	}
	db := connect(path, 1, forWriting, "_pragma=locking_mode(exclusive)")
	defer db.Close() //nolint:errcheck // it has changed nothing
	_, err := db.Exec("BEGIN EXCLUSIVE; ROLLBACK")
	return code(err) == sqlite3.SQLITE_BUSY
}

func checkHoldsSomething(db *sql.DB, path string) error {
	var rows int
	err := db.QueryRow("SELECT (SELECT count(*) FROM runs) + (SELECT count(*) FROM players)").Scan(&rows)
	if err == nil && rows == 0 {
		return &Error{Path: path, Cause: errors.New("it holds no run and no account, so restoring it would empty the arcade")}
	}
	return err
}

// keepAside gives a store, with its log, a dated name.
func keepAside(path string) (string, error) {
	if !files.Exists(path) && !hasLog(path) {
		return "", nil
	}
	kept := path + ".replaced-" + time.Now().Format("20060102-150405.000")
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if err := os.Rename(path+suffix, kept+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return kept, nil
}
