package rules

import (
	"testing"

	"github.com/runecade/runecade/games/core"
)

func TestAShowerPaysTheBonusAndLastsFourMinutesAtMost(t *testing.T) {
	rules := Versions().Latest()
	setup, err := rules.Complete(core.Setup{Mode: Shower, Map: &core.File{Text: "1112\n"}})
	if err != nil {
		t.Fatal(err)
	}
	s, err := New(setup)
	if err != nil {
		t.Fatal(err)
	}
	s.Apply(ActionAt(Pop, Point{}))
	for s.Phase == Sweeping {
		s.Tick()
	}
	if s.Score != 5*3*3+2000-20 || s.Level != 2 {
		t.Errorf("after one board the score is %d, on board %d", s.Score, s.Level)
	}
	ticks := 0
	for ; !s.Over(); ticks++ {
		s.Tick()
	}
	if ticks != 4*60*core.Second {
		t.Errorf("the clock ran for %d ticks", ticks)
	}
}

func TestAShowerEndsAfterEightBoards(t *testing.T) {
	setup, err := Versions().Latest().Complete(core.Setup{Mode: Shower, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	s, err := New(setup)
	if err != nil {
		t.Fatal(err)
	}
	for !s.Over() { // it pops blindly, as fast as there are ticks
		for at := range s.Board.Stars() {
			s.Apply(ActionAt(Pop, at))
		}
		s.Tick()
	}
	const averagePlayer = 17_000
	if s.Level != ShowerBoards || !s.Won || s.Score >= averagePlayer {
		t.Errorf("it ended on board %d with %d points, won: %v", s.Level, s.Score, s.Won)
	}
}
