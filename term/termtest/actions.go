//go:build unix

package termtest

import (
	"fmt"
	"os"

	"github.com/creack/pty"
)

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
