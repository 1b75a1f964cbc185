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

// ttyDevice is a terminal that tcell has opened.
type ttyDevice struct{ tcell.Tty }

func (d ttyDevice) Size() (w, h int) {
	size, _ := d.WindowSize() // only a terminal that has hung up fails
	return size.Width, size.Height
}

// connectLocal connects to the controlling terminal, if the process has one.
func connectLocal() (*Terminal, error) {
	tty, err := tcell.NewDevTty()
	if err != nil {
		return connectStandardStreams()
	}
	t := &Terminal{device: ttyDevice{tty}}
	t.line, err = newLocalLine(t.device)
	if err != nil {
		return nil, err
	}
	t.jobs = newJobControl(t.Wake)
	return t, nil
}

// connectStandardStreams uses standard input and output, which the shell shares and
// so must go on blocking.
func connectStandardStreams() (*Terminal, error) {
	tty, err := tcell.NewStdIoTty()
	if err != nil {
		return nil, err
	}
	device := ttyDevice{tty}
	return &Terminal{device: device, line: newStreamLine(device, false)}, nil
}

// jobControl is stopping and continuing under a shell. A nil one never does.
type jobControl struct {
	caught  chan os.Signal
	signals chan os.Signal // those for which the loop has been woken
}

func (j *jobControl) signalled() <-chan os.Signal {
	if j == nil {
		return nil
	}
	return j.signals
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
