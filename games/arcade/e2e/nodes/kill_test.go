//go:build linux

package nodes

import (
	"os"
	"strings"
	"syscall"
	"testing"
	"time"
)

// clock reads a time such as 1:02.34.
func (w window) clock(label string) time.Duration {
	w.tb.Helper()
	shown, err := time.ParseDuration(strings.Replace(w.read(label+` +(\d+:[\d.]+)`), ":", "m", 1) + "s")
	check(w.tb, err)
	return shown
}

// It runs alone, because it holds the arcade to its times.
func TestPlayersOfAKilledNodeResumeOnTheOther(t *testing.T) {
	const sprint = "blocks --mode sprint" // which starts afresh unless it was cut off
	a := start(t)
	a.enrol(a.first, "ann", "bob")
	bob, ann := a.play(a.first, "bob", "blocks").see(inGame), a.play(a.first, "ann", sprint)
	ann.see(inGame).keys(drop) // a game that nobody has touched is not saved
	ann.WaitUntil("some play", func(string) bool { return ann.clock("Time") > 4*time.Second })
	bob.topOut()

	killed := time.Now()
	a.first.Stop(syscall.SIGKILL)
	ann.Wait()
	back := a.play(a.Proxy, "ann", sprint)
	lost := ann.clock("Time") - back.clock("Saved game: time")
	away := time.Since(killed)
	t.Logf("she was back after %v, and lost %v of play", away, lost)
	if away > 10*time.Second || lost > 3*time.Second {
		t.Error("that is more than is promised")
	}
	back.keys("p").see(inGame)
	a.waitUntil("the health check fails", func() bool { return strings.Contains(a.Proxy.Log(), "node1 is DOWN") })
	if listed := a.scores(a.Proxy, "", ""); len(listed) != 1 || listed[0].Name != "bob" {
		t.Errorf("Bob has seen his result, and the tables hold %+v", listed)
	}
}

func TestMatchesOfAKilledNodeResumeOrAreVoid(t *testing.T) {
	t.Parallel()
	const void = "server does not answer, so any match in it is unrated"
	a := start(t)
	a.enrol(a.first, "ann", "bob", "cat", "dan", "eve", "fay")
	_, bob := a.startMatch(a.first, "ann", a.second, "bob")
	a.startMatch(a.first, "eve", a.first, "fay")
	cat, _ := a.startMatch(a.second, "cat", a.first, "dan")
	a.play(a.second, "", "hall").see("fay +Blocks Versus").Quit()

	killed := time.Now()
	a.first.Stop(syscall.SIGKILL)
	dan, ann := a.play(a.Proxy, "dan", "match blocks"), a.play(a.Proxy, "ann", "match blocks")
	dan.see(inMatch)
	t.Logf("Dan was back in his match after %v", time.Since(killed))
	ann.see(void)
	t.Logf("Ann, who connected again, was told after %v", time.Since(killed))
	bob.see("Trying again")
	a.waitUntil("the node is given up", func() bool { return strings.Contains(a.second.Log(), "node silent") })
	a.play(a.Proxy, "eve", "").see(void)
	bob.see(void).see("HALL")
	t.Logf("Bob, who stayed, was told after %v", time.Since(killed))

	dan.dropUntil("YOU LOSE")
	cat.see("YOU WIN").see("Not rated")
	check(t, a.first.Start(t.Context()))
	a.waitUntil("Cat's match is stored", func() bool { return len(a.scores(a.first, "cat", "--unranked")) == 1 })
	if rated := a.count("ratings"); rated != 0 {
		t.Errorf("%d players have ratings", rated)
	}
}

func TestResultsThatWaitOnAKilledNodeRankOnce(t *testing.T) {
	t.Parallel()
	a := start(t)
	a.enrol(a.first, "ann", "bob")
	ann, bob := a.play(a.first, "ann", "blocks"), a.play(a.first, "bob", "blocks")
	ann.score()
	bob.score()
	a.waitUntil("both games are saved", func() bool { return a.count("runs WHERE score > 0") == 2 })
	a.Postgres.Stop(syscall.SIGINT)
	ann.topOut()
	bob.topOut()
	a.first.Stop(syscall.SIGKILL)
	waiting, copied := a.Nodes[0].Home+"/waiting", t.TempDir()
	check(t, os.CopyFS(copied, os.DirFS(waiting)))
	check(t, a.Postgres.Start(t.Context()))

	// The database knows nothing of Bob's ending, so he can play another.
	a.waitUntil("Bob can log in", func() bool { return a.ask(a.second, "bob", "scores --json") == "[]\n" })
	a.play(a.Proxy, "bob", "blocks").see("Saved game").keys("p").topOut().see("number 1 of all time").Quit()
	for range 2 { // the second time, as if it had been killed before it could remove the files
		check(t, a.first.Start(t.Context()))
		a.waitUntil("nothing waits", func() bool { return len(a.waitingFiles()) == 0 })
		ranked, listed, his := a.count("runs WHERE standing = 'ranked'"), a.scores(a.first, "", ""), a.scores(a.first, "bob", "--unranked")
		if ranked != 2 || len(listed) != 2 || len(his) != 1 {
			t.Errorf("%d runs rank, the tables hold %+v, and Bob also has %+v", ranked, listed, his)
		}
		a.first.Stop(syscall.SIGKILL)
		check(t, os.CopyFS(waiting, os.DirFS(copied)))
	}
}
