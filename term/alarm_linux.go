package term

import (
	"os"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// kernelAlarm wakes the process once for each ring. A Go timer wakes it several
// times: the poller counts in milliseconds, and the scheduler's monitor gets up too.
type kernelAlarm struct {
	fd   uintptr
	file *os.File
	rang chan time.Time
}

func newLocalAlarm() (alarm, error) {
	fd, err := unix.TimerfdCreate(unix.CLOCK_MONOTONIC, unix.TFD_NONBLOCK|unix.TFD_CLOEXEC)
	if err != nil {
		return nil, err
	}
	a := kernelAlarm{uintptr(fd), os.NewFile(uintptr(fd), "alarm"), make(chan time.Time, 1)}
	raw, err := a.file.SyscallConn()
	if err != nil {
		return nil, err
	}
	go func() {
		for count := make([]byte, 8); ; {
			if _, err := transfer(raw.Read, syscall.SYS_READ, count); err != nil {
				return
			}
			select {
			case a.rang <- time.Time{}:
			default:
			}
		}
	}()
	return a, nil
}

func (a kernelAlarm) set(at time.Time) {
	var spec unix.ItimerSpec // zero turns it off
	if !at.IsZero() {
		spec.Value = unix.NsecToTimespec(max(time.Until(at).Nanoseconds(), 1))
	}
	// It cannot fail on an open timer.
	_, _, _ = syscall.RawSyscall6(unix.SYS_TIMERFD_SETTIME, a.fd, 0, uintptr(unsafe.Pointer(&spec)), 0, 0, 0)
}

func (a kernelAlarm) rings() <-chan time.Time { return a.rang }
func (a kernelAlarm) close()                  { _ = a.file.Close() }
