package term

import (
	"errors"
	"os"
	"sync/atomic"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// pollLine is a line to the process's own terminal. The loop reads and writes it
// itself, so a key passes through no other goroutine on its way to a frame.
type pollLine struct {
	*writer // takes over whatever does not fit into the terminal at once

	device  Device
	fd      int // non-blocking
	file    *os.File
	sleeper *sleeper
	woken   atomic.Bool
	input   [inputSize]byte
}

func newLocalLine(device Device) (line, error) { return newPollLine(device, "/dev/tty") }

func newPollLine(device Device, path string) (*pollLine, error) {
	fd, err := unix.Open(path, unix.O_RDWR|unix.O_NOCTTY|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	l := &pollLine{device: device, fd: fd, file: os.NewFile(uintptr(fd), path)}
	l.sleeper, err = newSleeper(fd)
	if err != nil {
		return nil, errors.Join(err, l.file.Close())
	}
	l.writer = newWriter(l.file, l.wake)
	return l, nil
}

func (l *pollLine) start() error { return l.device.Start() }

func (l *pollLine) stop() {
	_ = l.device.Stop() // a terminal that has hung up fails this, and needs no restoring
}

func (l *pollLine) close() {
	l.writer.close()
	l.sleeper.close()
	// Everything has been written or given up on.
	_ = l.file.Close()
	_ = l.device.Close()
}

func (l *pollLine) wait(until time.Time) (input []byte, woken bool, err error) {
	var n int
	var readErr error = unix.EAGAIN // as if nothing was there, should it be woken before it has looked
	err = l.sleeper.sleep(until, func() bool {
		n, readErr = l.transfer(unix.SYS_READ, l.input[:])
		return !isTemporary(readErr) || l.woken.Load()
	})
	if err != nil {
		return nil, false, err
	}
	if n == 0 && !isTemporary(readErr) || l.failed.Load() {
		return nil, false, ErrHangUp
	}
	return l.input[:n], l.woken.Swap(false), nil
}

func (l *pollLine) wake() {
	l.woken.Store(true)
	l.sleeper.interrupt()
}

func (l *pollLine) send(frame []byte) {
	n, _ := l.transfer(unix.SYS_WRITE, frame) // the writer meets any error again
	if n < len(frame) {
		l.writer.send(frame[n:])
	}
}

// transfer reads or writes without telling the scheduler, which would wake its monitor thread
// in case the call blocks. This one cannot block.
func (l *pollLine) transfer(call uintptr, data []byte) (int, error) {
	n, _, errno := unix.RawSyscall(call, uintptr(l.fd), uintptr(unsafe.Pointer(unsafe.SliceData(data))), uintptr(len(data)))
	if errno != 0 {
		return 0, errno
	}
	return int(n), nil
}

func isTemporary(err error) bool { return errors.Is(err, unix.EAGAIN) || errors.Is(err, unix.EINTR) }
