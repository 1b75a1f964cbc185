package rules

import "github.com/runecade/runecade/maps/mazes"

// TileSize is the side of a tile in pixels, the unit of movement.
const TileSize = 8

// The pixel that counts as the centre of a tile.
const centerX, centerY = 3, 4

// classicDots is the number of dots that the tuning's counts assume.
const classicDots = 244

// Board is a maze with the routes of its ghosts worked out. It is never changed
// once built, so clones of a state share it.
type Board struct {
	*mazes.Maze
	Name string // empty for a generated maze

	food    []mazes.Food  // at the start of a level
	homes   []mazes.Point // where each ghost revives
	wayHome []route
	wayOut  route
}

// route is the shortest way to a goal from everywhere.
type route struct {
	steps []uint16              // by tile
	ties  [mazes.Dirs]mazes.Dir // the order in which equally short ways are chosen
}

func newBoard(name string, m *mazes.Maze) *Board {
	// Breaking ties in these orders takes a ghost down the middle of the house.
	inwards := [...]mazes.Dir{mazes.Up, mazes.Down, mazes.Left, mazes.Right}
	outwards := [...]mazes.Dir{mazes.Left, mazes.Right, mazes.Up, mazes.Down}
	b := &Board{Maze: m, Name: name, wayOut: route{m.Distances(m.Find(mazes.Floor)...), outwards}}
	for _, tile := range m.Tiles {
		b.food = append(b.food, tile.Food)
	}
	for _, home := range m.Ghosts {
		// A ghost that starts outside borrows the place nearest to the door.
		for _, other := range m.Ghosts {
			if !b.inHouse(home) && b.inHouse(other) {
				home = other
			}
		}
		b.homes = append(b.homes, home)
		b.wayHome = append(b.wayHome, route{m.Distances(home), inwards})
	}
	return b
}

func (b *Board) inHouse(p mazes.Point) bool { return b.At(p).Ground != mazes.Floor }

// nextStep returns the way along a route, or false at its goal.
func (b *Board) nextStep(r route, from mazes.Point) (mazes.Dir, bool) {
	for _, d := range r.ties {
		if r.steps[b.Index(b.Next(from, d))] < r.steps[b.Index(from)] {
			return d, true
		}
	}
	return 0, false
}

// scaleDots turns a count of dots in the classic maze into one for this maze.
func (b *Board) scaleDots(dots int) int { return (dots*b.Dots + classicDots - 1) / classicDots }

// Center returns the pixel at the centre of a tile.
func Center(tile mazes.Point) mazes.Point {
	return mazes.Point{X: tile.X*TileSize + centerX, Y: tile.Y*TileSize + centerY}
}

// Spot returns the pixel where something that is placed on a tile stands. A maze
// of even width has no middle column, so in a corridor the tile just left of the
// middle stands for the middle itself. In the house, ghosts keep off the walls.
func (b *Board) Spot(tile mazes.Point) mazes.Point {
	spot, ground := Center(tile), b.At(tile).Ground
	openLeft := b.At(b.Next(tile, mazes.Left)).Ground == ground
	openRight := b.At(b.Next(tile, mazes.Right)).Ground == ground
	leftOfMiddle := 2*(tile.X+1) == b.W
	switch {
	case openLeft && openRight && leftOfMiddle, ground == mazes.House && openRight && !openLeft:
		spot.X += TileSize - 1 - centerX
	case ground == mazes.House && openLeft && !openRight:
		spot.X -= centerX
	}
	return spot
}
