package term

import (
	"io"
	"sync/atomic"
	"time"
)

// writer is the sending half of a [line]. It writes from its own goroutine, so that
// a blocked terminal holds up no tick and no key.
type writer struct {
	frames chan []byte
	state  atomic.Int32
	failed atomic.Bool
	freed  chan struct{}
}

const (
	writerFree int32 = iota
	writerBusy
	writerAwaited // busy, and someone wants to know when it is free
)

func newWriter(device io.Writer, wake func()) *writer {
	w := &writer{frames: make(chan []byte, 1), freed: make(chan struct{}, 1)}
	go func() {
		for frame := range w.frames {
			_, err := device.Write(frame)
			w.failed.Store(err != nil)
			if w.state.Swap(writerFree) == writerAwaited || err != nil {
				notify(w.freed)
				wake()
			}
		}
	}()
	return w
}

func (w *writer) ready() bool {
	w.state.CompareAndSwap(writerBusy, writerAwaited)
	return w.state.Load() == writerFree
}

func (w *writer) send(frame []byte) {
	w.state.Store(writerBusy)
	w.frames <- frame
}

func (w *writer) flush(data []byte, patience time.Duration) bool {
	timeout := time.After(patience)
	if !w.awaitReady(timeout) {
		return false
	}
	w.send(data)
	return w.awaitReady(timeout) && !w.failed.Load()
}

func (w *writer) awaitReady(timeout <-chan time.Time) bool {
	for !w.ready() {
		select {
		case <-w.freed:
		case <-timeout:
			return false
		}
	}
	return true
}

func (w *writer) close() { close(w.frames) }

// notify leaves a note in a channel of one place, unless one is there.
func notify(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
