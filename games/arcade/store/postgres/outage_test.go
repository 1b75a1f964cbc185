package postgres

import (
	"errors"
	"io"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/arcade/store/postgres/postgrestest"
)

// link carries connections to the test's database. It can freeze or cut them, and counts round trips.
type link struct {
	url    string
	frozen sync.RWMutex
	isCut  atomic.Bool
	trips  atomic.Int64
}

func newLink(tb testing.TB) *link {
	address := must(url.Parse(postgrestest.URL(tb)))
	target := address.Host
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	tb.Cleanup(func() { _ = listener.Close() })
	address.Host = listener.Addr().String()
	l := &link{url: address.String()}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go l.carry(client, must(net.Dial("tcp", target)))
		}
	}()
	return l
}

func (l *link) carry(client, server net.Conn) {
	defer server.Close() //nolint:errcheck // the client may have gone first
	go func() {
		_, _ = io.Copy(client, server)
		_ = client.Close()
	}()
	for buffer := make([]byte, 1<<20); ; {
		n, err := client.Read(buffer)
		l.frozen.RLock()
		l.trips.Add(1)
		l.frozen.RUnlock()
		if err != nil || l.isCut.Load() {
			return
		}
		_, _ = server.Write(buffer[:n])
	}
}

func TestAnOutageFailsCallsAtOnceAndEndsUnaided(t *testing.T) {
	for name, outage := range map[string]struct{ begin, end func(*link) }{
		"frozen":  {func(l *link) { l.frozen.Lock() }, func(l *link) { l.frozen.Unlock() }},
		"stopped": {func(l *link) { l.isCut.Store(true) }, func(l *link) { l.isCut.Store(false) }},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := newLink(t)
			db := open(t, l.url)
			remember := func() error {
				_, err := store.New(db).Remember(t.Context(), "name", "value")
				return err
			}
			outage.begin(l)
			first, second := remember(), remember()
			outage.end(l)
			if !errors.Is(first, runs.ErrUnreachable) || !errors.Is(second, first) {
				t.Fatalf("it gave %v, and then tried again: %v", first, second)
			}
			for deadline := time.Now().Add(20 * time.Second); remember() != nil; time.Sleep(10 * time.Millisecond) {
				if time.Now().After(deadline) {
					t.Fatal(db.Reachable())
				}
			}
		})
	}
}
