package term

import (
	"io"
	"sync/atomic"
	"time"
)

// reader brings a device's input to the loop.
type reader struct {
	// chunks closes when the terminal goes away. A chunk is good until the next
	// one is received.
	chunks  chan []byte
	stopped chan struct{}
	ended   chan struct{}
}

func newReader(device io.Reader) *reader {
	r := &reader{make(chan []byte), make(chan struct{}), make(chan struct{})}
	go func() {
		defer close(r.ended)
		defer close(r.chunks)
		var buffers [2][512]byte // one is being filled while the other is decoded
		for turn := 0; ; turn ^= 1 {
			n, err := device.Read(buffers[turn][:])
			if err != nil {
				return
			}
			select {
			case r.chunks <- buffers[turn][:n]:
			case <-r.stopped:
				return
			}
		}
	}()
	return r
}

func (r *reader) stop() { close(r.stopped) }

// writer sends frames from its own goroutine, so that a blocked terminal holds
// up no tick and no key.
type writer struct {
	frames chan []byte
	state  atomic.Int32
	failed atomic.Bool
	freed  chan struct{}
	// buf may be filled whenever the writer is ready.
	buf []byte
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
				select {
				case w.freed <- struct{}{}:
				default:
				}
				wake()
			}
		}
	}()
	return w
}

// ready reports whether the last frame is out. If not, the loop is woken when it
// is.
func (w *writer) ready() bool {
	w.state.CompareAndSwap(writerBusy, writerAwaited)
	return w.state.Load() == writerFree
}

func (w *writer) send(frame []byte) {
	w.buf = frame[:0]
	w.state.Store(writerBusy)
	w.frames <- frame
}

// flush sends data, and reports whether it was written in time.
func (w *writer) flush(data []byte, patience time.Duration) bool {
	timeout := time.After(patience)
	awaitReady := func() bool {
		for !w.ready() {
			select {
			case <-w.freed:
			case <-timeout:
				return false
			}
		}
		return true
	}
	if !awaitReady() {
		return false
	}
	w.send(data)
	return awaitReady() && !w.failed.Load()
}

func (w *writer) stop() { close(w.frames) }
