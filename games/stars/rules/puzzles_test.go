package rules

import (
	"slices"
	"testing"

	"github.com/runecade/runecade/games/core"
)

func onPuzzles(table string, level int) (*State, error) {
	return New(core.Setup{Mode: Puzzles, Level: level, Files: []core.File{{Name: problemsFile, Text: table}}})
}

func TestPuzzlesAreRatedByTheirPops(t *testing.T) {
	for stars, columns := range map[int][]int{3: {2, 0}, 2: {0, 0, 0}} {
		s, _ := onPuzzles("2 112211\n1 33\n", 1)
		s.Tick()
		for _, x := range columns {
			s.at(Pop, x, 0)
		}
		pops := s.Score
		s.sweepOut()
		want := []core.Cleared{{Level: 1, Stars: stars, Ticks: 1}}
		if got := s.Outcome(0); !slices.Equal(got.Cleared, want) || got.Level != 2 || got.Score != pops+1000*stars+500 {
			t.Errorf("%v: %+v", columns, got)
		}
		s.at(Pop, 0, 0)
		s.sweepOut()
		if got := s.Outcome(0); !s.Over() || !got.Won || got.Figure("solved") != 2 || got.Figure("atpar") != stars-1 {
			t.Errorf("after the last: %+v", got)
		}
	}
}

func TestAStuckPuzzleWaitsForARetryThatCostsOnlyItsBonus(t *testing.T) {
	s, _ := onPuzzles("1 33\n2 11221\n", 2)
	s.at(Pop, 0, 0)
	s.at(Pop, 0, 0)
	s.Tick()
	if s.Phase != Stuck {
		t.Fatalf("phase %d", s.Phase)
	}
	givenUp := s.Clone().(*State)
	givenUp.do(Finish)
	givenUp.sweepOut()
	if got := givenUp.Outcome(0); !givenUp.Over() || got.Won || got.Cleared != nil || got.Score != 0 {
		t.Errorf("given up: %+v", got)
	}
	s.do(Retry)
	s.at(Pop, 2, 0)
	s.at(Pop, 0, 0)
	s.sweepOut()
	if got := s.Outcome(0); got.Assisted || !got.Won || got.Score != 4+9+3000 {
		t.Errorf("retried: %+v", got)
	}
}

func TestBadPuzzleTables(t *testing.T) {
	for _, table := range []string{"", "1 11\n", "1 11\n11\n", "1 11\n0 11\n", "1 11\n1 12\n", "1 11\n1 111111111\n", "1 11\n1 88\n", "1 11\n1 1?\n"} {
		if _, err := onPuzzles(table, 2); err == nil {
			t.Errorf("%q was accepted", table)
		}
	}
	if got := len(ShippedProblems()); got != PuzzleCount {
		t.Errorf("%d puzzles are shipped", got)
	}
}
