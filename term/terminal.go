// Package term is one open terminal, local or remote: its set-up and teardown,
// what it can do, and the loop that turns keys and ticks into frames. It knows
// no game.
package term

import (
	"io"
	"sync/atomic"
	"time"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/paint"
)

// The largest picture. A larger window shows it in its top left corner.
const (
	MaxWidth  = 500
	MaxHeight = 200
)

// Device is the line to a terminal.
type Device interface {
	io.ReadWriteCloser
	// Start makes the line raw, and Stop undoes that.
	Start() error
	Stop() error
	// Drain makes a blocked Read return, if the device can be started again.
	Drain() error
	Size() (w, h int)
	// NotifyResize sets a function to call, from any goroutine, on a resize.
	NotifyResize(func())
}

// Stats are running totals.
type Stats struct{ Frames, Ticks, Bytes int64 }

// Terminal is an open terminal. Only Wake and Worked may be called from other
// goroutines than the one in Run.
type Terminal struct {
	Caps  Caps
	Stats Stats
	// Admit, if set, sees each event first, and can keep it from the app.
	Admit func(input.Event) bool
	// Charge, if set, is told how long each piece of work for this terminal took, and
	// can slow the work down by not returning at once.
	Charge func(time.Duration)

	device  Device
	dialect dialect
	// askCharset says that the environment does not tell whether UTF-8 works.
	askCharset bool
	probing    bool
	ending     <-chan struct{} // closes when Run's context ends
	jobs       *jobControl     // nil unless this is the process's own terminal

	modes   *modes // nil while the terminal is in its normal state
	entered time.Time
	reader  *reader
	decoder input.Decoder

	grid    cell.Grid
	painter paint.Painter
	pacer   pacer
	writer  *writer
	queued  []byte // goes out with the next frame
	w, h    int

	alarm   alarm
	resized atomic.Bool
	wake    chan struct{}
}

// OpenRemote takes over a terminal at the far end of a connection. Many SSH
// clients send no locale, so without one it asks the terminal about UTF-8.
func OpenRemote(device Device, env Env) (*Terminal, error) {
	return open(device, newTimerAlarm(), env, env.Locale("LC_CTYPE") == "")
}

func open(device Device, alarm alarm, env Env, askCharset bool) (*Terminal, error) {
	caps, speaks, err := detect(env)
	if err != nil {
		return nil, err
	}
	t := &Terminal{
		Caps:   caps,
		device: device, dialect: speaks, askCharset: askCharset && speaks >= common,
		alarm: alarm, wake: make(chan struct{}, 1),
	}
	if err := t.enter(); err != nil {
		return nil, err
	}
	t.writer = newWriter(device, t.Wake)
	device.NotifyResize(func() {
		t.resized.Store(true)
		t.Wake()
	})
	return t, nil
}

// widthProbe is three characters of ambiguous width. Where the cursor stands
// after them tells whether the terminal draws such things in one cell or two.
const widthProbe = "─▀●"

// enter sets the terminal up. Nothing waits for an answer: the first frame goes
// out with the questions, and is repainted if an answer changes things.
func (t *Terminal) enter() error {
	if err := t.device.Start(); err != nil {
		return err
	}
	modes, on, err := enterModes(t.dialect)
	if err != nil {
		_ = t.device.Stop() // the first error is the one to report
		return err
	}
	t.modes, t.queued, t.entered = modes, on, time.Now()
	if t.probing = t.Caps.Charset == cell.Unicode || t.askCharset; t.probing {
		t.queued = append(t.queued, widthProbe...)
	}
	t.queued = append(t.queued, askCursor...)
	t.pacer = pacer{}
	t.pacer.asked(t.entered)
	t.resized.Store(true)
	t.reader = newReader(t.device)
	return nil
}

// leave puts the terminal back as it was found.
func (t *Terminal) leave() {
	if t.modes == nil {
		return
	}
	const patience = time.Second
	off := append(t.queued, t.modes.leave()...) //nolint:gocritic // queued is finished with
	t.modes, t.queued = nil, nil
	// Whatever the terminal sent before it saw this, answers and key releases,
	// must be read here, or it would land on the shell's prompt.
	wait := time.Until(t.entered.Add(patience / 4))
	if t.Caps.Answers {
		off, wait = append(off, askCursor...), patience
		t.pacer.asked(time.Now())
	}
	if t.writer.flush(off, 2*patience) {
		t.awaitAnswers(wait)
	}
	t.reader.stop()
	// A terminal that has hung up fails these, and needs no restoring.
	_ = t.device.Drain()
	if t.jobs != nil { // a read still under way would take what is typed for the shell
		<-t.reader.ended
	}
	_ = t.device.Stop()
}

func (t *Terminal) awaitAnswers(wait time.Duration) {
	for timeout := time.After(wait); len(t.pacer.marks) > 0; {
		select {
		case data, ok := <-t.reader.chunks:
			if !ok {
				return
			}
			for _, e := range t.decoder.Feed(data, time.Now()) {
				t.takeAnswer(e, time.Now())
			}
		case <-timeout:
			return
		}
	}
}

// takeAnswer reports whether an event was an answer to one of our queries.
func (t *Terminal) takeAnswer(e input.Event, now time.Time) bool {
	switch e.Kind {
	case input.CursorReport:
		if t.probing {
			const probeLength = 3
			t.probing, t.Caps.WideAmbiguous = false, e.X > probeLength
			if t.askCharset && e.X >= probeLength && e.X <= 2*probeLength {
				t.Caps.Charset = cell.Unicode
			}
		}
		t.Caps.Answers = true
		t.pacer.answered(now)
	case input.DeviceReport:
		t.pacer.restart()
	default:
		t.pacer.heard()
		return false
	}
	return true
}

// Close restores the terminal. It is safe to defer, and so runs on a panic too.
func (t *Terminal) Close() {
	t.leave()
	t.writer.stop()
	t.jobs.stop()
	t.alarm.close()
	_ = t.device.Close() // everything has been written or given up on
}

// Suspend restores the terminal, calls before, and stops the process as Ctrl+Z does
// until the shell brings it back. On a remote terminal it does nothing.
func (t *Terminal) Suspend(before func()) error {
	if t.jobs == nil {
		return nil
	}
	t.leave()
	if before(); !t.jobs.suspend(t.ending) {
		return nil
	}
	return t.enter()
}

// reclaim sets the terminal up again after a stop that could not be caught. The
// shell has had it meanwhile, so it would only echo the answer to a query.
func (t *Terminal) reclaim() error {
	t.Caps.Answers = false
	t.leave()
	return t.enter()
}

// Repaint makes the next frame send every cell, changed or not.
func (t *Terminal) Repaint() { t.painter.Refresh() }

// Bell rings the terminal's bell with the next frame.
func (t *Terminal) Bell() {
	if len(t.queued) == 0 {
		t.queued = append(t.queued, '\a')
	}
}

// Worked charges all the time since began.
func (t *Terminal) Worked(began time.Time) {
	if t.Charge != nil {
		t.Charge(time.Since(began))
	}
}

// Wake makes the loop go round once, soon. It never blocks.
func (t *Terminal) Wake() {
	select {
	case t.wake <- struct{}{}:
	default:
	}
}
