package sshd

import "testing"

func TestDefaultConnectionsFitTheCoresAndTheOpenFiles(t *testing.T) {
	for _, c := range []struct{ cores, openFiles, want int }{
		{1, 1 << 20, 550},
		{2, 1 << 20, 1100},
		{64, 1 << 20, 4400},
		{2, 1024, 412},
		{2, 64, 1},
	} {
		if got := defaultConnections(c.cores, c.openFiles); got != c.want {
			t.Errorf("%d cores and %d files: %d, want %d", c.cores, c.openFiles, got, c.want)
		}
	}
}
