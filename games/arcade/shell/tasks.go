package shell

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/runecade/runecade/games/core"
)

// slowOpening is how long an opening takes before the player is told of it.
const slowOpening = core.Second / 4

// tasks carries work to other goroutines, and its results back to the loop.
type tasks struct {
	mu       sync.Mutex
	mail     []func()
	wake     func()
	warnings []error
	mailed   chan struct{}

	// The rest belongs to the loop.
	running    int
	afterFrame []func()
	lastWrite  chan struct{}      // closed when every write is done
	opening    context.CancelFunc // set while the player waits for Open
	openingFor int                // ticks
}

func (t *tasks) setWake(wake func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.wake = wake
}

// Wake makes the loop go round once, soon. It may be called from any goroutine, and never
// blocks.
func (sh *Shell) Wake() {
	sh.tasks.mu.Lock()
	defer sh.tasks.mu.Unlock()
	if sh.tasks.wake != nil {
		sh.tasks.wake()
	}
}

// ExpectAnswer has the next Wake drawn at once, for a key whose answer comes from elsewhere.
func (sh *Shell) ExpectAnswer() { sh.terminal.ExpectAnswer() }

// Post has f run on the loop, unless that has ended. It may be called from any goroutine, and
// never blocks.
func (sh *Shell) Post(f func()) {
	t := &sh.tasks
	t.mu.Lock()
	t.mail = append(t.mail, f)
	t.mu.Unlock()
	select {
	case t.mailed <- struct{}{}:
	default:
	}
	sh.Wake()
}

// AfterFrame has f run on the loop once the next frame is drawn, so that f does not delay it.
func (sh *Shell) AfterFrame(f func()) { sh.tasks.afterFrame = append(sh.tasks.afterFrame, f) }

func (sh *Shell) frameDrawn() {
	for _, f := range sh.tasks.afterFrame {
		sh.Post(f)
	}
	sh.tasks.afterFrame = nil
}

func (t *tasks) deliver() {
	t.mu.Lock()
	mail := t.mail
	t.mail = nil
	t.mu.Unlock()
	for _, f := range mail {
		f()
	}
}

// Spawn runs f on a goroutine of its own, and moves any panic to the loop. There it restores
// the terminal and ends one session; elsewhere it would end the process and do neither.
func (sh *Shell) Spawn(f func()) {
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				message := fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
				sh.Post(func() { panic(message) })
			}
		}()
		f()
	}()
}

// Go does work off the loop, and then gives its result to done on the loop. A failure is shown
// to the player instead. The task is cancelled with the screen that is on top now, or by cancel.
// A result that is then not wanted is closed, if it has a Close method.
func Go[T any](sh *Shell, work func(context.Context) (T, error), done func(T)) (cancel func()) {
	return start(sh, work, func(value T, err error) {
		if err != nil {
			sh.Complain(err)
		} else {
			done(value)
		}
	})
}

func start[T any](sh *Shell, work func(context.Context) (T, error), done func(T, error)) context.CancelFunc {
	ctx, cancel := context.WithCancel(sh.stack[len(sh.stack)-1].ctx)
	sh.tasks.running++
	sh.Spawn(func() {
		value, err := work(ctx)
		discard := sync.OnceFunc(func() {
			if closer, ok := any(value).(interface{ Close() }); ok && err == nil {
				closer.Close()
			}
		})
		keep := context.AfterFunc(ctx, discard) // the loop may end before it reads its mail
		sh.Post(func() {
			defer cancel()
			sh.tasks.running--
			if ctx.Err() == nil && keep() {
				done(value, err)
			} else {
				discard()
			}
		})
	})
	return cancel
}

// Open is Go for work that the player waits for, such as loading a game. Until it is done the
// only keys that work are F3 and those that go back, which cancel it.
func Open[T any](sh *Shell, work func(context.Context) (T, error), done func(T)) {
	t := &sh.tasks
	t.stopOpening()
	t.openingFor = 0
	t.opening = start(sh, work, func(value T, err error) {
		t.opening = nil
		if err != nil {
			sh.Complain(err)
		} else {
			done(value)
		}
	})
}

// Opening reports whether the player is waiting for Open.
func (sh *Shell) Opening() bool { return sh.tasks.opening != nil }

func (t *tasks) stopOpening() {
	if t.opening != nil {
		t.opening()
		t.opening = nil
	}
}

func (t *tasks) isSlow() bool { return t.opening != nil && t.openingFor >= slowOpening }

// AwaitTasks delivers results until no task of Go or Open is left, or a time has passed.
func (sh *Shell) AwaitTasks(patience time.Duration) {
	timeout := time.After(patience)
	for sh.tasks.deliver(); sh.tasks.running > 0; sh.tasks.deliver() {
		select {
		case <-sh.tasks.mailed:
		case <-timeout:
			return
		}
	}
}

// Think runs long work when a core can be spared, and then the function that it returns on
// the loop, unless cancel has been called.
func (sh *Shell) Think(work func(context.Context) func()) (cancel func()) {
	ctx, cancel := context.WithCancel(context.Background())
	sh.Spawn(func() {
		if sh.SolverSlots != nil {
			select {
			case sh.SolverSlots <- struct{}{}:
				defer func() { <-sh.SolverSlots }()
			case <-ctx.Done():
				return
			}
		}
		done := work(ctx)
		sh.Post(func() {
			if ctx.Err() == nil && done != nil {
				done()
			}
		})
	})
	return cancel
}

// Write does a write off the loop, after the ones before it, even if the player quits
// meanwhile. A failure is a warning.
func (sh *Shell) Write(write func() error) {
	before, done := sh.tasks.lastWrite, make(chan struct{})
	sh.tasks.lastWrite = done
	sh.Spawn(func() {
		defer close(done)
		if before != nil {
			<-before
		}
		if err := write(); err != nil {
			sh.tasks.addWarning(err)
			sh.Post(func() { sh.Complain(err) })
		}
	})
}

func (t *tasks) addWarning(err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !slices.ContainsFunc(t.warnings, func(known error) bool { return known.Error() == err.Error() }) {
		t.warnings = append(t.warnings, err)
	}
}

func (t *tasks) awaitWrites() {
	if t.lastWrite != nil {
		<-t.lastWrite
	}
}

func (t *tasks) finish() {
	t.setWake(nil)
	t.awaitWrites()
}
