//go:build unix

package term

import (
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/unix"
)

// LocalEnv is the environment of the process's own terminal.
func LocalEnv(name string) string { return os.Getenv(name) }

// openLocalLine opens the controlling terminal or, for a process that has none,
// uses standard input and output.
func openLocalLine() (Device, line, error) {
	// Our own descriptor can be made non-blocking without the shell's becoming so.
	fd, err := unix.Open("/dev/tty", unix.O_RDWR|unix.O_CLOEXEC, 0)
	in, out, openTty := fd, fd, tcell.NewDevTty
	if err != nil {
		in, out, openTty = syscall.Stdin, syscall.Stdout, tcell.NewStdIoTty
	}
	tty, err := openTty()
	if err != nil {
		return nil, nil, err
	}
	device := ttyDevice{tty}
	line, err := newPollLine(device, in, out)
	return device, line, err
}

func newJobControl(wake func()) *jobControl {
	j := &jobControl{make(chan os.Signal, 4), make(chan os.Signal, 4)}
	signal.Notify(j.caught, syscall.SIGTSTP, syscall.SIGCONT)
	go func() {
		for caught := range j.caught {
			select {
			case j.signals <- caught:
			default:
			}
			wake()
		}
	}()
	return j
}

func isStop(s os.Signal) bool { return s == syscall.SIGTSTP }

// suspend stops the process until it is in the foreground again. It reports false
// if it was woken only to be ended, as by "kill %1".
func (j *jobControl) suspend(ending <-chan struct{}) bool {
	group, _ := unix.Getpgid(0)
	if session, _ := unix.Getsid(0); session == group { // no shell is there to continue us
		return true
	}
	for {
		// Signalling oneself cannot fail. The group, which under "go run" is more than
		// us, gets the usual signal; we catch that one, so we need another.
		_ = syscall.Kill(0, syscall.SIGTSTP)
		_ = syscall.Kill(os.Getpid(), syscall.SIGSTOP)
		for isStop(<-j.signals) {
			continue
		}
		select {
		case <-ending:
			return false
		case <-time.After(50 * time.Millisecond): // for signals that came with the wake-up
		}
		for len(j.signals) > 0 {
			<-j.signals
		}
		if owner, err := unix.IoctlGetInt(syscall.Stdin, unix.TIOCGPGRP); err != nil || int32(owner) == int32(group) {
			return true
		}
	}
}

func (j *jobControl) stop() {
	if j != nil {
		signal.Stop(j.caught)
		close(j.caught)
	}
}
