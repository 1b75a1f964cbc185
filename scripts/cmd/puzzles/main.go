// Command puzzles makes the boards of the stars puzzles, the same ones every time:
//
//	go run ./scripts/cmd/puzzles > puzzles.txt && mv puzzles.txt games/stars/rules
//
// For each place in the order it colours an outline at random, until the odds of clearing the
// board by chance suit that place, and no thoughtless way of playing clears it.
package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/exact"
	"github.com/runecade/runecade/games/stars/rules"
)

// The odds fall by one factor from each puzzle to the next.
const easiestOdds, hardestOdds = 0.75, 0.0002

// lessons is how many puzzles come first that a lucky habit may clear.
const lessons = 3

// stage is a stretch of the order. An outline gives the height of each column.
type stage struct {
	colors, leastPar int
	outlines         string
}

var stages = []stage{
	{2, 3, "2332 333 13331"},
	{3, 4, "3333 23432 444 33333 4334 12344"},
	{3, 5, "4444 34543 44444 53335 234432 5555 123455 44244 135531"},
	{4, 6, "55555 345543 444444 553355 1357531 65432 5353535 46664 3333333"},
	{4, 8, "555555 2466642 66666 654456 4444444 234567 664466 3456543 57775"},
	{4, 9, "666666 5555555 24688642 7654567 467764 44444444 6646466 775577"},
	{5, 10, "666666 4567654 5555555 77777 8642468 23456788 6666666 3578753"},
	{5, 12, "6666666 777777 55555555 3688863 7755577 4677764 8754578 5677765"},
}

type candidate struct {
	rules.Problem
	odds float64
}

func main() {
	var chosen []candidate
	for _, st := range stages {
		for outline := range strings.FieldsSeq(st.outlines) {
			chosen = append(chosen, st.choose(outline, len(chosen)))
		}
	}
	slices.SortStableFunc(chosen, func(a, b candidate) int { return cmp.Compare(b.odds, a.odds) })
	for _, c := range chosen {
		fmt.Print(c.String())
	}
}

func (st stage) choose(outline string, place int) candidate {
	random := core.NewRand(uint64(place), 0)
	wanted := easiestOdds * math.Pow(hardestOdds/easiestOdds, float64(place)/(rules.PuzzleCount-1))
	for tolerance := 1.1; ; tolerance += 0.001 {
		board := st.paint(&random, outline)
		odds, whole := exact.Odds(&board)
		if !whole || odds > wanted*tolerance || odds < wanted/tolerance || odds == 1 || place >= lessons && fallsToHabit(board) {
			continue
		}
		if line, _ := exact.Shortest(context.Background(), &board); len(line) >= st.leastPar {
			return candidate{rules.Problem{Board: board, Par: len(line)}, odds}
		}
	}
}

// paint fills an outline with about equal numbers of each colour.
func (st stage) paint(random *core.Rand, outline string) rules.Board {
	heights := []byte(outline)
	var text []byte
	var places []int
	for y := slices.Max(heights); y > '0'; y-- {
		for _, height := range heights {
			if height >= y {
				places = append(places, len(text))
			}
			text = append(text, '.')
		}
		text = append(text, '\n')
	}
	core.Shuffle(random, places)
	for i, place := range places {
		text[place] = byte('1' + i%st.colors)
	}
	board, _ := rules.ParseBoard(string(text), true) // the text is canonical
	return board
}

// fallsToHabit reports whether a board is cleared by always popping the largest group, the
// smallest, the first or the last, whichever way ties go.
func fallsToHabit(board rules.Board) bool {
	for _, liking := range []int{1, -1, 0} {
		for _, fromEnd := range []bool{false, true} {
			if clears(rules.Puzzle{Board: board, Closing: true}, liking, fromEnd) {
				return true
			}
		}
	}
	return false
}

// clears plays a puzzle with a liking for large groups, which may be negative or 0.
func clears(puzzle rules.Puzzle, liking int, fromEnd bool) bool {
	appeal := func(p rules.Point) int {
		group := puzzle.Board.Group(p)
		return liking * group.Len()
	}
	for puzzle.Board.HasMove() {
		moves := puzzle.Board.Moves()
		if fromEnd {
			slices.Reverse(moves)
		}
		puzzle.Pop(slices.MaxFunc(moves, func(p, q rules.Point) int { return appeal(p) - appeal(q) }))
	}
	return puzzle.Board.Left() == 0
}
