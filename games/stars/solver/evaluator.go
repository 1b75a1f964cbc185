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
	anyStar    // evens out positions that have popped more stars or fewer
	// These two are weighed by the chances that the networks give.
	strandedStar // a star that will be left at the end
	missedStar   // one that will miss the big pop, as a percentage of what it would add
	// noise is the most that chance adds to a rank, before Beam.Salt multiplies it.
	noise

	featureCount
)

type weights [featureCount]int

// schedule has the weights for a full board and for an empty one.
type schedule struct{ full, empty weights }

// tuning has the weights for each scoring, without the networks. All weights were
// found by changing them at random, and keeping what scored better on random boards.
var tuning = [...]schedule{
	rules.Squares: {
		full: weights{mainShare: 89, otherShare: 73, anyGroup: 285, mainGroup: 170, nearMiss: -30, noise: 285},
		empty: weights{
			mainShare: 82, otherShare: 66, anyGroup: 400, mainGroup: 215,
			anyLone: 8, mainLone: 16, heightStep: 6, noise: 400,
		},
	},
	rules.Bonus: {
		full: weights{
			mainShare: 89, otherShare: 62, anyGroup: 2050, mainGroup: 550,
			anyLone: 35, mainLone: -70, nearMiss: -170, heightStep: -35, noise: 2050,
		},
		empty: weights{
			mainShare: 77, otherShare: 79, anyGroup: 2330, mainGroup: 915,
			anyLone: 80, mainLone: 230, nearMiss: -25, heightStep: 95, noise: 2330,
		},
	},
	rules.Penalty: {
		full: weights{mainShare: 95, otherShare: 28, anyGroup: 524, mainGroup: 128, anyLone: 97, nearMiss: -64, noise: 524},
		empty: weights{
			mainShare: 82, otherShare: 41, anyGroup: 893, mainGroup: 324,
			anyLone: 146, mainLone: 187, heightStep: 97, noise: 893,
		},
	},
}

// networkTuning has the weights for each phase of a search with the networks.
var networkTuning = [phaseCount]schedule{
	saving: {
		full: weights{
			mainShare: 125, otherShare: 18, anyGroup: 170, mainGroup: 250, anyLone: 50, nearMiss: -15, heightStep: 45,
			anyStar: -80, strandedStar: 1700, missedStar: 65, noise: 300,
		},
		empty: weights{
			mainShare: 125, otherShare: 18, anyGroup: 170, mainGroup: 250, anyLone: 50, nearMiss: -15, heightStep: 45,
			anyStar: -10, strandedStar: 900, missedStar: 85, noise: 300,
		},
	},
	spent: {
		full:  weights{mainShare: 40, otherShare: 20, anyGroup: 380, strandedStar: 1200},
		empty: weights{mainShare: 40, otherShare: 20, anyGroup: 380, strandedStar: 1200},
	},
}

// evaluator ranks the positions of one phase by the score that they seem to be
// heading for.
type evaluator struct {
	schedule  *schedule
	weights   weights
	scoring   rules.Scoring
	mainColor rules.Color
	main      column
	// mainWorth is what one more star would add to the big pop, in units.
	mainWorth  int
	forecaster forecaster
}

// start readies the evaluator for a search of some width.
func (e *evaluator) start(puzzle *rules.Puzzle, s strategy, p phase, width int) {
	e.scoring, e.mainColor, e.main = puzzle.Scoring, s.main, solid(s.main)
	count := int(puzzle.Board.Counts()[s.main])
	e.mainWorth = unit * (e.scoring.Pop(count+1) - e.scoring.Pop(count))
	e.schedule = &tuning[e.scoring]
	if s.networks != nil {
		e.schedule = &networkTuning[p]
		e.forecaster.reset(s.networks, s.main, p, width)
	}
}

// setWeights sets the weights for a board that is so many percent full.
func (e *evaluator) setWeights(percent int) {
	for i := range e.weights {
		e.weights[i] = (e.schedule.full[i]*percent + e.schedule.empty[i]*(100-percent)) / 100
	}
	e.weights[missedStar] = e.weights[missedStar] * e.mainWorth / 100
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
	if w[strandedStar] != 0 {
		s.cost += e.forecaster.cost(columns, w)
	}
	return s
}

// countTwo counts the rows of two masks for the price of one.
func countTwo(a, b uint32) int { return bits.OnesCount64(uint64(a) | uint64(b)<<32) }

// countDifference returns how many more rows a has than b.
func countDifference(a, b uint32) int { return countTwo(a, ^b) - 32 }

// potentialOf returns what all the stars may still score, in units.
func (e *evaluator) potentialOf(counts *rules.Counts) int {
	total := 0
	for color, n := range counts {
		total += e.potential(rules.Color(color), int(n))
	}
	return total
}

// potential returns what n stars of a colour may still score, in units.
func (e *evaluator) potential(color rules.Color, n int) int {
	share := e.weights[otherShare]
	if color == e.mainColor {
		share = e.weights[mainShare]
	}
	return e.scoring.Pop(n)*share/(100/unit) - n*e.weights[anyStar]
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
