package solver

import (
	"math/bits"

	"github.com/runecade/runecade/games/stars/rules"
)

// unit is a point, in the finer measure of ranks.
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
	nearMiss // two stars that one fall could join
	ledge    // a row of difference in height between two columns

	featureCount
)

type weights [featureCount]int

// tuning has the weights for a full board and for an empty one. They were found
// by perturbing them at random, and keeping what paid, on random boards.
var tuning = [...]struct{ full, empty weights }{
	rules.Squares: {weights{89, 73, 285, 170, 0, 0, -30, 0}, weights{82, 66, 400, 215, 8, 16, 0, 6}},
	rules.Bonus:   {weights{89, 62, 2050, 550, 35, -70, -170, -35}, weights{77, 79, 2330, 915, 80, 230, -25, 95}},
	rules.Penalty: {weights{95, 28, 524, 128, 97, 0, -64, 0}, weights{82, 41, 893, 324, 146, 187, 0, 97}},
}

// judge ranks positions by the score that they seem to be heading for.
type judge struct {
	weights   weights
	scoring   rules.Scoring
	mainColor rules.Color
	main      column
}

// weigh sets the weights for a board that is so many percent full.
func (j *judge) weigh(percent int) {
	ends := &tuning[j.scoring]
	for i := range j.weights {
		j.weights[i] = (ends.full[i]*percent + ends.empty[i]*(100-percent)) / 100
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
func (j *judge) shapeOf(columns []column) shape {
	var s shape
	w := &j.weights
	left := columns[0].alike(columns[1])
	for x := 1; x < len(columns)-1; x++ {
		c, next := columns[x], columns[x+1]
		stars, main, above := c.stars(), c.alike(j.main), c.lowered()
		up, right := stars&c.alike(above), stars&c.alike(next)
		runs, joins := stars&^up, right&^(up&(right>>1))
		lone := runs &^ (up<<1 | left | right)
		rising := stars&c.alike(next.lowered())&^right | runs&c.alike(above.lowered())
		falling := (stars &^ right) >> 1 & above.alike(next)
		s.cost += w[anyGroup]*(countTwo(runs, ^joins)-32) + w[mainGroup]*(countTwo(runs&main, ^(joins&main))-32) +
			w[anyLone]*bits.OnesCount32(lone) + w[mainLone]*bits.OnesCount32(lone&main) +
			w[nearMiss]*countTwo(rising, falling) + w[ledge]*bits.OnesCount32(stars^next.stars())
		s.links += int(min(up|right, 1))
		left = right
	}
	return s
}

// countTwo counts the rows of two masks for the price of one.
func countTwo(a, b uint32) int { return bits.OnesCount64(uint64(a) | uint64(b)<<32) }

// promise returns what n stars of a colour may yet bring, in units.
func (j *judge) promise(color rules.Color, n int) int {
	share := j.weights[otherShare]
	if color == j.mainColor {
		share = j.weights[mainShare]
	}
	return j.scoring.Pop(n) * share / (100 / unit)
}

// bestEnd returns the end bonus, in units, if everything goes but the stars
// that are the last of their colour.
func (j *judge) bestEnd(counts *rules.Counts) int {
	var stranded rules.Counts
	for color, n := range counts {
		if n == 1 {
			stranded[color] = 1
		}
	}
	return unit * j.scoring.End(&stranded)
}
