package term

import (
	"sync/atomic"
	"time"
)

// streamLine is a line to a device whose reads and writes block, such as an SSH
// channel. It has a goroutine for each direction.
type streamLine struct {
	device Device
	timer  *time.Timer
	woken  chan struct{}

	// chunks closes when the terminal goes away.
	chunks  chan []byte
	stopped chan struct{}

	frames chan []byte
	writer atomic.Int32
	failed atomic.Bool
	freed  chan struct{}
}

// The states of the writer.
const (
	writerFree int32 = iota
	writerBusy
	writerAwaited // busy, and someone wants to know when it is free
)

func newStreamLine(device Device) *streamLine {
	l := &streamLine{
		device: device,
		timer:  time.NewTimer(time.Hour),
		woken:  make(chan struct{}, 1),
		frames: make(chan []byte, 1),
		freed:  make(chan struct{}, 1),
	}
	go l.write()
	return l
}

func (l *streamLine) start() error {
	if err := l.device.Start(); err != nil {
		return err
	}
	l.chunks = make(chan []byte)
	l.stopped = make(chan struct{})
	go l.read(l.chunks, l.stopped)
	return nil
}

func (l *streamLine) stop() {
	close(l.stopped)
	// A terminal that has hung up fails these, and needs no restoring.
	_ = l.device.Drain()
	_ = l.device.Stop()
}

func (l *streamLine) close() {
	l.timer.Stop()
	close(l.frames)
	_ = l.device.Close() // everything has been written or given up on
}

func (l *streamLine) read(chunks chan<- []byte, stopped <-chan struct{}) {
	defer close(chunks)
	var buffers [2][inputSize]byte // one is being filled while the other is decoded
	for turn := 0; ; turn ^= 1 {
		n, err := l.device.Read(buffers[turn][:])
		if err != nil {
			return
		}
		select {
		case chunks <- buffers[turn][:n]:
		case <-stopped:
			return
		}
	}
}

func (l *streamLine) write() {
	for frame := range l.frames {
		_, err := l.device.Write(frame)
		l.failed.Store(err != nil)
		if l.writer.Swap(writerFree) == writerAwaited || err != nil {
			notify(l.freed)
			l.wake()
		}
	}
}

func (l *streamLine) wait(until time.Time) (input []byte, woken bool, err error) {
	if until.IsZero() {
		l.timer.Stop()
	} else {
		l.timer.Reset(time.Until(until))
	}
	select {
	case chunk, ok := <-l.chunks:
		if !ok {
			return nil, false, ErrHangUp
		}
		input = chunk
	case <-l.woken:
		woken = true
	case <-l.timer.C:
	}
	if l.failed.Load() {
		return nil, false, ErrHangUp
	}
	return input, woken, nil
}

func (l *streamLine) wake() { notify(l.woken) }

func (l *streamLine) ready() bool {
	l.writer.CompareAndSwap(writerBusy, writerAwaited)
	return l.writer.Load() == writerFree
}

func (l *streamLine) send(frame []byte) {
	l.writer.Store(writerBusy)
	l.frames <- frame
}

func (l *streamLine) flush(data []byte, until time.Time) bool {
	if !l.awaitReady(until) {
		return false
	}
	l.send(data)
	return l.awaitReady(until) && !l.failed.Load()
}

func (l *streamLine) awaitReady(until time.Time) bool {
	l.timer.Reset(time.Until(until))
	for !l.ready() {
		select {
		case <-l.freed:
		case <-l.timer.C:
			return false
		}
	}
	return true
}

// notify leaves a note in a channel of one place, unless one is there.
func notify(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
