package postgres

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/store"
)

// transaction implements [store.Tx].
type transaction struct {
	db   *DB
	conn *sql.Conn
	// ctx is ended by the watchdog, which each exchange winds up. No caller's context ends it, as
	// that would cost the connection.
	ctx      context.Context
	watchdog *time.Timer
	patience time.Duration
}

var errSilent = errors.New("it does not answer")

// transact calls f between some statements that begin a transaction, and its commit. If those
// select anything, it is the schema's version.
func (db *DB) transact(pool *sql.DB, begin string, patience time.Duration, f func(*transaction) error) (err error) {
	ctx, cancel := context.WithCancel(db.alive)
	defer cancel()
	t := &transaction{db: db, ctx: ctx, watchdog: time.AfterFunc(patience, cancel), patience: patience}
	defer t.watchdog.Stop()
	defer func() {
		if err != nil && ctx.Err() != nil {
			err = errors.Join(errSilent, ctx.Err())
		}
	}()
	t.conn, err = pool.Conn(ctx)
	if err != nil {
		return err
	}
	defer t.conn.Close() //nolint:errcheck // it only goes back to the pool
	err = t.script(begin)
	if err == nil {
		err = f(t)
	}
	if err != nil {
		_ = t.script("ROLLBACK") // if that fails, the pool drops the connection
		return err
	}
	return t.script("COMMIT")
}

// exchange gives f the driver's own connection, for what database/sql cannot do.
func (t *transaction) exchange(f func(*pgx.Conn) error) error {
	t.watchdog.Reset(t.patience)
	return t.conn.Raw(func(conn any) error { return f(conn.(connection).Conn.Conn()) })
}

// script runs statements that have no arguments. A value that they select is the schema's version,
// which a newer node may have raised at any time.
func (t *transaction) script(statements string) error {
	return t.exchange(func(conn *pgx.Conn) error {
		results, err := conn.PgConn().Exec(t.ctx, statements).ReadAll()
		if err != nil || len(results[len(results)-1].Rows) == 0 {
			return err
		}
		version, _ := strconv.Atoi(string(results[len(results)-1].Rows[0][0])) // it is an integer
		return checkVersion(version)
	})
}

func (t *transaction) Query(query string, args ...any) (*sql.Rows, error) {
	values, err := storable(args)
	if err != nil {
		return nil, err
	}
	t.watchdog.Reset(t.patience)
	return t.conn.QueryContext(t.ctx, query, values...)
}

// Exec sends all the statements before it reads an answer.
func (t *transaction) Exec(statements []store.Statement) ([]bool, error) {
	var batch pgx.Batch
	for _, statement := range statements {
		values, err := storable(statement.Args)
		if err != nil {
			return nil, err
		}
		batch.Queue(statement.SQL, values...)
	}
	changed := make([]bool, len(statements))
	return changed, t.exchange(func(conn *pgx.Conn) error {
		results := conn.SendBatch(t.ctx, &batch)
		for i := range changed {
			tag, _ := results.Exec() // Close returns the first error
			changed[i] = tag.RowsAffected() > 0
			t.watchdog.Reset(t.patience)
		}
		return results.Close()
	})
}

// Lock locks the rows of the players' accounts. For one who has none it takes an advisory lock,
// which is not used for all because the server has room for only a few thousand.
func (t *transaction) Lock(players []account.ID) error {
	const (
		lockRows   = "SELECT id FROM players WHERE id = ANY($1) ORDER BY id FOR UPDATE"
		lockOthers = "SELECT pg_advisory_xact_lock(hashtextextended(id, 0)) FROM unnest($1::text[]) AS id"
	)
	var ids []string
	for _, player := range players {
		ids = append(ids, escape(string(player)))
	}
	return t.exchange(func(conn *pgx.Conn) error {
		rows, _ := conn.Query(t.ctx, lockRows, ids) // the rows have the error
		locked, err := pgx.CollectRows(rows, pgx.RowTo[string])
		if err != nil || len(locked) == len(ids) {
			return err
		}
		ids = slices.DeleteFunc(ids, func(id string) bool {
			_, isLocked := slices.BinarySearch(locked, id)
			return isLocked
		})
		var batch pgx.Batch
		batch.Queue(lockOthers, ids)
		batch.Queue(lockRows, ids) // whoever had the lock may have made the account
		return conn.SendBatch(t.ctx, &batch).Close()
	})
}

type measuredSize struct {
	bytes int64
	at    time.Time
}

// Size adds up what the accounts hold, now and then. PostgreSQL's own files would not shrink when
// players make room.
func (t *transaction) Size() (int64, error) {
	const measureEvery = 10 * time.Second
	if last := t.db.size.Load(); last != nil && time.Since(last.at) < measureEvery {
		return last.bytes, nil
	}
	size := &measuredSize{at: time.Now()}
	if err := t.queryValue(&size.bytes, "SELECT coalesce(sum(bytes), 0)::bigint FROM players"); err != nil {
		return 0, err
	}
	t.db.size.Store(size)
	return size.bytes, nil
}

func (t *transaction) queryValue(into any, query string, args ...any) error {
	return t.exchange(func(conn *pgx.Conn) error { return conn.QueryRow(t.ctx, query, args...).Scan(into) })
}
