package sshd

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/runecade/runecade/term"
	"github.com/runecade/runecade/term/input"
)

// resizeDelay gathers the many sizes of a window that is being dragged.
const resizeDelay = 40 * time.Millisecond

// OpenTerminal takes over the client's terminal.
func (s *Session) OpenTerminal() (*term.Terminal, error) {
	if !s.HasTerminal {
		example := strings.Join(append([]string{"ssh -t HOST"}, s.Args...), " ")
		return nil, fmt.Errorf("%w %q", errors.New("this needs a terminal: add -t, as in"), example)
	}
	t, err := term.OpenRemote(device{Writer: output{session: s, to: s.channel}, window: &s.window, session: s}, s.Env)
	if err != nil {
		return nil, err
	}
	if s.conn.governor != nil {
		t.Govern(s.conn.governor)
	}
	keys := newInputLimiter(s.conn.limits.KeysPerSecond)
	t.Admit = func(e input.Event) bool { return s.admit(e, keys) }
	t.Charge = s.chargeWork
	s.terminalOpened = true
	return t, nil
}

// admit notes an event, and reports whether the app should see it.
func (s *Session) admit(e input.Event, keys *rate.Limiter) bool {
	s.locked(func() { s.activity.lastInput = time.Now() })
	switch e.Kind {
	case input.Point, input.Release, input.WheelUp, input.WheelDown: // a person can make any number of these
	default:
		if !keys.Allow() {
			s.End(ErrFlood)
		}
	}
	return !errors.Is(context.Cause(s.ctx), ErrFlood)
}

// chargeWork returns when the connection is within its share of work again.
func (s *Session) chargeWork(work time.Duration) {
	_ = s.conn.work.WaitN(s.ctx, int(min(work, workBurst).Microseconds())) // fails only when the session is ending
}

// device is a session as a [term.Device]. The client makes its own terminal raw,
// and the session closes the channel.
type device struct {
	io.Writer
	*window
	session *Session
}

func (device) Start() error { return nil }
func (device) Stop() error  { return nil }
func (device) Drain() error { return nil }
func (device) Close() error { return nil }

func (d device) Write(p []byte) (int, error) {
	d.session.conn.counts.Frames.Add(1)
	return d.Writer.Write(p)
}

// Read fails only when the channel has closed. A client that has no more to send may
// still be watching (RFC 4254, section 5.3).
func (d device) Read(p []byte) (int, error) {
	n, err := d.session.channel.Read(p)
	if err != nil {
		<-d.session.closed
	}
	return n, err
}

// window is the size of a client's terminal.
type window struct {
	maxWidth, maxHeight int

	mu            sync.Mutex
	width, height int
	onResize      func()
	notifying     bool // a call of onResize is due
}

func (w *window) Size() (width, height int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.width, w.height
}

func (w *window) NotifyResize(f func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.onResize = f
}

func (w *window) resize(columns, rows uint32) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.width = int(min(columns, uint32(w.maxWidth)))
	w.height = int(min(rows, uint32(w.maxHeight)))
	notify := w.onResize
	if notify == nil || w.notifying {
		return
	}
	w.notifying = true
	time.AfterFunc(resizeDelay, func() {
		w.mu.Lock()
		w.notifying = false
		w.mu.Unlock()
		notify()
	})
}
