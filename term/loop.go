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
	events    []input.Event
	out       []byte // may be filled whenever the line is ready

	stale        bool // the screen does not show the app's latest picture
	lastFrame    time.Time
	holdUntil    time.Time
	waitingSince time.Time // for the line or the pacer to take a frame
	busySince    time.Time
	uncharged    time.Duration
}

// Run drives an app until it is done, ctx ends or the terminal goes away.
//
// The loop sleeps until a key comes or the app's next visible change is due. It
// then runs the ticks that have passed, hands over the input, and draws at once.
// Frames are dropped when the terminal is behind; ticks and keys never are.
func (t *Terminal) Run(ctx context.Context, app App) error {
	l := loop{Terminal: t, app: app, scheduler: t.cadence.newScheduler(time.Now()), busySince: time.Now()}
	t.ending = ctx.Done()
	t.grid.Wake = t.Wake
	stopWatching := context.AfterFunc(ctx, t.interrupt)
	defer stopWatching()

	l.catchUp()
	for !app.Done() && ctx.Err() == nil {
		if t.modes == nil {
			return ErrHangUp
		}
		now := time.Now()
		l.present(now)
		l.charge()
		if err := l.sleep(now); err != nil && ctx.Err() == nil {
			return ErrHangUp
		}
	}
	return nil
}

// sleep waits for something to happen, and lets the app know of it.
func (l *loop) sleep(presented time.Time) error {
	planned := l.nextWake(presented)
	data, woken, err := l.line.wait(planned)
	now := time.Now()
	l.busySince = now
	if err != nil {
		l.catchUp()
		return err
	}
	due := hasPassed(planned, now)
	if due {
		l.cadence.woke(planned, now)
	}
	if due && l.cadence.sheds(planned, l.lastFrame, now) {
		l.holdUntil = planned.Add(l.cadence.period())
	}
	if len(data) > 0 {
		l.dispatch(l.decoder.Feed(data, now), now)
	}
	if woken {
		err = l.obeyShell()
	}
	if due || l.resized.Load() || woken && !l.cadence.postpones(l.scheduler.At(now)) {
		l.catchUp()
	}
	if due {
		l.dispatch(l.decoder.Expire(now), now)
	}
	return err
}

// obeyShell acts on a signal to stop or to continue. A process that was woken only to be ended
// has left the terminal, and a signal that is still on its way must not stop it again.
func (l *loop) obeyShell() error {
	for l.modes != nil {
		select {
		case signal := <-l.jobs.signalled():
			if isStop(signal) {
				l.app.Handle(input.Event{Kind: input.Press, Key: "ctrl+z"})
				continue
			}
			l.app.Handle(input.Event{Kind: input.Blur})
			if err := l.reclaim(); err != nil {
				return err
			}
		default:
			return nil
		}
	}
	return nil
}

// charge counts the work since busySince. On a crowded server a piece can take long
// through no fault of its own, and resting in proportion would freeze its game. So an
// app reports the work that really is long itself, with Worked.
func (l *loop) charge() {
	const least, longest = time.Millisecond, 20 * time.Millisecond
	if l.Charge == nil {
		return
	}
	now := time.Now()
	l.uncharged += min(now.Sub(l.busySince), longest)
	l.busySince = now
	if l.uncharged >= least {
		l.Charge(l.uncharged)
		l.uncharged, l.busySince = 0, time.Now()
	}
}

func (l *loop) catchUp() {
	if l.resized.Swap(false) {
		w, h := l.device.Size()
		l.w = min(max(w, 0), MaxWidth)
		l.h = min(max(h, 0), MaxHeight)
		l.painter.Invalidate()
		l.app.Handle(input.Event{Kind: input.Resize, X: l.w, Y: l.h})
	}
	now := time.Now()
	l.cadence.booked.Store(false) // before the app looks for news, so that none is missed
	l.cadence.followDetail(now)
	ticks := l.scheduler.Due(now)
	l.Stats.Ticks += int64(ticks)
	l.app.Advance(ticks)
	l.stale = true
}

// dispatch keeps the answers among some events, and gives the app the rest.
func (l *loop) dispatch(events []input.Event, now time.Time) {
	before := l.Caps
	l.Caps.Releases = l.decoder.Releases
	l.Caps.Modifiers = l.decoder.Releases // both protocols that report the one report the other
	// The events are copied because suspending feeds the decoder again.
	l.events = l.events[:0]
	for _, e := range events {
		if !l.takeAnswer(e, now) {
			l.events = append(l.events, e)
		}
	}
	if len(l.events) == 0 && before == l.Caps {
		return
	}
	l.catchUp()
	l.cadence.answered = l.scheduler.Counted()
	// A pointer can report a thousand moves a second. They share frames.
	l.holdUntil = l.lastFrame.Add(l.cadence.period())
	for _, e := range l.events {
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

// present sends a frame if one is due and the terminal can take it.
func (l *loop) present(now time.Time) {
	if hasPassed(l.pacer.deadline(), now) && l.pacer.expire() {
		l.queued = append(l.queued, deviceQuery...)
	}
	if !now.Before(l.holdUntil) {
		l.holdUntil = time.Time{}
	}
	wanted := l.stale && l.holdUntil.IsZero()
	lineReady := l.line.ready()
	out := l.out[:0]
	switch {
	case wanted && lineReady && l.pacer.ready():
		out = l.frame(out, now)
	case wanted && l.waitingSince.IsZero():
		l.waitingSince = now
	}

	keyboardDue := lineReady && hasPassed(l.keyboard.deadline(now), now)
	if len(out) == 0 && !keyboardDue {
		return
	}
	l.out = l.keyboard.update(out, now)
	l.Stats.Bytes += int64(len(l.out))
	l.line.send(l.out)
}

// frame draws the app, and appends what the terminal needs to show that.
func (l *loop) frame(out []byte, now time.Time) []byte {
	waited := !l.waitingSince.IsZero() && now.Sub(l.waitingSince) > slowWait
	l.strain.frame(now, now.Sub(l.lastFrame), waited)
	l.cadence.drawn = l.scheduler.Counted()
	l.stale = false
	l.lastFrame = now
	l.waitingSince = time.Time{}
	look := l.app.Draw(&l.grid, l.w, l.h)

	out = append(out, l.queued...)
	l.queued = l.queued[:0]
	start := len(out)
	out = l.painter.Frame(out, &l.grid, look)
	if len(out) == 0 {
		return out
	}
	// Under a lease, every write is in a synchronized update already.
	if len(out)-start > tearingSize && l.dialect == modern && !l.keyboard.leased {
		out = slices.Insert(out, start, []byte(beginSync)...)
		out = append(out, endSync...)
	}
	if l.pacer.wrote(len(out), now) {
		out = l.askCursor(out)
	}
	l.Stats.Frames++
	return out
}

// nextWake returns the earliest reason to wake, or the zero time if only input
// can change anything.
func (l *loop) nextWake(presented time.Time) time.Time {
	wake := l.scheduler.Sleep(l.cadence.sleep(l.scheduler.Counted(), max(l.app.Idle(), 1)))
	wake = earlier(wake, l.decoder.Deadline())
	wake = earlier(wake, l.pacer.deadline())
	wake = earlier(wake, l.holdUntil)
	// One that has passed is waiting for the line, which wakes the loop itself.
	if deadline := l.keyboard.deadline(presented); deadline.After(presented) {
		wake = earlier(wake, deadline)
	}
	return wake
}

// earlier returns the first of two times, of which the zero time is never.
func earlier(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

// hasPassed reports whether a deadline, of which the zero time is never, has come.
func hasPassed(deadline, now time.Time) bool {
	return !deadline.IsZero() && !now.Before(deadline)
}
