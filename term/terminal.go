// Package term is one open terminal, local or remote: its set-up and teardown,
// what it can do, and the loop that turns keys and ticks into frames. It knows
// no game.
package term

import (
	"encoding/base64"
	"io"
	"strings"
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

// Device is the connection to a terminal.
type Device interface {
	io.ReadWriteCloser
	// Start makes the connection raw, and Stop undoes that.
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
	line    line
	dialect dialect
	// remote says that this is one of a server's terminals, not the process's own.
	remote bool
	// askCharset says that the environment does not tell whether UTF-8 works.
	askCharset bool
	probing    bool
	ending     <-chan struct{} // closes when Run's context ends
	jobs       *jobControl     // nil where there is no shell to stop under

	modes    *modes // nil while the terminal is in its normal state
	entered  time.Time
	keyboard keyboard
	decoder  input.Decoder

	grid    cell.Grid
	painter paint.Painter
	pacer   pacer
	strain  strain
	cadence cadence
	queued  []byte // goes out with the next frame
	w, h    int
	resized atomic.Bool
}

// OpenRemote takes over a terminal at the far end of a connection.
func OpenRemote(device Device, env Env) (*Terminal, error) {
	return open(&Terminal{device: device, line: newStreamLine(device, false), remote: true}, env)
}

func open(t *Terminal, env Env) (*Terminal, error) {
	var err error
	t.Caps, t.dialect, err = detect(env)
	if err != nil {
		t.Close()
		return nil, err
	}
	locale := env.Locale("LC_CTYPE")
	language, _, _ := strings.Cut(strings.ReplaceAll(locale, "-", "_"), "_")
	t.decoder.ExpectLanguage(language)
	t.askCharset = t.remote && locale == "" && t.dialect >= common // many SSH clients send no locale
	t.keyboard.overLink = t.remote || env("SSH_CONNECTION") != ""

	t.device.NotifyResize(func() {
		t.resized.Store(true)
		t.interrupt()
	})
	if err := t.enter(); err != nil {
		t.Close()
		return nil, err
	}
	return t, nil
}

// enter sets the terminal up. Nothing waits for an answer: the first frame goes
// out with the questions, and is repainted if an answer changes things.
func (t *Terminal) enter() error {
	modes, err := modesOf[t.dialect]()
	if err != nil {
		return err
	}
	if err := t.line.start(); err != nil {
		return err
	}
	t.modes = modes
	t.entered = time.Now()
	t.keyboard.lastInput = t.entered
	on := []byte(modes.on + t.firstQueries())
	t.pacer = pacer{}
	if t.keyboard.overLink {
		t.pacer.presumeAnswers()
	}
	t.pacer.asked(t.entered)
	t.queued = t.askCursor(on)
	t.resized.Store(true)
	return nil
}

// askCursor appends a query for the cursor, of which the pacer has been told.
func (t *Terminal) askCursor(out []byte) []byte {
	t.decoder.ExpectCursorReport()
	return append(out, cursorQuery...)
}

// leave puts the terminal back as it was found.
func (t *Terminal) leave() {
	if t.modes == nil {
		return
	}
	const patience = time.Second
	off := t.keyboard.leave(t.queued)
	off = append(off, t.modes.off...)
	t.modes, t.queued = nil, nil

	// Whatever the terminal sent before it saw this, answers and key releases,
	// must be read here, or it would land on the shell's prompt.
	wait := time.Until(t.entered.Add(patience / 4))
	if t.Caps.Answers {
		t.pacer.asked(time.Now())
		off = t.askCursor(off)
		wait = patience
	}
	if t.line.flush(off, 2*patience) {
		t.awaitAnswers(time.Now().Add(wait))
	}
	t.line.stop()
}

// Close restores the terminal. It is safe to defer, and so runs on a panic too.
func (t *Terminal) Close() {
	t.leave()
	t.jobs.stop()
	t.line.close()
}

// Suspend restores the terminal, calls before, and stops the process as Ctrl+Z does
// until the shell brings it back. On a remote terminal it does nothing.
func (t *Terminal) Suspend(before func()) error {
	if t.jobs == nil || t.modes == nil {
		return nil
	}
	t.leave()
	before()
	defer t.Wake() // leaving may have swallowed one
	if !t.jobs.suspend(t.ending) {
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

// ReportModifiers makes Shift and Ctrl keys of their own, named "shift" and "ctrl",
// where [Caps.Modifiers] is true. Turn it on only while one of them is bound: it
// changes how the terminal sends every key, which a dead link leaves behind.
func (t *Terminal) ReportModifiers(on bool) {
	t.keyboard.modifiers = on
	t.decoder.ModifierKeys = on
}

// ExpectHeldKeys says whether what is on the screen is played by holding keys, which is
// assumed at first. While it is not, a terminal over a link gets its plain keys back
// sooner, so that the link can die without harm.
func (t *Terminal) ExpectHeldKeys(held bool) { t.keyboard.onlyTaps = !held }

// Govern holds the terminal's frames to the level of a server. Call it before Run.
func (t *Terminal) Govern(g Governor) { t.cadence.join(g) }

// Crowded reports whether the server is too busy for anything that play does not need.
func (t *Terminal) Crowded() bool { return t.cadence.plain }

// Strained reports whether the link is too slow, or the server too busy, for a rich picture.
func (t *Terminal) Strained() bool { return t.strain.strained || t.Crowded() }

// Repaint makes the next frame send every cell, changed or not.
func (t *Terminal) Repaint() { t.painter.Refresh() }

// Bell rings the terminal's bell with the next frame.
func (t *Terminal) Bell() {
	if len(t.queued) == 0 {
		t.queued = append(t.queued, '\a')
	}
}

// Copy asks the terminal, with the next frame, to put a text on the clipboard. It may refuse, and gives no answer.
func (t *Terminal) Copy(text string) {
	const maxQueued = 16 << 10 // for a client that has stopped reading
	if len(t.queued) > maxQueued {
		return
	}
	t.queued = append(t.queued, "\x1b]52;c;"+base64.StdEncoding.EncodeToString([]byte(text))+"\a"...)
}

// Worked charges all the time since began.
func (t *Terminal) Worked(began time.Time) {
	if t.Charge != nil {
		t.Charge(time.Since(began))
	}
}

// Wake makes the loop go round once, soon: on a server, by the next timed frame. It never blocks.
func (t *Terminal) Wake() {
	if !t.cadence.booked.Load() || t.cadence.expecting.Load() {
		t.interrupt()
	}
}

// ExpectAnswer has the next Wake drawn at once, for a key whose answer comes from elsewhere.
func (t *Terminal) ExpectAnswer() { t.cadence.expecting.Store(true) }

func (t *Terminal) interrupt() {
	if t.line != nil {
		t.line.wake()
	}
}
