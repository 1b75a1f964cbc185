package arcade

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
)

// worker does a session's slow jobs one after another, so that a read sees every
// save before it, and carries results back to the loop.
type worker struct {
	mu         sync.Mutex
	changed    sync.Cond
	jobs       []job
	busy       bool
	finished   bool
	mail       []letter
	wake       func()
	background func() (done func())
}

type job struct {
	key any
	run func()
}

// letter is something for the loop to do, and what to do if the loop has ended.
type letter struct{ onLoop, atEnd func() }

func (w *worker) init() { w.changed.L, w.wake = &w.mu, func() {} }

func (w *worker) start(wake func(), background func() (done func())) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.wake, w.background = wake, background
}

// do queues a job in place of any waiting one with the same key. So however fast
// keys come, the queue is no longer than there are kinds of job.
func (w *worker) do(key any, run func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.jobs = append(slices.DeleteFunc(w.jobs, func(j job) bool { return j.key == key }), job{key, run})
	if !w.busy {
		w.busy = true
		go w.work()
	}
}

func (w *worker) work() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for len(w.jobs) > 0 {
		next := w.jobs[0]
		w.jobs = slices.Delete(w.jobs, 0, 1)
		w.mu.Unlock()
		w.guard(next.run)
		w.mu.Lock()
	}
	w.busy = false
	w.changed.Broadcast()
}

// guard moves a panic to the loop. There it restores the terminal and ends one
// session; here it would end the process and do neither.
func (w *worker) guard(f func()) {
	defer func() {
		if cause := recover(); cause != nil {
			message := fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
			w.post(func() { panic(message) })
		}
	}()
	if w.background != nil {
		defer w.background()()
	}
	f()
}

// wait returns when every queued job is done.
func (w *worker) wait() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for w.busy {
		w.changed.Wait()
	}
}

func (w *worker) post(f func()) { w.postOrAtEnd(f, func() {}) }

func (w *worker) postOrAtEnd(onLoop, atEnd func()) {
	w.mu.Lock()
	finished, wake := w.finished, w.wake
	if !finished {
		w.mail = append(w.mail, letter{onLoop, atEnd})
	}
	w.mu.Unlock()
	if finished {
		atEnd()
	} else {
		wake()
	}
}

func (w *worker) takeMail(last bool) []letter {
	w.mu.Lock()
	defer w.mu.Unlock()
	mail := w.mail
	w.mail, w.finished = nil, last
	return mail
}

func (w *worker) deliver() {
	for _, l := range w.takeMail(false) {
		l.onLoop()
	}
}

// finish completes the queued jobs, once the loop has ended.
func (w *worker) finish() {
	w.wait()
	for _, l := range w.takeMail(true) {
		l.atEnd()
	}
}

// fetch gets something from the store without holding up the loop, and then uses
// it there. A failure is shown to the player instead.
func fetch[T any](s *Session, key any, get func() (T, error), use func(T)) {
	s.worker.do(key, func() {
		value, err := get()
		s.Post(func() {
			if err != nil {
				s.complain(err)
			} else {
				use(value)
			}
		})
	})
}

// think runs long work on a goroutine of its own when a core can be spared, and
// then its result on the loop, unless cancel has been called.
func (s *Session) think(work func(context.Context) func()) (cancel func()) {
	ctx, cancel := context.WithCancel(context.Background())
	go s.worker.guard(func() {
		if s.Thinkers != nil {
			select {
			case s.Thinkers <- struct{}{}:
				defer func() { <-s.Thinkers }()
			case <-ctx.Done():
				return
			}
		}
		done := work(ctx)
		s.Post(func() {
			if ctx.Err() == nil && done != nil {
				done()
			}
		})
	})
	return cancel
}
