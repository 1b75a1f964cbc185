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
		s.Hero.chewing = 1
		s.award(AteDot, Center(tile), dotPoints)
	case mazes.Energizer:
		s.Hero.chewing = 3
		s.award(AteEnergizer, Center(tile), energizerPoints)
		s.frighten()
	}
	*food = mazes.Nothing
	s.DotsLeft--
	s.eaten.dots++
	s.countDotInHouse()
	if n := s.Board.Dots - s.DotsLeft; n == s.Board.scaled(firstFruitDots) || n == s.Board.scaled(secondFruitDots) {
		s.FruitLeft = 9*core.Second + s.fruitLuck.Intn(core.Second+1)
	}
}

// collide settles meetings. They are only looked for once a tick, so a hero and a
// ghost that swap tiles in the same tick pass through each other.
func (s *State) collide() {
	for i := range s.Ghosts {
		g := &s.Ghosts[i]
		sameTile := g.Tile() == s.Hero.Tile()
		switch {
		case g.Scared && (sameTile || abs(g.Pos.X-s.Hero.Pos.X) < biteReach && abs(g.Pos.Y-s.Hero.Pos.Y) < biteReach):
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
	g.Phase, g.Scared, g.reverse = Eyes, false, false
	s.Meal = Meal{ghost, ghostPoints << s.ladder}
	s.ladder++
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
