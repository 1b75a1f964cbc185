package solver

import (
	"math/bits"

	"github.com/runecade/runecade/games/stars/rules"
)

// unit is a point, in the finer measure of ranks.
const unit = 10

// weights say what is promising in a position. The big scores come from saving
// one colour, the main one, for a single huge pop.
type weights struct {
	// A colour counts for this percentage of its worth as one group.
	mainShare, otherShare int
	// These are costs, in units. A lone star is a group too.
	group, mainGroup, lone, mainLone int
}

// W is temporary.
var W = [3][6]int{{86, 65, 350, 200, 12, 16}, {80, 70, 2150, 800, 70, 120}, {90, 26, 730, 240, 80, 100}}

func weightsFor(scoring rules.Scoring) weights {
	w := W[scoring]
	return weights{w[0], w[1], w[2], w[3], w[4], w[5]}
}

// judge ranks positions by the score that they seem to be heading for.
type judge struct {
	weights
	scoring   rules.Scoring
	mainColor rules.Color
	main      column
}

func newJudge(scoring rules.Scoring, main rules.Color) judge {
	return judge{weightsFor(scoring), scoring, main, solid(main)}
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
	count := bits.OnesCount32
	left := columns[0].alike(columns[1])
	for x := 1; x < len(columns)-1; x++ {
		c := columns[x]
		stars, main := c.stars(), c.alike(j.main)
		up, right := stars&c.alike(c.lowered()), stars&c.alike(columns[x+1])
		runs, joins := stars&^up, right&^(up&(right>>1))
		lone := runs &^ (up<<1 | left | right)
		s.cost += j.group*(count(runs)-count(joins)) + j.mainGroup*(count(runs&main)-count(joins&main)) +
			j.lone*count(lone) + j.mainLone*count(lone&main)
		s.links += count(up | right)
		left = right
	}
	return s
}

// promise returns what n stars of a colour may yet bring, in units.
func (j *judge) promise(color rules.Color, n int) int {
	share := j.otherShare
	if color == j.mainColor {
		share = j.mainShare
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
