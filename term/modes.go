package term

import (
	"io"
	"strings"
	"sync"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/uniseg"
)

// modes are the bytes that switch a terminal's modes on and off. tcell supplies them, and
// nothing else.
type modes struct{ on, off string }

// modesOf has the modes of each dialect, which all its terminals share.
var modesOf = [...]func() (*modes, error){
	vt100:   sync.OnceValues(vt100.recordModes),
	console: sync.OnceValues(console.recordModes),
	common:  sync.OnceValues(common.recordModes),
	modern:  sync.OnceValues(modern.recordModes),
}

// recorder is the Tty that tcell sees: one cell large, with no input, and writing to
// a buffer. Given the real one, tcell allocates whatever size a client claims,
// and hangs in Fini when keys are unread or a write is blocked.
type recorder struct {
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

func (d dialect) recordModes() (*modes, error) {
	ignoreProcessLocale()
	r := &recorder{drained: make(chan struct{})}
	screen, err := tcell.NewTerminfoScreenFromTtyTerminfo(r, d.terminfo())
	if err != nil {
		return nil, err
	}
	if err := screen.Init(); err != nil {
		return nil, err
	}
	screen.EnableMouse()
	screen.EnablePaste()
	screen.EnableFocus()
	// tcell makes Ctrl+C a sequence, both in xterm and under the kitty protocol, which
	// would outlive a dead link. Its entry on kitty's stack stays, for [keyboard] to use.
	on := strings.Replace(string(r.written), "\x1b[>4;2m\x1b[>1u", "\x1b[>0u", 1)
	r.written = nil
	screen.Fini()
	return &modes{on: on, off: string(r.written)}, nil
}

func (r *recorder) Write(b []byte) (int, error) {
	r.written = append(r.written, b...)
	return len(b), nil
}

func (r *recorder) Read([]byte) (int, error) {
	<-r.drained
	return 0, io.EOF
}

func (r *recorder) Drain() error {
	close(r.drained)
	return nil
}

func (*recorder) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: 1, Height: 1}, nil
}

func (*recorder) Start() error        { return nil }
func (*recorder) Stop() error         { return nil }
func (*recorder) Close() error        { return nil }
func (*recorder) NotifyResize(func()) {}
