package rules

import (
	"slices"
	"testing"

	"github.com/runecade/runecade/games/core"
)

func begin(t *testing.T, requested core.Setup) *State {
	t.Helper()
	setup, err := version2().Complete(requested)
	if err != nil {
		t.Fatal(err)
	}
	s, err := New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestEachModeDealsTheChosenSizeAndColors(t *testing.T) {
	for _, mode := range version1().Modes {
		for _, clearable := range []string{"off", "on"} {
			options := map[string]string{SizeOption: "12x7", ColorsOption: "3", ClearableOption: clearable}
			s := begin(t, core.Setup{Mode: mode.Name, Options: options})
			if DealsAsUsual(s.Setup) || !DealsAsUsual(begin(t, core.Setup{Mode: mode.Name}).Setup) {
				t.Errorf("%s mistakes which deal is the usual one", mode.Name)
			}
			counts := s.Board.Counts()
			if s.Board.W != 12 || s.Board.H != 7 || counts[1]+counts[2]+counts[3] != 84 || slices.Min(counts[1:4]) == 0 {
				t.Errorf("%s, clearable %s:\n%s", mode.Name, clearable, &s.Board)
			}
		}
	}
}

func TestBadSizesAreRefused(t *testing.T) {
	for _, size := range []string{"", "8", "8x", "x8", "1x8", "8x31", "-8x8", "08x8", "+8x8", "8x8x8", "8 x 8", "99999999999999999999x8"} {
		if _, err := version2().Complete(core.Setup{Options: map[string]string{SizeOption: size}}); err == nil {
			t.Errorf("%q was accepted", size)
		}
	}
	for name, value := range map[string]string{SizeOption: "8x8", ColorsOption: "3", ClearableOption: "on"} {
		if _, err := version1().Complete(core.Setup{Options: map[string]string{name: value}}); err == nil {
			t.Errorf("version 1 accepts %s=%s", name, value)
		}
	}
}

func TestTheDefaultsDealAsVersion1Does(t *testing.T) {
	for _, mode := range version1().Modes {
		setup, _ := version1().Complete(core.Setup{Mode: mode.Name, Seed: 5})
		old, err := New(setup)
		s := begin(t, core.Setup{Mode: mode.Name, Seed: 5})
		if err != nil || old.Position != s.Position || !slices.Equal(old.Campaign.Levels, s.Campaign.Levels) {
			t.Errorf("%s differs: %v", mode.Name, err)
		}
	}
}

func TestClearableBoardsAreFullAndCanBeCleared(t *testing.T) {
	for w := MinSize; w <= MaxSize; w++ {
		for h := MinSize; h <= MaxSize; h++ {
			colors, random := 3+(w+h)%2*(w%6), core.NewRand(uint64(w), uint64(h))
			board, line := Size{w, h}.Clearable(&random, colors)
			for _, closing := range []bool{false, true} {
				puzzle := Puzzle{Board: board, Closing: closing}
				for _, move := range line {
					puzzle.Pop(move)
				}
				if board.Left() != w*h || puzzle.Board.Left() > 0 {
					t.Fatalf("closing %v, %v leaves %d stars of\n%s", closing, line, puzzle.Board.Left(), &board)
				}
			}
		}
	}
}

func TestEveryBoardOfAClearableRunIsClearable(t *testing.T) {
	s := begin(t, core.Setup{Mode: Levels, Seed: 9, Options: map[string]string{ClearableOption: "on"}})
	for level := 1; level <= 4; level++ {
		random := core.NewRand(9, uint64(level))
		_, line := Size{10, 10}.Clearable(&random, 5)
		for _, move := range line {
			s.at(Pop, move.X, move.Y)
		}
		s.sweepOut()
		if s.Cleared != level {
			t.Fatalf("level %d was not cleared:\n%s", level, &s.Board)
		}
	}
}

func TestClearableBoardsDoNotClearThemselves(t *testing.T) {
	cleared := 0
	for seed := range uint64(100) {
		s := begin(t, core.Setup{Seed: seed, Options: map[string]string{ClearableOption: "on"}})
		s.playOut()
		if s.Board.Left() == 0 {
			cleared++
		}
	}
	if cleared > 3 {
		t.Errorf("popping the first group cleared %d boards of 100", cleared)
	}
}

func BenchmarkClearable(b *testing.B) {
	for _, size := range []Size{{10, 10}, {30, 3}, {30, 30}} {
		b.Run(size.String(), func(b *testing.B) {
			for random := core.NewRand(1, 0); b.Loop(); {
				size.Clearable(&random, 3)
			}
		})
	}
}
