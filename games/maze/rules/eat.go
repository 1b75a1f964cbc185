package rules

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/mazes"
)

const (
	dotPoints       = 10
	energizerPoints = 50
	ghostPoints     = 200 // doubled for each ghost already eaten on this energizer
	extraLifeScore  = 10_000

	firstFruitDots, secondFruitDots = 70, 170
	// biteReach is how near, in pixels, a scared ghost on another tile is eaten.
	biteReach = 4
)

func (s *State) eat(tile mazes.Point) {
	if s.FruitLeft > 0 && tile == s.Board.Fruit {
		s.FruitLeft = 0
		s.eaten.fruit++
		s.award(AteFruit, s.Board.Spot(tile), s.Tuning.FruitPoints)
	}
	food := &s.Food[s.Board.Index(tile)]
	switch *food {
	case mazes.Nothing:
		return
	case mazes.Dot:
		s.Hero.eatingPause = 1
		s.award(AteDot, Center(tile), dotPoints)
	case mazes.Energizer:
		s.Hero.eatingPause = 3
		s.award(AteEnergizer, Center(tile), energizerPoints)
		s.frighten()
	}
	*food = mazes.Nothing
	s.DotsLeft--
	s.eaten.dots++
	s.countDotInHouse()
	eaten := s.Board.Dots - s.DotsLeft
	if eaten == s.Board.scaleDots(firstFruitDots) || eaten == s.Board.scaleDots(secondFruitDots) {
		s.FruitLeft = 9*core.Second + s.fruitRandom.Intn(core.Second+1)
	}
}

// collide handles the hero meeting a ghost. It runs once a tick, so a hero and a
// ghost that swap tiles in the same tick pass through each other.
func (s *State) collide() {
	for i := range s.Ghosts {
		g := &s.Ghosts[i]
		sameTile := g.Tile() == s.Hero.Tile()
		inReach := abs(g.Pos.X-s.Hero.Pos.X) < biteReach && abs(g.Pos.Y-s.Hero.Pos.Y) < biteReach
		switch {
		case g.Scared && (sameTile || inReach):
			s.eatGhost(i)
			return
		case sameTile && !g.Bodiless():
			s.Lives--
			s.emit(Event{Kind: Caught, At: s.Hero.Pos})
			s.enter(Dying)
			return
		}
	}
}

func (s *State) eatGhost(ghost int) {
	g := &s.Ghosts[ghost]
	g.Phase = Eyes
	g.Scared, g.reverse = false, false
	s.Meal = Meal{ghost, ghostPoints << s.ghostChain}
	s.ghostChain++
	s.eaten.ghosts++
	s.award(AteGhost, g.Pos, s.Meal.Points)
	s.enter(Feasting)
}

func (s *State) award(kind EventKind, at mazes.Point, points int) {
	s.emit(Event{kind, at, points})
	if s.Score < extraLifeScore && s.Score+points >= extraLifeScore {
		s.Lives++
		s.emit(Event{Kind: ExtraLife, At: at})
	}
	s.Score += points
}
