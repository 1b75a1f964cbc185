package sqlite

import (
	"bytes"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"os"
	"strconv"

	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
)

// Version is the schema that this runecade writes. A file's own is its user_version.
const Version = 2

// schemas holds, as N.sql, what turns version N-1 into N.
//
//go:embed schema
var schemas embed.FS

var (
	errEmpty   = core.Errorf("%w: the file is empty", ErrDamaged)
	errOnlyLog = core.Errorf("%w: the file is missing, but its log is there", ErrDamaged)
)

type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
	QueryRow(query string, args ...any) *sql.Row
}

// readVersion returns the file's schema version, if that is one of ours.
func readVersion(q querier, path string) (version int, err error) {
	err = q.QueryRow("PRAGMA user_version").Scan(&version)
	switch {
	case err != nil:
	case version > Version:
		err = &Error{Path: path, Cause: core.Errorf("%w (schema %d; this one knows %d)", ErrNewer, version, Version)}
	case version < 1:
		err = &Error{Path: path, Cause: ErrForeign}
	}
	return version, err
}

// create makes a store if there is none. It appears whole or not at all, so a file without
// our tables is never one that is only half made.
func create(path string) error {
	if files.Exists(path) {
		return nil
	}
	if err := files.MakeFolderFor(path); err != nil {
		return &Error{path, ErrReadOnly, err}
	}
	defer files.Lock(path)()
	if files.Exists(path) { // another process got there first
		return nil
	}
	if hasLog(path) {
		return &Error{Path: path, Cause: errOnlyLog}
	}
	return buildFile(path, func(temp string) error { return newStore(temp, Version) })
}

// buildFile has build make a file beside path, and gives it that name once it is whole and
// on the disk.
func buildFile(path string, build func(temp string) error) error {
	temp := path + ".partial"
	removeAll := func() {
		for _, suffix := range []string{"", "-journal", "-wal", "-shm"} {
			_ = os.Remove(temp + suffix) // most are not there
		}
	}
	removeAll() // what a kill left
	defer removeAll()
	if err := os.WriteFile(temp, nil, 0o600); err != nil {
		return &Error{path, core.Errorf("%w: %w", ErrReadOnly, errors.Unwrap(err)), err}
	}
	if err := build(temp); err != nil {
		return explain(path, err)
	}
	return files.Publish(temp, path)
}

// newStore turns an empty file into a store of some version.
func newStore(path string, version int) error {
	db := connect(path, 1, "_pragma=synchronous(off)&_pragma=journal_mode(memory)")
	err := upgrade(db, 0, version, nil)
	if err == nil {
		err = useLog(db)
	}
	return errors.Join(err, db.Close())
}

// useLog turns WAL mode on, without which readers would wait for writers.
func useLog(db *sql.DB) error {
	_, err := db.Exec("PRAGMA journal_mode = wal")
	return err
}

// isUpToDate reports whether migrate would find nothing to do, and nothing wrong.
func isUpToDate(q querier, path string) bool {
	if version, err := readVersion(q, path); err != nil || version < Version {
		return false
	}
	var journal string
	err := q.QueryRow("PRAGMA journal_mode").Scan(&journal)
	return err == nil && journal == "wal"
}

// migrate brings a store up to date, wholly or not at all.
func migrate(db *sql.DB, path string) error {
	version, err := readVersion(db, path)
	if err != nil {
		return err
	}
	var heads []head
	if version == 1 {
		if err := checkTables(db, path); err != nil {
			return err
		}
		heads, err = readHeads(db)
		if err != nil {
			return err
		}
	}
	if err := useLog(db); err != nil || version == Version { // a file that was copied in may not be in WAL mode
		return err
	}
	return upgrade(db, version, Version, heads)
}

// checkTables refuses a database that only happens to have one of our version numbers.
func checkTables(q querier, path string) error {
	const ours = 5
	var found int
	err := q.QueryRow(`SELECT count(*) FROM sqlite_schema WHERE type = 'table'
		AND name IN ('runs', 'chunks', 'totals', 'dailies', 'players')`).Scan(&found)
	if err == nil && found != ours {
		return &Error{Path: path, Cause: ErrForeign}
	}
	return err
}

func upgrade(db *sql.DB, from, to int, heads []head) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // after a commit there is nothing to roll back
	var current int
	if err := tx.QueryRow("PRAGMA user_version").Scan(&current); err != nil || current != from {
		return err // another process got here first
	}
	if _, err := tx.Exec("CREATE TEMP TABLE heads (run INTEGER PRIMARY KEY, start_level, map_name)"); err != nil {
		return err
	}
	for _, h := range heads {
		if _, err := tx.Exec("INSERT INTO heads VALUES ($1, $2, $3)", h.run, h.startLevel, h.mapName); err != nil {
			return err
		}
	}
	var script []byte
	for version := from + 1; version <= to; version++ {
		text, _ := schemas.ReadFile(fmt.Sprintf("schema/%d.sql", version)) // it is embedded
		script = append(script, text...)
	}
	if to > 1 {
		script = append(script, markBests...)
	}
	script = fmt.Appendf(script, "DROP TABLE heads; PRAGMA user_version = %d", to)
	if _, err := tx.Exec(string(script)); err != nil {
		return err
	}
	return tx.Commit()
}

// markBests works out each player's best run in each table afresh.
const markBests = `
UPDATE runs SET best = FALSE WHERE best;
UPDATE runs SET best = TRUE WHERE id IN (SELECT id FROM (
	SELECT id, row_number() OVER (
		PARTITION BY player, daily, game, mode, epoch, start_level, options ORDER BY merit DESC, updated, id) AS place
	FROM runs WHERE state = 'finished' AND standing = 'ranked') WHERE place = 1);
`

// head is what schema 1 kept of a run only in the first lines of its record.
type head struct {
	run        int64
	startLevel int
	mapName    string
}

// readHeads leaves out a run whose record is damaged. It reads before the migration's
// transaction, because SQLite lets none write once it has met damage.
func readHeads(db *sql.DB) ([]head, error) {
	ids, err := column[int64](db, "SELECT id FROM runs NOT INDEXED")
	if err != nil {
		return nil, err
	}
	firstBytes, err := db.Prepare("SELECT substr(data, 1, 1024) FROM chunks WHERE run = $1 ORDER BY seq LIMIT 1")
	if err != nil {
		return nil, err
	}
	defer firstBytes.Close() //nolint:errcheck // it only reads
	var heads []head
	for _, id := range ids {
		var text []byte
		err := firstBytes.QueryRow(id).Scan(&text)
		if err == nil {
			heads = append(heads, parseHead(id, store.Unpack(text)))
		} else if !errors.Is(err, sql.ErrNoRows) && !errors.Is(explain("", err), ErrDamaged) {
			return nil, err
		}
	}
	return heads, nil
}

func parseHead(run int64, text []byte) head {
	h := head{run: run}
	for line := range bytes.Lines(text) {
		word, rest, _ := bytes.Cut(bytes.TrimSpace(line), []byte(" "))
		// What does not parse stays unknown.
		switch string(word) {
		case "level":
			h.startLevel, _ = strconv.Atoi(string(rest))
		case "map":
			quoted, _ := strconv.QuotedPrefix(string(rest))
			h.mapName, _ = strconv.Unquote(quoted)
		}
	}
	return h
}

// column returns the one column of a query. With an error, it returns the rows before that.
func column[T any](q querier, query string, args ...any) ([]T, error) {
	return valuesOf[T](q.Query(query, args...))
}

// valuesOf reads the answer to a query for one column.
func valuesOf[T any](rows *sql.Rows, err error) ([]T, error) {
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var values []T
	for rows.Next() {
		var value T
		if err := rows.Scan(&value); err != nil {
			return values, err
		}
		values = append(values, value)
	}
	return values, rows.Err()
}
