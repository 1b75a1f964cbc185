//go:build unix

package server_test

import (
	"io"
	"net"
	"sync"
	"testing"
	"time"
)

// link is a line with a rate and a delay. Like the buffers of a real one, it takes all
// that it is given at once, so nothing but the sender's own care keeps it current.
type link struct {
	rate      int // bytes a second; 0 is no limit
	roundTrip time.Duration

	mu sync.Mutex
	// dead makes it lose everything without closing, as when a cable is pulled.
	dead bool
	// What follows is of the way to the player, since the last call of measure.
	linkFigures
	newest time.Time // when the latest data to arrive was sent
}

type linkFigures struct {
	carried int
	// backlog is the longest that data had to wait for the line.
	backlog time.Duration
	// behind is the longest that data took to arrive, and age the oldest that the
	// picture on the screen became before more did.
	behind, age time.Duration
}

func (l *link) locked(f func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	f()
}

func (l *link) kill() { l.locked(func() { l.dead = true }) }

// measure returns the figures for the next so many bytes.
func (l *link) measure(tb testing.TB, bytes int) (figures linkFigures) {
	l.locked(func() { l.linkFigures = linkFigures{} })
	eventually(tb, "the link to be used", func() (bool, any) {
		l.locked(func() { figures = l.linkFigures })
		return figures.carried >= bytes, figures
	})
	return figures
}

// join carries data both ways, until either end closes.
func (l *link) join(game, player io.ReadWriteCloser) {
	go l.carry(player, game, true)
	go l.carry(game, player, false)
}

func (l *link) carry(to io.WriteCloser, from io.Reader, measured bool) {
	type packet struct {
		data      []byte
		sent, due time.Time
	}
	packets := make(chan packet, 1<<14)
	go func() {
		defer close(packets)
		var free time.Time // when the line has sent all that it was given
		for buf := make([]byte, 1<<15); ; {
			n, err := from.Read(buf)
			if err != nil {
				return
			}
			now := time.Now()
			wait := max(free.Sub(now), 0)
			if free = now.Add(wait); l.rate > 0 {
				free = free.Add(time.Duration(n) * time.Second / time.Duration(l.rate))
			}
			if measured {
				l.locked(func() { l.backlog = max(l.backlog, wait) })
			}
			packets <- packet{append([]byte(nil), buf[:n]...), now, free.Add(l.roundTrip / 2)}
		}
	}()
	dead := false
	for p := range packets {
		time.Sleep(time.Until(p.due))
		l.locked(func() {
			if dead = l.dead; measured {
				l.behind, l.age = max(l.behind, p.due.Sub(p.sent)), max(l.age, p.due.Sub(l.newest))
				l.carried, l.newest = l.carried+len(p.data), p.sent
			}
		})
		if !dead {
			_, _ = to.Write(p.data) // a closed end is noticed by the other direction
		}
	}
	if l.locked(func() { dead = l.dead }); !dead {
		_ = to.Close()
	}
}

// proxy returns an address that leads over the link to a server, for one connection.
func (l *link) proxy(tb testing.TB, server string) string {
	listener := listen(tb)
	game, err := net.Dial("tcp", server)
	check(tb, err)
	tb.Cleanup(func() { _ = game.Close() })
	go func() {
		if player, err := listener.Accept(); err == nil {
			l.join(game, player)
		}
	}()
	return listener.Addr().String()
}
