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
//
// It sleeps in a read with a deadline, which waits in the runtime's poller. Calling
// poll(2) here instead would keep the scheduler's monitor thread awake, and that
// costs more than a game does.
type pollLine struct {
	*writer // takes over whatever does not fit into the terminal at once

	device Device
	fd     int // non-blocking
	file   *os.File
	woken  atomic.Bool
	input  [inputSize]byte
}

func newPollLine(device Device, path string) (*pollLine, error) {
	fd, err := unix.Open(path, unix.O_RDWR|unix.O_NOCTTY|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	l := &pollLine{device: device, fd: fd, file: os.NewFile(uintptr(fd), path)}
	l.writer = newWriter(l.file, l.wake)
	return l, nil
}

func (l *pollLine) start() error { return l.device.Start() }

func (l *pollLine) stop() {
	_ = l.device.Stop() // a terminal that has hung up fails this, and needs no restoring
}

func (l *pollLine) close() {
	l.writer.close()
	// Everything has been written or given up on.
	_ = l.file.Close()
	_ = l.device.Close()
}

func (l *pollLine) wait(until time.Time) (input []byte, woken bool, err error) {
	if err := l.file.SetReadDeadline(until); err != nil {
		return nil, false, err
	}
	var n int
	if l.woken.Load() || !until.IsZero() && !time.Now().Before(until) {
		n, err = unix.Read(l.fd, l.input[:]) // a loop with no time to sleep still takes keys
	} else {
		n, err = l.file.Read(l.input[:])
	}
	noInput := isTemporary(err) || errors.Is(err, os.ErrDeadlineExceeded)
	if n <= 0 && !noInput || l.failed.Load() {
		return nil, false, ErrHangUp
	}
	return l.input[:max(n, 0)], l.woken.Swap(false), nil
}

func (l *pollLine) wake() {
	l.woken.Store(true)
	_ = l.file.SetReadDeadline(time.Now()) // fails only once the line is closed
}

func (l *pollLine) send(frame []byte) {
	n, _ := unix.Write(l.fd, frame) // the writer meets any error again
	if n < len(frame) {
		l.writer.send(frame[max(n, 0):])
	}
}

func isTemporary(err error) bool { return errors.Is(err, unix.EAGAIN) || errors.Is(err, unix.EINTR) }
