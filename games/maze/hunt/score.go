package hunt

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

const (
	dotPoints       = 10
	energizerPoints = 50
	wispPoints      = 100
	fruitPoints     = 200
	ghostPoints     = 200
	catchPoints     = 300
	clearPoints     = 500
)

// headStarts make up to the first ghosts for not running first. They are by number of seats.
var headStarts = [...]int{2: 900, 3: 450, 4: 200}

const (
	fruitGap = 20 * core.Second
	// touchReach is how near, in pixels, two things meet. Two bodies that run
	// at each other close by less than twice that in a tick, so they cannot miss.
	touchReach = 5
)

func (s *State) layFood() {
	for i, tile := range s.Maze.Tiles {
		s.Food[i] = tile.Food
	}
	s.dotsLeft = s.Maze.Dots
}

// award pays for an event. Whatever the runner does for more than a dot makes a splash.
func (s *State) award(e Event) {
	s.Players[e.Seat].Score += e.Points
	s.Events = append(s.Events, e)
	if e.Seat == s.Runner.Seat && e.Kind != AteDot {
		s.splash()
	}
}

func (s *State) eatFood() {
	seat, tile := s.Runner.Seat, s.Runner.Tile()
	food := &s.Food[s.Maze.Index(tile)]
	switch *food {
	case mazes.Nothing:
		return
	case mazes.Dot:
		s.award(Event{Kind: AteDot, At: rules.Center(tile), Points: dotPoints, Seat: seat})
	case mazes.Energizer:
		s.award(Event{Kind: AteEnergizer, At: rules.Center(tile), Points: energizerPoints, Seat: seat})
		s.frighten()
	}
	*food = mazes.Nothing
	s.Players[seat].dots++
	s.dotsLeft--
	if s.dotsLeft == 0 {
		s.award(Event{Kind: Cleared, At: rules.Center(tile), Points: clearPoints, Seat: seat})
		s.layFood()
	}
}

// FruitOut reports whether fruit lies on the maze's fruit tile.
func (s *State) FruitOut() bool { return s.fruitIn == 0 }

// tickFruit gives the fruit to a player who touches it. Wisps leave it alone.
func (s *State) tickFruit() {
	if !s.FruitOut() {
		s.fruitIn--
		return
	}
	at := rules.Center(s.Maze.Fruit)
	var takers []int
	for seat := range s.Players {
		if body := s.BodyOf(seat); body != nil && s.touches(body.Pos, at) {
			takers = append(takers, seat)
		}
	}
	if takers != nil {
		taker := s.furthestBehind(takers)
		s.fruitIn, s.Players[taker].FlareLeft = fruitGap, flareTicks
		s.award(Event{Kind: AteFruit, At: at, Points: fruitPoints, Seat: taker})
	}
}

// touches also reaches round the edges of the maze, through its tunnels.
func (s *State) touches(a, b mazes.Point) bool {
	gap := func(difference, tiles int) int {
		direct := max(difference, -difference)
		return min(direct, tiles*rules.TileSize-direct)
	}
	return gap(a.X-b.X, s.Maze.W)+gap(a.Y-b.Y, s.Maze.H) <= touchReach
}

func (s *State) collide() {
	var catchers []int
	for i := range s.Ghosts {
		switch g := &s.Ghosts[i]; {
		case g.Away > 0 || !s.touches(g.Pos, s.Runner.Pos):
		case g.Scared:
			s.eatGhost(g)
		default:
			catchers = append(catchers, g.Seat)
		}
	}
	if catchers != nil {
		s.Catcher = s.furthestBehind(catchers)
		s.Players[s.Catcher].catches++
		s.award(Event{Kind: Caught, At: s.Runner.Pos, Points: catchPoints, Seat: s.Catcher, Victim: s.Runner.Seat})
		s.enter(rules.Dying)
	}
}

func (s *State) eatGhost(g *Ghost) {
	points := ghostPoints
	if g.Wisp {
		points = wispPoints
	}
	s.Players[s.Runner.Seat].ghosts++
	s.award(Event{Kind: AteGhost, At: rules.Center(s.Runner.Tile()), Points: points, Seat: s.Runner.Seat, Victim: g.Seat})
	g.Body, g.Scared, g.Away = newBody(g.Seat, g.start), false, awayTicks
}
