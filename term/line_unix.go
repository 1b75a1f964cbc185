//go:build unix

package term

import (
	"errors"
	"os"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"
)

// pollLine is a line to the process's own terminal. The loop reads and writes it
// itself, so a key passes through no other goroutine on its way to a frame.
type pollLine struct {
	device  Device
	in, out int

	// A byte in this pipe wakes the loop. There is never more than one.
	wakeReader, wakeWriter *os.File
	wakeFD                 int
	woken                  atomic.Bool

	input  [inputSize]byte
	unsent []byte
	failed error
}

func newPollLine(device Device, in, out int) (*pollLine, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	return &pollLine{device: device, in: in, out: out, wakeReader: reader, wakeWriter: writer, wakeFD: int(reader.Fd())}, nil
}

func (l *pollLine) start() error {
	if err := l.device.Start(); err != nil {
		return err
	}
	_ = unix.SetNonblock(l.out, true) // it cannot fail on an open descriptor
	return nil
}

func (l *pollLine) stop() {
	// A terminal that has hung up fails these, and needs no restoring.
	_ = unix.SetNonblock(l.out, false)
	_ = l.device.Stop()
}

func (l *pollLine) close() {
	// Everything has been written or given up on.
	_ = l.wakeWriter.Close()
	_ = l.wakeReader.Close()
	_ = l.device.Close()
	if l.out != unix.Stdout {
		_ = unix.Close(l.out)
	}
}

func (l *pollLine) wait(until time.Time) (input []byte, woken bool, err error) {
	if l.failed != nil {
		return nil, false, l.failed
	}
	var readable, writable unix.FdSet
	readable.Set(l.in)
	readable.Set(l.wakeFD)
	if !l.ready() {
		writable.Set(l.out)
	}
	if !l.poll(&readable, &writable, until) {
		return nil, false, l.failed
	}

	if writable.IsSet(l.out) {
		l.send(l.unsent)
		woken = l.ready()
	}
	if readable.IsSet(l.wakeFD) {
		_, _ = unix.Read(l.wakeFD, l.input[:1]) // the byte is there
		l.woken.Store(false)
		woken = true
	}
	if readable.IsSet(l.in) {
		n, err := unix.Read(l.in, l.input[:])
		if n <= 0 && !isTemporary(err) {
			return nil, false, ErrHangUp
		}
		input = l.input[:max(n, 0)]
	}
	return input, woken, nil
}

// poll waits until a time for one of some descriptors, leaves in the sets those that
// are ready, and reports whether any is. It uses select(2), since poll(2) does not
// work on the terminals of macOS and counts only whole milliseconds.
func (l *pollLine) poll(readable, writable *unix.FdSet, until time.Time) bool {
	var timeout *unix.Timeval
	if !until.IsZero() {
		timeout = new(unix.NsecToTimeval(max(time.Until(until), 0).Nanoseconds()))
	}
	n, err := unix.Select(max(l.in, l.out, l.wakeFD)+1, readable, writable, nil, timeout)
	if err != nil && !isTemporary(err) {
		l.failed = err
	}
	return err == nil && n > 0
}

func (l *pollLine) wake() {
	if !l.woken.Swap(true) {
		_, _ = l.wakeWriter.Write([]byte{0}) // fails only once the line is closed
	}
}

func (l *pollLine) ready() bool { return len(l.unsent) == 0 }

func (l *pollLine) send(frame []byte) {
	n, err := unix.Write(l.out, frame)
	l.unsent = frame[max(n, 0):]
	if err != nil && !isTemporary(err) {
		l.unsent, l.failed = nil, err
	}
}

func (l *pollLine) flush(data []byte, until time.Time) bool {
	l.send(append(l.unsent, data...))
	for !l.ready() && time.Now().Before(until) {
		var writable unix.FdSet
		writable.Set(l.out)
		l.poll(nil, &writable, until)
		l.send(l.unsent)
	}
	return l.ready() && l.failed == nil
}

func isTemporary(err error) bool { return errors.Is(err, unix.EAGAIN) || errors.Is(err, unix.EINTR) }
