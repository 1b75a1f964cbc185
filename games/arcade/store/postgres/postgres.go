// Package postgres keeps the store in a PostgreSQL database, which the nodes of one arcade share.
//
// No call waits long for a database that is stopped or frozen. After the first that finds it so,
// calls fail at once until it answers again.
package postgres

import (
	"context"
	"database/sql"
	"errors"
	"net"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"

	"github.com/runecade/runecade/games/arcade/redact"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/store"
)

const (
	// patience is how long the database may take over one exchange.
	patience   = 4 * time.Second
	probeEvery = time.Second / 2
	readers    = 6
	writers    = 4
	// tries is how often a write is made while PostgreSQL undoes it to end a deadlock.
	tries = 5
)

const (
	beginRead = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
	// A write gives up on a lock before our patience ends, and a node that freezes in the middle
	// of one loses its locks.
	beginWrite = `BEGIN ISOLATION LEVEL READ COMMITTED;
		SET LOCAL lock_timeout = '3s'; SET LOCAL idle_in_transaction_session_timeout = '5s'`
)

// DB is the database, as a [store.Database].
type DB struct {
	// OnError, if set, is told of each failure of the database itself.
	OnError func(*Error)
	// Name is the host, port and name of the database. It holds no password.
	Name string

	// Readers have their own connections, so that they never wait behind a write.
	reader, writer *sql.DB
	// outage is set from when the database is found unreachable until it answers.
	outage atomic.Pointer[Error]
	size   atomic.Pointer[measuredSize]
	// alive ends when the DB is closed.
	alive context.Context
	end   context.CancelFunc
}

var errBadURL = errors.New("the database's URL is not valid; its form is postgres://HOST:PORT/NAME?user=USER&sslmode=verify-full, and any file that it names must exist")

// New returns the database at a URL, or in libpq's key=value form, without connecting to it.
func New(url string) (*DB, error) {
	if err := redact.CheckURL(url); err != nil {
		return nil, err
	}
	config, err := pgx.ParseConfig(url)
	if err != nil || url == "" { // the parser's error quotes the URL
		return nil, errBadURL
	}
	db := &DB{Name: net.JoinHostPort(config.Host, strconv.Itoa(int(config.Port))) + "/" + config.Database}
	db.reader, db.writer = newPool(config, readers), newPool(config, writers)
	db.alive, db.end = context.WithCancel(context.Background())
	return db, nil
}

func newPool(config *pgx.ConnConfig, connections int) *sql.DB {
	pool := sql.OpenDB(connector{stdlib.GetConnector(*config)})
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	return pool
}

// Close closes the connections.
func (db *DB) Close() error {
	db.end()
	return errors.Join(db.reader.Close(), db.writer.Close())
}

// Read implements [store.Database].
func (db *DB) Read(ctx context.Context, f func(store.Tx) error) error {
	return db.attempt(ctx, db.reader, beginRead, f)
}

// Write implements [store.Database].
func (db *DB) Write(ctx context.Context, f func(store.Tx) error) error {
	return db.attempt(ctx, db.writer, beginWrite, f)
}

func (db *DB) attempt(ctx context.Context, pool *sql.DB, begin string, f func(store.Tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	if outage := db.outage.Load(); outage != nil {
		return db.report(outage)
	}
	var err error
	for range tries {
		err = db.transact(pool, begin+"; "+selectVersion, patience, func(t *transaction) error { return f(t) })
		if code(err) != deadlockDetected {
			break
		}
	}
	failure := db.explain(err)
	if failure == nil {
		return err
	}
	if errors.Is(failure, runs.ErrUnreachable) && db.outage.CompareAndSwap(nil, failure) {
		go db.awaitRecovery()
	}
	return db.report(failure)
}

func (db *DB) report(failure *Error) error {
	if db.OnError != nil {
		db.OnError(failure)
	}
	return failure
}

// awaitRecovery ends an outage once the database answers.
func (db *DB) awaitRecovery() {
	// The connections from before may be dead, and each would start another outage.
	for pool, connections := range map[*sql.DB]int{db.reader: readers, db.writer: writers} {
		pool.SetMaxIdleConns(0)
		defer pool.SetMaxIdleConns(connections)
	}
	defer db.outage.Store(nil)
	for db.alive.Err() == nil {
		ctx, cancel := context.WithTimeout(db.alive, patience)
		err := db.reader.PingContext(ctx)
		cancel()
		if err == nil {
			return
		}
		time.Sleep(probeEvery)
	}
}

// Reachable returns why the database was not, when it was last needed, or nil. It does not wait.
func (db *DB) Reachable() error {
	if outage := db.outage.Load(); outage != nil {
		return outage
	}
	return nil
}
