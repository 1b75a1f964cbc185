//go:build unported

package server_test

import (
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/runecade/runecade/term/termtest"
)

func TestVersusMatch(t *testing.T) {
	t.Parallel()
	h := host(t, nil)
	ann, bob := h.play("ann"), h.play("bob")
	ann.WaitFor("Playing as ann")
	choose(ann, hallItem)
	choose(ann, "Open a room")
	code := regexp.MustCompile(`Room code: (\w{4})`)
	shown := ann.WaitUntil("a code", code.MatchString)
	choose(bob, hallItem)
	choose(bob, "Join a room")
	bob.Send(code.FindStringSubmatch(shown)[1] + "\r")
	for _, round := range []string{"ROUND 1", "ROUND 2"} {
		ann.WaitFor(round)
		ann.WaitGone(round)
		topOut(ann)
	}
	ann.WaitFor("YOU LOSE")
	bob.WaitFor("YOU WIN")
	bob.WaitUntil("his own figures", regexp.MustCompile(`Rounds won +2`).MatchString)

	ann.Press("r")
	bob.WaitFor("ann wants a rematch")
	bob.Press("r")
	bob.WaitFor("give up")
	watcher := h.play("")
	watcher.WaitFor("Guest:")
	choose(watcher, hallItem)
	choose(watcher, "bob")
	watcher.WaitFor("Watching bob")
	bob.Signal(syscall.SIGKILL)
	ann.WaitFor("bob has dropped out")
	bob = h.play("bob")
	ann.WaitGone("dropped out")
	bob.WaitFor("give up")
	bob.Press("q")
	bob.WaitFor("Give up the match?")
	bob.Press("y")
	ann.WaitFor("YOU WIN")
	ann.WaitFor("bob gave up")
	watcher.WaitFor("RESIGNED")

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
	for _, player := range []*termtest.Terminal{ann, bob} {
		choose(player, hallItem)
		choose(player, "Quick match")
	}
	bob.WaitFor("give up")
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
	players := []*termtest.Terminal{h.play("ann"), h.play("")}
	for _, player := range players {
		choose(player, hallItem)
		choose(player, "Quick match")
	}
	for _, player := range players {
		player.WaitFor("give up")
	}
	check(t, h.process.Process.Signal(syscall.SIGTERM))
	check(t, h.process.Wait())
	if hers := h.start(nil).scores("ann", 1, "--unranked")[0]; hers.Won {
		t.Errorf("ann has %+v", hers)
	}
}
