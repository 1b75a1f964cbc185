package mazes

import (
	"slices"

	"github.com/runecade/runecade/maps"
)

// builder turns a plan into a maze, and collects its mistakes as it goes.
type builder struct {
	Maze
	plan           *Plan
	heroes, fruits []Point
	mistakes       maps.Mistakes
}

// Build returns the maze that a plan draws, or what [Plan.Lint] would.
func (p *Plan) Build() (*Maze, error) {
	firstLine, _ := p.place(Point{})
	if err := checkSize(firstLine, p.W, p.H); err != nil {
		return nil, err
	}
	b := builder{Maze: Maze{W: p.W, H: p.H, Tiles: make([]Tile, len(p.Marks))}, plan: p}
	for i, mark := range p.Marks {
		b.Tiles[i] = b.readMark(mark, b.Point(i))
		if b.Tiles[i].Food != Nothing {
			b.Dots++
		}
	}
	b.checkCounts(firstLine)
	if len(b.heroes) > 0 {
		b.Hero = b.heroes[0]
		b.findGround()
		b.findTunnels()
		b.placeFruit()
		b.orderGhosts()
	}
	if err := b.mistakes.Err(); err != nil {
		return nil, err
	}
	maze := b.Maze // a copy, which does not keep the plan alive
	return &maze, nil
}

func (b *builder) readMark(mark Mark, p Point) Tile {
	tile := Tile{Ground: Floor}
	switch mark {
	case WallMark:
		tile.Ground = Wall
	case DoorMark:
		tile.Ground = Door
	case DotMark:
		tile.Food = Dot
	case EnergizerMark:
		tile.Food = Energizer
	case NoUpMark:
		tile.NoUp = true
	case NoUpDotMark:
		tile.NoUp, tile.Food = true, Dot
	case HeroMark:
		b.heroes = append(b.heroes, p)
	case GhostMark:
		b.Ghosts = append(b.Ghosts, p)
	case FruitMark:
		b.fruits = append(b.fruits, p)
	}
	return tile
}

func (b *builder) checkCounts(firstLine int) {
	if len(b.heroes) == 0 {
		b.mistakes.Add(firstLine, 0, "the maze has no P: mark where the player starts")
	}
	if b.Dots == 0 {
		b.mistakes.Add(firstLine, 0, "the maze has no dot to eat")
	}
	b.limit(b.heroes, 1, HeroMark)
	b.limit(b.Ghosts, MaxGhosts, GhostMark)
	b.limit(b.fruits, 1, FruitMark)
}

func (b *builder) limit(places []Point, most int, mark Mark) {
	for _, p := range places[min(most, len(places)):] {
		b.mistake(p, "one %c too many: a maze has at most %d", mark, most)
	}
}

// findGround works out which open tiles are floor, which are the house, and which
// nobody can reach.
func (b *builder) findGround() {
	forHero := b.flood([]Point{b.Hero}, func(t Tile) bool { return t.Ground == Floor })
	forGhosts := b.Distances(b.Hero)
	for i := range b.Tiles {
		tile := &b.Tiles[i]
		if tile.Food != Nothing && forHero[i] == Far {
			b.mistake(b.Point(i), "the player cannot reach this dot")
		}
		switch {
		case forGhosts[i] == Far:
			tile.Ground = Wall
		case forHero[i] == Far && tile.Ground == Floor:
			tile.Ground = House
		}
	}
}

func (b *builder) findTunnels() {
	for x := range b.W {
		b.findTunnel(Point{x, 0}, Up)
		b.findTunnel(Point{x, b.H - 1}, Down)
	}
	for y := range b.H {
		b.findTunnel(Point{0, y}, Left)
		b.findTunnel(Point{b.W - 1, y}, Right)
	}
}

// findTunnel checks a tile on the edge that faces out. If it is a hole, the
// corridor from there to the first opening at its side is a tunnel.
func (b *builder) findTunnel(p Point, out Dir) {
	if b.At(p).Ground != Floor {
		return
	}
	if !b.Open(p, out) {
		line, column := b.plan.place(b.Next(p, out))
		b.mistake(p, "this hole in the edge has no opposite: close it, or open line %d, column %d", line, column)
		return
	}
	side := out.Clockwise()
	for b.At(p).Ground == Floor && !b.At(p).Tunnel && !b.Open(p, side) && !b.Open(p, side.Back()) {
		b.Tiles[b.Index(p)].Tunnel = true
		p = b.Next(p, out.Back())
	}
}

func (b *builder) placeFruit() {
	b.Fruit = b.Hero
	if len(b.fruits) > 0 {
		b.Fruit = b.fruits[0]
	}
	if b.At(b.Fruit).Ground != Floor {
		b.mistake(b.Fruit, "the player cannot reach this fruit")
	}
}

// orderGhosts decides which ghost is which, by how deep in the house each starts.
func (b *builder) orderGhosts() {
	depth := b.Distances(b.Find(Floor)...)
	slices.SortStableFunc(b.Ghosts, func(p, q Point) int { return int(depth[b.Index(p)]) - int(depth[b.Index(q)]) })
	for _, p := range b.Ghosts {
		if b.At(p).Ground == Wall {
			b.mistake(p, "this ghost is walled in: give it a gap or a door (-)")
		}
	}
}

func (b *builder) mistake(p Point, format string, args ...any) {
	line, column := b.plan.place(p)
	b.mistakes.Add(line, column, format, args...)
}
