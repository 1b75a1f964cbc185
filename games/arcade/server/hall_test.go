package server_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/room"
	"github.com/runecade/runecade/games/arcade/server"
)

func TestHallShowsWhoWaitsForAnOpponent(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	ann, bob := open(t, s.player("ann"), ""), open(t, s.player("bob"), "")
	enterHall(t, bob, "Online besides you")
	read(t, bob, "ann +in the menu")
	enterHall(t, ann, "Blocks Versus")
	read(t, bob.waitFor("1 waiting"), "ann +waiting for an opponent")
	ann.Send("q")
	read(t, bob, "ann +in the menu")
}

func TestHelpLeavesTheBoardOfAMatchInView(t *testing.T) {
	t.Parallel()
	s, clock := serveBeforeMidnight(t) // so that the picture stands still
	ann, bob := open(t, s.player("ann"), steadyLook), open(t, s.player("bob"), "")
	pairUp(t, ann, bob)
	clock.pass(room.Countdown)
	ann.waitFor(inMatch)
	board := func() string { return strings.Join(strings.Split(ann.String(), "\n")[:23], "\n") }
	before := board()
	ann.Send("?")
	ann.waitFor("? more")
	if board() != before {
		t.Errorf("help has turned\n%s\ninto\n%s", before, ann)
	}
}

func TestRematchesKeepTheScoreOfTheSeries(t *testing.T) {
	t.Parallel()
	s, clock := serveBeforeMidnight(t)
	ann, bob := open(t, s.player("ann"), ""), open(t, s.player("bob"), "")
	annLoses := func() {
		ann.waitFor("Starting in")
		clock.pass(room.Countdown)
		giveUp(t, ann.waitFor(inMatch))
		clock.pass(time.Second)
	}
	pairUp(t, ann, bob)
	annLoses()
	bob.waitFor("Your rating: 1662? (+162)").Send("r")
	ann.waitFor("bob wants a rematch").Send("r")
	annLoses()
	ann.waitFor("matches: 0-2")
	bob.waitFor("matches: 2-0")
}

func TestPlayerWhoStaysAwayLosesAndIsTold(t *testing.T) {
	t.Parallel()
	s, clock := serveBeforeMidnight(t)
	link := s.player("ann")
	ann, bob := open(t, link, ""), open(t, s.player("bob"), "")
	pairUp(t, ann, bob)
	clock.pass(room.Countdown)
	ann.waitFor(inMatch)
	check(t, link.Close())
	bob.waitFor("ann has dropped out, and has 15 s")
	clock.pass(room.ReturnTime)
	bob.waitFor("ann did not return")
	open(t, s.player("ann"), "").waitFor("lost your match")
}

func TestPlayerWhomADrainShutsOutLosesNoRating(t *testing.T) {
	t.Parallel()
	var matches clock
	matches.pass(time.Hour)
	drain := make(chan server.Drain, 1)
	s := serve(t, func(s *inProcess) { s.Now, s.Drain, s.DrainTime = matches.now, drain, time.Hour })
	link := s.player("ann")
	ann, bob := open(t, link, ""), open(t, s.player("bob"), "")
	pairUp(t, ann, bob)
	matches.pass(room.Countdown)
	ann.waitFor(inMatch)
	check(t, link.Close())
	bob.waitFor("has 15 s")
	for left := 12; left > 0; left -= 3 { // a longer step would count as a stall of the server
		matches.pass(3 * time.Second)
		bob.waitFor(fmt.Sprintf("has %d s", left))
	}
	drain <- server.Replaced
	bob.waitFor("Finish this game")
	matches.pass(3 * time.Second)
	bob.waitFor("YOU WIN").waitFor("Not rated")
}
