package bot

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/search"
	"github.com/runecade/runecade/games/core"
)

// The strengths of a rival, weakest first.
const (
	Beginner = "beginner"
	Easy     = "easy"
	Normal   = "normal"
	Hard     = "hard"
	Master   = "master"
	Machine  = "machine"
)

// level is how well and how fast a seat is played.
type level struct {
	pieceTicks int // from one drop to the next, on average
	keyTicks   int // between keys
	// limits slow it further, and make it misjudge placements and misdrop pieces.
	limits core.Skill
	// slipOneIn makes it misdrop and misjudge once in so many pieces, whatever its limits; 0 is never.
	slipOneIn int

	foresight int // pieces
	width     int // of the beam
	noHold    bool
	spins     bool // it knows T-spins and combos
}

const allPieces = 1 + rules.Previews

var rivalLevels = map[string]level{
	Beginner: {pieceTicks: 56, keyTicks: 7, limits: core.Novice, foresight: 2, width: 6, noHold: true},
	Easy:     {pieceTicks: 110, keyTicks: 14, limits: core.Expert, slipOneIn: 25, foresight: 2, width: 6, noHold: true},
	Normal:   {pieceTicks: 54, keyTicks: 8, limits: core.Expert, slipOneIn: 60, foresight: 2, width: 4},
	Hard:     {pieceTicks: 30, keyTicks: 4, limits: core.Expert, slipOneIn: 200, foresight: 4, width: 10, spins: true},
	Master:   {pieceTicks: 20, keyTicks: 2, limits: core.Expert, foresight: allPieces, width: 32, spins: true},
	Machine:  {pieceTicks: 10, keyTicks: 1, limits: core.Expert, foresight: allPieces, width: 64, spins: true},
}

var skillLevels = [...]level{
	core.Novice:  {pieceTicks: 32, keyTicks: 5, limits: core.Novice, foresight: 2, width: 6, noHold: true},
	core.Average: {pieceTicks: 32, keyTicks: 5, limits: core.Average, foresight: 3, width: 6},
	core.Expert:  {pieceTicks: 32, keyTicks: 4, limits: core.Expert, foresight: allPieces, width: 20, spins: true},
}

// levelOf returns the level of a seat. That of a rival in versus is an option of the run.
func levelOf(state *rules.State, seat int, skill core.Skill) level {
	if rival, ok := rivalLevels[state.Rival]; ok && seat > 0 {
		return rival
	}
	return skillLevels[skill]
}

// styleFor returns what to play for, as things stand.
func (l level) styleFor(state *rules.State, p *search.Position) search.Style {
	switch {
	case p.Instant:
		return search.Steady()
	case p.Garbage > 0 && (state.Mode == rules.Dig || state.Mode == rules.Survival):
		style := search.Dig()
		style.DropsOnly = !l.spins
		return style
	case l.spins && state.Mode != rules.Sprint && state.Mode != rules.Survival:
		return search.Attack()
	}
	return search.Steady()
}
