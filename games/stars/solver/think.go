package solver

import (
	"cmp"
	"context"
	"slices"

	"github.com/runecade/runecade/games/stars/rules"
)

const (
	// checkWork is how much is done between looks at a context: under 1 ms.
	checkWork = 4_000
	// thinkBytes bounds the memory of Think, which many players may run at once.
	thinkBytes = 2 << 20
	// thinkColors is how many main colours Think tries.
	thinkColors = 3
)

// Commonest returns the colours that may be worth saving up, from the most stars
// to the fewest. There is always one.
func Commonest(puzzle *rules.Puzzle) []rules.Color {
	counts := puzzle.Board.Counts()
	colors := make([]rules.Color, rules.MaxColors)
	for i := range colors {
		colors[i] = rules.Color(i + 1)
	}
	slices.SortStableFunc(colors, func(a, b rules.Color) int { return cmp.Compare(counts[b], counts[a]) })
	most := counts[colors[0]]
	return slices.DeleteFunc(colors, func(c rules.Color) bool { return 5*counts[c] < 4*most })
}

// WidthFor returns the width of a beam that ranks about work positions, in
// modest memory.
func WidthFor(puzzle *rules.Puzzle, work int) int {
	return min(max(work/workPerWidth(puzzle), 1), widthForMemory(puzzle, thinkBytes))
}

// workPerWidth estimates the work for each unit of a beam's width. Both the moves in a
// position and the moves in a game grow with the stars.
func workPerWidth(puzzle *rules.Puzzle) int {
	stars := puzzle.Board.Left()
	return stars*stars/30 + stars + 1
}

// widthForMemory returns the width of the widest beam that fits in some memory.
func widthForMemory(puzzle *rules.Puzzle, bytes int) int {
	const columnBytes, nodeBytes, stepBytes, listBytes = 16, 24, 8, 80
	layers := puzzle.Board.Left() / 2
	position := puzzle.Board.W*columnBytes + nodeBytes
	perWidth := 2*position + layers*stepBytes + listBytes
	return max(bytes/perWidth, 1)
}

// run finishes a search, and reports false if ctx ends first.
func (b *Beam) run(ctx context.Context) bool {
	for ctx.Err() == nil {
		if b.Advance(checkWork) {
			return true
		}
	}
	return false
}

// Quick returns a fair line at once, by always playing the move that ranks best.
func Quick(puzzle *rules.Puzzle) Line {
	var beam Beam
	beam.Start(puzzle, Commonest(puzzle)[0], 1)
	beam.run(context.Background())
	return beam.best
}

// Think returns the best line that it finds by ranking about work positions,
// the same every time. It reports false if ctx ends first.
func Think(ctx context.Context, puzzle *rules.Puzzle, work int) (Line, bool) {
	var beam Beam
	var best Line
	// Half of the work finds the colour to save up, and half goes on that colour.
	colors := Commonest(puzzle)
	colors = colors[:min(len(colors), thinkColors)]
	var chosen rules.Color
	try := func(main rules.Color, work int) bool {
		beam.Start(puzzle, main, WidthFor(puzzle, work))
		if !beam.run(ctx) {
			return false
		}
		if chosen == rules.None || beam.best.Score > best.Score {
			best, chosen = beam.best, main
		}
		return true
	}
	for _, main := range colors {
		if !try(main, work/2/len(colors)) {
			return Line{}, false
		}
	}
	ok := try(chosen, work/2)
	return best, ok
}
