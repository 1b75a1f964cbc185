package bot

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/hunt"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

const (
	// fruitDetour is how far, in tiles, a ghost goes out of its way for fruit.
	fruitDetour = 10
	// ambushRange is the distance beyond which a ghost aims ahead of the runner.
	ambushRange = 4
	// longestEcho is how many ticks it waits for a key to work before it presses another.
	longestEcho = 15
)

// huntBot plays one seat of a hunt, as the runner or as a ghost.
type huntBot struct {
	state *hunt.State
	seat  int
	hands
	glanceIn int
	// key is the last that it pressed, and patience the ticks that it still waits to see it work.
	key      mazes.Dir
	patience int

	// As the runner, it goes by where the dangerous ghosts were at its last glance.
	dangers []mazes.Point
	// As a ghost, it goes by its latest news of the runner, which may be none.
	quarry    visit
	hasQuarry bool
	splash    mazes.Point
	// patrol is where it looks when the trail is cold.
	patrol mazes.Point
	random core.Rand

	threat, reachable, goal search
}

// NewHunt returns the player of one seat of a hunt.
func NewHunt(state *hunt.State, seat int, skill core.Skill) core.Bot {
	const firstStream = 1 << 33 // beyond those of the rules and of core.Human
	return &huntBot{
		state: state, seat: seat, patrol: state.Maze.Hero,
		hands:  hands{human: core.NewHuman(skill, state.Seed, seat)},
		random: core.NewRand(state.Seed, firstStream+uint64(seat)),
	}
}

// Play implements [core.Bot].
func (b *huntBot) Play(act func(core.Action)) {
	s := b.state
	body := s.BodyOf(b.seat)
	if s.Phase != rules.Playing || body == nil {
		b.wait, b.glanceIn = 0, 0
		b.quarry, b.hasQuarry = visit{s.Maze.Hero, anyHeading, 0}, true
		return
	}
	look, choose := b.lookForRunner, b.chooseAsGhost
	if body == &s.Runner {
		look, choose = b.lookForGhosts, b.chooseAsRunner
	}
	b.glanceIn--
	if b.glanceIn <= 0 {
		b.glanceIn = b.human.Reaction()
		look()
	}
	b.patience--
	if b.patience > 0 && body.Wish != b.key || !b.due(&body.Hero) {
		return
	}
	b.press(&body.Hero, earlyChoice(s.Maze, body.Hero, choose), func(action core.Action) {
		b.key, b.patience = mazes.Dir(action.Verb), longestEcho
		act(action)
	})
}

// earlyChoice presses a turn one tile before its junction, as people do.
func earlyChoice(m *mazes.Maze, me rules.Hero, choose func(rules.Hero) mazes.Dir) mazes.Dir {
	forks := func(tile mazes.Point) bool {
		return m.Open(tile, me.Dir.Clockwise()) || m.Open(tile, me.Dir.Clockwise().Back())
	}
	way, next := choose(me), m.Next(me.Tile(), me.Dir)
	if way != me.Dir || forks(me.Tile()) || !forks(next) {
		return way
	}
	me.Pos = rules.Center(next)
	if turn := choose(me); turn != way.Back() {
		return turn
	}
	return way
}

func (b *huntBot) lookForRunner() {
	s := b.state
	switch {
	case s.Sees(b.seat, s.Runner.Pos):
		b.quarry, b.hasQuarry = visit{s.Runner.Tile(), s.Runner.Dir, 0}, true
	case s.Splash.Tile != b.splash:
		b.quarry, b.hasQuarry = visit{s.Splash.Tile, anyHeading, 0}, true
	}
	b.splash = s.Splash.Tile
}

func (b *huntBot) chooseAsGhost(me rules.Hero) mazes.Dir {
	s := b.state
	fleeing := s.GhostOf(b.seat).Scared && s.FrightLeft > core.Second/2
	if fleeing {
		b.goal.spread(s.Maze, b.quarry.tile)
	} else {
		b.goal.spread(s.Maze, b.destination(me.Tile()))
	}
	return bestExit(s.Maze, &me, func(d mazes.Dir) rating {
		// Steps count for more than the reluctance to turn back.
		cost := b.goal.steps(s.Maze.Next(me.Tile(), d)) * (reversePenalty - 1)
		if fleeing {
			cost = -cost
		}
		return rating{cost: cost}
	})
}

// destination returns the tile that a ghost makes for.
func (b *huntBot) destination(here mazes.Point) mazes.Point {
	s := b.state
	b.goal.spread(s.Maze, here)
	b.hasQuarry = b.hasQuarry && here != b.quarry.tile
	distance := b.goal.steps(b.quarry.tile)
	switch {
	case s.FruitOut() && b.goal.steps(s.Maze.Fruit) <= fruitDetour && (!b.hasQuarry || distance > ambushRange):
		return s.Maze.Fruit
	case b.hasQuarry && distance > ambushRange:
		return b.aheadOfQuarry()
	case b.hasQuarry:
		return b.quarry.tile
	}
	if here == b.patrol {
		b.patrol = b.goal.queue[b.random.Intn(len(b.goal.queue))].tile
	}
	return b.patrol
}

// aheadOfQuarry returns where the runner will soon be, if it keeps straight on.
func (b *huntBot) aheadOfQuarry() mazes.Point {
	tile, heading := b.quarry.tile, b.quarry.heading
	for range ambushRange - 1 {
		if heading != anyHeading && b.state.Maze.Open(tile, heading) {
			tile = b.state.Maze.Next(tile, heading)
		}
	}
	return tile
}

func (b *huntBot) lookForGhosts() {
	b.dangers = b.dangers[:0]
	for i := range b.state.Ghosts {
		if g := &b.state.Ghosts[i]; g.Away < core.Second && !b.edible(g, 0) && !b.human.Errs() {
			b.dangers = append(b.dangers, g.Tile())
		}
	}
}

func (b *huntBot) edible(g *hunt.Ghost, steps int) bool {
	const spareSteps, ticksPerStep = 4, 10
	return g.Scared && b.state.FrightLeft > (steps+spareSteps)*ticksPerStep
}

// chooseAsRunner takes the way with the nearest prize, among those that leave room to escape.
func (b *huntBot) chooseAsRunner(me rules.Hero) mazes.Dir {
	m := b.state.Maze
	b.threat.spread(m, b.dangers...)
	return bestExit(m, &me, func(d mazes.Dir) rating {
		first := visit{m.Next(me.Tile(), d), d, 1}
		safe := func(v visit) bool {
			return m.At(v.tile).Ground == mazes.Floor && v.tile != me.Tile() && v.steps+safetyMargin < b.threat.steps(v.tile)
		}
		if !safe(first) {
			return cornered(b.threat.steps(first.tile))
		}
		b.reachable.reset(m)
		b.reachable.add(first)
		b.reachable.expand(safe)
		way := rating{cost: noPrize}
		for _, v := range b.reachable.queue {
			b.rateVisit(&way, v)
		}
		return way
	})
}

// rateVisit improves the rating of a way by one safe tile that lies along it.
func (b *huntBot) rateVisit(way *rating, v visit) {
	s := b.state
	way.room = max(way.room, min(v.steps, escapeRoom))
	switch s.Food[s.Maze.Index(v.tile)] {
	case mazes.Energizer:
		way.room = escapeRoom
		way.cost = min(way.cost, v.steps)
	case mazes.Dot:
		way.cost = min(way.cost, v.steps)
	}
	if s.FruitOut() && v.tile == s.Maze.Fruit {
		way.cost = min(way.cost, v.steps-fruitBonus)
	}
	for i := range s.Ghosts {
		if g := &s.Ghosts[i]; b.edible(g, v.steps) && g.Tile() == v.tile {
			way.cost = min(way.cost, v.steps-ghostBonus)
		}
	}
}
