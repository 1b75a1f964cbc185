package server_test

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"
	"time"
)

// These tests mostly wait for games that run in real time, so more can run at once than there
// are cores. A -parallel flag still has the last word.
func TestMain(m *testing.M) {
	_ = flag.Set("test.parallel", "10") // the flag is the testing package's own
	m.Run()
}

// patience only matters when a test fails.
const patience = time.Minute

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// eventually waits for a condition. What it also returns is shown if that never holds.
func eventually(tb testing.TB, what string, holds func() (bool, any)) {
	tb.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		ok, state := holds()
		if ok {
			return
		}
		if time.Now().After(deadline) {
			tb.Fatalf("gave up waiting for %s:\n%v", what, state)
		}
	}
}

// transcript is text that one goroutine writes while another waits for it.
type transcript struct {
	mu     sync.Mutex
	text   bytes.Buffer
	closed bool
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.closed {
		return 0, io.ErrClosedPipe
	}
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

func waitFor(tb testing.TB, in fmt.Stringer, text string) {
	tb.Helper()
	eventually(tb, fmt.Sprintf("%q", text), func() (bool, any) { return strings.Contains(in.String(), text), in })
}
