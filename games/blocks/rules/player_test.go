package rules

import (
	"fmt"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
)

func TestPiecesComeInBagsOfSeven(t *testing.T) {
	orders := map[[7]Kind]bool{}
	q := newQueue(core.NewRand(1, 0))
	for range 50 {
		var bag [7]Kind
		kinds := 0
		for i := range bag {
			shown := q.Next[0]
			bag[i] = q.deal()
			if bag[i] != shown {
				t.Fatalf("dealt %d after showing %d", bag[i], shown)
			}
			kinds |= 1 << bag[i]
		}
		orders[bag] = true
		if kinds != 0b11111110 {
			t.Fatalf("a bag held %v", bag)
		}
	}
	if len(orders) < 45 {
		t.Errorf("50 bags came in only %d orders", len(orders))
	}
}

func TestSpawn(t *testing.T) {
	g := start(t, Marathon)
	for kind, x := range map[Kind]int{I: 3, O: 4, T: 3, S: 3, Z: 3, J: 3, L: 3} {
		g.arrange("", kind)
		g.want(fmt.Sprint("kind ", kind), g.low(), Point{x, 19})
		g.arrange(strings.Repeat("....#...../", 20), kind)
		g.want(fmt.Sprint("over a full column, kind ", kind), g.low(), Point{x, 20})
	}
}

func TestHalfTurnKicks(t *testing.T) {
	var open Field
	for _, c := range []struct{ from, want Piece }{
		{Piece{T, North, 3, 5}, Piece{T, South, 3, 5}},
		{Piece{T, North, 3, -1}, Piece{T, South, 3, 0}},
		{Piece{T, East, -1, 5}, Piece{T, West, 0, 5}},
		{Piece{T, West, 8, 5}, Piece{T, East, 7, 5}},
		{Piece{I, North, 3, -2}, Piece{I, South, 3, -1}},
	} {
		if got, _ := open.Turn(c.from, HalfTurn); got != c.want {
			t.Errorf("%v turned to %v, want %v", c.from, got, c.want)
		}
	}
	roofed := stackOf("....#...../........../..........")
	if got, _ := roofed.Turn(Piece{T, South, 3, 0}, HalfTurn); got != (Piece{T, North, 3, -1}) {
		t.Errorf("under a roof, turned to %v", got)
	}
}

func TestHoldOnceALock(t *testing.T) {
	g := start(t, Marathon)
	first, second, third := g.p.Piece.Kind, g.p.Next[0], g.p.Next[1]
	g.do(TurnRight, Left, Hold, Hold)
	g.want("held", g.p.Held, first)
	g.want("falling", g.p.Piece.Kind, second)
	g.do(Drop, Hold)
	g.want("held after a lock", g.p.Held, third)
	g.want("the piece out of hold", g.p.Piece, Spawn(first).Moved(0, -1))
}

func TestGravity(t *testing.T) {
	for _, c := range []struct {
		mode               Mode
		level, ticks, rows int
	}{
		{Marathon, 1, 59, 0}, {Marathon, 1, 60, 1}, {Marathon, 5, 213, 10}, {Marathon, 15, 3, 7}, {Marathon, 20, 0, 19},
		{Relaxed, 2, 54, 1}, {Relaxed, 10, 60, 10}, {Relaxed, 500, 60, 10},
	} {
		g := begin(t, c.mode, c.level, 1)
		g.wait(c.ticks)
		g.want(fmt.Sprint(c), 19-g.low().Y, c.rows)
	}
}

func TestInstantGravityFallsIntoGaps(t *testing.T) {
	g := begin(t, Marathon, 20, 1)
	g.arrange("#..#######", O)
	g.do(WallLeft)
	g.want("the piece", g.low(), Point{1, 0})
}

func TestLockDelay(t *testing.T) {
	g := start(t, Marathon)
	g.do(Floor)
	g.wait(29)
	g.do(WallLeft)
	g.wait(29)
	g.do(Left)
	g.want("pieces after a reset", g.p.Pieces, 0)
	g.wait(1)
	g.want("pieces after a move into the wall", g.p.Pieces, 1)
}

func TestFifteenResets(t *testing.T) {
	wiggle := func(g table, moves int) {
		for i := range moves {
			g.wait(20)
			g.do([...]core.Verb{Left, Right}[i%2])
		}
	}
	g := start(t, Marathon)
	wiggle(g, 20) // in the air, for free
	g.do(Floor)
	wiggle(g, 14)
	g.want("pieces after 14 resets", g.p.Pieces, 0)
	wiggle(g, 1)
	g.want("pieces after 15", g.p.Pieces, 1)

	g.arrange("######....", O)
	g.do(Floor)
	wiggle(g, 12)
	g.do(WallRight, Floor)
	wiggle(g, 14)
	g.want("pieces after reaching a lower row", g.p.Pieces, 1)
}

func TestTurningCannotStallForEver(t *testing.T) {
	for kind := I; kind <= L; kind++ {
		g := start(t, Marathon)
		g.arrange("", kind)
		for g.do(Floor); g.p.Pieces == 0 && g.Time < 600; g.wait(5) {
			g.do(TurnRight)
		}
		g.want(fmt.Sprint("pieces of kind ", kind), g.p.Pieces, 1)
	}
}

func TestDropPoints(t *testing.T) {
	g := begin(t, Marathon, 3, 1)
	g.do(Down, Down, Down, Drop)
	g.want("score", g.p.Score, 3+2*16)
}

func TestPointsAndAttack(t *testing.T) {
	for c, want := range map[Clear][2]int{
		{}: {0, 0}, {Lines: 1}: {100, 0}, {Lines: 2}: {300, 1}, {Lines: 3}: {500, 2}, {Lines: 4}: {800, 4},
		{Spin: MiniSpin}: {100, 0}, {Spin: MiniSpin, Lines: 1}: {200, 0}, {Spin: MiniSpin, Lines: 2}: {400, 1},
		{Spin: FullSpin}: {400, 0}, {Spin: FullSpin, Lines: 1}: {800, 2}, {Spin: FullSpin, Lines: 3}: {1600, 6},

		{Spin: FullSpin, Lines: 2, BackToBack: true, Combo: 2}: {1900, 6},
		{Lines: 4, BackToBack: true, Perfect: true}:            {4400, 10},

		{Lines: 1, Combo: 1}: {150, 0}, {Lines: 1, Combo: 10}: {600, 4}, {Lines: 1, Combo: 30}: {1600, 5},
		{Lines: 2, Perfect: true}: {1500, 10}, {Lines: 4, Perfect: true}: {2800, 10},
	} {
		if got := [2]int{c.Points(), c.Attack()}; got != want {
			t.Errorf("%+v: got %v, want %v", c, got, want)
		}
	}
}

func TestChainsAndLevels(t *testing.T) {
	g := start(t, Marathon)
	for i, step := range []struct {
		want        Clear
		gain, level int
	}{
		{Clear{Lines: 4}, 800, 1},
		{Clear{Lines: 4, BackToBack: true, Combo: 1}, 1250, 1},
		{Clear{}, 0, 1},
		{Clear{Lines: 4, BackToBack: true}, 1200, 2}, // at the level before the clear
		{Clear{Lines: 1, Combo: 1}, 300, 2},
		{Clear{Lines: 4, Combo: 2}, 1800, 2},
	} {
		g.clearLines(step.want.Lines)
		g.want(fmt.Sprint("clear ", i), g.p.Last.Clear, step.want)
		g.want(fmt.Sprint("gain and level ", i), [2]int{g.p.Last.Gain, g.p.Level}, [2]int{step.gain, step.level})
	}
}

func TestPerfectClear(t *testing.T) {
	g := start(t, Marathon)
	g.arrange("####..####/####..####", O)
	g.do(Drop)
	g.want("clear", g.p.Last.Clear, Clear{Lines: 2, Perfect: true})
}

func TestSpinNeedsATurnLast(t *testing.T) {
	const slot = "####....../###...####/####.#####"
	g := start(t, Sprint)
	g.arrange(slot, T)
	g.do(TurnRight, Floor, TurnRight, Drop)
	g.want("turned in", g.p.Last.Clear, Clear{Lines: 2, Spin: FullSpin})
	g.arrange(slot, T)
	g.do(TurnRight, Drop)
	g.want("dropped in", g.p.Last.Spin, NoSpin)
}

func TestScoreStopsAtItsLimit(t *testing.T) {
	g := start(t, Relaxed)
	g.p.Score, g.p.Level = MaxScore-1000, 3_000_000
	g.clearLines(4)
	g.want("score", g.p.Score, MaxScore)
}

func TestRowsAboveAClearMoveRigidly(t *testing.T) {
	g := start(t, Sprint)
	g.arrange("#........./#########./.########./#########.", I)
	g.do(TurnRight, WallRight, Drop)
	want := stackOf("#........#/.#########")
	want.Kinds[0][9], want.Kinds[1][9] = I, I
	g.want("stack", g.p.Stack, want)
}

func TestTopOut(t *testing.T) {
	g := start(t, Marathon)
	g.arrange(strings.Repeat("....#...../", 19), O)
	g.do(Drop)
	g.want("over when the next piece is blocked", g.Over(), true)

	g = start(t, Marathon)
	g.arrange(strings.Repeat("##......../", 19), O)
	g.do(WallLeft, Drop)
	g.want("over with a piece half above the field", g.Over(), false)
	g.want("the buffer's row", g.p.Stack.Rows[20], Row(0b11))

	g.arrange(strings.Repeat("#####...../", 20), O)
	g.do(WallLeft, Drop)
	g.want("over with a piece wholly above it", g.Over(), true)
	g.want("won", g.Outcome(0).Won, false)
}

func TestFinesseFaults(t *testing.T) {
	for name, c := range map[string]struct {
		board  string
		keys   []core.Verb
		faults int
	}{
		"slide":              {"", []core.Verb{WallLeft}, 0},
		"taps to the wall":   {"", []core.Verb{Left, Left, Left}, 1},
		"there and back":     {"", []core.Verb{Left, Right}, 1},
		"the long way":       {"", []core.Verb{TurnRight, TurnRight, TurnRight}, 1},
		"a half turn":        {"", []core.Verb{TurnHalf}, 0},
		"a tuck":             {"###......./........../..........", []core.Verb{Floor, Left, Left, Left}, 0},
		"a new piece is new": {"", []core.Verb{Left, Right, Hold}, 0},
	} {
		g := start(t, Sprint)
		g.arrange(c.board, T)
		g.do(append(c.keys, Drop)...)
		g.want(name, g.p.Faults, c.faults)
	}
}
