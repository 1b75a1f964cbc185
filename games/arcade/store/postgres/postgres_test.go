package postgres

import (
	"errors"
	"net"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/arcade/store/postgres/postgrestest"
	"github.com/runecade/runecade/games/arcade/store/storetest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func unopened(tb testing.TB, url string) *DB {
	db := must(New(url))
	tb.Cleanup(func() { check(tb, db.Close()) })
	return db
}

func open(tb testing.TB, url string) *DB {
	db := unopened(tb, url)
	check(tb, db.Open())
	return db
}

func TestSuite(t *testing.T) {
	storetest.Run(t, func(t *testing.T) func() store.Database {
		url := postgrestest.URL(t)
		return func() store.Database { return open(t, url) }
	})
}

func TestNodesStartAtOnceOnAnEmptyDatabase(t *testing.T) {
	url := postgrestest.URL(t)
	var nodes sync.WaitGroup
	for range 6 {
		db := unopened(t, url)
		nodes.Go(func() {
			if err := db.Open(); err != nil {
				t.Error(err)
			}
		})
	}
	nodes.Wait()
}

func TestANewerSchemaIsLeftUntouched(t *testing.T) {
	url := postgrestest.URL(t)
	db := open(t, url)
	postgrestest.Exec(t, url, "UPDATE schema_version SET version = version + 1")
	for _, err := range []error{store.New(db).SetBanned(t.Context(), "ann", true), unopened(t, url).Open()} {
		if !errors.Is(err, ErrNewer) {
			t.Errorf("got %v", err)
		}
	}
}

func TestADeadlockLosesNoWrite(t *testing.T) {
	db := open(t, postgrestest.URL(t))
	players := []account.ID{"ann", "bob"}
	var holding, writers sync.WaitGroup
	holding.Add(len(players))
	for i, player := range players {
		meet := sync.OnceFunc(func() {
			holding.Done()
			holding.Wait()
		})
		writers.Go(func() {
			err := db.Write(t.Context(), func(tx store.Tx) error {
				_, err := tx.Exec([]store.Statement{{SQL: "INSERT INTO facts VALUES ($1, 'written')", Args: []any{player}}})
				err = errors.Join(err, tx.Lock([]account.ID{player}))
				meet()
				return errors.Join(err, tx.Lock([]account.ID{players[1-i]}))
			})
			if value := must(store.New(db).Recall(t.Context(), string(player))); err != nil || value != "written" {
				t.Errorf("it has %q, after %v", value, err)
			}
		})
	}
	writers.Wait()
}

func TestNoErrorHoldsAPassword(t *testing.T) {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	t.Cleanup(func() { check(t, listener.Close()) })
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			_ = conn.Close()
		}
	}()
	host, port, _ := net.SplitHostPort(listener.Addr().String())
	fill := strings.NewReplacer("HOST", host, "PORT", port)
	for _, url := range []string{
		"postgres://ann:s3cret@HOST:PORT/arcade", "postgres://HOST:PORT/arcade?password=s3cret", "postgres://ann:s3cret@HOST:x/",
		"postgres://ann:s3cret%zz@HOST:PORT/", "postgres://ann:s3cret@s3cret@HOST:PORT/", "postgres://ann:12/s3cret@HOST:PORT/",
		"postgres://HOST:PORT/?password=s3cret&sslmode=odd", "postgres:/ann:s3cret@HOST:PORT", "mysql://ann:s3cret@HOST:PORT/",
		"host=HOST port=PORT password=s3cret", "host=HOST port=x password = s3cret", "host=HOST port=PORT password='s3cret",
		"host=HOST port=PORT password=a s3cret",
	} {
		db, err := New(fill.Replace(url))
		if err == nil {
			err = errors.Join(db.Open(), db.Close())
		}
		if err == nil || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("%s gave %v", url, err)
		}
	}
}

func TestTheEndOfAnUnquotedPasswordIsNotNamedAsAParameter(t *testing.T) {
	if err := unopened(t, postgrestest.URL(t)+"&s3cret=1").Open(); err == nil || strings.Contains(err.Error(), "s3cret") {
		t.Errorf("got %v", err)
	}
}

func TestAnyBytesAreStoredAsText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pieces := []string{"a", "名", "\x00", "\xff", "\xf4", "\x8f", "\xbc", "\x80", "\ufffd", "\U0010ff00", "\U0010ffff"}
		text := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "pieces"), "")
		escaped := escape(text)
		if unescape(escaped) != text || strings.ToValidUTF8(escaped, "") != escaped || strings.Contains(escaped, "\x00") {
			t.Errorf("%q is stored as %q", text, escaped)
		}
	})
}
