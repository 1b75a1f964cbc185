package rules

import "testing"

func TestALateDropSparesTheNextPiece(t *testing.T) {
	locks := map[string]func(g table){
		"by delay": func(g table) { g.wait(g.Tuning.Lock) },
		"by resets": func(g table) {
			for g.p.Pieces == 0 {
				g.do(TurnRight)
			}
		},
	}
	for how, lock := range locks {
		for _, board := range []string{"", "####..####"} { // the second makes the drop come during a clear
			g := start(t, Marathon)
			g.arrange(board, O)
			g.do(Floor)
			lock(g)
			g.wait(2)
			g.do(Drop)
			g.wait(dropGuardTicks + g.Tuning.Clear)
			g.want("pieces after a lock "+how, g.p.Pieces, 1)
			g.do(Drop, Drop)
			g.want("pieces after two more drops", g.p.Pieces, 3)
		}
	}
}

func TestMovesInACountdownGoToTheFirstPiece(t *testing.T) {
	g := begin(t, Sprint, 1, 1)
	g.p.Next[0], g.p.Next[1] = I, T
	for range 100 {
		g.do(Left, Drop, Floor)
	}
	g.do(TurnHalf, TurnLeft, Hold)
	g.wait(g.Wait)
	g.want("held", g.p.Held, I)
	g.want("facing, column and row", [3]int{int(g.p.Piece.Facing), g.low().X, g.low().Y}, [3]int{int(East), 0, 18})
	g.do(Drop)
	g.want("the second piece's facing", g.p.Piece.Facing, North)
}
