package rules

import (
	"math/bits"
	"slices"
	"strconv"
	"testing"

	"github.com/runecade/runecade/games/core"
)

func startRace(t *testing.T, mode Mode, lines int) table {
	return startWith(t, core.Setup{Mode: string(mode), Options: map[string]string{LinesOption: strconv.Itoa(lines)}})
}

func TestSprintLengthsAndSplits(t *testing.T) {
	for _, lines := range []int{20, 40, 100} {
		g := startRace(t, Sprint, lines)
		for !g.Over() {
			g.wait(7)
			g.clearLines(4)
		}
		g.want("lines and splits", [2]int{g.p.Lines, len(g.Splits)}, [2]int{lines, lines})
		g.want("the first splits", [5]int(g.Splits), [5]int{7, 7, 7, 7, 14})
	}
}

func TestDigLengths(t *testing.T) {
	for lines, shown := range map[int]int{10: 10, 18: 18, 100: digWindow} {
		g := startRace(t, Dig, lines)
		g.want("rows at the start", g.p.Stack.GarbageRows(), shown)
		for !g.Over() {
			top := g.p.Stack.GarbageRows()
			hole := bits.TrailingZeros16(^uint16(g.p.Stack.Rows[top-1]))
			clear(g.p.Stack.Rows[top:]) // sweep away what the last I left
			clear(g.p.Stack.Kinds[top:])
			g.p.Stack.Top = top
			g.p.Piece = Piece{I, East, hole - 2, Visible}
			g.do(Drop)
		}
		g.want("rows dug and splits", [2]int{g.p.Dug, len(g.Splits)}, [2]int{lines, lines})
		g.want("won", g.Outcome(0).Won, true)
	}
}

func TestRates(t *testing.T) {
	tally := Tally{Pieces: 240, Keys: 750, Attack: 150, Dug: 42}
	if got, want := tally.Rates(2*minute), (Rates{PPS: 200, KPP: 313, APM: 7500, APP: 63, VS: 16000}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	g := start(t, Versus)
	g.p.receive(3, 1, 0)
	g.Apply(core.Action{Verb: Left, A: Repeated})
	g.clearLines(4)
	g.want("keys, attack and sent", [3]int{g.p.Keys, g.p.Attack, g.p.Sent}, [3]int{3, 4, 1})
}

func TestALockKeepsItsPresses(t *testing.T) {
	g := start(t, Sprint)
	g.arrange("", T)
	g.do(PressLeft)
	g.wait(20)
	g.do(ReleaseLeft, Right, Left, Drop)
	best := BestPresses(g.p.Last.Piece)
	if pressed := g.p.Last.Presses.Verbs(); !slices.Equal(pressed, []core.Verb{PressLeft, Right, Left}) || !g.p.Last.Fault {
		t.Errorf("pressed %v, and a fault is %v", pressed, g.p.Last.Fault)
	}
	g.want("the best presses", slices.Equal(best.Verbs(), []core.Verb{WallLeft}), true)
}
