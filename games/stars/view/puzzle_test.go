package view

import (
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/rules"
)

func onPuzzle(level int) core.Setup { return core.Setup{Mode: rules.Puzzles, Level: level} }

func (tb *table) playLargest() {
	var largest rules.Point
	most := 0
	for _, p := range tb.state.Board.Moves() {
		if group := tb.state.Board.Group(p); group.Len() > most {
			largest, most = p, group.Len()
		}
	}
	tb.Apply(rules.ActionAt(rules.Pop, largest))
}

func (tb *table) playKeys(controls ...games.Control) {
	tb.view.motion = motion{} // as if the stars had come to rest
	tb.Press(controls...)
}

func TestThoughtlessPlaySolvesNoHardPuzzle(t *testing.T) {
	const firstHard = 25
	for name, move := range map[string]func(*table){
		"the largest group": (*table).playLargest,
		"next and pop":      func(tb *table) { tb.playKeys(keyNext, keyPop) },
		"pop, or else next": func(tb *table) { tb.playKeys(keyPop, keyNext) },
	} {
		var solved []int
		for level := 1; level <= rules.PuzzleCount; level++ {
			tb := sit(t, onPuzzle(level))
			for tb.state.Phase == rules.Playing {
				move(tb)
			}
			if tb.state.Rating() > 0 {
				solved = append(solved, level)
			}
		}
		t.Log(name, "solves", solved)
		if len(solved) > 0 && solved[len(solved)-1] >= firstHard {
			t.Fail()
		}
	}
}

func TestHintsLeadOutOfADeadEndAndSolveAPuzzle(t *testing.T) {
	tb := sit(t, onPuzzle(20))
	for tb.state.Phase == rules.Playing {
		tb.playLargest()
	}
	tb.rest()
	tb.wantText("PUZZLE 20", "Undo, retry or give up", "e Give up")
	tb.Press(keyHint)
	tb.FinishThinking()
	tb.wantText("Hint: dead end, so undo")
	tb.Press(keyRetry)
	for tb.state.Phase == rules.Playing {
		tb.rest()
		tb.Press(keyHint)
		tb.FinishThinking()
		tb.Press(keyPop)
	}
	tb.Wait(tb.state.Sweep.Length() - 1)
	tb.wantText("PERFECT", "Bonus 3,000")
}
