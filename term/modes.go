package term

import (
	"bytes"
	"io"
	"sync"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"
)

// modes has tcell switch a terminal's modes on and off, and nothing else.
//
// It is the Tty that tcell sees: one cell large, with no input, and writing to
// a buffer. Given the real one, tcell allocates whatever size a client claims,
// and hangs in Fini when keys are unread or a write is blocked.
type modes struct {
	screen  tcell.Screen
	written []byte
	drained chan struct{}
}

// ignoreProcessLocale keeps the process's environment from speaking for every
// terminal: tcell would refuse to start in a locale such as ISO-8859-1, and sets
// the width of ambiguous characters from a variable.
var ignoreProcessLocale = sync.OnceFunc(func() {
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	uniseg.EastAsianAmbiguousWidth = 1
})

// enterModes returns the modes, and the bytes that turn them on.
func enterModes(d dialect) (*modes, []byte, error) {
	ignoreProcessLocale()
	m := &modes{drained: make(chan struct{})}
	screen, err := tcell.NewTerminfoScreenFromTtyTerminfo(m, d.terminfo())
	if err != nil {
		return nil, nil, err
	}
	m.screen = screen
	if err := m.screen.Init(); err != nil {
		return nil, nil, err
	}
	m.screen.EnableMouse()
	m.screen.EnablePaste()
	m.screen.EnableFocus()
	// tcell makes Ctrl+C a sequence, both in xterm and under the kitty protocol, which
	// would outlive a dead link. Its entry on kitty's stack stays, for [keyboard] to use.
	on := bytes.Replace(m.written, []byte("\x1b[>4;2m\x1b[>1u"), []byte("\x1b[>0u"), 1)
	m.written = nil
	return m, on, nil
}

// leave returns the bytes that turn the modes off.
func (m *modes) leave() []byte {
	m.screen.Fini()
	return m.written
}

func (m *modes) Write(b []byte) (int, error) {
	m.written = append(m.written, b...)
	return len(b), nil
}

func (m *modes) Read([]byte) (int, error) {
	<-m.drained
	return 0, io.EOF
}

func (m *modes) Drain() error {
	close(m.drained)
	return nil
}

func (*modes) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: 1, Height: 1}, nil
}

func (*modes) Start() error        { return nil }
func (*modes) Stop() error         { return nil }
func (*modes) Close() error        { return nil }
func (*modes) NotifyResize(func()) {}
