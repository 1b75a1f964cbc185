// Package bot plays the maze with a player's four actions, and knows only what
// the study mode shows.
//
// On each new tile it works out how soon a ghost could be anywhere nearby. It then
// explores each way out, over the tiles that it would reach first, and takes the
// way with the nearest prize among those that leave room to escape.
//
// Below an expert's skill it goes by where it last saw the ghosts, looks less far, overlooks
// a ghost now and then, and misses turns.
package bot

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

// Distances, in tiles.
const (
	horizon        = 40 // how far ahead it looks
	escapeRoom     = 16 // a way that stays safe for this long is no trap
	safetyMargin   = 1  // the lead that it keeps over any ghost
	ghostBonus     = 10 // a scared ghost is chosen over a dot that is this much nearer
	fruitBonus     = 8
	noPrize        = 2 * horizon // more than any prize in sight costs
	reversePenalty = 4           // how much nearer a prize must be to turn back for it
)

// sightOf is how far from a ghost it sees danger, in tiles.
var sightOf = [...]int{core.Novice: 6, core.Average: 10, core.Expert: horizon}

type bot struct {
	state *rules.State
	hands
	sight int
	// seen has the dangerous ghosts, as they were at its last glance.
	seen     []visit
	glanceIn int

	threat, reachable, food search
}

// New returns a player for a state.
func New(state *rules.State, skill core.Skill) core.Bot {
	return &bot{state: state, hands: hands{human: core.NewHuman(skill, state.Seed, 0)}, sight: sightOf[skill]}
}

// Play implements [core.Bot].
func (b *bot) Play(act func(core.Action)) {
	s := b.state
	if s.Phase != rules.Playing {
		b.wait, b.glanceIn = 0, 0
		return
	}
	b.glance()
	if b.due(&s.Hero) {
		b.press(&s.Hero, b.choose(), act)
	}
}

// glance notes where the dangerous ghosts are, as often as its reaction time allows.
func (b *bot) glance() {
	b.glanceIn--
	if b.glanceIn > 0 {
		return
	}
	b.glanceIn = b.human.Reaction()
	b.seen = b.seen[:0]
	for i := range b.state.Ghosts {
		g := &b.state.Ghosts[i]
		if g.Phase != rules.Waiting && g.Phase != rules.Eyes && !b.edible(g, 0) && !b.human.Errs() {
			b.seen = append(b.seen, visit{g.Tile(), g.Dir, 0})
		}
	}
}

func (b *bot) choose() mazes.Dir {
	s := b.state
	b.mapThreats()
	b.food.reset(s.Board.Maze)
	return bestExit(s.Board.Maze, &s.Hero, b.rate)
}

// bestExit returns the way from the hero's tile with the most room, and then the least cost.
func bestExit(m *mazes.Maze, hero *rules.Hero, rate func(mazes.Dir) rating) mazes.Dir {
	best, bestRating := hero.Dir, rating{room: -1}
	for d := range mazes.Dirs {
		if !m.Open(hero.Tile(), d) {
			continue
		}
		w := rate(d)
		if d == hero.Dir.Back() {
			w.cost += reversePenalty
		}
		if w.room > bestRating.room || w.room == bestRating.room && w.cost < bestRating.cost {
			best, bestRating = d, w
		}
	}
	return best
}

// mapThreats finds how soon a dangerous ghost could be on each tile.
func (b *bot) mapThreats() {
	s := b.state
	b.threat.reset(s.Board.Maze)
	for _, ghost := range b.seen {
		b.threat.add(ghost)
	}
	b.threat.expand(func(v visit) bool {
		return s.Board.At(v.tile).Ground != mazes.Wall && v.steps <= b.sight
	})
}

// stepsToFood returns how far the nearest dot is, ghosts or no ghosts. It searches the
// whole maze, so it does so only when asked, and once for each choice.
func (b *bot) stepsToFood(tile mazes.Point) int {
	board := b.state.Board
	if len(b.food.queue) > 0 {
		return b.food.steps(tile)
	}
	for i, food := range b.state.Food {
		if food != mazes.Nothing {
			b.food.add(visit{board.Point(i), anyHeading, 0})
		}
	}
	b.food.expand(func(v visit) bool { return board.At(v.tile).Ground == mazes.Floor })
	return b.food.steps(tile)
}

// edible reports whether a ghost will still be scared after some steps.
func (b *bot) edible(g *rules.Ghost, steps int) bool {
	const spareSteps = 4
	return g.Scared && b.state.FrightLeft > (steps+spareSteps)*rules.TileSize
}

// rating says what lies along one exit from the hero's tile.
type rating struct {
	room int // safe steps, up to escapeRoom
	cost int // steps to the best prize, less its bonus
}

// cornered rates a way that is not safe. The one furthest from a ghost is best, even if it is back.
func cornered(stepsToGhost int) rating { return rating{cost: -stepsToGhost * (reversePenalty + 1)} }

func (b *bot) rate(d mazes.Dir) rating {
	s := b.state
	first := visit{s.Board.Next(b.tile, d), d, 1}
	w := rating{cost: noPrize}
	cutOff := false
	// safe reports whether the hero can get to a tile, and if so rates it in w.
	safe := func(v visit) bool {
		if s.Board.At(v.tile).Ground != mazes.Floor || v.steps > horizon || v.tile == b.tile {
			return false
		}
		if v.steps+safetyMargin > b.threat.steps(v.tile) {
			cutOff = true // a ghost could be there first
			return false
		}
		w.room = max(w.room, min(v.steps, escapeRoom))
		if s.Food[s.Board.Index(v.tile)] == mazes.Energizer && s.Tuning.Fright > 0 {
			w.room = escapeRoom
		}
		if bonus, ok := b.prize(v); ok {
			w.cost = min(w.cost, v.steps-bonus)
		}
		return true
	}
	b.reachable.reset(s.Board.Maze)
	if !safe(first) {
		return cornered(b.threat.steps(first.tile))
	}
	b.reachable.add(first)
	b.reachable.expand(safe)
	if !cutOff && 2*w.room+safetyMargin < b.threat.steps(b.tile) {
		w.room = escapeRoom // a dead end is no trap if there is time to come out of it
	}
	if w.cost == noPrize {
		w.cost += b.stepsToFood(first.tile)
	}
	return w
}

// prize reports whether a visit wins anything, and how many steps that is worth.
func (b *bot) prize(v visit) (bonus int, ok bool) {
	s := b.state
	for i := range s.Ghosts {
		if g := &s.Ghosts[i]; g.Tile() == v.tile && b.edible(g, v.steps) {
			return ghostBonus, true
		}
	}
	if v.tile == s.Board.Fruit && s.FruitLeft > v.steps*rules.TileSize {
		return fruitBonus, true
	}
	return 0, s.Food[s.Board.Index(v.tile)] != mazes.Nothing
}
