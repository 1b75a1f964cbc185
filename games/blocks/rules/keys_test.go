package rules

import (
	"fmt"
	"testing"
)

// columns returns the piece's column after each of some ticks.
func (g table) columns(ticks int) (xs string) {
	for range ticks {
		g.Tick()
		xs += fmt.Sprint(g.low().X)
	}
	return xs
}

func TestHeldMoveRepeats(t *testing.T) {
	for _, c := range []struct {
		das, arr int32
		want     string
	}{
		{DefaultDAS, DefaultARR, "555555555667788"},
		{50, 50, "556667778888888"},
		{100, 10, "555556888888888"},
		{100, 0, "555558888888888"},
		{-1, 5000, "555555555667788"}, // out of range, and so ignored
	} {
		g := start(t, Marathon)
		g.arrange("", O)
		g.set(SetDAS, c.das)
		g.set(SetARR, c.arr)
		g.do(PressRight)
		g.want(fmt.Sprint(c.das, c.arr), g.columns(15), c.want)
	}
}

func TestTurningKeepsAHeldMove(t *testing.T) {
	g := start(t, Marathon)
	g.arrange("", O)
	g.do(PressLeft)
	g.wait(7)
	g.do(TurnRight)
	g.want("columns", g.columns(8), "33221100")
}

func TestLastHeldSideWins(t *testing.T) {
	g := start(t, Marathon)
	g.arrange("", O)
	g.do(PressLeft, PressRight)
	g.want("with both down", g.columns(12), "444444444556")
	g.do(ReleaseRight)
	g.want("with left still down", g.columns(12), "666666666554")
	g.do(ReleaseLeft)
	g.want("with neither", g.columns(4), "4444")
}

func TestHeldMoveChargesDuringCountdown(t *testing.T) {
	g := begin(t, Sprint, 1, 1)
	g.p.Next[0] = O
	g.do(PressLeft, Drop)
	g.wait(g.Wait)
	g.want("columns", g.columns(7), "2211000")
	g.want("pieces", g.p.Pieces, 0)
}

func TestHeldSoftDrop(t *testing.T) {
	for factor, rows := range map[int32]int{DefaultSoftDrop: 1 + 5, 4: 1 + 1, InstantSoftDrop: 19} {
		g := start(t, Marathon)
		g.set(SetSoftDrop, factor)
		g.do(PressDown)
		g.wait(15)
		g.do(ReleaseDown)
		g.wait(10)
		g.want(fmt.Sprint("rows and score at ", factor), [2]int{19 - g.low().Y, g.p.Score}, [2]int{rows, rows})
	}
}

func TestKeysDuringAClearReachTheNextPieces(t *testing.T) {
	g := start(t, Marathon)
	g.arrange("####..####", O)
	g.p.Next[0], g.p.Next[1] = I, T
	g.do(Drop)
	g.do(WallLeft, Drop, TurnRight, Right)
	g.wait(11)
	g.want("stage after 11 ticks", g.p.Stage, Clearing)
	g.wait(1)
	g.want("stack", g.p.Stack.Field, stackOf("######....").Field)
	g.want("piece", g.p.Piece, Piece{T, East, 4, 18})
}

func TestTimedModesDoNotWaitForAClear(t *testing.T) {
	for _, mode := range []Mode{Sprint, Ultra, Versus} {
		g := start(t, mode)
		g.arrange("####..####", O)
		g.do(Drop)
		g.want(string(mode), [2]int{g.p.Lines, int(g.p.Stage)}, [2]int{1, int(Falling)})
	}
}
