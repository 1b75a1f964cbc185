//go:build unix

package term

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

// LocalEnv is the environment of the process's own terminal.
func LocalEnv(name string) string { return os.Getenv(name) }

func newJobControl() *jobControl {
	j := &jobControl{make(chan os.Signal, 1)}
	signal.Notify(j.signals, syscall.SIGCONT)
	return j
}

// suspend stops the whole process group, which under "go run" is more than us.
func (j *jobControl) suspend() {
	_ = syscall.Kill(0, syscall.SIGTSTP) // signalling oneself cannot fail
	select {
	case <-j.signals:
	case <-time.After(200 * time.Millisecond): // with no shell to return to, the signal is ignored
	}
}

func (j *jobControl) stop() {
	if j != nil {
		signal.Stop(j.signals)
	}
}
