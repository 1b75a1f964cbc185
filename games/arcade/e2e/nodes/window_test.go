//go:build linux

package nodes

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/cluster/testbed"
	"github.com/runecade/runecade/term/termtest"
)

// inGame is in the hint line of a game that is being played, and inMatch in that of a match.
const inGame, inMatch = "p pause", "give up"

// drop drops a piece in blocks. The key before the space keeps two from passing for a held key.
const drop = "f "

// window is a player's terminal.
type window struct {
	*termtest.Terminal
	tb testing.TB
}

// see waits for a pattern.
func (w window) see(pattern string) window {
	w.tb.Helper()
	w.read(pattern)
	return w
}

// read waits for a pattern, and returns what its last group matches.
func (w window) read(pattern string) string {
	w.tb.Helper()
	compiled := regexp.MustCompile(pattern)
	groups := compiled.FindStringSubmatch(w.WaitUntil(pattern, compiled.MatchString))
	return groups[len(groups)-1]
}

func (w window) choose(text string) window {
	w.tb.Helper()
	w.Click(w.Find(text))
	return w
}

func (w window) keys(text string) window {
	w.Send(text)
	return w
}

// score drops a piece in blocks, and returns the score that it brings.
func (w window) score() (after string) {
	w.tb.Helper()
	const shown = `Score +([\d,]+)`
	before := w.see(inGame).read(shown)
	w.Send(drop)
	w.WaitUntil("a new score", func(string) bool {
		after = w.read(shown)
		return after != before
	})
	return after
}

// dropUntil drops piece on piece, within the server's limit on keys, until a text shows.
func (w window) dropUntil(text string) window {
	w.tb.Helper()
	var last time.Time
	w.WaitUntil(text, func(screen string) bool {
		shows := strings.Contains(screen, text)
		if !shows && time.Since(last) > time.Second/10 {
			w.Send(strings.Repeat(drop, 3))
			last = time.Now()
		}
		return shows
	})
	return w
}

// topOut plays a game of blocks until its results show.
func (w window) topOut() window {
	w.tb.Helper()
	return w.see(inGame).dropUntil("Play again")
}

// rename has a user come for the first time, and take their own name.
func (a arcade) rename(server *testbed.Server, user, name string) window {
	a.tb.Helper()
	menu := a.play(server, user, "").see("Playing as").choose("Name").see("YOUR NAME")
	return menu.keys(strings.Repeat("\x7f", 20) + name + "\r")
}

// enrol gives users accounts under their own names.
func (a arcade) enrol(server *testbed.Server, users ...string) {
	a.tb.Helper()
	for _, user := range users {
		a.rename(server, user, user).see("Playing as " + user).Quit()
	}
}

// startMatch pairs two players. The host waits first, so the room is on the host's node.
func (a arcade) startMatch(owner *testbed.Server, host string, other *testbed.Server, guest string) (hosts, guests window) {
	a.tb.Helper()
	hosts = a.play(owner, host, "match blocks").see("Waiting for an opponent")
	guests = a.play(other, guest, "match blocks")
	return hosts.see(inMatch), guests.see(inMatch)
}
