// Package postgrestest gives tests empty stores on a real PostgreSQL.
package postgrestest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// Variable names the environment variable with the URL of a database that tests may use.
const Variable = "RUNECADE_TEST_DATABASE"

// URL returns the URL of a schema that is the test's own, empty, and dropped afterwards. It skips
// the test if there is no database.
func URL(tb testing.TB) string {
	tb.Helper()
	shared := os.Getenv(Variable)
	if shared == "" {
		tb.Skip("it needs PostgreSQL: set " + Variable + " to the URL of a database for tests")
	}
	own, err := url.Parse(shared)
	if err != nil {
		tb.Fatal(Variable + " is not a URL")
	}
	schema := "test_" + strings.ToLower(rand.Text())
	Exec(tb, shared, "CREATE SCHEMA "+schema)
	tb.Cleanup(func() { Exec(tb, shared, "DROP SCHEMA "+schema+" CASCADE") })
	query := own.Query()
	query.Set("search_path", schema)
	own.RawQuery = query.Encode()
	return own.String()
}

// Exec runs statements on a connection of their own.
func Exec(tb testing.TB, url, statements string) {
	tb.Helper()
	ctx := context.Background() // the test's has ended by the time that it cleans up
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		tb.Fatal(err)
	}
	defer conn.Close(ctx) //nolint:errcheck // its work is committed
	if _, err := conn.Exec(ctx, statements); err != nil {
		tb.Fatal(err)
	}
}
