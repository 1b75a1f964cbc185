package rules

import (
	"fmt"
	"math/bits"
	"reflect"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
)

func TestMarathonOffer(t *testing.T) {
	g := begin(t, Marathon, 14, 1)
	for range 4 {
		g.clearLines(4)
	}
	g.want("level and phase at 16 lines", [2]int{g.p.Level, int(g.Phase)}, [2]int{15, int(Playing)})
	g.clearLines(4)
	time := g.Time
	g.do(Drop)
	g.wait(100)
	g.want("phase", g.Phase, Offer)
	g.want("time", g.Time, time)

	declined := g.Clone()
	declined.Apply(core.Action{Verb: Finish})
	if out := declined.Outcome(0); !declined.Over() || !out.Won || out.Level != 15 {
		t.Errorf("declined: over %v, %+v", declined.Over(), out)
	}

	g.do(GoOn)
	g.want("level after going on", g.p.Level, 16)
	for range 10 {
		g.clearLines(4)
	}
	g.want("gravity at level 20", g.p.RowMS(), 0)
	for !g.Over() {
		g.do(Drop)
	}
	g.want("won after topping out", g.Outcome(0).Won, true)
}

func TestSprintIsTimedFromGo(t *testing.T) {
	g := start(t, Sprint)
	for range 10 {
		g.want("over early", g.Over(), false)
		g.wait(7)
		g.clearLines(4)
	}
	out := g.Outcome(0)
	g.want("won", g.Over() && out.Won, true)
	g.want("time, lines, level", [3]int{out.Figure("time"), out.Figure("lines"), out.Level}, [3]int{70, 40, 1})
	g.want("pace", out.Figure("pieces_per_100s"), 857)
}

func TestUltraLastsTwoMinutes(t *testing.T) {
	g := start(t, Ultra)
	for !g.Over() {
		g.p.Stack = Stack{}
		g.Tick()
	}
	g.want("time", g.Time, 120*core.Second)
	g.want("won", g.Outcome(0).Won, true)
}

func TestRallyLastsFourMinutesAndHasLevels(t *testing.T) {
	g := start(t, Rally)
	g.p.Lines = 3 * LinesPerLevel
	for !g.Over() {
		g.p.Stack = Stack{}
		g.Tick()
	}
	g.want("time", g.Time, 240*core.Second)
	g.want("level", g.p.Level, 4)
	g.want("won", g.Outcome(0).Won, true)
}

func TestDig(t *testing.T) {
	for seed := range uint64(20) {
		g := begin(t, Dig, 1, seed)
		g.wait(g.Wait)
		for left := 10; left > 0; left-- {
			g.want("rows left", g.p.Stack.GarbageRows(), left)
			g.want("over early", g.Over(), false)
			hole := bits.TrailingZeros16(^uint16(g.p.Stack.Rows[left-1]))
			clear(g.p.Stack.Rows[left:]) // sweep away what the last I left
			clear(g.p.Stack.Kinds[left:])
			g.p.Piece = Piece{I, East, hole - 2, 15}
			g.do(Drop)
		}
		g.want("won", g.Over() && g.Outcome(0).Won, true)
	}
}

// other returns the table as seat 1 sees it; do still acts for seat 0.
func (g table) other() table { return table{g.State, g.Player(1), g.t} }

func (g table) dropOther() { g.Apply(core.Action{Verb: Drop, Seat: 1}) }

func TestSeatsGetTheSamePieces(t *testing.T) {
	g := start(t, Versus)
	for range 30 {
		g.want("piece", g.other().p.Piece, g.p.Piece)
		g.do(Drop)
		g.dropOther()
		g.p.Stack, g.other().p.Stack = Stack{}, Stack{}
	}
}

func TestGarbageWaitsThenRises(t *testing.T) {
	g := start(t, Versus)
	rival := g.other().p
	for range 3 {
		g.clearLines(4)
	}
	g.want("sent and incoming", [2]int{g.p.Sent, rival.Incoming}, [2]int{4 + 5 + 6, 15})
	g.dropOther()
	g.want("rows that rise at once", rival.Stack.GarbageRows(), 0)
	g.wait(garbageDelay)
	g.dropOther()
	g.want("risen and waiting", [2]int{rival.Stack.GarbageRows(), rival.Incoming}, [2]int{8, 7})
	g.want("blocks in a row", bits.OnesCount16(uint16(rival.Stack.Rows[7])), 9)
	g.want("the first attack's last row", rival.Stack.Rows[4], rival.Stack.Rows[7])
}

func TestClearsCancelGarbage(t *testing.T) {
	g := start(t, Versus)
	g.p.receive(3, 1, 0)
	g.wait(garbageDelay)
	g.clearLines(2)
	g.want("after a double", [3]int{g.p.Incoming, g.p.Stack.GarbageRows(), g.other().p.Incoming}, [3]int{2, 0, 0})
	g.clearLines(4)
	g.want("after four", [2]int{g.p.Incoming, g.other().p.Incoming}, [2]int{0, 2})
}

func TestGarbageTopsOutAboveTheBuffer(t *testing.T) {
	g := start(t, Versus)
	g.arrange(strings.Repeat("#........./", 38), O)
	g.p.receive(1000, 1, -garbageDelay)
	g.do(Drop)
	g.want("stage, height, winner", [3]int{int(g.p.Stage), g.p.Stack.Top, g.Winner}, [3]int{int(Out), Height, 1})
}

func TestFirstToTwoRounds(t *testing.T) {
	g := start(t, Versus)
	for round, loser := range []uint8{1, 0, 1} {
		for g.Phase != Playing {
			g.Tick()
		}
		g.want("round and stack", [2]int{g.Round, g.p.Stack.Top + g.other().p.Stack.Top}, [2]int{round + 1, 0})
		for g.Phase == Playing {
			g.Apply(core.Action{Verb: Drop, Seat: loser})
		}
		g.want("over", g.Over(), round == 2)
		g.want("won", g.Outcome(0).Won, round == 2)
	}
	g.want("rounds", [2]int{g.Outcome(0).Figure("rounds_won"), g.Outcome(0).Figure("rounds_lost")}, [2]int{2, 1})
}

func TestToppingOutTogetherIsADraw(t *testing.T) {
	g := start(t, Versus)
	for g.Phase == Playing {
		g.Tick()
	}
	g.want("phase, winner, wins", [3]int{int(g.Phase), g.Winner, g.p.Wins + g.other().p.Wins}, [3]int{int(Interval), Nobody, 0})
}

func TestResign(t *testing.T) {
	for seat := range uint8(2) {
		g := begin(t, Versus, 1, 1)
		g.Apply(core.Action{Verb: Resign, Seat: seat})
		g.want("over and won", [2]bool{g.Over(), g.Outcome(0).Won}, [2]bool{true, seat == 1})
	}
}

func TestSenselessActionsChangeNothing(t *testing.T) {
	g := start(t, Marathon)
	before := g.Clone()
	g.do(GoOn, Finish, Resign, Aim, SetTactic, ReleaseLeft, 200)
	g.dropOther()
	g.want("the state is unchanged", reflect.DeepEqual(g.State, before), true)
}

func TestBadTuningIsRefused(t *testing.T) {
	const good = "gravity 1000 0\ncountdown 0\nlock 30\nclear 12\ngoal 10\n"
	for _, c := range []struct{ old, bad, cause string }{
		{"gravity 1000 0\n", "", `no "gravity" line`},
		{"1000 0", "", "has 0 numbers"},
		{"1000 0", strings.Repeat("1 ", 101), "has 101 numbers"},
		{"1000", "-1", "from 0 to 10000"},
		{"lock 30", "lock 0", "from 1 to 600"},
		{"goal 10", "goal 19", "from 1 to 18"},
		{"clear 12", "clear \x1b[2J", `"\x1b[2J" is not a number`},
	} {
		text := strings.Replace(good, c.old, c.bad, 1)
		_, err := New(core.Setup{Rules: 1, Mode: string(Dig), Level: 1, Files: []core.File{{Name: tuningFile, Text: text}}})
		if err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%q: got %v, want %s", text, err, c.cause)
		}
	}
	if _, err := New(core.Setup{Mode: string(Versus), Level: 1, Files: []core.File{{Name: tuningFile, Text: good}}}); err == nil {
		t.Error("a match may wait for a clear")
	}
}

// Whatever the keys, no block is lost or made, the piece overlaps nothing, and
// nothing moves sooner than Quiet says.
func TestRandomPlayKeepsTheBooks(t *testing.T) {
	for seed := range uint64(60) {
		g, random := begin(t, Marathon, 1+int(seed%20), seed), core.NewRand(seed, 9)
		g.arrange(strings.Repeat("###....###/", 10), T) // a trench, so that rows do clear
		for !g.Over() {
			g.set(core.Verb(random.Intn(int(GoOn))), int32(random.Intn(60)))
			quiet, piece := g.Quiet(), g.p.Piece
			for ticks := 1; ticks < random.Intn(20) && !g.Over(); ticks++ {
				g.Tick()
				if ticks < quiet && g.p.Piece != piece {
					t.Fatalf("seed %d: the piece moved %d ticks into a quiet of %d", seed, ticks, quiet)
				}
			}
			if err := g.audit(60); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
		}
	}
}

func (g table) audit(blocksAtStart int) error {
	s, blocks, top := &g.p.Stack, 0, 0
	for y, row := range s.Rows {
		for x, kind := range s.Kinds[y] {
			if s.Solid(x, y) != (kind != None) {
				return fmt.Errorf("the field and its kinds disagree at %d,%d", x, y)
			}
		}
		if row != 0 {
			top = y + 1
		}
		if row != FullRow {
			blocks += bits.OnesCount16(uint16(row))
		}
	}
	if want := blocksAtStart + 4*g.p.Pieces - Width*g.p.Lines; blocks != want || top != s.Top {
		return fmt.Errorf("%d blocks up to row %d, want %d up to row %d", blocks, top, want, s.Top)
	}
	if g.p.Stage == Falling && !s.Fits(g.p.Piece) {
		return fmt.Errorf("%v overlaps the stack", g.p.Piece)
	}
	return nil
}
