package term

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/windows"
)

// windowsConsole is the Windows console as a [Device].
//
// tcell's own takes a key's release for another press, holds each key back for ten
// milliseconds, and drops the keys that type no character.
type windowsConsole struct {
	in, out         windows.Handle
	inMode, outMode uint32 // as they were found
	drained         windows.Handle
	unread          bytes.Buffer
	onResize        atomic.Pointer[func()]
}

// inputRecord is an INPUT_RECORD, with the fields of a key.
type inputRecord struct {
	kind, _            uint16
	down               int32
	_, key, scan, char uint16
	modifiers          uint32
}

var readConsoleInput = windows.NewLazySystemDLL("kernel32.dll").NewProc("ReadConsoleInputW")

func openConsole() (*windowsConsole, error) {
	c := &windowsConsole{in: windows.Handle(os.Stdin.Fd()), out: windows.Handle(os.Stdout.Fd())}
	err := errors.Join(windows.GetConsoleMode(c.in, &c.inMode), windows.GetConsoleMode(c.out, &c.outMode))
	if err != nil {
		return nil, err
	}
	const manualReset = 1
	c.drained, err = windows.CreateEvent(nil, manualReset, 0, nil)
	return c, err
}

func (c *windowsConsole) Start() error {
	const (
		in  = windows.ENABLE_VIRTUAL_TERMINAL_INPUT | windows.ENABLE_WINDOW_INPUT | windows.ENABLE_EXTENDED_FLAGS
		out = windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING | windows.ENABLE_PROCESSED_OUTPUT | windows.DISABLE_NEWLINE_AUTO_RETURN
	)
	err := errors.Join(windows.SetConsoleMode(c.in, in), windows.SetConsoleMode(c.out, out), windows.ResetEvent(c.drained))
	if err != nil {
		_ = c.Stop() // the first error is the one to report
		return fmt.Errorf("this console takes no escape sequences; use Windows Terminal (%w)", err)
	}
	return nil
}

func (c *windowsConsole) Stop() error {
	return errors.Join(
		windows.FlushConsoleInputBuffer(c.in),
		windows.SetConsoleMode(c.in, c.inMode),
		windows.SetConsoleMode(c.out, c.outMode),
	)
}

func (c *windowsConsole) Drain() error { return windows.SetEvent(c.drained) }
func (c *windowsConsole) Close() error { return windows.CloseHandle(c.drained) }

// Write leaves turning UTF-8 into UTF-16 to the os package.
func (*windowsConsole) Write(p []byte) (int, error) { return os.Stdout.Write(p) }

func (c *windowsConsole) Read(p []byte) (int, error) {
	for c.unread.Len() == 0 {
		first, err := windows.WaitForMultipleObjects([]windows.Handle{c.drained, c.in}, false, windows.INFINITE)
		if err != nil || first == windows.WAIT_OBJECT_0 {
			return 0, io.EOF
		}
		var records [64]inputRecord
		var count uint32
		ok, _, err := readConsoleInput.Call(uintptr(c.in),
			uintptr(unsafe.Pointer(&records)), uintptr(len(records)), uintptr(unsafe.Pointer(&count)))
		if ok == 0 {
			return 0, err
		}
		for _, record := range records[:count] {
			c.take(record)
		}
	}
	return c.unread.Read(p)
}

// take passes a key on as Windows Terminal would send it, which loses nothing.
func (c *windowsConsole) take(r inputRecord) {
	switch {
	case r.kind == windows.WINDOW_BUFFER_SIZE_EVENT:
		if resized := c.onResize.Load(); resized != nil {
			(*resized)()
		}
	case r.kind != windows.KEY_EVENT:
	case r.key != 0 || r.char > '\x7f':
		fmt.Fprintf(&c.unread, "\x1b[%d;%d;%d;%d;%d;1_", r.key, r.scan, r.char, r.down, r.modifiers)
	case r.down != 0: // a byte of a sequence that the console has made itself
		c.unread.WriteByte(byte(r.char))
	}
}

// Size returns that of the window, not of the scrollback behind it.
func (c *windowsConsole) Size() (w, h int) {
	var info windows.ConsoleScreenBufferInfo
	if windows.GetConsoleScreenBufferInfo(c.out, &info) != nil {
		return 0, 0
	}
	return int(info.Window.Right-info.Window.Left) + 1, int(info.Window.Bottom-info.Window.Top) + 1
}

func (c *windowsConsole) NotifyResize(f func()) { c.onResize.Store(&f) }
