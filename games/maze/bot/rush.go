package bot

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/games/maze/rush"
	"github.com/runecade/runecade/maps/mazes"
)

// Distances, in tiles.
const (
	rushRoom    = 12 // as escapeRoom
	endBonus    = 14 // for the end of a line of dots, since starting in its middle leaves a rest
	prizeBonus  = 20
	hunterBonus = 6
	feastBonus  = 60 // for a scared ghost, or an energizer once the train is long enough
	// wastePenalty is the detour that it takes to leave an energizer for later.
	wastePenalty = 12
)

// greedOf is the length of train for which it goes to an energizer.
var greedOf = [...]int{core.Novice: 4, core.Average: 12, core.Expert: 20}

// rusher plays the rush mode in the way that bot plays the others. It also keeps off the
// tiles that its own train will not have left.
type rusher struct {
	state *rush.State
	hands
	skill core.Skill

	threat, reachable search
	// By tile: the steps until the train has left, and what a visit is worth.
	blockedFor, worth [mazes.CourseW * mazes.CourseH]int
}

// NewRush returns a player for a state of the rush mode.
func NewRush(state *rush.State, skill core.Skill) core.Bot {
	return &rusher{state: state, skill: skill, hands: hands{human: core.NewHuman(skill, state.Seed, 0)}}
}

// Play implements [core.Bot].
func (b *rusher) Play(act func(core.Action)) {
	s := b.state
	if s.Phase == rules.Playing && b.due(&s.Hero) {
		b.press(&s.Hero, b.choose(), act)
	}
}

func (b *rusher) choose() mazes.Dir {
	b.mapThreats()
	b.mapWorth()
	return bestExit(b.state.Maze, &b.state.Hero, b.rate)
}

func (b *rusher) mapThreats() {
	s := b.state
	b.threat.reset(s.Maze)
	for i := range s.Hunters {
		h := &s.Hunters[i]
		edible := h.Scared && s.FrightLeft > rush.WarningTicks/2
		if (h.Hunting() || h.Arriving()) && !edible {
			b.threat.add(visit{h.Tile(), h.Dir, 0})
		}
	}
	b.threat.expand(func(v visit) bool { return s.Maze.At(v.tile).Ground == mazes.Floor && v.steps <= sightOf[b.skill]/2 })

	clear(b.blockedFor[:])
	if s.FrightLeft < rush.WarningTicks/2 {
		s.TrainPath(func(tile mazes.Point, steps int) { b.blockedFor[s.Maze.Index(tile)] = steps + 2*safetyMargin })
	}
}

func (b *rusher) mapWorth() {
	s := b.state
	for i, food := range s.Food {
		switch {
		case food == mazes.Dot && b.skill == core.Expert && b.endsLine(s.Maze.Point(i)):
			b.worth[i] = endBonus
		case food == mazes.Dot:
			b.worth[i] = 1
		case food == mazes.Energizer && s.FrightLeft == 0 && len(s.Train) >= greedOf[b.skill]:
			b.worth[i] = feastBonus
		default:
			b.worth[i] = 0
		}
	}
	for side := range mazes.Sides {
		if tile, out := s.Prize(side); out {
			b.worth[s.Maze.Index(tile)] = prizeBonus
		}
	}
	for i := range s.Train {
		if s.FrightLeft > 0 {
			b.worth[s.Maze.Index(s.Train[i].Tile())] = feastBonus
		}
	}
	for i := range s.Hunters {
		if s.Hunters[i].Scared {
			b.worth[s.Maze.Index(s.Hunters[i].Tile())] = hunterBonus
		}
	}
}

func (b *rusher) endsLine(dot mazes.Point) bool {
	s, neighbours := b.state, 0
	for d := range mazes.Dirs {
		if s.Food[s.Maze.Index(s.Maze.Next(dot, d))] == mazes.Dot {
			neighbours++
		}
	}
	return neighbours < 2
}

func (b *rusher) rate(d mazes.Dir) rating {
	s := b.state
	first := visit{s.Maze.Next(b.tile, d), d, 1}
	w := rating{cost: noPrize}
	safe := func(v visit) bool {
		i := s.Maze.Index(v.tile)
		if s.Maze.Tiles[i].Ground != mazes.Floor || v.tile == b.tile ||
			v.steps < b.blockedFor[i] || v.steps+safetyMargin > b.threat.steps(v.tile) {
			return false
		}
		w.room = max(w.room, min(v.steps, rushRoom))
		if s.Food[i] == mazes.Energizer {
			w.room = rushRoom
		}
		if b.worth[i] > 0 {
			w.cost = min(w.cost, v.steps-b.worth[i])
		}
		return s.Food[i] != mazes.Energizer || b.worth[i] > 0 || v.steps > wastePenalty
	}
	b.reachable.reset(s.Maze)
	if safe(first) {
		b.reachable.add(first)
		b.reachable.expand(safe)
	}
	return w
}
