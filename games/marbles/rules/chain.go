package rules

import "github.com/runecade/runecade/maps/tracks"

// Color is the colour of a ball, from 0 to tracks.MaxColors-1.
type Color uint8

// How long a ball takes to slide in and to burst.
const (
	SlideTicks = 12
	BurstTicks = 24
)

// touchTolerance is the widest space across which two balls still count as touching.
const touchTolerance = diameter * 3 / 10

// Ball is one ball of a chain.
type Ball struct {
	// ID tells it from every other ball of the run.
	ID int
	// Pos is its distance along the track. Below 0 it is still inside the mouth.
	Pos   int
	Color Color
	Power Power
	// Slide and Burst count down while it slides in and while it bursts.
	Slide, Burst int
	// From is where it struck the chain, if it was shot.
	From tracks.Point

	powerLeft          int
	pull               int // the speed at which the gap behind it is closing
	recoil, recoilLeft int // the speed and ticks of a knock-back
	gaps               gaps
	combo              int // the depth of the combo if the gap behind it pulls shut
}

func (b *Ball) settled() bool { return b.Slide == 0 && b.Burst == 0 }

// room returns how far ahead of the ball behind it b must be. A shot starts
// with none, and wedges the chain open as it slides in.
func (b *Ball) room() int { return diameter - diameter*b.Slide/SlideTicks }

// Chain is the balls on one curve, from the rear to the front.
type Chain struct {
	Curve *tracks.Curve
	Balls []Ball
	// Speed is how far the rear ball is driven in a tick.
	Speed int
	// Rush is the distance by which the volleys of a duel have still to shove it.
	Rush int

	rollIn    int // the distance left of the opening rush
	halt      int // ticks until the drive starts again
	lastColor Color
	lastBurst int // the Pos of the last ball to burst
}

// Place returns the distance at which ball i is or, if it is sliding in, will be.
func (c *Chain) Place(i int) int {
	if b := &c.Balls[i]; b.Slide == 0 || i == 0 {
		return b.Pos
	}
	return max(c.Balls[i].Pos, c.Balls[i-1].Pos+diameter)
}

// Exposed reports whether a shot can hit ball i.
func (c *Chain) Exposed(i int) bool {
	return c.Balls[i].Burst == 0 && !c.Curve.Sample(c.Place(i)).Hidden
}

// Touching reports whether ball i touches the one behind it.
func (c *Chain) Touching(i int) bool { return c.gap(i) <= touchTolerance && c.Balls[i].pull == 0 }

// Front returns how far the leading ball has come.
func (c *Chain) Front() int {
	if len(c.Balls) == 0 {
		return 0
	}
	return c.Balls[len(c.Balls)-1].Pos
}

// Danger returns how near the chain is to the hole, from 0 to 100.
func (c *Chain) Danger() int {
	if c.Curve.Loop {
		return 0
	}
	zone := c.dangerZone()
	depth := c.Front() - (c.Curve.Length - zone)
	return tracks.Share(min(max(depth, 0), zone), 100, zone)
}

func (c *Chain) dangerZone() int { return min(c.Curve.Length/5, 16*diameter) }

// Run returns the ends of the run of one colour that holds ball i.
func (c *Chain) Run(i int) (rear, front int) {
	joins := func(j int) bool { return c.Balls[j].Color == c.Balls[i].Color && c.Balls[j].settled() }
	for rear = i; rear > 0 && c.Touching(rear) && joins(rear-1); {
		rear--
	}
	for front = i; front+1 < len(c.Balls) && c.Touching(front+1) && joins(front+1); {
		front++
	}
	return rear, front
}

// gap returns the free space behind ball i.
func (c *Chain) gap(i int) int { return c.Balls[i].Pos - c.Balls[i-1].Pos - c.Balls[i].room() }

// segmentFront returns the foremost ball that ball i is in touch with.
func (c *Chain) segmentFront(i int) int {
	for i+1 < len(c.Balls) && c.Touching(i+1) {
		i++
	}
	return i
}

// push moves the rear ball on, and with it every ball that lacks room.
func (c *Chain) push(distance int) {
	c.Balls[0].Pos += distance
	for i := 1; i < len(c.Balls); i++ {
		c.Balls[i].Pos -= min(c.gap(i), 0)
	}
}

// pushBack moves back the segment that holds ball i, and whatever it meets.
func (c *Chain) pushBack(i, distance int) {
	i = c.segmentFront(i)
	c.Balls[i].Pos -= distance
	for ; i > 0 && c.gap(i) < 0; i-- {
		c.Balls[i-1].Pos += c.gap(i)
	}
	if i == 0 {
		c.stall(pushedBackHaltTicks)
	}
}

// stall stops the drive for at least some ticks.
func (c *Chain) stall(ticks int) {
	c.Speed, c.rollIn = 0, 0
	c.halt = max(c.halt, ticks)
}

func (c *Chain) busy() bool {
	for i := range c.Balls {
		if b := &c.Balls[i]; !b.settled() || b.pull > 0 || b.recoilLeft > 0 {
			return true
		}
	}
	return false
}

func (c *Chain) atHole() bool { return !c.Curve.Loop && c.Front() >= c.Curve.Length }

// longestSpan returns the most that a ring's chain may stretch, which leaves a
// ball's space between its head and its tail.
func (c *Chain) longestSpan() int { return c.Curve.Length - 2*diameter }

// jammed reports whether a ring holds more balls than it has room for.
func (c *Chain) jammed() bool { return (len(c.Balls)-1)*diameter > c.longestSpan() }
