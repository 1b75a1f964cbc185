package term

import (
	"errors"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/tick"
)

// These tests run on synctest's clock, where sleeping takes no real time.

// wire is a Device that answers no query, and whose output can be held up.
type wire struct {
	*io.PipeReader
	keys *io.PipeWriter

	mu      sync.Mutex
	output  strings.Builder
	raw     bool
	blocked chan struct{}
}

func newWire() *wire {
	w := &wire{}
	w.PipeReader, w.keys = io.Pipe()
	return w
}

func (w *wire) Write(p []byte) (int, error) {
	w.mu.Lock()
	blocked := w.blocked
	w.mu.Unlock()
	if blocked != nil {
		<-blocked
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.output.Write(p)
}

func (w *wire) block() (unblock func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.blocked = make(chan struct{})
	return func() { close(w.blocked) }
}

// take returns the output since the last call, once everything has settled.
func (w *wire) take() string {
	synctest.Wait()
	w.mu.Lock()
	defer w.mu.Unlock()
	defer w.output.Reset()
	return w.output.String()
}

func (w *wire) send(keys string) { _, _ = w.keys.Write([]byte(keys)) }

func (w *wire) Start() error      { w.raw = true; return nil }
func (w *wire) Stop() error       { w.raw = false; return nil }
func (w *wire) Drain() error      { return nil }
func (w *wire) Size() (int, int)  { return 65535, 1 }
func (*wire) NotifyResize(func()) {}

// counter is an App that shows its keys and its seconds. A few keys also act on
// its terminal.
type counter struct {
	terminal *Terminal
	look     cell.Look
	idle     int
	keys     string
	width    int

	// A timer can wake the loop just after a test has read these.
	ticks, wakes, draws atomic.Int64
	crowded             atomic.Bool
}

func (c *counter) Advance(ticks int) {
	c.ticks.Add(int64(ticks))
	c.wakes.Add(1)
	c.crowded.Store(c.terminal.Crowded())
}

func (c *counter) Idle() int  { return c.idle }
func (c *counter) Done() bool { return strings.HasSuffix(c.keys, "q") }

func (c *counter) Handle(e input.Event) {
	switch e.Key {
	case "!":
		panic("a bug")
	case "+", "-":
		c.terminal.ReportModifiers(e.Key == "+")
	case "_":
		c.terminal.ExpectHeldKeys(false)
	}
	c.keys += e.Key
}

func (c *counter) Draw(grid *cell.Grid, w, h int) *cell.Look {
	canvas := grid.Begin(w, h, &c.look)
	canvas.Text(0, 0, canvas.Format("{} {}", int(c.ticks.Load())/tick.Rate, c.keys), cell.Style{})
	c.width = w
	c.draws.Add(1)
	return &c.look
}

// session is a counter running on a wire.
type session struct {
	*wire
	app      *counter
	terminal *Terminal
	ended    <-chan any // gets the error or panic that ends it
}

func startSession(t *testing.T, env string, idle int, prepare ...func(*Terminal)) *session {
	t.Helper()
	w := newWire()
	terminal, err := OpenRemote(w, envOf(env))
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range prepare {
		f(terminal)
	}
	app := &counter{terminal: terminal, look: cell.Look{Theme: cell.Themes()[0]}, idle: idle}
	ended := make(chan any, 1)
	go func() {
		var err error
		defer func() {
			if cause := recover(); cause != nil {
				ended <- cause
			} else {
				ended <- err
			}
		}()
		defer terminal.Close()
		err = terminal.Run(t.Context(), app)
	}()
	return &session{w, app, terminal, ended}
}

func play(t *testing.T, idle int) (*wire, *counter, <-chan any) {
	t.Helper()
	s := startSession(t, "TERM=xterm LANG=C", idle)
	return s.wire, s.app, s.ended
}

func TestFramesComeAtOnceAndNothingHappensAtRest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w, app, ended := play(t, tick.Never)
		if first := w.take(); !strings.Contains(first, "0  ") || app.width != MaxWidth {
			t.Errorf("with no time passed and no query answered, the frame is %d wide: %q", app.width, first)
		}
		w.send("k")
		if answer := w.take(); !strings.HasSuffix(answer, "k") {
			t.Errorf("with no time passed, a key gave %q", answer)
		}
		wakes := app.wakes.Load()
		time.Sleep(time.Hour)
		if rest := w.take(); rest != "" || app.wakes.Load() != wakes {
			t.Errorf("an hour at rest gave %d wakes and %q", app.wakes.Load()-wakes, rest)
		}
		w.send("q")
		if err := <-ended; err != nil {
			t.Error(err)
		}
	})
}

func TestABlockedTerminalLosesFramesButNoTickOrKey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w, app, ended := play(t, 1)
		w.take()
		unblock := w.block()
		for _, key := range "abcdefgh" {
			time.Sleep(time.Second)
			w.send(string(key))
		}
		w.take()
		if app.ticks.Load() != 8*tick.Rate || app.keys != "abcdefgh" {
			t.Errorf("got %d ticks and keys %q", app.ticks.Load(), app.keys)
		}
		unblock()
		if late := w.take(); !strings.Contains(late, "8") || !strings.Contains(late, "cdefgh") || len(late) > 40 {
			t.Errorf("want the blocked frame and the newest, got %q", late)
		}
		w.send("q")
		<-ended
	})
}

func TestTheTerminalIsRestoredHoweverTheLoopEnds(t *testing.T) {
	for name, c := range map[string]struct {
		end  func(*wire)
		want func(any) bool
	}{
		"panic":   {func(w *wire) { w.send("!") }, func(got any) bool { return got == "a bug" }},
		"flood":   {func(w *wire) { go w.send("q" + strings.Repeat("x", 1<<20)) }, func(got any) bool { return got == nil }},
		"hang-up": {func(w *wire) { _ = w.keys.Close() }, func(got any) bool { err, _ := got.(error); return errors.Is(err, ErrHangUp) }},
	} {
		synctest.Test(t, func(t *testing.T) {
			w, _, ended := play(t, 1)
			w.take()
			c.end(w)
			if got := <-ended; !c.want(got) {
				t.Errorf("%s: ended with %v", name, got)
			}
			farewell := w.take()
			for _, sequence := range []string{"\x1b[?25h", "\x1b[?1049l", "\x1b[<u", "\x1b[?1003l", "\x1b[?7h"} {
				if !strings.Contains(farewell, sequence) || w.raw {
					t.Errorf("%s: raw is %v, and %q is not in %q", name, w.raw, sequence, farewell)
				}
			}
		})
	}
}
