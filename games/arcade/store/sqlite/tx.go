package sqlite

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"

	"modernc.org/sqlite"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/store"
)

// transaction implements [store.Tx].
type transaction struct{ *sql.Tx }

func (t transaction) Exec(statements []store.Statement) ([]bool, error) {
	changed := make([]bool, len(statements))
	for i, statement := range statements {
		result, err := t.Tx.Exec(statement.SQL, statement.Args...)
		if err != nil {
			return nil, err
		}
		rows, _ := result.RowsAffected() // the driver always knows
		changed[i] = rows > 0
	}
	return changed, nil
}

// Lock has nothing to do, as a writer has the whole file.
func (transaction) Lock([]account.ID) error { return nil }

func (t transaction) Size() (int64, error) {
	var pages, free, pageSize int64
	err := errors.Join(
		t.QueryRow("PRAGMA page_count").Scan(&pages),
		t.QueryRow("PRAGMA freelist_count").Scan(&free),
		t.QueryRow("PRAGMA page_size").Scan(&pageSize))
	return (pages - free) * pageSize, err
}

// connector is the name of a file, with options. Its connections prepare each statement once, since
// preparing one takes longer than running it.
type connector string

func (connector) Driver() driver.Driver { return &sqlite.Driver{} }

func (c connector) Connect(context.Context) (driver.Conn, error) {
	conn, err := c.Driver().Open(string(c))
	if err != nil {
		return nil, err
	}
	return &connection{conn.(driverConn), map[string]driverStmt{}}, nil
}

type driverConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.SessionResetter
	driver.Validator
}

type driverStmt interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

// connection keeps every statement that it has run. They are few, because values are always arguments.
type connection struct {
	driverConn
	prepared map[string]driverStmt
}

func (c *connection) statement(query string) (driverStmt, error) {
	if c.prepared[query] == nil {
		stmt, err := c.Prepare(query)
		if err != nil {
			return nil, err
		}
		c.prepared[query] = stmt.(driverStmt)
	}
	return c.prepared[query], nil
}

func (c *connection) ExecContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	stmt, err := c.statement(query)
	if err != nil {
		return nil, err
	}
	return stmt.ExecContext(ctx, args)
}

func (c *connection) QueryContext(ctx context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	stmt, err := c.statement(query)
	if err != nil {
		return nil, err
	}
	return stmt.QueryContext(ctx, args)
}

func (c *connection) Close() error {
	for _, stmt := range c.prepared {
		_ = stmt.Close() // it can only repeat the error of its last run
	}
	return c.driverConn.Close()
}
