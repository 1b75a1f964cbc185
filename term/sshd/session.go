package sshd

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
)

// openCost is how much of a command's time counts as one more open.
const openCost = 5 * time.Millisecond

// Session is one thing that a client asked for: a command, or none.
type Session struct {
	// Key is the fingerprint of a key that the client proved to hold, and its only
	// identity. It is empty for a guest.
	Key         string
	Args        []string
	HasTerminal bool
	Log         *slog.Logger
	// Translate, if the handler sets it, words the reason for which the session ended.
	// It is called after the handler has returned.
	Translate func(error) string

	conn    *connection
	channel ssh.Channel
	closed  chan struct{} // closes when the channel has
	ctx     context.Context
	cancel  context.CancelCauseFunc
	env     map[string]string
	window  window
	// terminalOpened says that the handler has called OpenTerminal.
	terminalOpened bool

	mu        sync.Mutex
	onSilence func(bool)
	silent    bool
	activity  activity
	// writeTime is how long the client has taken to accept output, in all.
	writeTime time.Duration
}

// activity is since when a session has been in each state; zero if it is not.
type activity struct {
	unused    time.Time // before its handler starts, and after that returns
	lastInput time.Time
	writing   time.Time
}

func newSession(ctx context.Context, c *connection, channel ssh.Channel) *Session {
	s := &Session{
		Key:      c.key,
		Log:      c.log,
		conn:     c,
		channel:  channel,
		closed:   make(chan struct{}),
		env:      map[string]string{},
		window:   window{maxWidth: c.limits.Width, maxHeight: c.limits.Height},
		activity: activity{unused: time.Now()},
	}
	s.ctx, s.cancel = context.WithCancelCause(ctx)
	return s
}

// End ends the handler's context, and afterwards tells the client why.
func (s *Session) End(reason error) { s.cancel(reason) }

// Env looks up the client's own terminal and locale variables.
func (s *Session) Env(name string) string { return s.env[name] }

// Address returns the address that the client's limits go by.
func (s *Session) Address() netip.Addr { return s.conn.from.address }

// OnSilence sets a function, which must not block, to be told when the connection
// stops answering and when it answers again.
func (s *Session) OnSilence(f func(silent bool)) {
	s.locked(func() { s.onSilence = f })
}

// run calls the handler, and then closes the channel.
func (s *Session) run() {
	s.conn.counts.Sessions.Add(1)
	defer s.conn.counts.Sessions.Add(-1)
	began := time.Now()
	s.locked(func() { s.activity = activity{lastInput: began} })
	s.Log.Info("session began", "command", loggable(strings.Join(s.Args, " ")), "term", loggable(s.Env("TERM")))

	status := 1
	s.survivePanic(func() { status = s.conn.handle(s.ctx, s) })
	if !s.terminalOpened { // a terminal's work has been charged as it went
		s.chargeCommand(time.Since(began))
	}

	reason := ""
	if cause := context.Cause(s.ctx); cause != nil {
		reason = cause.Error()
		if !errors.Is(cause, ErrGone) {
			status = 1
			s.tell(cause)
		}
	}
	s.Log.Info("session ended", "status", status, "seconds", int(time.Since(began).Seconds()), "reason", reason)
	s.locked(func() { s.activity = activity{unused: time.Now()} })
	// The client may have gone already.
	_, _ = s.channel.SendRequest("exit-status", false, ssh.Marshal(struct{ Status uint32 }{uint32(status)}))
	_ = s.channel.Close()
}

// survivePanic calls the host's code, whose panic ends only this session.
func (s *Session) survivePanic(f func()) {
	defer func() {
		if cause := recover(); cause != nil {
			s.Log.Error("panic", "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
			s.End(ErrPanic)
		}
	}()
	f()
}

// chargeCommand counts a command's time against its address. Waiting for a slow or dead
// link is no work, and must not hold up the others who share that address.
func (s *Session) chargeCommand(elapsed time.Duration) {
	s.locked(func() { elapsed -= s.writeTime })
	opens := s.conn.from.opens
	opens.ReserveN(time.Now(), min(max(int(elapsed/openCost), 0), opens.Burst()))
}

func (s *Session) tell(reason error) {
	text := reason.Error()
	if s.Translate != nil {
		s.survivePanic(func() { text = s.Translate(reason) })
	}
	fmt.Fprintln(s.Stderr(), "runecade:", text)
}

func (s *Session) setSilent(silent bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.onSilence != nil && silent != s.silent {
		s.silent = silent
		s.onSilence(silent)
	}
}

func (s *Session) currentActivity() activity {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.activity
}

func (s *Session) locked(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f()
}
