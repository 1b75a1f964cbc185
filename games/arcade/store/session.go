package store

import (
	"context"
	"database/sql"
	"slices"

	"github.com/runecade/runecade/games/arcade/account"
)

// session is one transaction. Its first error stops all later statements, so that a
// sequence of them reads plainly.
type session struct {
	tx  Tx
	err error
	// queued statements are sent together, before the next query or the commit.
	queued []Statement
}

func (s *Store) read(ctx context.Context, f func(*session)) error {
	return s.db.Read(ctx, inSession(f))
}

// write may call f again, if the first try came to nothing.
func (s *Store) write(ctx context.Context, f func(*session)) error {
	return s.db.Write(ctx, inSession(f))
}

func inSession(f func(*session)) func(Tx) error {
	return func(tx Tx) error {
		q := &session{tx: tx}
		f(q)
		q.flush()
		return q.err
	}
}

func (q *session) exec(query string, args ...any) {
	q.queued = append(q.queued, Statement{query, args})
}

// flush sends the queued statements, and reports whether all has gone well so far.
func (q *session) flush() bool {
	if q.err == nil && len(q.queued) > 0 {
		_, q.err = q.tx.Exec(q.queued)
	}
	q.queued = nil
	return q.err == nil
}

// execAll reports, for each statement, whether it has changed a row.
func (q *session) execAll(statements []Statement) (changed []bool) {
	if len(statements) > 0 && q.flush() {
		changed, q.err = q.tx.Exec(statements)
	}
	return changed
}

// lock keeps other writers from all that is the players', until the transaction ends.
func (q *session) lock(players ...account.ID) {
	if len(players) > 0 && q.flush() {
		q.err = q.tx.Lock(slices.Compact(slices.Sorted(slices.Values(players))))
	}
}

// size returns how many bytes the store uses.
func (q *session) size() (bytes int64) {
	if q.flush() {
		bytes, q.err = q.tx.Size()
	}
	return bytes
}

// row runs a query for one row, and returns the function that scans it. That reports
// whether there was a row.
func (q *session) row(query string, args ...any) func(into ...any) bool {
	return func(into ...any) bool {
		scan := func(rows *sql.Rows) (struct{}, error) { return struct{}{}, rows.Scan(into...) }
		return len(collect(q, scan, query, args...)) > 0
	}
}

// collect reads every row of a query.
func collect[T any](q *session, scan func(*sql.Rows) (T, error), query string, args ...any) []T {
	if !q.flush() {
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
