package medals_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/medal/medaltest"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/games/stars"
	"github.com/runecade/runecade/games/stars/rules"
)

var digits = strings.NewReplacer("R", "1", "G", "2", "B", "3")

// board returns a set-up on a board that is drawn from its top row down.
func board(mode string, rows ...string) core.Setup {
	return core.Setup{Mode: mode, Map: &core.File{Name: "test", Text: digits.Replace(strings.Join(rows, "\n") + "\n")}}
}

func rows(count int, row string) []string { return slices.Repeat([]string{row}, count) }

// pops pops at the foot of some columns, and then lets the board end if it has no move.
func pops(columns ...int) func(*record.Run) {
	return func(run *record.Run) {
		for _, x := range columns {
			run.Apply(rules.ActionAt(rules.Pop, rules.Point{X: x}))
		}
		medaltest.Wait(run, 20*core.Second)
	}
}

// bombs earns a bomb in the first column, and uses it at a height in the column that is left.
func bombs(y int) func(*record.Run) {
	return func(run *record.Run) {
		pops(0)(run)
		run.Apply(rules.ActionAt(rules.Bomb, rules.Point{Y: y}))
	}
}

// passes ends some boards, each by popping it whole.
func passes(count int) func(*record.Run) {
	return func(run *record.Run) {
		state := run.State.(*rules.State)
		whole := state.Board
		for range count {
			state.Board = whole
			run.Apply(rules.ActionAt(rules.Pop, rules.Point{}))
			run.Apply(core.Action{Verb: rules.Finish})
			run.Apply(core.Action{Verb: rules.Finish})
		}
	}
}

// solves empties some puzzles, each in so many pops over its par.
func solves(count, overPar int) func(*record.Run) {
	return func(run *record.Run) {
		state := run.State.(*rules.State)
		pair, _ := rules.MapPuzzle(board(rules.Classic, "RRGG"))
		last, _ := rules.MapPuzzle(board(rules.Classic, "RR"))
		for range count {
			for left := state.Par() + overPar; left > 0; left-- {
				state.Board = pair.Board
				if left == 1 {
					state.Board = last.Board
				}
				run.Apply(rules.ActionAt(rules.Pop, rules.Point{}))
			}
			medaltest.Wait(run, 10*core.Second)
		}
	}
}

func TestMedals(t *testing.T) {
	stripes, stuck := rows(4, "RGRGRG"), []string{"RRRRG", "RRRRB", "RRRRG"}
	puzzles := core.Setup{Mode: rules.Puzzles}
	easier := func(option, value string) core.Setup {
		setup := board(rules.Classic, rows(5, "RRRR")...)
		setup.Options = map[string]string{option: value}
		return setup
	}
	medaltest.Check(t, stars.Game(), []medaltest.Play{
		{Name: "nine", Setup: board(rules.Classic, rows(3, "RRR")...), Do: pops(0), Earns: "tidy clear", Misses: "group finale samegame-clear"},
		{Name: "eighteen", Setup: board(rules.Classic, rows(3, "RRRRRRG")...), Do: pops(0, 6), Earns: "group whole-color", Misses: "big-group finale classic"},
		{Name: "all but a stray", Setup: board(rules.Classic, "RRRRRRRRRRGR", "RRRRRRRRRRBG"), Do: pops(0), Earns: "big-group finale tidy", Misses: "whole-color clear"},
		{Name: "twenty-seven", Setup: board(rules.Classic, rows(3, "RRRRRRRRR")...), Do: pops(0), Earns: "classic"},
		{Name: "three puzzles over par", Setup: puzzles, Do: solves(3, 1), Misses: "par clear"},
		{Name: "24 puzzles at par", Setup: puzzles, Do: solves(24, 0), Earns: "par", Misses: "long-par"},
		{Name: "25 puzzles at par", Setup: puzzles, Do: solves(25, 0), Earns: "long-par"},
		{Name: "another size", Setup: easier(rules.SizeOption, "6x6"), Do: pops(0), Earns: "group", Misses: "clear"},
		{Name: "a clearable board", Setup: easier(rules.ClearableOption, "on"), Do: pops(0), Earns: "group", Misses: "clear"},
		{Name: "four colours", Setup: easier(rules.ColorsOption, "4"), Do: pops(0), Earns: "group", Misses: "big-group clear"},
		{Name: "four groups of four", Setup: board(rules.Classic, stripes...), Do: pops(0, 1, 2, 3), Misses: "streak tidy"},
		{Name: "five groups of four", Setup: board(rules.Classic, stripes...), Do: pops(0, 1, 2, 3, 4), Earns: "streak"},
		{Name: "ten left", Setup: board(rules.Classic, "RGBGBG", "RBGBGB"), Do: pops(0), Misses: "tidy"},
		{Name: "a bomb between two", Setup: board(rules.Levels, stuck...), Do: bombs(1), Earns: "unstuck", Misses: "shuffle"},
		{Name: "a bomb on top", Setup: board(rules.Levels, stuck...), Do: bombs(2), Misses: "unstuck"},
		{Name: "two levels", Setup: board(rules.Levels, rows(5, "RRRRRRRR")...), Do: passes(2), Earns: "shuffle", Misses: "levels timed"},
		{Name: "seven levels", Setup: board(rules.Levels, rows(5, "RRRRRRRR")...), Do: passes(7), Earns: "levels", Misses: "far-levels huge-group"},
		{Name: "eight levels", Setup: board(rules.Levels, rows(5, "RRRRRRRR")...), Do: passes(8), Earns: "far-levels"},
		{Name: "one timed board", Setup: board(rules.Timed, "RR"), Do: passes(1), Misses: "timed"},
		{Name: "two timed boards", Setup: board(rules.Timed, "RR"), Do: passes(2), Earns: "timed"},
		{Name: "a cleared SameGame", Setup: board(rules.SameGame, rows(5, "RRRRRRRR")...), Do: pops(0), Earns: "samegame huge-group samegame-clear"},
		{
			Name: "a SameGame that ends in a penalty", Do: pops(0), Misses: "samegame huge-group samegame-clear",
			Setup: board(rules.SameGame, "GBGBGBGBGBGBG", "BGBGBGBGBGBGB", "RRRRRRRRRRRRR", "RRRRRRRRRRRRR", "RRRRRRRRRRRRR"),
		},
	})
}
