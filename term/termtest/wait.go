//go:build unix

package termtest

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"
)

// pushedFlags matches a push on the stack of the kitty keyboard protocol.
var pushedFlags = regexp.MustCompile(`\x1b\[>\d+u`)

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
