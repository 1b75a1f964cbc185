package rules

import "github.com/runecade/runecade/maps/mazes"

// Hero is the player's piece.
type Hero struct {
	Actor
	// Wish is the last direction asked for. It is taken as soon as it is open.
	Wish mazes.Dir
	// Walked counts the pixels moved in this life.
	Walked int

	eatingPause int // ticks to stand still for
}

func (s *State) moveHero() {
	if s.Hero.eatingPause > 0 {
		s.Hero.eatingPause--
		return
	}
	for range s.Hero.PixelsDue(s.heroSpeed()) {
		s.Hero.Step(s.Board.Maze)
	}
	s.eat(s.Hero.Tile())
}

func (s *State) heroSpeed() int {
	if s.FrightLeft > 0 {
		return s.Tuning.BoldSpeed
	}
	return s.Tuning.HeroSpeed
}

// Step moves one pixel on. A turn may be made anywhere in a junction; the hero
// then also slides towards the new lane, which is how cutting corners gains ground.
func (h *Hero) Step(m *mazes.Maze) {
	h.Turn(m)
	if side, off := h.intoLane(h.Dir); off {
		h.MovePixel(m, side)
	}
	if h.canGo(m, h.Dir) {
		h.MovePixel(m, h.Dir)
		h.Walked++
	}
}

// Turn takes the wished direction if it is open.
func (h *Hero) Turn(m *mazes.Maze) {
	if m.Open(h.Tile(), h.Wish) || h.Wish == h.Dir.Back() && h.canGo(m, h.Wish) {
		h.Dir = h.Wish
	}
}

func (h *Hero) canGo(m *mazes.Maze, d mazes.Dir) bool {
	return h.PastCenter(d) < 0 || m.Open(h.Tile(), d)
}

// Blocked reports whether the hero stands against a wall.
func (h *Hero) Blocked(m *mazes.Maze) bool { return !h.canGo(m, h.Dir) }

// HeroTicks returns how long the hero needs for some pixels of empty corridor.
func (s *State) HeroTicks(pixels int) int {
	return s.Hero.eatingPause + s.Hero.TicksFor(pixels, s.heroSpeed())
}
