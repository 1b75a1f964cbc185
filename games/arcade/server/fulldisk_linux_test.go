package server_test

import (
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// limitFiles sets how large the server may make a file. At 0 every write fails, as on a full disk.
func (h hosted) limitFiles(bytes uint64) {
	limit := unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}
	check(h.tb, unix.Prlimit(h.process.Process.Pid, unix.RLIMIT_FSIZE, &limit, nil))
}

func TestFullDiskIsLoggedAndShownAndLosesNoScore(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	game := h.play("ann", "blocks")
	game.WaitFor(inGame)
	h.limitFiles(0)
	scoreAndPause(t, game, "0")
	waitFor(t, h.log, "the disk is full")
	read(t, game, "Not saving: the disk is full|NOT SAVING")
	game.Press("p")
	topOut(t, game)
	game.Quit()
	game.WaitFor("your games wait on the server")
	if strings.Contains(game.Output(), h.home) {
		t.Errorf("she is shown a path:\n%s", game.Screen())
	}
	h.scores("eve", 0)

	h.limitFiles(unix.RLIM_INFINITY)
	h.scores("eve", 1)
	waitFor(t, h.log, "store works again")
}
