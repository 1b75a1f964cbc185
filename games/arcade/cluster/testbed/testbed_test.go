//go:build linux

package testbed

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestAServerThatCannotStartSaysWhyAndLeavesNothing(t *testing.T) {
	for program, want := range map[string]string{"no-such-program": "no-such-program is not installed", "false": "false has ended"} {
		c, err := New(program)
		if err != nil {
			t.Fatal(err)
		}
		if err := c.StartNodes(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("it gave %v, want %q", err, want)
		}
		closeErr := c.Close()
		if _, err := os.Stat(c.Folder); closeErr != nil || !errors.Is(err, os.ErrNotExist) {
			t.Errorf("closing gave %v, and the folder %v", closeErr, err)
		}
	}
}

func TestStoppingAServerEndsItsSuccessor(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	s := &Server{LogFile: pipe + ".log", program: "sh", args: []string{"-c", `echo ready; sleep 600 >"$0" & wait`, pipe}, ready: "ready"}
	if err := s.Start(t.Context()); err != nil {
		t.Fatal(err)
	}
	fromSuccessor, err := os.Open(pipe)
	if err != nil {
		t.Fatal(err)
	}
	defer fromSuccessor.Close()
	s.Stop(syscall.SIGTERM)
	if err := fromSuccessor.SetReadDeadline(time.Now().Add(patience)); err != nil {
		t.Fatal(err)
	}
	if _, err := io.ReadAll(fromSuccessor); err != nil {
		t.Errorf("the successor lives on: %v", err)
	}
}
