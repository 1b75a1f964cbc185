//go:build linux

package testbed

import (
	"errors"
	"os"
	"strings"
	"testing"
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
