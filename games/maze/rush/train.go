package rush

import (
	"slices"

	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

// LongestTrain is the most ghosts that follow the hero. Further ones sleep on.
const LongestTrain = 30

// Distances, in pixels.
const (
	wakeReach   = 2*rules.TileSize + 2
	trainGap    = 5 * rules.TileSize // from a running hero to the head of the train
	spacing     = 2 * rules.TileSize // between followers
	boardingRun = 2 * rules.TileSize // for a woken ghost to slide into line
	trailLength = 2048
)

// The train's speeds, as percentages of the hero's.
const (
	catchUpShare = 130
	creepShare   = 30 // of its head, closer than trainGap
	scaredShare  = 50
)

// trail is the hero's latest pixels. Each has a number, which is one more than the last's.
type trail struct {
	pixels [trailLength]struct{ x, y int16 }
	newest int
}

func (t *trail) add(p mazes.Point) {
	t.newest++
	pixel := &t.pixels[t.newest%trailLength]
	pixel.x, pixel.y = int16(p.X), int16(p.Y)
}

func (t *trail) at(number int) mazes.Point {
	pixel := t.pixels[number%trailLength]
	return mazes.Point{X: int(pixel.x), Y: int(pixel.y)}
}

// Sleeper is a harmless ghost that waits for the hero to pass.
type Sleeper = rules.Actor

// Follower is a ghost of the train. It goes wherever the hero has gone.
type Follower struct {
	rules.Actor
	// woken and reached are pixels of the trail: where it joins, and where it is.
	woken, reached int
	aside          mazes.Point // from where it joins to where it slept
}

// Boarding reports whether the ghost has yet to fall into line, and so is harmless.
func (f *Follower) Boarding() bool { return f.reached < f.woken+boardingRun }

func (s *State) wakeSleepers() {
	s.Sleepers = slices.DeleteFunc(s.Sleepers, func(z Sleeper) bool {
		if len(s.Train) == LongestTrain || z.Pos.Distance(s.Hero.Pos) > wakeReach {
			return false
		}
		here := s.trail.newest
		s.Train = append(s.Train, Follower{Actor: z, woken: here, reached: here, aside: z.Pos.Plus(s.Hero.Pos, -1)})
		s.emit(Woke, z.Pos, 0)
		return true
	})
}

// moveTrain keeps each follower at its distance behind the one before. The head closes in on
// a hero who stands still, and a scared train walks on into the hero's mouth.
func (s *State) moveTrain() {
	limit, speed := s.trail.newest, s.HeroSpeed()
	for i := range s.Train {
		f := &s.Train[i]
		share := catchUpShare
		switch {
		case i > 0:
		case s.FrightLeft > 0:
			share = scaredShare
		case limit-f.reached > trainGap:
		case f.Boarding():
			share = 0
		default:
			share = creepShare
		}
		next := min(f.reached+f.PixelsDue(speed*share/100), limit)
		s.placeFollower(f, max(next, f.reached, s.trail.newest-trailLength+1))
		limit = f.reached - spacing
	}
}

func (s *State) placeFollower(f *Follower, reached int) {
	from, to := s.trail.at(f.reached), s.trail.at(reached)
	for d := range mazes.Dirs {
		if from.Plus(d.Vector(), reached-f.reached) == to && from != to {
			f.Dir = d
		}
	}
	f.reached = reached
	left := max(f.woken+boardingRun-reached, 0)
	to.X += f.aside.X * left / boardingRun
	to.Y += f.aside.Y * left / boardingRun
	f.Pos = mazes.Wrap(to, mazes.CourseW*rules.TileSize, mazes.CourseH*rules.TileSize)
}

// TrainPath visits the tiles that the train is on or has yet to cross, each with the tiles
// that the train must travel to have left it.
func (s *State) TrainPath(visit func(tile mazes.Point, steps int)) {
	if len(s.Train) == 0 {
		return
	}
	last, tail := s.trail.newest, s.trail.newest-trainGap+spacing
	for i := range s.Train {
		last = min(last, s.Train[i].reached)
		tail = min(tail-spacing, s.Train[i].reached)
	}
	for number := last; number <= s.trail.newest; number += rules.TileSize / 2 {
		there := rules.Actor{Pos: s.trail.at(number)}
		visit(there.Tile(), (number-tail)/rules.TileSize)
	}
}
