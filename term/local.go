package term

import (
	"errors"
	"fmt"
	"os"

	"github.com/gdamore/tcell/v2"
	xterm "golang.org/x/term"
)

// IsLocal reports whether the process runs in a terminal.
func IsLocal() bool {
	return xterm.IsTerminal(int(os.Stdin.Fd())) && xterm.IsTerminal(int(os.Stdout.Fd()))
}

// OpenLocal takes over the terminal that the process runs in.
func OpenLocal() (*Terminal, error) {
	if !IsLocal() {
		return nil, errors.New("this needs a terminal, and standard input or output is not one")
	}
	tty, err := tcell.NewDevTty()
	if err != nil {
		return nil, fmt.Errorf("cannot open the terminal: %w", err)
	}
	device, err := quicken(localDevice{tty})
	if err != nil {
		return nil, fmt.Errorf("cannot open the terminal: %w", err)
	}
	alarm, err := newLocalAlarm()
	if err != nil {
		return nil, err
	}
	t, err := open(device, alarm, LocalEnv, false)
	if err != nil {
		return nil, err
	}
	t.jobs = newJobControl()
	return t, nil
}

type localDevice struct{ tcell.Tty }

func (d localDevice) Size() (w, h int) {
	size, _ := d.WindowSize() // only a terminal that has hung up fails
	return size.Width, size.Height
}

// jobControl is stopping and continuing under a shell. A nil one never does.
type jobControl struct{ signals chan os.Signal }

func (j *jobControl) signalled() <-chan os.Signal {
	if j == nil {
		return nil
	}
	return j.signals
}
