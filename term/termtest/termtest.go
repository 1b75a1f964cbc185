//go:build unix

// Package termtest drives a real program on a pty, into a terminal emulator that
// shares no code with ours. Tests wait for what they expect to see; they never
// sleep.
package termtest

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// patience is generous because it only matters when a test fails.
const patience = 30 * time.Second

// Options describe the terminal. The zero value is an 80x24 xterm-256color in a
// UTF-8 locale, with a new RUNECADE_HOME.
type Options struct {
	Width, Height int
	// Env adds to the environment; "NAME=" unsets a variable.
	Env []string
	// Home is the RUNECADE_HOME, for tests that start the program twice.
	Home string
	// Detached starts the program with no controlling terminal.
	Detached bool
	// Mute makes the terminal answer no query.
	Mute bool
	// Answers holds queries that the test answers in the emulator's stead.
	Answers map[string]string
}

// Terminal is a program running on a pty.
type Terminal struct {
	Home string

	tb       testing.TB
	command  *exec.Cmd
	pty, tty *os.File
	cooked   *term.State
	changed  chan struct{}
	exited   chan struct{}

	mu       sync.Mutex
	emulator *vt.Emulator
	output   []byte
	modes    map[int]bool
}

// Start runs runecade with arguments, in the default terminal.
func Start(tb testing.TB, args ...string) *Terminal {
	tb.Helper()
	return Options{}.Start(tb, args...)
}

// Start runs runecade with arguments.
func (o Options) Start(tb testing.TB, args ...string) *Terminal {
	tb.Helper()
	return o.StartProgram(tb, Binary(tb), args...)
}

// StartProgram runs any program. It is ended when the test is.
func (o Options) StartProgram(tb testing.TB, program string, args ...string) *Terminal {
	tb.Helper()
	if o.Width == 0 {
		o.Width, o.Height = 80, 24
	}
	if o.Home == "" {
		o.Home = tb.TempDir()
	}
	t := &Terminal{
		Home: o.Home, tb: tb, command: exec.Command(program, args...),
		changed: make(chan struct{}, 1), exited: make(chan struct{}),
		emulator: vt.NewEmulator(o.Width, o.Height), modes: map[int]bool{},
	}
	t.emulator.SetCallbacks(vt.Callbacks{
		EnableMode:  func(mode ansi.Mode) { t.modes[mode.Mode()] = true },
		DisableMode: func(mode ansi.Mode) { t.modes[mode.Mode()] = false },
	})
	var err error
	t.pty, t.tty, err = pty.Open()
	t.must(err)
	t.must(pty.Setsize(t.pty, &pty.Winsize{Cols: uint16(o.Width), Rows: uint16(o.Height)}))
	t.cooked, err = term.GetState(int(t.tty.Fd()))
	t.must(err)
	t.command.Env = append(Environment(o.Home), o.Env...)
	t.command.Stdin, t.command.Stdout, t.command.Stderr = t.tty, t.tty, t.tty
	t.command.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: !o.Detached}
	t.must(t.command.Start())

	go t.show(o.Answers)
	go func() {
		var answers io.Writer = t.pty
		if o.Mute {
			answers = io.Discard
		}
		_, _ = io.Copy(answers, t.emulator) // unread answers would block the emulator
		_, _ = io.Copy(io.Discard, t.emulator)
	}()
	go func() {
		_ = t.command.Wait() // Wait reports the status
		close(t.exited)
	}()
	tb.Cleanup(func() {
		_ = t.command.Process.Kill() // it may have ended already
		<-t.exited
		t.tty.Close()
		t.pty.Close()
	})
	return t
}

// Environment returns what a program under test is started with.
func Environment(home string) []string {
	return []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + home, "RUNECADE_HOME=" + home, "USER=tester",
		"TERM=xterm-256color", "LANG=C.UTF-8",
	}
}

func (t *Terminal) must(err error) {
	t.tb.Helper()
	if err != nil {
		t.tb.Fatal(err)
	}
}

func (t *Terminal) show(answers map[string]string) {
	buf := make([]byte, 1<<16)
	for {
		n, err := t.pty.Read(buf)
		if err != nil {
			return
		}
		data := buf[:n]
		t.mu.Lock()
		t.output = append(t.output, data...)
		for query, answer := range answers {
			_, _ = t.pty.WriteString(strings.Repeat(answer, bytes.Count(data, []byte(query))))
			data = bytes.ReplaceAll(data, []byte(query), nil)
		}
		_, _ = t.emulator.Write(data)
		t.mu.Unlock()
		select {
		case t.changed <- struct{}{}:
		default:
		}
	}
}
