package hunt

import (
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

// RunnerSpeed is six tiles a second, a little under the arcade's, for the sake of slow links.
const RunnerSpeed = 64

// lateTurnReach is how many pixels past the middle of a junction its turn can still be
// taken. At the runner's speed that is about 200 ms.
const lateTurnReach = 10

// Body is something that moves for a seat. The runner and the ghosts all steer as the
// hero of the other modes does.
type Body struct {
	rules.Hero
	Seat int

	straight int // pixels since it last turned
	owed     int // pixels that a late turn took back, to be made up one a tick
}

func newBody(seat int, tile mazes.Point) Body {
	actor := rules.Actor{Pos: rules.Center(tile), Dir: mazes.Left}
	return Body{Hero: rules.Hero{Actor: actor, Wish: mazes.Left}, Seat: seat}
}

// steer asks for a direction. A turn that comes just too late is taken at the junction
// that was missed, and costs no ground.
func (b *Body) steer(m *mazes.Maze, d mazes.Dir) {
	b.Wish = d
	behind := m.Next(b.Tile(), b.Dir.Back())
	overshoot := rules.TileSize + b.PastCenter(b.Dir)
	missed := d.Sideways() != b.Dir.Sideways() && !m.Open(b.Tile(), d) && m.Open(behind, d)
	wentThrough := b.straight > overshoot+rules.TileSize/2 // and did not turn there
	if missed && wentThrough && overshoot <= lateTurnReach {
		b.Pos, b.owed = rules.Center(behind), overshoot
	}
	b.turn(m)
}

func (b *Body) turn(m *mazes.Maze) {
	before := b.Dir
	b.Turn(m)
	if b.Dir != before {
		b.straight = 0
	}
}

// advance moves for one tick.
func (b *Body) advance(m *mazes.Maze, speed int) {
	pixels := b.PixelsDue(speed)
	if b.owed > 0 {
		b.owed--
		pixels++
	}
	for range pixels {
		b.turn(m)
		if !b.Blocked(m) {
			b.straight++
		}
		b.Step(m)
	}
}
