//go:build linux

package nodes

import (
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/cluster/testbed"
)

// outageTime is longer than any timeout of a node's.
const outageTime = time.Minute

// outage takes a server away, and returns how to bring it back.
type outage func(arcade, *testbed.Server) (end func())

func stopped(a arcade, server *testbed.Server) func() {
	server.Stop(syscall.SIGINT)
	return func() { check(a.tb, server.Start(a.tb.Context())) }
}

func frozen(_ arcade, server *testbed.Server) func() {
	server.Freeze()
	return server.Thaw
}

// begin returns a function that lets the outage last its time, ends it, and says when that was.
func (o outage) begin(a arcade, server *testbed.Server) (sitOut func() time.Time) {
	end, over := o(a, server), time.After(outageTime)
	return func() time.Time {
		<-over
		end()
		return time.Now()
	}
}

func inEachOutage(t *testing.T, test func(arcade, outage)) {
	t.Parallel()
	for name, o := range map[string]outage{"stopped": stopped, "frozen": frozen} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(start(t), o)
		})
	}
}

func TestPostgresIsAwayForAMinute(t *testing.T) { inEachOutage(t, withoutPostgres) }
func TestNATSIsAwayForAMinute(t *testing.T)     { inEachOutage(t, withoutNATS) }

func withoutPostgres(a arcade, o outage) {
	a.enrol(a.first, "ann", "bob", "cat", "dan")
	ann, bob := a.play(a.first, "ann", "blocks").see(inGame), a.play(a.second, "bob", "blocks").see(inGame)
	cat, dan := a.startMatch(a.first, "cat", a.second, "dan")

	sitOut := o.begin(a, a.Postgres)
	bob.score()
	bob.see("NOT SAVING").score()
	ann.topOut()
	a.waitUntil("her result waits", func() bool { return len(a.waitingFiles()) > 0 })
	cat.dropUntil("YOU LOSE")
	dan.see("Your rating is being worked out")
	a.waitForHealth("degraded: no database")
	a.play(a.Proxy, "", "blocks").topOut()
	if out := a.ask(a.Proxy, "eve", "scores"); !strings.Contains(out, "your account cannot be read") {
		a.tb.Errorf("a visitor with a key is told %q", out)
	}

	back := sitOut()
	a.waitForHealth("ok")
	a.waitUntil("nothing waits", func() bool { return len(a.waitingFiles()) == 0 })
	dan.see(`Your rating: 1662\?`)
	bob.WaitGone("NOT SAVING")
	a.tb.Logf("all was saved %v after the database was back", time.Since(back))
	bob.topOut().see("of all time")
	if listed := a.scores(a.Proxy, "eve", ""); len(listed) != 3 {
		a.tb.Errorf("Ann, Bob and a guest have finished, and the tables hold %+v", listed)
	}
}

func withoutNATS(a arcade, o outage) {
	a.enrol(a.first, "ann", "bob", "cat")
	ann, bob := a.play(a.first, "ann", "blocks").see(inGame), a.play(a.second, "bob", "hall").see("ann +Blocks")
	cat, guest := a.startMatch(a.first, "cat", a.second, "")

	sitOut := o.begin(a, a.NATS)
	guest.see("so any match in it is unrated")
	cat.see("It has no winner, and is not rated")
	bob.WaitGone("ann ")
	a.waitForHealth("degraded: no NATS")
	score := ann.score()
	ann.keys("p")
	a.waitUntil("her game is saved", func() bool { return a.count("runs WHERE score = "+score) > 0 })
	moved := a.play(a.second, "ann", "blocks").see("Saved game: score " + score)
	moved.keys("p").topOut().see("ann: number 1 of all time").Quit()
	a.play(a.Proxy, "eve", "blocks").score()
	if guests := a.count("players WHERE id LIKE 'guest%'"); guests != 1 {
		a.tb.Error("the guest, who is still there, has been cleared away")
	}

	back := sitOut()
	bob.see("cat +in ")
	a.tb.Logf("the hall was whole %v after NATS was back", time.Since(back))
	a.waitForHealth("ok")
	cat.choose("Blocks Versus").see("Waiting for an opponent")
	bob.choose("Blocks Versus").see(inMatch).dropUntil("YOU LOSE")
	cat.see(`Your rating: 1662\? \(\+162\)`)
}
