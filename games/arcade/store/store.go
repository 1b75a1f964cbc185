// Package store is the SQL behind packages account, runs and ladder. It decides nothing.
//
// The queries are plain enough for any database, and do not count on there being one
// writer at a time: a write begins by locking the players that it is about,
// and unique indexes refuse whatever would rank or be named twice. Package storetest
// is the proof that a [Database] must give.
package store

import (
	"context"
	"database/sql"

	"github.com/runecade/runecade/games/arcade/account"
)

// Database runs transactions.
type Database interface {
	// Read sees the database at one moment, and never waits for a writer. It need not
	// call f if nothing has been stored yet.
	Read(ctx context.Context, f func(Tx) error) error
	// Write returns once the changes are on the disk. It may undo them, and call f again.
	Write(ctx context.Context, f func(Tx) error) error
	// IsDuplicate reports whether an error is a unique index's refusal.
	IsDuplicate(error) bool
}

// Tx is a transaction.
type Tx interface {
	Query(query string, args ...any) (*sql.Rows, error)
	// Exec runs statements in order, and reports for each whether it has changed a row.
	Exec([]Statement) (changed []bool, err error)
	// Lock waits until no other transaction has locked the players, who need not have accounts.
	// They are sorted, so that two writers do not wait for each other.
	Lock(players []account.ID) error
	// Size returns about how many bytes are in use.
	Size() (int64, error)
}

// Statement is SQL with its arguments.
type Statement struct {
	SQL  string
	Args []any
}

// Table describes a table of the schema, for moving it to another database.
type Table struct {
	Name    string
	Columns []string
	// LastID is the last number given out for the column "id", or 0.
	LastID int64
}

// Store implements [account.Store], [runs.Store] and [ladder.Store].
type Store struct{ db Database }

// New returns the store in a database.
func New(db Database) *Store { return &Store{db} }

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
	HostKey            = "host-key"
	PublicDailiesUntil = "public-dailies-until"
)
