package sshd

import (
	"net"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// link is the line beneath a connection. It slows input down before anything is spent
// on it, and knows when the last of it came.
type link struct {
	net.Conn
	bytes *rate.Limiter
	// maxRead is a quarter of a second's worth, which keeps each delay short.
	maxRead int
	opened  time.Time
	heard   atomic.Int64 // the time.Duration from opened to the last input
}

func newLink(conn net.Conn, bytesPerSecond int) *link {
	return &link{
		Conn:    conn,
		bytes:   newInputLimiter(bytesPerSecond),
		maxRead: 1 + bytesPerSecond/4,
		opened:  time.Now(),
	}
}

func (l *link) Read(p []byte) (int, error) {
	n, err := l.Conn.Read(p[:min(len(p), l.maxRead)])
	if n > 0 {
		now := time.Now()
		l.heard.Store(int64(now.Sub(l.opened)))
		time.Sleep(l.bytes.ReserveN(now, n).DelayFrom(now))
	}
	return n, err
}

func (l *link) lastHeard() time.Time { return l.opened.Add(time.Duration(l.heard.Load())) }

// hangUp ends the connection. Only this frees a write that is blocked.
func (l *link) hangUp() {
	_ = l.Close() // it may be closed already
}
