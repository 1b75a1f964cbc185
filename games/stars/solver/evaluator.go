package solver

import (
	"math/bits"

	"github.com/runecade/runecade/games/stars/rules"
)

// unit is what one point of score is worth in a rank.
const unit = 10

// The features of a position. The big scores come from saving up one colour, the
// main one, for a single huge pop.
const (
	// A colour counts for a percentage of its worth as one group.
	mainShare = iota
	otherShare
	// The rest cost so many units each.
	anyGroup // a lone star is a group too
	mainGroup
	anyLone
	mainLone
	nearMiss   // two stars that one fall could join
	heightStep // a row of difference in height between two columns

	featureCount
)

type weights [featureCount]int

// tuning has the weights for a full board and for an empty one. They were found
// by changing them at random, and keeping what scored better on random boards.
var tuning = [...]struct{ full, empty weights }{
	rules.Squares: {weights{89, 73, 285, 170, 0, 0, -30, 0}, weights{82, 66, 400, 215, 8, 16, 0, 6}},
	rules.Bonus:   {weights{89, 62, 2050, 550, 35, -70, -170, -35}, weights{77, 79, 2330, 915, 80, 230, -25, 95}},
	rules.Penalty: {weights{95, 28, 524, 128, 97, 0, -64, 0}, weights{82, 41, 893, 324, 146, 187, 0, 97}},
}

// evaluator ranks positions by the score that they seem to be heading for.
type evaluator struct {
	weights   weights
	scoring   rules.Scoring
	mainColor rules.Color
	main      column
}

// setWeights sets the weights for a board that is so many percent full.
func (e *evaluator) setWeights(percent int) {
	ends := &tuning[e.scoring]
	for i := range e.weights {
		e.weights[i] = (ends.full[i]*percent + ends.empty[i]*(100-percent)) / 100
	}
}

// shape is a sum over columns, so a pop changes only the part around it.
type shape struct {
	cost  int
	links int // not zero if there is a move
}

func (s shape) plus(o shape) shape  { return shape{s.cost + o.cost, s.links + o.links} }
func (s shape) minus(o shape) shape { return shape{s.cost - o.cost, s.links - o.links} }

// shapeOf measures all of a run of columns but the two at its ends. Groups are
// counted with no flood fill, by Euler's formula: upright runs, less the joins
// between them. That is exact unless a group has a hole.
func (e *evaluator) shapeOf(columns []column) shape {
	var s shape
	w := &e.weights
	left := columns[0].equalRows(columns[1])
	for x := 1; x < len(columns)-1; x++ {
		c, next := columns[x], columns[x+1]
		stars := c.stars()
		main := c.equalRows(e.main)
		above := c.lowered()
		// Each mask has a bit for each row of this column.
		up := stars & c.equalRows(above)      // the star above has the same colour
		right := stars & c.equalRows(next)    // so has the star to the right
		runs := stars &^ up                   // the top of an upright run
		joins := right &^ (up & (right >> 1)) // one for each run that it joins on the right
		lone := runs &^ (up<<1 | left | right)
		// Near misses lie on a diagonal, or are split by one star.
		rising := stars&c.equalRows(next.lowered())&^right | runs&c.equalRows(above.lowered())
		falling := (stars &^ right) >> 1 & above.equalRows(next)
		s.cost += w[anyGroup]*countDifference(runs, joins) +
			w[mainGroup]*countDifference(runs&main, joins&main) +
			w[anyLone]*bits.OnesCount32(lone) +
			w[mainLone]*bits.OnesCount32(lone&main) +
			w[nearMiss]*countTwo(rising, falling) +
			w[heightStep]*bits.OnesCount32(stars^next.stars())
		s.links += int(min(up|right, 1))
		left = right
	}
	return s
}

// countTwo counts the rows of two masks for the price of one.
func countTwo(a, b uint32) int { return bits.OnesCount64(uint64(a) | uint64(b)<<32) }

// countDifference returns how many more rows a has than b.
func countDifference(a, b uint32) int { return countTwo(a, ^b) - 32 }

// potential returns what n stars of a colour may still score, in units.
func (e *evaluator) potential(color rules.Color, n int) int {
	share := e.weights[otherShare]
	if color == e.mainColor {
		share = e.weights[mainShare]
	}
	return e.scoring.Pop(n) * share / (100 / unit)
}

// bestEnd returns the end bonus, in units, if everything goes but the stars
// that are the last of their colour.
func (e *evaluator) bestEnd(counts *rules.Counts) int {
	var stranded rules.Counts
	for color, n := range counts {
		if n == 1 {
			stranded[color] = 1
		}
	}
	return unit * e.scoring.End(&stranded)
}
