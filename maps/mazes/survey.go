package mazes

import "slices"

// survey works out what the marks leave unsaid: which open tiles are floor and
// which are the house, where the tunnels run, and which ghost is which.
func (b *builder) survey() {
	b.Hero = b.heroes[0]
	walked := b.flood(b.heroes[:1], func(t Tile) bool { return t.Ground == Floor })
	haunted := b.Distances(b.Hero)
	for i := range b.Tiles {
		tile := &b.Tiles[i]
		if tile.Food != Nothing && walked[i] == Far {
			b.fault(b.Point(i), "the player cannot reach this dot")
		}
		switch {
		case haunted[i] == Far:
			tile.Ground = Wall
		case walked[i] == Far && tile.Ground == Floor:
			tile.Ground = House
		}
	}

	for x := range b.W {
		b.surveyEdge(Point{x, 0}, Up)
		b.surveyEdge(Point{x, b.H - 1}, Down)
	}
	for y := range b.H {
		b.surveyEdge(Point{0, y}, Left)
		b.surveyEdge(Point{b.W - 1, y}, Right)
	}

	b.Fruit = append(b.fruits, b.Hero)[0]
	if b.At(b.Fruit).Ground != Floor {
		b.fault(b.Fruit, "the player cannot reach this fruit")
	}

	depth := b.Distances(b.Find(Floor)...)
	slices.SortStableFunc(b.Ghosts, func(p, q Point) int { return int(depth[b.Index(p)]) - int(depth[b.Index(q)]) })
	for _, p := range b.Ghosts {
		if b.At(p).Ground == Wall {
			b.fault(p, "this ghost is walled in: give it a gap or a door (-)")
		}
	}
}

// surveyEdge checks a tile on the edge that faces out. If it is a hole, the
// corridor from there to the first opening at its side is a tunnel.
func (b *builder) surveyEdge(p Point, out Dir) {
	if b.At(p).Ground != Floor {
		return
	}
	if !b.Open(p, out) {
		opposite := b.Next(p, out)
		r := b.rows[opposite.Y]
		b.fault(p, "this hole in the edge has no opposite: close it, or open line %d, column %d",
			r.line, r.indent+opposite.X+1)
		return
	}
	side := out.Clockwise()
	for b.At(p).Ground == Floor && !b.At(p).Tunnel && !b.Open(p, side) && !b.Open(p, side.Back()) {
		b.Tiles[b.Index(p)].Tunnel = true
		p = b.Next(p, out.Back())
	}
}
