package term

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/tick"
)

// App is what runs in a terminal. Its methods are called from one goroutine.
type App interface {
	// Advance lets ticks pass. It is called, perhaps with none, each time that
	// the loop wakes and before any input is handled.
	Advance(ticks int)
	Handle(input.Event)
	// Draw begins a frame on the grid, draws it, and returns the look it used.
	Draw(grid *cell.Grid, w, h int) *cell.Look
	// Idle returns how many ticks the loop may sleep for, or tick.Never.
	Idle() int
	Done() bool
}

// ErrHangUp says that the terminal went away.
var ErrHangUp = errors.New("the terminal has gone")

const (
	// A frame longer than this may reach the terminal in pieces, and would tear.
	tearingSize = 2048
	beginSync   = "\x1b[?2026h"
	endSync     = "\x1b[?2026l"
)

type loop struct {
	*Terminal
	app       App
	scheduler tick.Scheduler
	stale     bool // the screen does not show the app's latest picture
	lastFrame time.Time
	holdUntil time.Time
	busySince time.Time
	stride    stride
}

// Run drives an app until it is done, ctx ends or the terminal goes away.
//
// The loop sleeps until a key comes or the app's next visible change is due. It
// then runs the ticks that have passed, hands over the input, and draws at once.
// Frames are dropped when the terminal is behind; ticks and keys never are.
func (t *Terminal) Run(ctx context.Context, app App) error {
	l := loop{Terminal: t, app: app, scheduler: tick.New(time.Now()), stale: true, busySince: time.Now()}
	t.ending = ctx.Done()
	l.catchUp()
	for !app.Done() {
		if t.writer.failed.Load() || t.modes == nil {
			return ErrHangUp
		}
		l.present(time.Now())
		l.charge()
		wake := l.nextWake()
		t.alarm.set(wake)
		select {
		case data, ok := <-t.reader.chunks:
			if !ok {
				l.catchUp()
				return ErrHangUp
			}
			l.busySince = time.Now()
			l.dispatch(t.decoder.Feed(data, l.busySince), l.busySince)
		case <-t.alarm.rings():
			if l.busySince = time.Now(); t.Charge != nil { // it shares the process with others
				l.stride.woke(wake, l.busySince)
			}
			l.catchUp()
			now := time.Now()
			l.dispatch(t.decoder.Expire(now), now)
		case <-t.wake:
			l.busySince = time.Now()
			l.catchUp()
		case signal := <-t.jobs.signalled():
			if isStop(signal) {
				app.Handle(input.Event{Kind: input.Press, Key: "ctrl+z"})
			} else if app.Handle(input.Event{Kind: input.Blur}); t.reclaim() != nil {
				return ErrHangUp
			}
			l.catchUp()
		case <-ctx.Done():
			l.catchUp()
			return nil
		}
	}
	return nil
}

// charge counts the work since busySince. On a crowded server a piece can take long
// through no fault of its own, and resting in proportion would freeze its game. So an
// app reports the work that really is long itself, with Worked.
func (l *loop) charge() {
	const longest = 20 * time.Millisecond
	if l.Charge != nil {
		l.Charge(min(time.Since(l.busySince), longest))
		l.busySince = time.Now()
	}
}

func (l *loop) catchUp() {
	if l.resized.Swap(false) {
		w, h := l.device.Size()
		l.w, l.h = min(max(w, 0), MaxWidth), min(max(h, 0), MaxHeight)
		l.painter.Invalidate()
		l.app.Handle(input.Event{Kind: input.Resize, X: l.w, Y: l.h})
	}
	ticks := l.scheduler.Due(time.Now())
	l.Stats.Ticks += int64(ticks)
	l.app.Advance(ticks)
	l.stale = true
}

func (l *loop) dispatch(events []input.Event, now time.Time) {
	before := l.Caps
	l.Caps.Releases = l.decoder.Releases
	// The events are copied because suspending feeds the decoder again.
	events = slices.DeleteFunc(slices.Clone(events), func(e input.Event) bool { return l.takeAnswer(e, now) })
	if len(events) == 0 && before == l.Caps {
		return
	}
	l.catchUp()
	// A pointer can report a thousand moves a second. They share frames.
	l.holdUntil = l.lastFrame.Add(time.Second / tick.Rate)
	for _, e := range events {
		if e.Kind != input.Point {
			l.holdUntil = time.Time{}
		}
		if !l.app.Done() && (l.Admit == nil || l.Admit(e)) {
			l.app.Handle(e)
			l.charge()
		}
	}
	if l.resized.Load() {
		l.catchUp()
	}
}

func (l *loop) present(now time.Time) {
	if deadline := l.pacer.deadline(); !deadline.IsZero() && now.After(deadline) {
		l.pacer.doubt()
		l.queued = append(l.queued, askDevice...)
	}
	if now.Before(l.holdUntil) {
		return
	}
	l.holdUntil = time.Time{}
	if !l.stale || !l.pacer.ready() || !l.writer.ready() {
		return
	}
	l.stale, l.lastFrame = false, now
	look := l.app.Draw(&l.grid, l.w, l.h)

	out := append(l.writer.buf, l.queued...) //nolint:gocritic // send takes the buffer back
	l.queued = l.queued[:0]
	start := len(out)
	if out = l.painter.Frame(out, &l.grid, look); len(out) == 0 {
		return
	}
	if len(out)-start > tearingSize && l.dialect == modern {
		out = append(slices.Insert(out, start, []byte(beginSync)...), endSync...)
	}
	if l.pacer.wrote(len(out), now) {
		out = append(out, askCursor...)
	}
	l.Stats.Frames++
	l.Stats.Bytes += int64(len(out))
	l.writer.send(out)
}

// nextWake returns the earliest reason to wake, or the zero time if only input
// can change anything.
func (l *loop) nextWake() time.Time {
	var wake time.Time
	for _, at := range [...]time.Time{
		l.scheduler.Sleep(max(l.app.Idle(), l.stride.ticks())), l.decoder.Deadline(), l.pacer.deadline(), l.holdUntil,
	} {
		if !at.IsZero() && (wake.IsZero() || at.Before(wake)) {
			wake = at
		}
	}
	return wake
}
