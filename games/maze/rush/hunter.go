package rush

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

const (
	// ArrivalTicks is how long a hunter shows in the den before it can do harm.
	ArrivalTicks = 90
	awayTicks    = 5 * core.Second
	hunterShare  = 75 // of the hero's speed, in percent
	// whimOdds is how seldom a hunter takes a turn at random, so that no route is safe by rote.
	whimOdds = 8
)

// joinsAt is the speed from which each hunter takes part.
var joinsAt = [mazes.MaxGhosts]int{rules.Red: 1, rules.Pink: 3, rules.Cyan: 6, rules.Orange: 9}

// Hunter is one of the four ghosts of the other modes, which roam by themselves.
type Hunter struct {
	rules.Actor
	Scared bool
	// Away is the ticks until it hunts again.
	Away int
}

// Hunting reports whether the ghost is in the maze.
func (h *Hunter) Hunting() bool { return h.Away == 0 }

// Arriving reports whether the ghost is in the den, and about to hunt.
func (h *Hunter) Arriving() bool { return h.Away > 0 && h.Away < ArrivalTicks }

func (h *Hunter) sendAway(ticks int) {
	*h = Hunter{Actor: rules.Actor{Pos: rules.Center(den), Dir: mazes.Down}, Away: ticks}
}

func (s *State) moveHunter(who int) {
	h := &s.Hunters[who]
	if !h.Hunting() {
		onHero := h.Away == 1 && h.Pos.Distance(s.Hero.Pos) < trainGap
		if (h.Arriving() || s.Speed() >= joinsAt[who]) && !onHero {
			h.Away--
		}
		return
	}
	share := hunterShare
	if h.Scared {
		share = scaredShare
	}
	for range h.PixelsDue(s.HeroSpeed() * share / 100) {
		if h.Pos == rules.Center(h.Tile()) {
			h.Dir = rules.NearestExit(s.Maze, h.Tile(), h.Dir, s.target(who))
		}
		h.MovePixel(s.Maze, h.Dir)
	}
}

func (s *State) target(who int) mazes.Point {
	h := &s.Hunters[who]
	if h.Scared || s.random.Intn(whimOdds) == 0 {
		return mazes.Point{X: s.random.Intn(mazes.CourseW), Y: s.random.Intn(mazes.CourseH)}
	}
	chase := rules.Chase{Hero: s.Hero.Tile(), Facing: s.Hero.Dir.Vector(), Red: s.Hunters[rules.Red].Tile(), Own: h.Tile()}
	return chase.Target(s.Maze, who)
}
