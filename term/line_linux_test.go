package term

import (
	"bytes"
	"errors"
	"io"
	"os"
	"testing"
	"time"

	"github.com/creack/pty"
	xterm "golang.org/x/term"
)

func openPollLine(t *testing.T) (l *pollLine, far *os.File) {
	t.Helper()
	far, near, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	if _, err := xterm.MakeRaw(int(near.Fd())); err != nil {
		t.Fatal(err)
	}
	l, err = newPollLine(newWire(), near.Name())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		l.close()
		near.Close()
		far.Close()
	})
	return l, far
}

func TestAFullTerminalTakesKeysAndThenTheWholeFrame(t *testing.T) {
	l, far := openPollLine(t)
	frame := bytes.Repeat([]byte("0123456789"), 100_000)
	l.send(frame)
	_, _ = far.WriteString("k")
	if input, _, err := l.wait(time.Time{}); string(input) != "k" || l.ready() {
		t.Fatalf("got %q, %v, and ready is %v", input, err, l.ready())
	}

	shown := make([]byte, len(frame))
	if _, err := io.ReadFull(far, shown); err != nil || !bytes.Equal(shown, frame) {
		t.Fatalf("the frame did not arrive whole: %v", err)
	}
	if _, woken, err := l.wait(time.Time{}); !woken || !l.ready() {
		t.Errorf("woken is %v, ready is %v: %v", woken, l.ready(), err)
	}
}

func TestALoopWithNoTimeToSleepStillTakesKeys(t *testing.T) {
	l, far := openPollLine(t)
	_, _ = far.WriteString("k")
	for late := time.Now(); time.Since(late) < 30*time.Second; {
		l.wake()
		if input, _, _ := l.wait(late); string(input) == "k" {
			return
		}
	}
	t.Error("the key never came")
}

func TestAClosedTerminalIsAHangUp(t *testing.T) {
	l, far := openPollLine(t)
	far.Close()
	if _, _, err := l.wait(time.Time{}); !errors.Is(err, ErrHangUp) {
		t.Error(err)
	}
}
