package term

import (
	"cmp"
	"errors"
	"io"
	"os"
	"syscall"
	"time"
	"unsafe"
)

// quickDevice reads and writes without telling the Go scheduler.
//
// An ordinary system call wakes the scheduler's monitor thread in case it blocks,
// and that wake-up costs more than drawing a frame. These calls cannot block: the
// file is non-blocking, and the poller does the waiting.
type quickDevice struct {
	Device
	file *os.File
	raw  syscall.RawConn
}

func quicken(device Device) (Device, error) {
	file, err := os.OpenFile("/dev/tty", os.O_RDWR|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	raw, err := file.SyscallConn()
	return quickDevice{device, file, raw}, err
}

func (d quickDevice) Start() error {
	return errors.Join(d.file.SetReadDeadline(time.Time{}), d.Device.Start())
}

func (d quickDevice) Drain() error { return d.file.SetReadDeadline(time.Now()) }

func (d quickDevice) Close() error { return d.file.Close() }

func (d quickDevice) Read(p []byte) (int, error) {
	n, err := transfer(d.raw.Read, syscall.SYS_READ, p)
	if n == 0 {
		return 0, cmp.Or(err, io.EOF)
	}
	return n, nil
}

func (d quickDevice) Write(p []byte) (written int, err error) {
	for written < len(p) {
		n, err := transfer(d.raw.Write, syscall.SYS_WRITE, p[written:])
		if err != nil {
			return written, err
		}
		written += n
	}
	return written, nil
}

// transfer makes one read or write, once the poller says that it can.
func transfer(whenReady func(func(fd uintptr) bool) error, call uintptr, p []byte) (int, error) {
	var n uintptr
	errno := syscall.EINTR
	err := whenReady(func(fd uintptr) bool {
		for errno = syscall.EINTR; errno == syscall.EINTR; {
			n, _, errno = syscall.RawSyscall(call, fd, uintptr(unsafe.Pointer(unsafe.SliceData(p))), uintptr(len(p)))
		}
		return errno != syscall.EAGAIN
	})
	if err == nil && errno != 0 {
		err = errno
	}
	if err != nil {
		return 0, err
	}
	return int(n), nil
}
