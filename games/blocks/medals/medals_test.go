package medals_test

import (
	"slices"
	"testing"

	"github.com/runecade/runecade/games/blocks"
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/medal/medaltest"
	"github.com/runecade/runecade/games/record"
)

// arrange gives the player a stack, drawn from its top row down, and a piece.
func arrange(run *record.Run, piece rules.Piece, rows ...string) {
	p := run.State.(*rules.State).Player(0)
	p.Stack = rules.Stack{}
	p.Stack.Top = len(rows)
	for i, row := range rows {
		for x, mark := range row {
			if mark == '#' {
				p.Stack.Rows[len(rows)-1-i] |= 1 << x
			}
		}
	}
	p.Piece = piece
}

// do does verbs, and waits for any clear to end.
func do(run *record.Run, verbs ...core.Verb) {
	for _, verb := range verbs {
		run.Apply(core.Action{Verb: verb})
	}
	medaltest.Wait(run, 15)
}

// upright is a long piece above the right column.
var upright = rules.Piece{Kind: rules.I, Facing: rules.East, X: 7, Y: 18}

// clears clears so many lines with each of some pieces in turn. With 0, a piece clears none.
func clears(lines ...int) func(*record.Run) {
	return func(run *record.Run) {
		for _, n := range lines {
			arrange(run, upright, append(slices.Repeat([]string{"#########."}, n), ".#########")...)
			do(run, rules.Drop)
		}
	}
}

// digsOut drops long pieces into a well of 16 rows.
func digsOut(pieces int) func(*record.Run) {
	return func(run *record.Run) {
		arrange(run, upright, append(slices.Repeat([]string{"#########."}, 16), ".#########")...)
		for range pieces {
			run.State.(*rules.State).Player(0).Piece = upright
			do(run, rules.Drop)
		}
	}
}

// places puts pieces on an empty field. One of them is moved there and back, unless fumbled is 0.
func places(pieces, fumbled int) func(*record.Run) {
	return func(run *record.Run) {
		for i := 1; i <= pieces; i++ {
			arrange(run, rules.Spawn(rules.O))
			if i == fumbled {
				do(run, rules.Left, rules.Right)
			}
			do(run, rules.Drop)
		}
	}
}

// sprints finishes a sprint after some seconds.
func sprints(seconds int) func(*record.Run) {
	return func(run *record.Run) {
		medaltest.Wait(run, 2*core.Second)
		run.State.(*rules.State).Time = seconds * core.Second
		clears(slices.Repeat([]int{4}, 10)...)(run)
	}
}

// duels ends both rounds of a match by dropping one seat's pieces.
func duels(loser uint8) func(*record.Run) {
	return func(run *record.Run) {
		for !run.Over() {
			run.Apply(core.Action{Verb: rules.Drop, Seat: loser})
			run.Tick()
		}
	}
}

func TestMedals(t *testing.T) {
	game := blocks.Game()
	mode := func(m rules.Mode) core.Setup { return core.Setup{Mode: string(m)} }
	slot := []string{"####......", "###...####", "####.#####"}
	medaltest.Check(t, game, []medaltest.Play{
		{Name: "a four", Do: clears(4), Earns: "four", Misses: "held-four perfect spin"},
		{Name: "three triples", Do: clears(3, 3, 3, 0, 3), Misses: "four combo back-to-back"},
		{Name: "seven clears", Do: clears(4, 4, 4, 1, 4, 1, 1), Earns: "combo", Misses: "long-combo back-to-back"},
		{Name: "eight clears", Do: clears(1, 1, 1, 1, 1, 1, 1, 1), Earns: "long-combo"},
		{Name: "fours with pauses", Do: clears(4, 0, 4, 0, 4, 0, 4), Earns: "back-to-back", Misses: "combo"},
		{Name: "a four from the hold", Earns: "held-four", Do: func(run *record.Run) {
			do(run, rules.Hold)
			clears(4)(run)
		}},
		{Name: "a perfect clear", Earns: "perfect", Do: func(run *record.Run) {
			arrange(run, upright, slices.Repeat([]string{"#########."}, 4)...)
			do(run, rules.Drop)
		}},
		{Name: "a T that is turned into a slot", Earns: "spin spin-double", Misses: "spin-triple", Do: func(run *record.Run) {
			arrange(run, rules.Piece{Kind: rules.T, Facing: rules.East, X: 3}, slot...)
			do(run, rules.TurnRight, rules.Drop)
		}},
		{Name: "a T that is only there", Misses: "spin spin-double", Do: func(run *record.Run) {
			arrange(run, rules.Piece{Kind: rules.T, Facing: rules.South, X: 3}, slot...)
			do(run, rules.Drop)
		}},
		{Name: "a T that is kicked down", Earns: "spin-triple", Do: func(run *record.Run) {
			arrange(run, rules.Piece{Kind: rules.T, X: 1, Y: 2}, "##........", "#.........", "#.########", "#..#######", "#.########")
			do(run, rules.TurnRight, rules.Drop)
		}},
		{Name: "dug down to five rows", Do: digsOut(3), Misses: "rescue"},
		{Name: "dug down to one", Do: digsOut(4), Earns: "rescue"},
		{Name: "fifty clean pieces", Do: places(50, 0), Earns: "finesse"},
		{Name: "a fumble", Do: places(70, 30), Misses: "finesse"},
		{Name: "a sprint of 50 s", Setup: mode(rules.Sprint), Do: sprints(50), Earns: "sprint quick-sprint fast-sprint"},
		{Name: "a sprint of 60 s", Setup: mode(rules.Sprint), Do: sprints(60), Earns: "quick-sprint", Misses: "fast-sprint"},
		{Name: "a sprint of 120 s", Setup: mode(rules.Sprint), Do: sprints(120), Earns: "sprint", Misses: "quick-sprint"},
		{Name: "148 lines", Do: clears(slices.Repeat([]int{4}, 37)...), Misses: "marathon sprint ultra"},
		{Name: "150 lines", Do: clears(slices.Repeat([]int{3}, 50)...), Earns: "marathon"},
		{Name: "a whole ultra", Setup: mode(rules.Ultra), Do: medaltest.Bot(game, core.Expert, 130), Earns: "ultra"},
		{Name: "a short ultra", Setup: mode(rules.Ultra), Do: medaltest.Bot(game, core.Expert, 10), Misses: "ultra"},
		{Name: "a whole dig", Setup: mode(rules.Dig), Do: medaltest.Bot(game, core.Expert, 300), Earns: "dig"},
		{Name: "a lost dig", Setup: mode(rules.Dig), Do: duels(0), Misses: "dig"},
		{Name: "a won match", Setup: mode(rules.Versus), Do: duels(1), Earns: "versus"},
		{Name: "a lost match", Setup: mode(rules.Versus), Do: duels(0), Misses: "versus"},
		{Name: "a rival who resigns", Setup: mode(rules.Versus), Misses: "versus", Do: func(run *record.Run) {
			run.Apply(core.Action{Verb: rules.Resign, Seat: 1})
		}},
	})
}
