package sshd

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"github.com/runecade/runecade/term"
	"github.com/runecade/runecade/term/input"
)

const (
	maxValueBytes   = 128
	maxCommandBytes = 1024
	// resizeDelay gathers the many sizes of a window that is being dragged.
	resizeDelay = 40 * time.Millisecond
	// openCost is how much of a command's time counts as one more open.
	openCost = 5 * time.Millisecond
)

var (
	errIdle  = errors.New("closed after a long time without input")
	errGone  = errors.New("the client has gone")
	errFlood = errors.New("closed for sending keys faster than anyone types")
)

// Session is one thing that a client asked for: a command, or none.
type Session struct {
	// User is whatever the client claimed. Key, the fingerprint of a key that it
	// proved to hold, is the only identity; it is empty for a guest.
	User, Key   string
	Args        []string
	HasTerminal bool
	Log         *slog.Logger

	limits  Limits
	work    *rate.Limiter
	channel ssh.Channel
	env     map[string]string
	opened  bool // its handler has opened the terminal
	ctx     context.Context
	cancel  context.CancelCauseFunc

	mu        sync.Mutex
	w, h      int
	onResize  func()
	resizing  bool
	onSilence func(bool)
	silent    bool
	started   bool
	activity
}

// activity is since when a session has been in each state; zero if it is not.
type activity struct {
	unused    time.Time // before its handler starts, and after that returns
	lastInput time.Time
	writing   time.Time
}

func newSession(ctx context.Context, c *connection, channel ssh.Channel) *Session {
	s := &Session{
		User: c.ssh.User(), Key: c.ssh.Permissions.Extensions[keyField], Log: c.log,
		limits: c.Limits, work: c.work, channel: channel, env: map[string]string{},
		activity: activity{unused: time.Now()},
	}
	s.ctx, s.cancel = context.WithCancelCause(ctx)
	return s
}

func (c *connection) serveSession(s *Session, requests <-chan *ssh.Request) {
	var handler sync.WaitGroup
	defer c.forget(s)
	defer handler.Wait()
	defer s.End(errGone)
	handler.Go(func() { // unread, this would pile up
		if n, _ := s.channel.Stderr().Read(make([]byte, 1)); n > 0 {
			c.log.Info("closing", "reason", "sends data that no terminal sends")
			_ = c.ssh.Close() // it may be closing already
		}
	})
	for request := range requests {
		ok, start := s.take(request)
		_ = request.Reply(ok, nil) // fails only when the client has gone
		if start {
			handler.Go(func() { c.run(s) })
		}
	}
}

// take answers a request. All that is not named here is refused.
func (s *Session) take(request *ssh.Request) (ok, start bool) {
	decode := func(into any) bool { return ssh.Unmarshal(request.Payload, into) == nil }
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case request.Type == "window-change":
		var size struct{ Columns, Rows, PixelsX, PixelsY uint32 }
		if ok = decode(&size); ok {
			s.resize(size.Columns, size.Rows)
		}
	case s.started:
	case request.Type == "pty-req":
		var pty struct {
			Term                            string
			Columns, Rows, PixelsX, PixelsY uint32
			Modes                           string
		}
		if ok = decode(&pty); ok {
			s.HasTerminal, s.env["TERM"] = true, pty.Term[:min(len(pty.Term), maxValueBytes)]
			s.resize(pty.Columns, pty.Rows)
		}
	case request.Type == "env":
		var variable struct{ Name, Value string }
		known := []string{"LANG", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "COLORTERM", "NO_COLOR"}
		if ok = decode(&variable) && slices.Contains(known, variable.Name) && len(variable.Value) <= maxValueBytes; ok {
			s.env[variable.Name] = variable.Value
		}
	case request.Type == "exec":
		var command struct{ Line string }
		if ok = decode(&command) && len(command.Line) <= maxCommandBytes; ok {
			s.Args, start = strings.Fields(command.Line), true
		}
	case request.Type == "shell":
		ok, start = true, true
	}
	if start {
		s.started, s.activity = true, activity{lastInput: time.Now()}
	}
	return ok, start
}

func (s *Session) resize(columns, rows uint32) {
	if columns == 0 || rows == 0 { // the client does not know
		columns, rows = 80, 24
	}
	s.w, s.h = int(min(columns, uint32(s.limits.Width))), int(min(rows, uint32(s.limits.Height)))
	if notify := s.onResize; notify != nil && !s.resizing {
		s.resizing = true
		time.AfterFunc(resizeDelay, func() {
			s.locked(func() { s.resizing = false })
			notify()
		})
	}
}

func (s *Session) locked(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f()
}

func (c *connection) run(s *Session) {
	began, status := time.Now(), 1
	s.Log.Info("session began", "command", loggable(strings.Join(s.Args, " ")), "term", loggable(s.Env("TERM")))
	defer func() {
		if cause := recover(); cause != nil {
			s.Log.Error("panic", "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
			s.End(errors.New("something went wrong in this session; other games are not affected"))
		}
		reason := ""
		if cause := context.Cause(s.ctx); errors.Is(cause, errGone) {
			reason = cause.Error()
		} else if cause != nil {
			reason, status = cause.Error(), 1
			fmt.Fprintln(s.Stderr(), "runecade:", cause)
		}
		s.Log.Info("session ended", "status", status, "seconds", int(time.Since(began).Seconds()), "reason", reason)
		s.locked(func() { s.unused = time.Now() })
		// The client may have gone already.
		_, _ = s.channel.SendRequest("exit-status", false, ssh.Marshal(struct{ Status uint32 }{uint32(status)}))
		_ = s.channel.Close()
	}()
	if status = c.Handle(s.ctx, s); !s.opened { // a terminal's work has been charged
		c.opens.ReserveN(time.Now(), min(int(time.Since(began)/openCost), c.opens.Burst()))
	}
}

// check tells the session whether its connection is silent, and returns its state.
func (s *Session) check(silent bool) activity {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.onSilence != nil && silent != s.silent {
		s.silent = silent
		s.onSilence(silent)
	}
	return s.activity
}

// End ends the handler's context, and afterwards tells the client why.
func (s *Session) End(reason error) { s.cancel(reason) }

// Env looks up the client's own terminal and locale variables.
func (s *Session) Env(name string) string { return s.env[name] }

// OnSilence sets a function, which must not block, to be told when the connection
// stops answering and when it answers again.
func (s *Session) OnSilence(f func(silent bool)) { s.locked(func() { s.onSilence = f }) }

// Stdout returns a writer for plain text.
func (s *Session) Stdout() io.Writer { return output{s, s.channel, s.HasTerminal} }

// Stderr returns a writer for errors.
func (s *Session) Stderr() io.Writer { return output{s, s.channel.Stderr(), s.HasTerminal} }

type output struct {
	session *Session
	to      io.Writer
	// crlf does what a pty would: the client's terminal is raw.
	crlf bool
}

func (o output) Write(p []byte) (int, error) {
	s, data := o.session, p
	if o.crlf {
		data = bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n"))
	}
	s.locked(func() { s.writing = time.Now() })
	defer s.locked(func() { s.writing = time.Time{} })
	if _, err := o.to.Write(data); err != nil {
		return 0, err
	}
	return len(p), nil
}

// OpenTerminal takes over the client's terminal.
func (s *Session) OpenTerminal() (*term.Terminal, error) {
	if !s.HasTerminal {
		return nil, fmt.Errorf("this needs a terminal: add -t, as in %q", strings.Join(append([]string{"ssh -t HOST"}, s.Args...), " "))
	}
	t, err := term.OpenRemote(device{output{s, s.channel, false}, s}, s.Env)
	if err != nil {
		return nil, err
	}
	keys := newLimiter(s.limits.KeysPerSecond)
	t.Admit = func(e input.Event) bool {
		s.locked(func() { s.lastInput = time.Now() })
		if e.Kind != input.Point && e.Kind != input.Release && e.Kind != input.WheelUp && e.Kind != input.WheelDown && !keys.Allow() {
			s.End(errFlood)
		}
		return !errors.Is(context.Cause(s.ctx), errFlood)
	}
	t.Charge, s.opened = s.charge, true
	return t, nil
}

// charge returns when the connection is within its share of work again.
func (s *Session) charge(work time.Duration) {
	_ = s.work.WaitN(s.ctx, int(min(work, workBurst).Microseconds())) // fails only when the session is ending
}

// device is a session as a [term.Device]. The client makes its own terminal raw,
// and the session closes the channel.
type device struct {
	io.Writer
	session *Session
}

func (device) Start() error { return nil }
func (device) Stop() error  { return nil }
func (device) Drain() error { return nil }
func (device) Close() error { return nil }

func (d device) Read(p []byte) (int, error) {
	n, err := d.session.channel.Read(p)
	if err != nil {
		d.session.End(errGone)
	}
	return n, err
}

func (d device) Size() (w, h int) {
	d.session.locked(func() { w, h = d.session.w, d.session.h })
	return w, h
}

func (d device) NotifyResize(f func()) { d.session.locked(func() { d.session.onResize = f }) }
