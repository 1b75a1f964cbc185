//go:build linux

package nodes

import (
	"fmt"
	"strings"
	"syscall"
	"testing"

	"github.com/runecade/runecade/games/arcade/cluster/testbed"
	"github.com/runecade/runecade/term/termtest"
)

func TestTwoNodesAreOneArcade(t *testing.T) {
	t.Parallel()
	a := start(t)
	a.enrol(a.first, "ann", "bob")
	a.run("host key", sharesHostKey)
	a.run("names", sharesNames)
	a.run("runs, watching and tables", sharesRuns)
	a.run("dailies", sharesDailies)
	a.run("presence and rooms", sharesRooms)
	a.run("quick matches", sharesQuickMatches)
	a.run("bans", sharesBans)
	a.run("deleted accounts", sharesDeletions)
}

func sharesDeletions(a arcade) {
	elsewhere := a.play(a.first, "fay", "").see("Playing as")
	a.ask(a.second, "fay", "delete --everything")
	elsewhere.see("your account was deleted")
}

func sharesHostKey(a arcade) {
	for _, server := range []*testbed.Server{a.first, a.second, a.Proxy} {
		a.scores(server, "", "") // ssh would refuse a second key
	}
	if logs := a.first.Log() + a.second.Log(); strings.Contains(logs, "127.0.0.2") || !strings.Contains(logs, "player entered") {
		a.tb.Errorf("a visitor has the proxy's address:\n%s", logs)
	}
}

func sharesNames(a arcade) {
	a.play(a.second, "ann", "").see("Playing as ann").Quit()
	a.rename(a.second, "eve", "ANN").see("name is taken").Quit()
}

func sharesRuns(a arcade) {
	earlier := a.play(a.first, "ann", "blocks").see(inGame)
	watcher := a.play(a.second, "bob", "hall").choose("Blocks Marathon").see("Watching ann")
	score := earlier.score()
	watcher.see("Score +" + score).Quit()

	later := a.play(a.second, "ann", "blocks").see("Saved game: score " + score)
	earlier.see("opened in another window").Quit()
	later.keys("p").topOut().see("ann: number 1 of all time").Quit()
	if listed := a.scores(a.first, "", ""); len(listed) != 1 || listed[0].Name != "ann" {
		a.tb.Errorf("the other node lists %+v", listed)
	}
}

func sharesDailies(a arcade) {
	a.play(a.first, "ann", "blocks --daily").topOut().see("number 1 on the daily board").Quit()
	a.play(a.second, "ann", "blocks --daily").topOut().see("Not ranked: later attempt").Quit()
	a.play(a.second, "bob", "blocks --daily").topOut().see("on the daily board").Quit()
	if seeds := a.count("(SELECT DISTINCT seed FROM runs WHERE daily <> '') AS seeds"); seeds != 1 {
		a.tb.Errorf("the nodes dealt %d boards", seeds)
	}
}

func sharesRooms(a arcade) {
	ann := a.play(a.first, "ann", "room")
	code := ann.read(`Room code: (\w{5})`)
	watcher := a.play(a.second, "", "hall").see("ann +in ")
	bob := a.play(a.second, "bob", "join "+code).choose("I am ready")
	ann.see("bob").choose("I am ready").see(inMatch)
	watcher.see("bob +Blocks Versus").choose("bob").see("Watching bob")
	bob.see(inMatch).dropUntil("YOU LOSE")
	ann.see("YOU WIN")
	watcher.Quit()
	for _, player := range []window{ann, bob} {
		player.see("Back to the room").keys("q").see("Leave the room")
		player.keys("q").see("HALL").Quit() // a click could miss, as the rows move when the owner changes
	}
}

func sharesQuickMatches(a arcade) {
	ann, bob := a.startMatch(a.first, "ann", a.second, "bob")
	ann.dropUntil("YOU LOSE").see(`Your rating: 1338\? \(-162\)`).keys("q").see("HALL").Quit()
	bob.see(`Your rating: 1662\? \(\+162\)`).keys("q").choose("Ladders").see(`(?s)bob .* 1662\?.*ann .* 1338\?`).Quit()
}

func sharesBans(a arcade) {
	sessions := []window{a.play(a.first, "bob", "").see("Playing as"), a.play(a.second, "bob", "").see("Playing as")}
	a.host("ban", "bob", "--database", a.DatabaseURL)
	for _, session := range sessions {
		session.see("you have been banned")
	}
	if out := a.ask(a.Proxy, "bob", "scores"); !strings.Contains(out, "banned") {
		a.tb.Errorf("he is told %q", out)
	}
}

func TestMigratedArcadeIsTheSameToItsPlayers(t *testing.T) {
	t.Parallel()
	a := layOut(t)
	alone := termtest.Options{Home: a.Nodes[0].Home}.Start(t, "serve", "--listen", a.first.Address)
	alone.WaitFor("Host key")
	a.enrol(a.first, "ann", "bob", "eve")
	a.play(a.first, "ann", "blocks --daily").topOut().Quit()
	loser, winner := a.startMatch(a.first, "ann", a.first, "bob")
	loser.dropUntil("YOU LOSE").keys("q").Quit()
	winner.see("Your rating: 1662").keys("q").Quit()
	game := a.play(a.first, "bob", "blocks")
	score := game.score()
	game.Quit()
	a.host("ban", "eve")
	daily := a.scores(a.first, "", "")[0].ID
	answers := func(server *testbed.Server) string {
		return a.ask(server, "", "scores --json") + a.ask(server, "eve", "scores") +
			a.ask(server, "bob", "scores --json --unranked") + a.ask(server, "ann", fmt.Sprint("replay ", daily))
	}
	before := answers(a.first)
	alone.Signal(syscall.SIGTERM)
	alone.Wait()

	check(t, a.StartPostgres(t.Context()))
	check(t, a.StartNATS(t.Context()))
	t.Log(a.host("migrate", "--to", a.DatabaseURL))
	check(t, a.StartNodes(t.Context()))
	if after := answers(a.second); after != before { // with the host key that ssh has known since before
		t.Errorf("the answers were\n%s\nand are\n%s", before, after)
	}
	a.play(a.Proxy, "bob", "blocks").see("Saved game: score " + score).Quit()
	a.play(a.second, "bob", "match blocks").see("Your rating: 1662").Quit()
	a.play(a.second, "ann", "blocks --daily").topOut().see("Not ranked: later attempt")
}

func TestNodeThatIsRefusedSaysSoWithoutItsPasswords(t *testing.T) {
	t.Parallel()
	a := layOut(t)
	check(t, a.StartPostgres(t.Context()))
	check(t, a.StartNATS(t.Context()))
	wrong := strings.NewReplacer(a.Password, a.Password+"x").Replace
	for want, urls := range map[string][2]string{
		"password authentication failed": {wrong(a.DatabaseURL), a.NATSURL},
		"Authorization Violation":        {a.DatabaseURL, wrong(a.NATSURL)},
	} {
		if out := a.host("--listen", a.first.Address, "--database", urls[0], "--nats", urls[1]); !strings.Contains(out, want) {
			t.Errorf("it says %q, want %q", out, want)
		}
	}
}
