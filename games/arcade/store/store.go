// Package store is the SQL behind packages account and runs. It decides nothing.
//
// The queries are plain enough for any database, and do not count on there being one
// writer at a time: a write begins by updating the row that it depends on, which locks
// it, and unique indexes refuse whatever would rank or be named twice. Package storetest
// is the proof that a [Database] must give.
package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"

	"github.com/runecade/runecade/games/arcade/account"
)

// Database runs transactions.
type Database interface {
	// Read sees the database at one moment, and never waits for a writer. It need not
	// call f if nothing has been stored yet.
	Read(ctx context.Context, f func(*sql.Tx) error) error
	// Write returns once the changes are on the disk.
	Write(ctx context.Context, f func(*sql.Tx) error) error
	// Size returns how many bytes are in use.
	Size(*sql.Tx) (int64, error)
	// IsDuplicate reports whether an error is a unique index's refusal.
	IsDuplicate(error) bool
}

// Store implements [account.Store] and [runs.Store].
type Store struct{ db Database }

// New returns the store in a database.
func New(db Database) *Store { return &Store{db} }

// session is one transaction. Its first error stops all later statements, so that a
// sequence of them reads plainly.
type session struct {
	tx  *sql.Tx
	err error
}

func (s *Store) read(ctx context.Context, f func(*session)) error {
	return s.db.Read(ctx, inSession(f))
}

func (s *Store) write(ctx context.Context, f func(*session)) error {
	return s.db.Write(ctx, inSession(f))
}

func inSession(f func(*session)) func(*sql.Tx) error {
	return func(tx *sql.Tx) error {
		q := &session{tx: tx}
		f(q)
		return q.err
	}
}

func (q *session) exec(query string, args ...any) {
	if q.err == nil {
		_, q.err = q.tx.Exec(query, args...)
	}
}

// lock keeps other writers from the players' rows until the transaction ends.
func (q *session) lock(players ...account.ID) {
	for _, player := range slices.Compact(slices.Sorted(slices.Values(players))) {
		q.exec("UPDATE players SET bytes = bytes WHERE id = $1", player)
	}
}

// row runs a query for one row, and returns the function that scans it. That reports
// whether there was a row.
func (q *session) row(query string, args ...any) func(into ...any) bool {
	return func(into ...any) bool {
		if q.err != nil {
			return false
		}
		err := q.tx.QueryRow(query, args...).Scan(into...)
		if !errors.Is(err, sql.ErrNoRows) {
			q.err = err
		}
		return err == nil
	}
}

// collect reads every row of a query.
func collect[T any](q *session, scan func(*sql.Rows) (T, error), query string, args ...any) []T {
	if q.err != nil {
		return nil
	}
	rows, err := q.tx.Query(query, args...)
	if err != nil {
		q.err = err
		return nil
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		item, err := scan(rows)
		if err != nil {
			q.err = err
			return nil
		}
		all = append(all, item)
	}
	q.err = rows.Err()
	return all
}

// list is collect in a transaction of its own.
func list[T any](ctx context.Context, s *Store, scan func(*sql.Rows) (T, error), query string, args ...any) (all []T, err error) {
	err = s.read(ctx, func(q *session) { all = collect(q, scan, query, args...) })
	return all, err
}

// first returns the first item of a list, or nil.
func first[T any](all []T, err error) (*T, error) {
	if len(all) == 0 || err != nil {
		return nil, err
	}
	return &all[0], nil
}

func scanValue[T any](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}

// Recall returns one of the arcade's own values, or "".
func (s *Store) Recall(ctx context.Context, name string) (value string, err error) {
	err = s.read(ctx, func(q *session) { q.row("SELECT value FROM facts WHERE name = $1", name)(&value) })
	return value, err
}

// Remember keeps one of the arcade's own values unless it has one already, and returns
// the one that it has.
func (s *Store) Remember(ctx context.Context, name, value string) (kept string, err error) {
	err = s.write(ctx, func(q *session) {
		q.exec("INSERT INTO facts VALUES ($1, $2) ON CONFLICT DO NOTHING", name, value)
		q.row("SELECT value FROM facts WHERE name = $1", name)(&kept)
	})
	return kept, err
}

// The names of the arcade's own values.
const (
	LocalName          = "local-name"
	DailySecret        = "daily-secret"
	PublicDailiesUntil = "public-dailies-until"
)
