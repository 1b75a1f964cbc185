package sqlite

import (
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/store"
)

// Salvaged is what a salvage found.
type Salvaged struct {
	Runs, Accounts int
	// NoReplay counts the runs whose result was read, but none of their record.
	NoReplay int
	// LostAccounts counts the players whose runs were read, but not their account. They keep
	// the name on those runs. Their settings, and any ban, are lost.
	LostAccounts int
}

// Salvage writes every row of a store that can be read to a new store. It only reads the
// old one.
func Salvage(path, to string) (found Salvaged, err error) {
	if files.Exists(to) {
		return found, &fs.PathError{Op: "write", Path: to, Err: fs.ErrExist}
	}
	file, err := os.Open(path)
	if err != nil && !hasLog(path) {
		return found, err
	}
	defer file.Close()
	log, _ := os.Open(path + "-wal") // reading nil gives an error, as an empty log does
	defer log.Close()
	pages := newPageReader(file, log)
	err = buildFile(to, func(temp string) error {
		if err := newStore(temp, guessVersion(pages)); err != nil {
			return err
		}
		db := connect(temp, 1, forWriting)
		defer db.Close() //nolint:errcheck // closing twice does nothing
		if err := copyRows(pages, db); err != nil {
			return err
		}
		if err := migrate(db, to); err != nil {
			return err
		}
		found, err = mend(db)
		return errors.Join(err, db.Close())
	})
	return found, err
}

// versionByWidth tells a schema's version by the number of columns that a run has.
var versionByWidth = map[int]int{25: 1, 33: 2}

// guessVersion goes by the rows, since the header may be what is damaged.
// An account's row decides only if there is no run, as damage can make another row look like one.
func guessVersion(pages *pageReader) int {
	guess := Version
	for row := range pages.rows {
		if version := versionByWidth[len(row.values)]; version > 0 {
			return version
		}
		if len(row.values) == 6 && tableOfSix(row) == "players" {
			guess = 1
		}
	}
	return guess
}

// tableOf says which table a row is from, given the tables that have each number of columns.
func tableOf(row rawRow, byWidth map[int][]string) string {
	tables := byWidth[len(row.values)]
	switch {
	case len(tables) == 0:
		return ""
	case len(tables) == 1:
		return tables[0]
	case len(row.values) == 3:
		return tableOfThree(row)
	}
	if table := tableOfSix(row); slices.Contains(tables, table) {
		return table
	}
	return ""
}

// tableOfThree goes by the last value, which in a key is a time.
func tableOfThree(row rawRow) string {
	if _, isNumber := row.values[2].(int64); isNumber {
		return "keys"
	}
	return "chunks"
}

// tableOfSix tells apart the other tables that share a width. A daily board's second value is its
// date, a medal's fourth is a number, and the rest are the accounts of version 1.
func tableOfSix(row rawRow) string {
	second, _ := row.values[1].(string)
	if _, err := time.Parse(time.DateOnly, second); err == nil {
		return "dailies"
	}
	if _, isNumber := row.values[3].(int64); isNumber {
		return "medals"
	}
	return "players"
}

func copyRows(pages *pageReader, db *sql.DB) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // after a commit there is nothing to roll back
	byWidth, err := tablesByWidth(tx)
	if err != nil {
		return err
	}
	for row := range pages.rows {
		table := tableOf(row, byWidth)
		if table == "runs" { // its first column is the row's own number
			row.values[0] = row.id
		}
		if table == "" || len(row.values) == 2 && row.values[0] == "runs" { // the latter is SQLite's own counter
			continue
		}
		_, err := tx.Exec("INSERT OR IGNORE INTO "+table+" VALUES (?"+strings.Repeat(", ?", len(row.values)-1)+")", row.values...)
		if err != nil && code(err) != sqlite3.SQLITE_CONSTRAINT { // a value of the wrong type is damage
			return err
		}
	}
	return tx.Commit()
}

func tablesByWidth(q querier) (map[int][]string, error) {
	tables, err := tableNames(q)
	byWidth := map[int][]string{}
	for _, table := range tables {
		var width int
		err = errors.Join(err, q.QueryRow("SELECT count(*) FROM pragma_table_info($1)", table).Scan(&width))
		byWidth[width] = append(byWidth[width], table)
	}
	return byWidth, err
}

// mend makes the salvaged rows agree with each other, and counts them.
func mend(db *sql.DB) (found Salvaged, err error) {
	const isKey = "LIKE 'SHA256:%'"
	lost, err := column[string](db, "SELECT DISTINCT player FROM runs WHERE player "+isKey+" AND player NOT IN (SELECT id FROM players)")
	if err != nil {
		return found, err
	}
	for _, player := range lost {
		var name string
		err := db.QueryRow("SELECT name FROM runs WHERE player = $1 ORDER BY updated DESC LIMIT 1", player).Scan(&name)
		if err == nil {
			_, err = db.Exec("INSERT OR IGNORE INTO players (id, name, name_key) VALUES ($1, $2, $3)", player, name, account.NameKey(name))
		}
		if err != nil {
			return found, err
		}
	}
	found.LostAccounts = len(lost)
	// A new run must not be given the number of a lost one, and with it that one's chunks.
	if _, err := db.Exec("DELETE FROM chunks WHERE run NOT IN (SELECT id FROM runs);" + markBests); err != nil {
		return found, err
	}
	const restoreKeys = "INSERT OR IGNORE INTO keys SELECT substr(name, length($1) + 1), value, 0 FROM facts WHERE name LIKE $1 || '%'"
	if _, err := db.Exec(restoreKeys, store.KeyCopyPrefix); err != nil {
		return found, err
	}
	// Any medals that were lost are worked out again from the records.
	if _, err := db.Exec("UPDATE runs SET examined = FALSE"); err != nil {
		return found, err
	}
	err = db.QueryRow(`SELECT (SELECT count(*) FROM runs), (SELECT count(*) FROM players WHERE id `+isKey+`),
		(SELECT count(*) FROM runs WHERE id NOT IN (SELECT run FROM chunks))`).Scan(&found.Runs, &found.Accounts, &found.NoReplay)
	return found, err
}
