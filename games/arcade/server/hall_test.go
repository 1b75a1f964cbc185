package server_test

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/games/arcade/match"
)

func TestHallShowsWhoWaitsForAnOpponent(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	ann, bob := open(t, s.player("ann"), ""), open(t, s.player("bob"), "")
	enterHall(t, bob, "Online besides you")
	read(t, bob, "ann +in the menu")
	enterHall(t, ann, "Quick match")
	read(t, bob.waitFor("1 waiting"), "ann +waiting for an opponent")
	ann.Send("q")
	read(t, bob, "ann +in the menu")
}

func TestHelpLeavesTheBoardOfAMatchInView(t *testing.T) {
	t.Parallel()
	s, _ := serveBeforeMidnight(t) // so that the picture stands still
	ann, bob := open(t, s.player("ann"), ""), open(t, s.player("bob"), "")
	startMatch(t, ann, bob)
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
	s := serve(t, nil)
	ann, bob := open(t, s.player("ann"), ""), open(t, s.player("bob"), "")
	startMatch(t, ann, bob)
	dropUntil(t, ann, "YOU LOSE")
	bob.waitFor("matches: 1-0").Send("r")
	ann.waitFor("bob wants a rematch").Send("r")
	dropUntil(t, ann.waitFor(inMatch), "YOU LOSE")
	ann.waitFor("matches: 0-2")
	bob.waitFor("matches: 2-0")
}

func TestPlayerWhoStaysAwayLosesAndIsTold(t *testing.T) {
	t.Parallel()
	s, clock := serveBeforeMidnight(t)
	link := s.player("ann")
	ann, bob := open(t, link, ""), open(t, s.player("bob"), "")
	startMatch(t, ann, bob)
	clock.pass(match.ReturnTime) // a match's first second misses nobody
	check(t, link.Close())
	bob.waitFor("ann has dropped out, and has 15 s")
	clock.pass(match.ReturnTime)
	bob.waitFor("ann did not return")
	open(t, s.player("ann"), "").waitFor("lost your match")
}
