package term

import (
	"errors"
	"os"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// sleeper waits for input or a time, and wakes the process once for either.
//
// The plainer ways cost more than a game does. A Go timer wakes the process three times for
// each frame, and a call of poll(2) keeps the scheduler's monitor thread awake. So the input
// and a kernel timer are joined into one epoll file, on which the runtime's poller waits.
type sleeper struct {
	timer  int
	joined *os.File
	poller syscall.RawConn
}

func newSleeper(input int) (*sleeper, error) {
	timer, err := unix.TimerfdCreate(unix.CLOCK_MONOTONIC, unix.TFD_CLOEXEC)
	if err != nil {
		return nil, err
	}
	joined, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil, errors.Join(err, unix.Close(timer))
	}
	readable := &unix.EpollEvent{Events: unix.EPOLLIN}
	err = errors.Join(
		unix.EpollCtl(joined, unix.EPOLL_CTL_ADD, input, readable),
		unix.EpollCtl(joined, unix.EPOLL_CTL_ADD, timer, readable),
		unix.SetNonblock(joined, true), // which makes NewFile give it to the poller
	)
	s := &sleeper{timer: timer, joined: os.NewFile(uintptr(joined), "input and timer")}
	if err == nil {
		s.poller, err = s.joined.SyscallConn()
	}
	if err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

// sleep calls done at once and at each waking, until that is true, the time has come or interrupt
// is called. The zero time never comes.
func (s *sleeper) sleep(until time.Time, done func() bool) error {
	if err := s.joined.SetReadDeadline(time.Time{}); err != nil {
		return err
	}
	s.setTimer(until)
	err := s.poller.Read(func(uintptr) bool { return done() || hasPassed(until, time.Now()) })
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return nil
	}
	return err
}

func (s *sleeper) setTimer(at time.Time) {
	var setting unix.ItimerSpec // zero turns it off
	if !at.IsZero() {
		setting.Value = unix.NsecToTimespec(max(time.Until(at).Nanoseconds(), 1))
	}
	// It cannot fail on an open timer, or block.
	_, _, _ = unix.RawSyscall6(unix.SYS_TIMERFD_SETTIME, uintptr(s.timer), 0, uintptr(unsafe.Pointer(&setting)), 0, 0, 0)
}

// interrupt ends a sleep, from any goroutine.
func (s *sleeper) interrupt() {
	_ = s.joined.SetReadDeadline(time.Now()) // fails only once it is closed
}

func (s *sleeper) close() {
	_ = s.joined.Close()
	_ = unix.Close(s.timer)
}
