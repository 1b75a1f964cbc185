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
	for range s.Hero.pixelsDue(s.heroSpeed()) {
		s.stepHero()
	}
	s.eat(s.Hero.Tile())
}

func (s *State) heroSpeed() int {
	if s.FrightLeft > 0 {
		return s.Tuning.BoldSpeed
	}
	return s.Tuning.HeroSpeed
}

// stepHero moves one pixel on. A turn may be made anywhere in a junction; the hero
// then also slides towards the new lane, which is how cutting corners gains ground.
func (s *State) stepHero() {
	h := &s.Hero
	s.turnHero()
	if side, off := h.intoLane(h.Dir); off {
		h.movePixel(s.Board, side)
	}
	if s.heroCanGo(h.Dir) {
		h.movePixel(s.Board, h.Dir)
		h.Walked++
	}
}

func (s *State) turnHero() {
	h := &s.Hero
	if s.Board.Open(h.Tile(), h.Wish) || h.Wish == h.Dir.Back() && s.heroCanGo(h.Wish) {
		h.Dir = h.Wish
	}
}

func (s *State) heroCanGo(d mazes.Dir) bool {
	return s.Hero.pastCenter(d) < 0 || s.Board.Open(s.Hero.Tile(), d)
}

// HeroBlocked reports whether the hero stands against a wall.
func (s *State) HeroBlocked() bool { return !s.heroCanGo(s.Hero.Dir) }

// HeroTicks returns how long the hero needs for some pixels of empty corridor.
func (s *State) HeroTicks(pixels int) int {
	speed := s.heroSpeed()
	return s.Hero.eatingPause + (pixels*pixelCost-s.Hero.progress+speed-1)/speed
}
