//go:build unix

package server_test

import (
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

func TestVersusMatch(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	ann, bob := h.play("ann"), h.play("bob")
	ann.WaitFor("Playing as ann")
	enterHall(t, ann, "Open a room")
	code := read(t, ann, roomCode)
	enterHall(t, bob, "Join a room")
	bob.Send(code + "\r")
	choose(t, bob, "I am ready")
	ann.WaitFor("bob")
	choose(t, ann, "I am ready")
	ann.WaitFor(inMatch)
	dropUntil(t, ann, "YOU LOSE")
	bob.WaitFor("YOU WIN")
	bob.WaitUntil("his own figures", regexp.MustCompile(`1st +bob +2`).MatchString)

	ann.Press("r")
	bob.WaitFor("ann is ready for the next match")
	bob.Press("r")
	bob.WaitFor(inMatch)
	watcher := h.play("")
	watcher.WaitFor("Guest:")
	enterHall(t, watcher, "bob")
	watcher.WaitFor("Watching bob")
	bob.Signal(syscall.SIGKILL)
	ann.WaitFor("bob has dropped out")
	bob = h.play("bob")
	ann.WaitGone("dropped out")
	bob.WaitFor(inMatch)
	bob.Press("q")
	bob.WaitFor("Give up the match?")
	bob.Press("y")
	ann.WaitFor("YOU WIN")
	ann.WaitFor("bob gave up")
	watcher.WaitFor("RESIGNED")
	for _, player := range []window{ann, bob} {
		read(t, player, "Back to the room")
		player.Send("q")
		read(t, player, "Leave the room")
		player.Send("q") // a click could miss, as the rows move when the owner changes
	}
	watcher.WaitFor("game of bob has ended")

	hers, his := h.scores("ann", 2, "--unranked"), h.scores("bob", 2, "--unranked") // newest first
	if !hers[0].Won || his[0].Won || hers[1].Won || !his[1].Won || his[1].RoundsWon != 2 {
		t.Errorf("ann has %+v, and bob %+v", hers, his)
	}
	if text, errs, _ := h.ask("bob", "replay", strconv.Itoa(his[1].ID)); !strings.Contains(text, "player \"ann\"\nplayer \"bob\"\n") {
		t.Errorf("the replay is %.300q", errs+text)
	}
}

func TestMatchIsKeptForPlayersWhoNeverSawItEnd(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	var cable link
	ann, bob := h.play("ann"), h.through(&cable).play("bob")
	startMatch(t, ann, bob)
	cable.kill()
	ann.WaitFor("bob has dropped out")
	ann.Press("p")
	ann.WaitFor("does not stop")
	check(t, h.process.Process.Signal(syscall.SIGTERM))
	check(t, h.process.Wait())
	h = h.start(nil)
	h.scores("ann", 1, "--unranked")
	h.scores("bob", 1, "--unranked")
}

func TestStoppingTheServerMakesNoWinner(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	startMatch(t, h.play("ann"), h.play(""))
	check(t, h.process.Process.Signal(syscall.SIGTERM))
	check(t, h.process.Wait())
	if hers := h.start(nil).scores("ann", 1, "--unranked")[0]; hers.Won {
		t.Errorf("ann has %+v", hers)
	}
}
