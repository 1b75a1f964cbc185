//go:build unix

package server_test

import (
	"fmt"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/runecade/runecade/term/termtest"
)

func TestHostRemovesAnyRow(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	s.finish("ann", "blocks", "number 1")
	s.finish("ann", "blocks", "Play again")
	best := scoresOf(t, s.guest(), 1, "")[0]
	admin(t, s.home, "remove-run", strconv.Itoa(best.ID))
	if next := scoresOf(t, s.guest(), 1, "")[0]; next.ID == best.ID || next.Name != "ann" {
		t.Errorf("in the place of %+v is %+v", best, next)
	}
	wantRun(t, s.guest(), fmt.Sprint("replay ", best.ID), 1, "there is no run")
	if _, errs, status := termtest.Run(t, s.home, "serve", "remove-run", strconv.Itoa(best.ID)); status != 1 {
		t.Errorf("removing it again: status %d, %q", status, errs)
	}
	admin(t, s.home, "remove-runs", "ann")
	scoresOf(t, s.guest(), 0, "")
}

func TestHostModeratesGuestsByName(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	guests := []*screen{open(t, s.guest(), "blocks"), open(t, s.guest(), "blocks")}
	var names []string
	for _, guest := range guests {
		topOut(t, guest.waitFor(inGame))
		names = append(names, read(t, guest, `(guest-\w+): number`))
	}
	admin(t, s.home, "ban", names[0])
	guests[0].wantEnd(1, "banned")
	guests[1].quit()
	eventually(t, "both accounts to go", func() (bool, any) {
		var left int
		err := openSQL(t, s.home).QueryRow("SELECT count(*) FROM players WHERE id LIKE 'guest%'").Scan(&left)
		return err == nil && left == 0, err
	})

	admin(t, s.home, "remove-runs", strings.ToUpper(names[0]))
	admin(t, s.home, "remove-name", names[1])
	left := scoresOf(t, s.guest(), 1, "")[0]
	if left.Name == names[1] || !strings.HasPrefix(left.Name, "guest-") {
		t.Errorf("%s has become %+v", names[1], left)
	}
	admin(t, s.home, "remove-run", strconv.Itoa(left.ID))
	scoresOf(t, s.guest(), 0, "")
}

func TestServerOutlivesAHangUp(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	game := h.play("ann", "blocks")
	game.WaitFor(inGame)
	check(t, h.process.Process.Signal(syscall.SIGHUP))
	scoreAndPause(t, game, "0")
	h.scores("bob", 0)
	game.Quit()
}
