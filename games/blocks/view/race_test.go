package view_test

import (
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/view"
	"github.com/runecade/runecade/games/core"
)

func TestPaceIsMeasuredAgainstTheBestRun(t *testing.T) {
	best := start(t, rules.Sprint)
	for range 10 {
		best.Wait(core.Second)
		best.clearFour()
	}
	s := start(t, rules.Sprint)
	s.BestState = best.State
	s.Wait(45)
	s.clearFour()
	s.shows(t, 80, 23, "0:00.75", "Pace", "-0.25", "0:03.00", "0:10.00")
	s.Wait(105)
	s.shows(t, 80, 23, "+0.50") // the best run has long had its fifth line
	s.shows(t, view.MinWidth, view.MinHeight, "+0.50")
	s.clearFour()
	s.clearFour()
	s.shows(t, 80, 23, "10  0:02.50", "-0.50")
}

func TestQuickTapsAllDrop(t *testing.T) {
	s := start(t, rules.Marathon)
	s.Press(view.Drop)
	for range 4 {
		s.Wait(5)
		s.send(games.Repeat, view.Drop)
	}
	if s.own.Pieces != 5 {
		t.Errorf("five taps dropped %d pieces", s.own.Pieces)
	}
}

func TestASlowlyRepeatingDropKeyIsStillHeld(t *testing.T) {
	s := start(t, rules.Marathon)
	s.Press(view.Drop)
	s.Wait(30)
	for _, kind := range []games.InputKind{games.Press, games.Repeat, games.Repeat, games.Press, games.Repeat} {
		s.send(kind, view.Drop)
		s.Wait(6)
	}
	if s.own.Pieces != 2 {
		t.Errorf("%d pieces dropped", s.own.Pieces)
	}
}

func TestAKeyHeldSinceBeforeTheRunCounts(t *testing.T) {
	s := start(t, rules.Marathon)
	s.HasReleases = true
	s.send(games.Repeat, view.Left)
	s.send(games.Repeat, view.Drop)
	if !s.own.LeftHeld || s.own.Pieces > 0 {
		t.Errorf("left is held: %v; pieces dropped: %d", s.own.LeftHeld, s.own.Pieces)
	}
}

func TestOnlyFastPlayNeedsACountdownAfterAPause(t *testing.T) {
	isFast := func(s session) bool { return s.View.(games.Hurrier).IsFast() }
	s := start(t, rules.Marathon)
	if isFast(s) || isFast(start(t, rules.Sprint)) {
		t.Error("level 1 is fast")
	}
	s.own.Level = 5
	if !isFast(s) || !isFast(start(t, rules.Survival)) {
		t.Error("level 5 or a survival is slow")
	}
}
