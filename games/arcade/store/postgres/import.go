package postgres

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
)

// ErrNotEmpty refuses to move an arcade onto another.
var ErrNotEmpty = errors.New("the database is not empty: make a new one, and move the arcade there before any server starts on it")

// Source is a store to be imported, which nothing writes to meanwhile.
type Source interface {
	Read(ctx context.Context, f func(store.Tx) error) error
	Tables(ctx context.Context) ([]store.Table, error)
}

// Imported is how many rows a table has on both sides.
type Imported struct {
	Table string
	Rows  int
}

// Import copies every table of a store into an empty database, in one transaction. It commits only
// if both sides then hold the same rows, and lastCheck has no objection.
func (db *DB) Import(ctx context.Context, source Source, lastCheck func() error) (imported []Imported, err error) {
	const timeForATable = 12 * time.Hour
	tables, err := source.Tables(ctx)
	if err != nil {
		return nil, err
	}
	err = db.transact(db.writer, beginAlone, 15*time.Second, func(t *transaction) error {
		if err := upgrade(t); err != nil {
			return err
		}
		for _, table := range tables {
			if err := t.claimEmpty(table); err != nil {
				return err
			}
		}
		t.patience = timeForATable
		for _, table := range tables {
			rows, err := t.importTable(ctx, source, table)
			if err != nil {
				return err
			}
			imported = append(imported, Imported{table.Name, rows})
		}
		return lastCheck()
	})
	return imported, db.explainInFull(err)
}

// claimEmpty keeps nodes away from a table until the transaction ends.
func (t *transaction) claimEmpty(table store.Table) error {
	if err := t.script("LOCK TABLE " + quoted(table.Name)); err != nil {
		return err
	}
	var hasRows bool
	err := t.queryValue(&hasRows, "SELECT EXISTS (SELECT FROM "+quoted(table.Name)+")")
	if err == nil && hasRows {
		return core.Errorf("%s: %w", t.db.Name, ErrNotEmpty)
	}
	return err
}

func (t *transaction) importTable(ctx context.Context, source Source, table store.Table) (rows int, err error) {
	var original digest
	err = source.Read(ctx, func(from store.Tx) error {
		if err := t.copyRows(from, table); err != nil {
			return err
		}
		original, err = digestOf(from, table)
		return err
	})
	if err != nil {
		return 0, err
	}
	copied, err := digestOf(t, table)
	if err != nil {
		return 0, err
	}
	if copied != original {
		return 0, core.Errorf("the copy of the table %s differs from the original, so nothing has been moved", table.Name)
	}
	if table.LastID > 0 { // a deleted run's number is never given out again
		err = t.queryValue(new(int64), "SELECT setval(pg_get_serial_sequence($1, 'id'), $2)", table.Name, table.LastID)
	}
	return copied.rows, err
}

func (t *transaction) copyRows(from store.Tx, table store.Table) error {
	rows, err := from.Query(selectAll(table))
	if err != nil {
		return err
	}
	defer rows.Close()
	var booleans []string // which SQLite keeps as numbers
	const selectBooleans = "SELECT array(SELECT attname::text FROM pg_attribute WHERE attrelid = $1::text::regclass AND atttypid = 'boolean'::regtype)"
	if err := t.queryValue(&booleans, selectBooleans, table.Name); err != nil {
		return err
	}
	next := func() ([]any, error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		values, err := scanValues(rows, table)
		if err != nil {
			return nil, err
		}
		for i, column := range table.Columns {
			if values[i] != nil && slices.Contains(booleans, column) {
				values[i] = values[i] != int64(0)
			}
		}
		return storable(values)
	}
	return t.exchange(func(conn *pgx.Conn) error {
		_, err := conn.CopyFrom(t.ctx, pgx.Identifier{table.Name}, table.Columns, pgx.CopyFromFunc(next))
		return err
	})
}

// digest is the same for the same rows in any order.
type digest struct {
	rows int
	sum  uint64
}

func digestOf(tx store.Tx, table store.Table) (d digest, err error) {
	rows, err := tx.Query(selectAll(table))
	if err != nil {
		return d, err
	}
	defer rows.Close()
	for rows.Next() {
		values, err := scanValues(rows, table)
		if err != nil {
			return d, err
		}
		hash := sha256.New()
		for _, value := range values {
			if truth, ok := value.(bool); ok {
				value = map[bool]int64{true: 1}[truth]
			}
			switch value.(type) {
			case string, []byte:
				fmt.Fprintf(hash, "%q,", value)
			default:
				fmt.Fprint(hash, value, ",")
			}
		}
		d.rows++
		d.sum += binary.BigEndian.Uint64(hash.Sum(nil))
	}
	return d, rows.Err()
}

func scanValues(rows *sql.Rows, table store.Table) ([]any, error) {
	values, into := make([]any, len(table.Columns)), make([]any, len(table.Columns))
	for i := range values {
		into[i] = &values[i]
	}
	err := rows.Scan(into...)
	for i, value := range values {
		if blob, ok := value.([]byte); ok && blob == nil { // which would be stored as NULL
			values[i] = []byte{}
		}
	}
	return values, err
}

func selectAll(table store.Table) string {
	return `SELECT "` + strings.Join(table.Columns, `", "`) + `" FROM ` + quoted(table.Name)
}

func quoted(name string) string { return pgx.Identifier{name}.Sanitize() }
