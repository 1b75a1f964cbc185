//go:build unix

// Package termtest drives a real program on a pty, into a terminal emulator that
// shares no code with ours. Tests wait for what they expect to see; they never
// sleep.
package termtest

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// patience is generous because it only matters when a test fails.
const patience = 30 * time.Second

// pushedFlags matches a push on the stack of the kitty keyboard protocol.
var pushedFlags = regexp.MustCompile(`\x1b\[>\d+u`)

// Options describe the terminal. The zero value is an 80x24 xterm-256color in a
// UTF-8 locale, with a new RUNECADE_HOME.
type Options struct {
	Width, Height int
	// Env adds to the environment; "NAME=" unsets a variable.
	Env []string
	// Home is the RUNECADE_HOME, for tests that start the program twice.
	Home string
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
	if t.pty, t.tty, err = pty.Open(); err != nil {
		tb.Fatal(err)
	}
	t.must(pty.Setsize(t.pty, &pty.Winsize{Cols: uint16(o.Width), Rows: uint16(o.Height)}))
	t.cooked, err = term.GetState(int(t.tty.Fd()))
	t.must(err)
	t.command.Env = append(Environment(o.Home), o.Env...)
	t.command.Stdin, t.command.Stdout, t.command.Stderr = t.tty, t.tty, t.tty
	t.command.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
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

// Send types bytes as they are.
func (t *Terminal) Send(data string) {
	t.tb.Helper()
	_, err := t.pty.WriteString(data)
	t.must(err)
}

// Press types keys: characters, or names such as "left", "space" and "ctrl+c". Esc is
// sent in xterm's long form, since a key right after a plain one would be Alt and that key.
func (t *Terminal) Press(keys ...string) {
	t.tb.Helper()
	named := map[string]string{
		"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D", "home": "\x1b[H", "end": "\x1b[F",
		"space": " ", "enter": "\r", "tab": "\t", "backspace": "\x7f", "esc": "\x1b[27;1;27~", "f3": "\x1bOR",
		"ctrl+c": "\x03", "ctrl+u": "\x15", "ctrl+z": "\x1a",
	}
	for _, key := range keys {
		if sequence, ok := named[key]; ok {
			key = sequence
		}
		t.Send(key)
	}
}

// Point moves the pointer to a cell, counted from 0.
func (t *Terminal) Point(x, y int) { t.Send(fmt.Sprintf("\x1b[<35;%d;%dM", x+1, y+1)) }

// Click clicks the main button on a cell.
func (t *Terminal) Click(x, y int) {
	t.Send(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", x+1, y+1))
}

// RightClick clicks the second button on a cell.
func (t *Terminal) RightClick(x, y int) {
	t.Send(fmt.Sprintf("\x1b[<2;%d;%dM\x1b[<2;%[1]d;%[2]dm", x+1, y+1))
}

// Resize changes the window's size.
func (t *Terminal) Resize(w, h int) {
	t.tb.Helper()
	t.mu.Lock()
	t.emulator.Resize(w, h)
	t.mu.Unlock()
	t.must(pty.Setsize(t.pty, &pty.Winsize{Cols: uint16(w), Rows: uint16(h)}))
}

// Signal sends the program a signal.
func (t *Terminal) Signal(signal os.Signal) {
	t.tb.Helper()
	t.must(t.command.Process.Signal(signal))
}

// HangUp closes the terminal, as closing its window does.
func (t *Terminal) HangUp() {
	t.tb.Helper()
	t.must(t.pty.Close())
	_, _ = t.tty.WriteString(" ") // a read that is under way keeps the pty open until it returns
}

// Screen returns the text on the screen.
func (t *Terminal) Screen() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.emulator.String()
}

// Output returns every byte that the program has written.
func (t *Terminal) Output() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return string(t.output)
}

// Cell returns one cell of the screen, with its colours.
func (t *Terminal) Cell(x, y int) uv.Cell {
	t.mu.Lock()
	defer t.mu.Unlock()
	if c := t.emulator.CellAt(x, y); c != nil {
		return *c
	}
	return uv.Cell{}
}

// Find waits for a text, and returns the cell where it starts.
func (t *Terminal) Find(text string) (x, y int) {
	t.tb.Helper()
	before, _, _ := strings.Cut(t.WaitFor(text), text)
	return ansi.StringWidth(before[strings.LastIndex(before, "\n")+1:]), strings.Count(before, "\n")
}

// WaitFor waits until a text is on the screen, and returns that screen.
func (t *Terminal) WaitFor(text string) string {
	t.tb.Helper()
	return t.WaitUntil(fmt.Sprintf("%q", text), func(screen string) bool { return strings.Contains(screen, text) })
}

// WaitGone waits until a text is not on the screen.
func (t *Terminal) WaitGone(text string) {
	t.tb.Helper()
	t.WaitUntil(fmt.Sprintf("%q to go", text), func(screen string) bool { return !strings.Contains(screen, text) })
}

// WaitUntil waits for a condition, and returns the screen that met it. It is
// tested after all output, and now and then besides.
func (t *Terminal) WaitUntil(what string, met func(screen string) bool) string {
	t.tb.Helper()
	for timeout := time.After(patience); ; {
		screen := t.Screen()
		if met(screen) {
			return screen
		}
		select {
		case <-t.changed:
		case <-time.After(20 * time.Millisecond):
		case <-timeout:
			t.tb.Fatalf("gave up waiting for %s; the screen is:\n%s", what, screen)
		}
	}
}

// Wait waits for the program to end, and returns its exit status.
func (t *Terminal) Wait() int {
	t.tb.Helper()
	select {
	case <-t.exited:
	case <-time.After(patience):
		t.tb.Fatalf("the program did not end; the screen is:\n%s", t.Screen())
	}
	return t.command.ProcessState.ExitCode()
}

// WaitRestored waits until the terminal is as a shell expects it.
func (t *Terminal) WaitRestored() {
	t.tb.Helper()
	t.WaitUntil("the terminal to be restored", func(string) bool {
		state, err := term.GetState(int(t.pty.Fd()))
		t.must(err)
		t.mu.Lock()
		defer t.mu.Unlock()
		const autoWrap, mouse, anyMotion, focus, paste = 7, 1000, 1003, 1004, 2004
		return *state == *t.cooked && !t.emulator.IsAltScreen() && !t.emulator.CursorHidden() && t.modes[autoWrap] &&
			!t.modes[mouse] && !t.modes[anyMotion] && !t.modes[focus] && !t.modes[paste] &&
			len(pushedFlags.FindAll(t.output, -1)) == bytes.Count(t.output, []byte("\x1b[<u"))
	})
}

// Quit presses Ctrl+C, and checks that the program ends cleanly.
func (t *Terminal) Quit() {
	t.tb.Helper()
	t.Press("ctrl+c")
	if status := t.Wait(); status != 0 {
		t.tb.Fatalf("exit status %d; the screen is:\n%s", status, t.Screen())
	}
	t.WaitRestored()
}
