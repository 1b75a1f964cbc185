// Package sqlite keeps the store in one SQLite file, which any number of processes may
// share: connecting, migrating, checking, backing up, restoring and salvaging.
//
// Nothing here replaces, empties or moves a store unless it is asked to by [Restore].
package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	sqlite3 "modernc.org/sqlite/lib"

	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/store"
)

const (
	// lockWait is how long a write waits for another process. Saves that give up are kept
	// and tried again, so it can be short enough to tell the player at once.
	lockWait = time.Second
	readers  = 4
)

// DB is the file, as a [store.Database]. It is opened when first needed, and created when
// first written. After a failure the next call tries again.
type DB struct {
	// OnError, if set, is told of each failure of the store itself.
	OnError func(*Error)

	path string

	mu     sync.Mutex
	pools  *pools // nil until it is open
	closed bool
}

// pools are the connections to the file. Readers have their own, so that they never wait
// behind a write.
type pools struct {
	writer, reader *sql.DB
	file           fs.FileInfo
}

// New returns the database at a path, without touching it.
func New(path string) *DB { return &DB{path: path} }

// connect returns a pool of connections to a file, with options as in a URI.
func connect(path string, connections int, options ...string) *sql.DB {
	name := strings.NewReplacer("%", "%25", "?", "%3f", "#", "%23").Replace(filepath.ToSlash(filepath.Clean(path)))
	if strings.HasPrefix(name, "//") { // a Windows share, not the host of a URI
		name = "//" + name
	}
	options = append(options, fmt.Sprintf("_pragma=busy_timeout(%d)", lockWait.Milliseconds()))
	db := sql.OpenDB(connector("file:" + name + "?" + strings.Join(options, "&")))
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db
}

const (
	// On macOS only fullfsync reaches the disk. secure_delete leaves nothing of what a
	// player deletes.
	durable    = "_pragma=synchronous(full)&_pragma=fullfsync(on)&_pragma=secure_delete(on)"
	forWriting = "mode=rw&_txlock=immediate&" + durable
	smallCache = "_pragma=cache_size(-512)"
	// writersCache holds the pages that a busy server changes every second.
	writersCache = "_pragma=cache_size(-16384)"
	// frozen reads a file as it is, with no locks and no log.
	frozen = "mode=ro&immutable=1"
)

func (db *DB) open() (*pools, error) {
	db.mu.Lock()
	defer db.mu.Unlock()
	if db.closed {
		return nil, fs.ErrClosed
	}
	if db.pools != nil {
		// If the file has been moved or replaced, writing on to it would be in vain.
		now, err := os.Stat(db.path)
		if err == nil && os.SameFile(now, db.pools.file) {
			return db.pools, nil
		}
		if err != nil {
			return nil, &Error{db.path, errors.New("the store has been moved or deleted"), err}
		}
		_ = db.pools.close() // nothing more is wanted from the old file
		db.pools = nil
	}
	if err := create(db.path); err != nil {
		return nil, err
	}
	file, err := os.Stat(db.path)
	if err != nil {
		return nil, &Error{db.path, ErrReadOnly, err}
	}
	if file.Size() == 0 { // SQLite would take it for a new database, and delete its log
		return nil, &Error{Path: db.path, Cause: errEmpty}
	}
	opened := &pools{
		writer: connect(db.path, 1, forWriting, writersCache),
		reader: connect(db.path, readers, "mode=rw&_pragma=query_only(on)", smallCache),
		file:   file,
	}
	// Each connection parses the whole schema, so a start that only reads makes do with one.
	if !isUpToDate(opened.reader, db.path) {
		if err := whileBusy(func() error { return migrate(opened.writer, db.path) }); err != nil {
			_ = opened.close() // the first error is the one to report
			return nil, err
		}
	}
	db.pools = opened
	return opened, nil
}

// whileBusy repeats a step for as long as a write would wait. Some of SQLite's steps, such
// as recovering its log, do not wait for a lock themselves.
func whileBusy(step func() error) error {
	deadline := time.Now().Add(lockWait)
	for {
		err := step()
		if code(err) != sqlite3.SQLITE_BUSY || time.Now().After(deadline) {
			return err
		}
		time.Sleep(5 * time.Millisecond)
	}
}

func (p *pools) close() error { return errors.Join(p.reader.Close(), p.writer.Close()) }

// Close closes the file.
func (db *DB) Close() error {
	db.mu.Lock()
	defer db.mu.Unlock()
	db.closed = true
	if db.pools == nil {
		return nil
	}
	return db.pools.close()
}

// Open opens, creates or migrates the file now.
func (db *DB) Open() error {
	_, err := db.open()
	return db.report(err)
}

// OpenAhead opens the file, if there is one, before it is needed. Whatever uses the store next
// meets any failure again.
func (db *DB) OpenAhead() {
	if !db.isUnmade() {
		_, _ = db.open()
	}
}

// Read implements [store.Database].
func (db *DB) Read(ctx context.Context, f func(store.Tx) error) error {
	if db.isUnmade() {
		return nil
	}
	opened, err := db.open()
	if err == nil {
		err = whileBusy(func() error { return db.transact(ctx, opened.reader, f) })
	}
	err = explain(db.path, err)
	if (errors.Is(err, ErrDiskFull) || errors.Is(err, ErrReadOnly)) && db.readFrozen(ctx, f) == nil {
		return nil
	}
	return db.report(err)
}

// isUnmade reports whether there has never been a store.
func (db *DB) isUnmade() bool {
	db.mu.Lock()
	defer db.mu.Unlock()
	return db.pools == nil && !files.Exists(db.path) && !hasLog(db.path)
}

// Write implements [store.Database].
func (db *DB) Write(ctx context.Context, f func(store.Tx) error) error {
	opened, err := db.open()
	if err == nil {
		err = whileBusy(func() error { return db.transact(ctx, opened.writer, f) })
	}
	return db.report(err)
}

func (db *DB) transact(ctx context.Context, pool *sql.DB, f func(store.Tx) error) error {
	conn, err := pool.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close() //nolint:errcheck // it only goes back to the pool
	// Cancelling a transaction would cost the connection, and none takes long.
	tx, err := conn.BeginTx(context.WithoutCancel(ctx), nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // after a commit or a full disk there is nothing to roll back
	// A newer runecade may have migrated the file since it was opened.
	if _, err := readVersion(tx, db.path); err != nil {
		return err
	}
	if err := f(transaction{tx}); err != nil {
		return err
	}
	return tx.Commit()
}

// readFrozen reads a store where nothing can be written, not even the files that SQLite's
// readers share. So scores still show, and saved games still open.
func (db *DB) readFrozen(ctx context.Context, f func(store.Tx) error) error {
	if hasLog(db.path) { // the latest changes are not in the file itself
		return ErrReadOnly
	}
	pool := connect(db.path, 1, frozen)
	defer pool.Close()                                                               //nolint:errcheck // it only reads
	if version, err := readVersion(pool, db.path); err != nil || version < Version { // it cannot be migrated
		return ErrReadOnly
	}
	return db.transact(ctx, pool, f)
}

func (db *DB) report(err error) error {
	err = explain(db.path, err)
	if failure, ok := errors.AsType[*Error](err); ok && db.OnError != nil {
		db.OnError(failure)
	}
	return err
}

// Compact rewrites the file, which wipes what the first release left in its unused parts.
func (db *DB) Compact(ctx context.Context) error {
	opened, err := db.open()
	if err == nil {
		_, err = opened.writer.ExecContext(ctx, "VACUUM; PRAGMA wal_checkpoint(truncate)")
	}
	return db.report(err)
}

func hasLog(path string) bool {
	log, err := os.Stat(path + "-wal")
	return err == nil && log.Size() > 0
}
