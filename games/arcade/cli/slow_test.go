package cli

import (
	"strings"
	"testing"
	"time"
)

func TestOnlySlowWorkIsAnnounced(t *testing.T) {
	for seconds, want := range []string{"", "Checking...\n", "Checking....\n"} {
		var out strings.Builder
		ticks := make(chan time.Time)
		showDots(&out, "Checking...", ticks, func() {
			for range seconds {
				ticks <- time.Time{}
			}
		})
		if out.String() != want {
			t.Errorf("after %d s it wrote %q, want %q", seconds, out.String(), want)
		}
	}
}
