package view

import (
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/rules"
)

func TestHoverPreviewsAndClickPops(t *testing.T) {
	tb := sit(t, onBoard(rules.Classic, "11122 34343"))
	tb.mouse(games.Point, 0, 1)
	tb.wantText("3 stars", "+9")
	tb.mouse(games.Click, 0, 1)
	tb.wantLeft(7)
}

func TestWithoutMotionAFirstClickSelects(t *testing.T) {
	tb := sit(t, onBoard(rules.Classic, "22 11 33"))
	for left := 6; left > 0; left -= 2 {
		tb.mouse(games.Click, 0, 0)
		tb.wantLeft(left)
		tb.mouse(games.Click, 1, 0)
		tb.wantLeft(left - 2)
		tb.rest()
	}
}

func TestAPressNeverPopsWhatCouldNotBeSeen(t *testing.T) {
	tb := sit(t, onBoard(rules.Classic, "2234 1134"))
	tb.mouse(games.Point, 0, 0)
	tb.Press(keyPop)
	tb.Wait(3)
	tb.look()
	tb.Press(keyPop, keyPop) // the first ends the animation, and no frame follows
	tb.wantLeft(6)
	if tb.view.motion.active(tb.view.now) {
		t.Fatal("the animation goes on")
	}
	tb.look()
	tb.View.Input(games.Input{Kind: games.Repeat, Control: keyPop})
	tb.wantLeft(6)
	tb.Press(keyPop)
	tb.wantLeft(4)

	// A group that stood still all along is fair game.
	tb.mouse(games.Point, 3, 0)
	tb.mouse(games.Click, 3, 0)
	tb.wantLeft(2)
}

func TestJumpVisitsEveryGroupBothWays(t *testing.T) {
	tb := sit(t, core.Setup{Seed: 3})
	for _, control := range []games.Control{keyNext, keyPrevious} {
		groups, seen := len(tb.state.Board.Moves()), map[rules.Set]bool{}
		for range groups {
			tb.Press(control)
			seen[tb.view.group] = true
		}
		if len(seen) != groups || seen[rules.Set{}] {
			t.Errorf("visited %d of %d groups", len(seen), groups)
		}
	}
}

func TestHints(t *testing.T) {
	tb := sit(t, onBoard(rules.SameGame, "11122111"))
	tb.Press(keyHint)
	tb.wantText("Thinking", "UNRANKED")
	tb.FinishThinking()
	tb.wantText("Hint: marked group", "2 stars")
	tb.Press(keyPop)
	tb.rest()
	tb.Press(keyHint) // from the same plan, so at once
	tb.wantText("Hint: marked group", "6 stars")
}

func TestALateHintIsDropped(t *testing.T) {
	tb := sit(t, onBoard(rules.Classic, "112233"))
	tb.Press(keyHint, keyNext, keyPop)
	tb.FinishThinking()
	if tb.view.hint.given {
		t.Error("a hint for an earlier board is on show")
	}
}

func TestButtons(t *testing.T) {
	tb := sit(t, onBoard(rules.Levels, "2345.23452 1111111111"))
	tb.mouse(games.Point, 0, 0)
	tb.mouse(games.Click, 0, 0)
	tb.rest()
	tb.wantText("NO GROUPS LEFT", "Bomb x1")
	tb.clickText("Bomb x1")
	tb.mouse(games.Click, 1, 0)
	tb.wantLeft(8)
	tb.clickText("Undo")
	tb.wantLeft(9)
	tb.w, tb.h = 40, 13
	tb.wantText("b bomb 1", "500/1,000")
	tb.clickText("e end")
	tb.Wait(tb.state.Sweep.BurstAt(2))
	tb.wantText("Bonus 1,820")
	tb.Press(keyPop)
	tb.wantText("TARGET MISSED", "Bonus 380", "880/1,000")
}

func TestThePopKeyEndsAStuckBoardOnASecondPress(t *testing.T) {
	for _, size := range [][2]int{{80, 23}, {36, 12}} {
		tb := sit(t, onBoard(rules.Levels, "2345.23452 1111111111"))
		tb.w, tb.h = size[0], size[1]
		tb.Apply(rules.ActionAt(rules.Pop, rules.Point{}))
		tb.Press(keyPop) // this one only ends the animation
		tb.Press(keyPop)
		tb.wantText("Again to end the board")
		tb.Press(keyLeft, keyPop) // another key withdrew the offer
		if tb.state.Phase != rules.Stuck {
			t.Fatal("the board ended without a second press")
		}
		tb.Press(keyPop)
		if tb.state.Phase != rules.Sweeping || tb.state.Bombs != 1 {
			t.Errorf("phase %v with %d bombs, want a sweep with the bomb kept", tb.state.Phase, tb.state.Bombs)
		}
	}
}
