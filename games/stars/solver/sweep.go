package solver

import "math/bits"

const (
	// firstColumns are in play on a full board.
	firstColumns = 4
	// Another column comes into play each time that this percentage of a
	// column's stars has been popped.
	columnPace = 80
	// More come into play at once if there are fewer links than this to choose from,
	// not counting those of the main colour.
	fewestLinks = 4
	// sweepWork is the work of a sweep with the networks, for each unit of width and
	// each star on the board.
	sweepWork = 20
)

// columnsInPlay returns the columns whose moves are tried in the position that
// is in b.grid, from the first to one past the last.
//
// Pops that are far apart can be played in any order. A beam that may play
// anywhere spends its width on mixtures of the same few choices, and tries only a
// few in each place. So the search sweeps across the board: it starts with a few
// columns at one side, and takes in more as the stars go.
func (b *Beam) columnsInPlay(n *node) (from, to int) {
	g, stars := &b.grid, n.counts.Total()
	from, to = margin, g.width
	if b.strategy.networks == nil || b.sums.phase == spent || stars <= exactStars {
		return from, to
	}
	b.pruned = true
	for g.columns[to-1] == (column{}) {
		to--
	}
	height := b.area / b.stride
	wanted := firstColumns + (b.area-stars)*100/(height*columnPace)
	main := solid(b.strategy.main)
	taken, links := 0, 0
	for taken < to-from && (taken < wanted || links < fewestLinks) {
		x := from + taken
		if b.strategy.fromRight {
			x = to - 1 - taken
		}
		links += bits.OnesCount32((g.up[x] | g.right[x]) &^ g.columns[x].equalRows(main))
		taken++
	}
	if b.strategy.fromRight {
		return to - taken, to
	}
	return from, from + taken
}
