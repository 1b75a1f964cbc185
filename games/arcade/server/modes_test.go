//go:build unix

package server_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/runecade/runecade/games/all"
	"github.com/runecade/runecade/games/arcade/room"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/termtest"
)

const roomCode = `Room code: (\w{5})`

// contest is a mode for several players.
type contest struct {
	core.Mode
	game, title string
	// turns is how far along it is in a room's list of games.
	turns int
}

func inEachContest(t *testing.T, test func(*testing.T, contest)) {
	turns := 0
	for _, game := range all.Games() {
		for _, mode := range game.Rules.Latest().Modes {
			if !mode.IsMatch() {
				continue
			}
			c := contest{mode, game.Name, fmt.Sprint(game.Title, " ", game.Modes[mode.Name].Title), turns}
			t.Run(c.game+" "+c.Name, func(t *testing.T) {
				t.Parallel()
				test(t, c)
			})
			turns++
		}
	}
}

// chooseIn sets the game of a new room, and returns the room's code.
func (c contest) chooseIn(tb testing.TB, owner window) (code string) {
	tb.Helper()
	code = read(tb, owner, roomCode)
	owner.Send("\x1b[B" + strings.Repeat("\x1b[C", c.turns))
	read(tb, owner, "Game .*"+c.title)
	return code
}

// begin takes everyone in a room into its match.
func begin(tb testing.TB, matches *clock, players ...window) {
	tb.Helper()
	for _, player := range players {
		read(tb, player, "I am ready") // or the match might start without them
	}
	for _, player := range players {
		choose(tb, player, "I am ready")
	}
	read(tb, players[0], "Starting in")
	matches.pass(room.Countdown)
	for _, player := range players {
		read(tb, player, inMatch)
	}
}

// act presses keys that do something in every game, and waits until the server has taken them.
func act(tb testing.TB, player window) {
	tb.Helper()
	for _, arrow := range "DDDDAAAACCCCBBBB" { // in stars, one of so many cells is in a group
		player.Send("\x1b[" + string(arrow) + "\r\r")
	}
	player.Send("q")
	read(tb, player, `Give up the match\?`)
	player.Send("n")
	waitGone(tb, player, "Give up the match?")
}

// The clients are OpenSSH's. The clock of matches is the test's, so that no game ends by itself, and
// nobody runs out of time on a busy computer.
func TestEveryModeOutlastsADropAStallAndALeaver(t *testing.T) {
	t.Parallel()
	inEachContest(t, func(t *testing.T, c contest) {
		s, matches := serveBeforeMidnight(t)
		s.linkKey("bob", "laptop")
		h := s.forOpenSSH()
		ann := h.play("ann", "room")
		code := c.chooseIn(t, ann)
		bob := h.play("bob", "join", code)
		players, places := []window{ann, bob}, []int{1, 2}
		if c.MaxSeats > 2 {
			bob.WaitFor("I am ready") // so that he has the second seat
			players, places = append(players, h.play("", "join", code)), append(places, 3)
		}
		begin(t, matches, players...)
		watcher := h.play("", "watch", "ann")
		watcher.WaitFor("Watching ann")

		bob.Signal(syscall.SIGKILL)
		ann.WaitFor("bob has dropped out, and has 15 s")
		matches.pass(2 * time.Second)
		ann.WaitFor("has 13 s")
		bob = h.play("laptop")
		bob.WaitFor(inMatch)
		ann.WaitGone("dropped out")

		ann.Signal(syscall.SIGSTOP)
		bob.WaitFor("ann has dropped out, and has 15 s")
		matches.pass(2 * time.Second)
		bob.WaitFor("has 13 s")
		act(t, bob)
		matches.pass(time.Second)
		bob.WaitFor("has 12 s")
		ann.Signal(syscall.SIGCONT)
		bob.WaitGone("dropped out")
		act(t, ann)

		if len(players) > 2 {
			giveUp(t, players[2])
			matches.pass(time.Second)
			act(t, ann)
		}
		giveUp(t, bob)
		matches.pass(time.Second)
		ann.WaitFor("YOU WIN")
		bob.WaitFor("Back to the room")
		watcher.WaitGone("behind")

		hers, his := h.scores("ann", 1, "--unranked")[0], h.scores("bob", 1, "--unranked")[0]
		if !hers.Won || his.Won {
			t.Errorf("ann has %+v, and bob %+v", hers, his)
		}
		text, _, _ := h.ask("laptop", "replay", strconv.Itoa(his.ID))
		if got := verifiedPlaces(t, text); !slices.Equal(got, places) {
			t.Errorf("the places are %v, want %v", got, places)
		}
		wantAction(t, text, 1, 4*core.Second) // while ann's terminal stood still
		wantAction(t, text, 0, 5*core.Second)
	})
}

// verifiedPlaces gives a replay to "runecade verify".
func verifiedPlaces(tb testing.TB, replay string) (places []int) {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), "match.replay")
	check(tb, os.WriteFile(path, []byte(replay), 0o600))
	out, errs, status := termtest.Run(tb, tb.TempDir(), "verify", path)
	var result struct{ Seats []struct{ Place int } }
	if err := json.Unmarshal([]byte(out), &result); status != 0 || err != nil {
		tb.Fatalf("verify: status %d, %v, %s%s", status, err, out, errs)
	}
	for _, seat := range result.Seats {
		places = append(places, seat.Place)
	}
	return places
}

func wantAction(tb testing.TB, replay string, seat uint8, tick int) {
	tb.Helper()
	claim, err := record.Parse(replay, all.Games().Rulebook())
	check(tb, err)
	if !slices.ContainsFunc(claim.Steps, func(step core.Step) bool { return step.Seat == seat && step.Tick == tick }) {
		tb.Errorf("seat %d did nothing at tick %d:\n%s", seat, tick, replay)
	}
}

// In the modes that hide nothing, the same steps must show the play at once.
func TestSecondSessionSeesNothingThatAModeHides(t *testing.T) {
	t.Parallel()
	inEachContest(t, func(t *testing.T, c contest) {
		s, matches := serveBeforeMidnight(t)
		s.linkKey("bob", "laptop")
		ann := open(t, s.player("ann"), "room")
		bob := open(t, s.player("bob"), "join "+c.chooseIn(t, ann))
		begin(t, matches, ann, bob)
		watch := func() *screen {
			return open(t, s.guest(), "watch ann "+steadyLook).waitFor("Watching ann")
		}
		before := watch().String()
		for range 2 {
			matches.pass(2 * time.Second)
			act(t, ann)
		}
		hides := c.Name == "hunt" || c.Name == "race"
		if after := watch().String(); hides != (after == before) {
			t.Errorf("a watcher saw\n%s\nbefore ann played, and then\n%s", before, after)
		}

		for _, key := range []string{"laptop", "stranger"} {
			scoresOf(t, s.player(key), 0, "")
			scoresOf(t, s.player(key), 0, "--unranked")
			wantRun(t, s.player(key), "replay 1", 1, "there is no run")
		}
		second := open(t, s.player("laptop"), "watch ann").waitFor(inMatch) // which takes over his seat
		bob.waitFor("goes on in your other connection")
		enterHall(t, bob, "ann")
		read(t, bob, "(?i)"+regexp.QuoteMeta(room.Seated.Err().Error()))
		if strings.Contains(second.raw.String()+bob.raw.String(), "Watching") {
			t.Error("bob was shown his own match as a watcher")
		}
	})
}
