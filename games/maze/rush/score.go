package rush

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

const (
	// A dot is worth dotPoints, and as much again for each dotsPerRaise eaten in this life.
	dotPoints, mostDotPoints = 10, 50
	dotsPerRaise             = 60
	// Each prize is worth prizeRaise more than the last.
	firstPrizePoints, prizeRaise, mostPrizePoints = 1000, 200, 5000
	prizesPerFruit                                = 3
	// Each ghost of a fright is worth ghostPoints more than the last.
	ghostPoints, mostGhostPoints = 100, 3000

	startingLives, mostLives = 4, 6
	extraLifeEvery           = 50_000
)

const (
	// TopSpeed is the highest [State.Speed].
	TopSpeed = 10
	// speedPoints, times the square of a speed, is the momentum that leads on from it.
	speedPoints = 1800
	// The hero's speed, as package rules measures it, at speed 1 and for each further one.
	firstHeroSpeed, heroSpeedRaise = 96, 6
	// These are percentages of the usual speed.
	easyShare, closeCallShare = 65, 40

	// FrightTicks is how long an energizer lasts at the normal pace.
	FrightTicks = 5 * core.Second
	// WarningTicks is the end of a fright. A meal always leaves more time than this.
	WarningTicks = 80
	mealTicks    = 2 * core.Second
)

// DotWorth returns what the next dot pays.
func (s *State) DotWorth() int { return min(dotPoints*(1+s.streak/dotsPerRaise), mostDotPoints) }

// PrizeWorth returns what the next prize pays.
func (s *State) PrizeWorth() int {
	return min(firstPrizePoints+prizeRaise*s.totals.refills, mostPrizePoints)
}

// Fruit returns the kind of fruit that the next prize is.
func (s *State) Fruit() int { return min(s.totals.refills/prizesPerFruit, rules.FruitKinds-1) }

// Speed returns how fast the game runs, from 1 to [TopSpeed].
func (s *State) Speed() int {
	speed := 1
	for speed < TopSpeed && s.momentum >= speedPoints*speed*speed {
		speed++
	}
	return speed
}

// HeroSpeed returns the hero's present speed, of which the ghosts' are shares.
func (s *State) HeroSpeed() int {
	speed := firstHeroSpeed + heroSpeedRaise*(s.Speed()-1)
	if s.easy {
		speed = speed * easyShare / 100
	}
	if s.CloseCall {
		speed = speed * closeCallShare / 100
	}
	return speed
}

// atPace stretches a time for the easy pace.
func (s *State) atPace(ticks int) int {
	if s.easy {
		return ticks * 100 / easyShare
	}
	return ticks
}

func (s *State) eat(tile mazes.Point) {
	for side := range mazes.Sides {
		if prize, out := s.Prize(side); out && prize == tile {
			s.award(AtePrize, rules.Center(tile), s.PrizeWorth())
			s.refill(side)
		}
	}
	food := &s.Food[s.Maze.Index(tile)]
	switch *food {
	case mazes.Dot:
		s.eatDot(tile)
	case mazes.Energizer:
		s.award(AteEnergizer, rules.Center(tile), s.DotWorth())
		s.frighten()
	}
	*food = mazes.Nothing
}

func (s *State) eatDot(tile mazes.Point) {
	worth, side := s.DotWorth(), sideOf(tile)
	s.award(AteDot, rules.Center(tile), worth)
	s.streak++
	s.totals.dots++
	if s.DotWorth() > worth {
		s.emit(RicherDots, s.Hero.Pos, s.DotWorth())
	}
	s.Halves[side].DotsLeft--
	if prize, out := s.Prize(side); out {
		s.emit(HalfCleared, rules.Center(prize), 0)
	}
}

func (s *State) eatGhost(at mazes.Point) {
	s.Chain++
	s.totals.ghosts++
	s.FrightLeft = max(s.FrightLeft, s.atPace(mealTicks))
	s.award(AteGhost, at, min(ghostPoints*s.Chain, mostGhostPoints))
}

func (s *State) award(kind EventKind, at mazes.Point, points int) {
	s.emit(kind, at, points)
	if (s.Score+points)/extraLifeEvery > s.Score/extraLifeEvery && s.Lives < mostLives {
		s.Lives++
		s.emit(ExtraLife, at, 0)
	}
	speed := s.Speed()
	s.Score += points
	s.momentum = min(s.momentum+points, speedPoints*TopSpeed*TopSpeed)
	if s.Speed() > speed {
		s.totals.topSpeed = max(s.totals.topSpeed, s.Speed())
		s.emit(Faster, at, 0)
	}
}

// frighten starts a fright, or renews one and keeps its chain going.
func (s *State) frighten() {
	s.FrightLeft = s.atPace(FrightTicks)
	for i := range s.Hunters {
		s.Hunters[i].Scared = s.Hunters[i].Hunting()
	}
}

func (s *State) tickFright() {
	s.FrightLeft = max(s.FrightLeft-1, 0)
	if s.FrightLeft > 0 {
		return
	}
	s.Chain, s.trainChain = 0, 0
	for i := range s.Hunters {
		s.Hunters[i].Scared = false
	}
}

// die costs a life, the worth of the dots and half the momentum.
func (s *State) die() {
	s.Lives--
	s.totals.deaths++
	s.streak = 0
	s.momentum /= 2
	s.emit(Caught, s.Hero.Pos, 0)
	s.enter(rules.Dying)
}
