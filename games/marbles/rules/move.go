package rules

import (
	"slices"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/tracks"
)

// A speed is a distance per tick. A gain or a loss is a change of speed per tick.
const (
	perSecond = diameter / core.Second

	driveGain    = perSecond * 2 / core.Second
	driveLoss    = perSecond * 31 / core.Second
	pullStart    = perSecond * 3
	pullGain     = perSecond * 39 / core.Second
	drainGain    = perSecond * 70 / core.Second
	reverseSpeed = perSecond * 3
	// topSpeed is well under a shot's width, so no ball can cross one unseen.
	topSpeed = diameter * 3 / 5

	rearBurstHaltTicks  = 24 // the halt when the driven ball bursts
	pushedBackHaltTicks = 12
	recoilTicks         = 18
	forkTurnTicks       = 4 * core.Second
	// graceTicks is how long a level may be dragged out before the chain speeds up.
	graceTicks = 45 * core.Second
)

// newChain queues the opening balls inside the mouth, ready to roll in.
func (s *State) newChain(curve *tracks.Curve) Chain {
	count := max(curve.Length/diameter*s.Level.Start/100, 1)
	c := Chain{Curve: curve, Balls: make([]Ball, count), rollIn: count * diameter}
	c.lastColor = Color(s.luck(chainLuck).Intn(s.Level.Colors))
	for i := count - 1; i >= 0; i-- {
		c.Balls[i] = s.newBall(s.nextColor(&c), (i-count)*diameter)
	}
	return c
}

func (s *State) newBall(color Color, pos int) Ball {
	s.stats.made++
	return Ball{ID: s.stats.made, Color: color, Pos: pos}
}

// nextColor returns the colour of the next ball out of a mouth. A volley has no two alike in a row.
func (s *State) nextColor(c *Chain) Color {
	if c.Rush > 0 && len(c.Balls) > 0 {
		return s.otherColor(c.Balls[0].Color, volleyLuck)
	}
	if s.luck(chainLuck).Intn(100) >= s.Level.Repeat {
		c.lastColor = s.otherColor(c.lastColor, chainLuck)
	}
	return c.lastColor
}

func (s *State) otherColor(than Color, kind luckKind) Color {
	colors := s.Level.Colors
	return Color((int(than) + 1 + s.luck(kind).Intn(colors-1)) % colors)
}

// move advances one chain by a tick.
func (s *State) move(c *Chain) {
	s.tickSlidesAndBursts(c)
	if len(c.Balls) > 0 {
		s.drive(c)
		s.rollBack(c)
	}
	if c.Curve.Loop {
		c.wrapRing()
	} else {
		s.feed(c)
	}
}

// tickSlidesAndBursts lands the shots that have slid in, and takes away burst balls.
func (s *State) tickSlidesAndBursts(c *Chain) {
	for i := range c.Balls {
		if b := &c.Balls[i]; b.Slide > 0 {
			b.Slide--
			c.push(0)
			if b.Slide == 0 {
				s.land(c, i)
			}
		}
	}
	for i := len(c.Balls) - 1; i >= 0; i-- {
		if b := &c.Balls[i]; b.Burst > 0 {
			b.Burst--
			if b.Burst == 0 {
				c.Balls = slices.Delete(c.Balls, i, i+1)
				if i == 0 {
					c.stall(rearBurstHaltTicks)
				}
			}
		}
	}
}

// drive moves the rear ball, which pushes whatever it touches.
func (s *State) drive(c *Chain) {
	switch target := s.targetSpeed(c); {
	case c.atHole():
		c.Speed = 0
	case c.Rush > 0:
		s.rush(c)
		return
	case c.rollIn > 0:
		c.Speed = min(max(c.rollIn/16, s.Level.Speed), topSpeed)
		c.rollIn -= c.Speed
	case c.halt > 0:
		c.halt--
	case c.Speed < target:
		c.Speed = min(c.Speed+driveGain, target)
	default:
		c.Speed = max(c.Speed-driveLoss, target)
	}
	c.push(c.Speed)
}

func (s *State) targetSpeed(c *Chain) int {
	if s.waitsAtFork(c) {
		return 0
	}
	speed := s.cruisingSpeed()
	if !c.Curve.Loop {
		front := c.Balls[c.segmentFront(0)].Pos
		// The brake comes on over the stretch before the danger zone.
		zone := c.dangerZone()
		braking := min(max(front-(c.Curve.Length-2*zone), 0), zone)
		speed -= tracks.Share(speed-speed/s.Level.Brake, braking, zone)
		speed += s.hurry(c, speed)
	}
	if s.Effects[Slow] > 0 {
		speed /= 4
	}
	return min(speed, topSpeed)
}

// waitsAtFork reports whether it is the turn of a fork's other chain.
func (s *State) waitsAtFork(c *Chain) bool {
	if !s.Level.Track.Fork() {
		return false
	}
	fed := &s.Chains[s.Clock/forkTurnTicks%2]
	return c != fed && (len(fed.Balls) > 0 || !s.Shut)
}

// rollBack moves balls away from the hole: by knock-back, by a gap pulling shut,
// and by the Reverse power.
func (s *State) rollBack(c *Chain) {
	for i := range c.Balls {
		b := &c.Balls[i]
		if b.recoilLeft > 0 {
			b.recoilLeft--
			c.pushBack(i, b.recoil)
		}
		if i == 0 || !c.attracted(i) {
			b.pull = 0
			if i > 0 && c.Balls[i-1].Burst == 0 {
				b.combo = 0
			}
			continue
		}
		b.pull = min(max(b.pull+pullGain, pullStart), topSpeed)
		c.pushBack(i, min(b.pull, c.gap(i)))
		if c.gap(i) == 0 {
			b.pull = 0
			s.join(c, i)
		}
	}
	if s.Effects[Reverse] > 0 && c.Front() > c.Curve.Mouth+2*diameter {
		c.pushBack(len(c.Balls)-1, reverseSpeed)
	}
}

// attracted reports whether there is a gap behind ball i with matching ends.
func (c *Chain) attracted(i int) bool {
	behind, b := &c.Balls[i-1], &c.Balls[i]
	return b.Color == behind.Color && b.settled() && behind.settled() && !c.Touching(i)
}

// feed lets a new ball out when there is room. Balls that are shoved back in
// queue up again, unless the mouth has shut.
func (s *State) feed(c *Chain) {
	deepest := -tracks.MaxLength
	if s.Shut {
		deepest = -diameter
	}
	for len(c.Balls) > 0 && c.Balls[0].Pos < deepest && c.Balls[0].settled() {
		s.remove(c, 0)
	}
	mouthBlocked := len(c.Balls) > 0 && c.Balls[0].Pos < diameter
	if s.Shut || s.waitsAtFork(c) || mouthBlocked {
		return
	}
	pos := 0
	if len(c.Balls) > 0 && c.Balls[0].Pos < 2*diameter {
		pos = c.Balls[0].Pos - diameter
	}
	c.Balls = slices.Insert(c.Balls, 0, s.newBall(s.nextColor(c), pos))
	s.emit(Event{Kind: Entered})
}

// wrapRing keeps a ring's tail clear of its head, and its distances within a lap
// or two.
func (c *Chain) wrapRing() {
	if len(c.Balls) == 0 {
		return
	}
	if excess := c.Front() - c.Balls[0].Pos - c.longestSpan(); excess > 0 && !c.jammed() {
		c.push(excess)
	}
	lap := c.Balls[0].Pos / c.Curve.Length * c.Curve.Length
	for i := range c.Balls {
		c.Balls[i].Pos -= lap
	}
}

func (s *State) remove(c *Chain, i int) {
	s.emit(Event{Kind: Removed, At: c.Curve.At(c.Balls[i].Pos), Color: c.Balls[i].Color})
	c.Balls = slices.Delete(c.Balls, i, i+1)
}

// drainChain runs a lost chain into its hole. A ring, which has none, crumbles
// from the front.
func (s *State) drainChain(c *Chain) {
	if len(c.Balls) == 0 {
		return
	}
	c.Speed += drainGain
	if c.Curve.Loop {
		if s.phaseTicks%2 == 0 {
			s.remove(c, len(c.Balls)-1)
		}
		return
	}
	for i := range c.Balls {
		c.Balls[i].Pos += c.Speed
	}
	for c.atHole() {
		s.remove(c, len(c.Balls)-1)
	}
}
