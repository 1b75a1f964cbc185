package term

import (
	"sync/atomic"
	"time"

	"github.com/runecade/runecade/term/governor"
	"github.com/runecade/runecade/term/tick"
)

const (
	// A server's terminals take turns, in groups that wake together. Waking the processor once
	// for a group is cheap, and a key never waits behind more than one group.
	groupsPerTick = 4
	groups        = 12 * groupsPerTick // twelve ticks are a whole number of strides at every level

	// A change of detail repaints the screen, so the groups make it one after another.
	plainWithin = 2 * time.Second
	richWithin  = 10 * time.Second

	// On a crowded server, a timed frame that is this late shows that work is queueing, as it does
	// while Go collects garbage. Leaving such frames out keeps the queue short for keys.
	overdue = 8 * time.Millisecond
	// longestGap is how old a picture may be for the next one to be left out.
	longestGap = 250 * time.Millisecond
)

// epoch is the time from which the groups' turns are counted.
var epoch = time.Now()

// Governor is what a terminal needs of a [governor.Governor].
type Governor interface {
	Level() governor.Level
	Arrived() int64
	Woke(delay time.Duration)
}

// cadence holds a terminal to its server's level. Time is divided into periods of one stride, and
// each period has one frame at most, apart from those that answer keys. Without a governor it
// holds nothing back.
type cadence struct {
	governor Governor
	group    int
	// drawn and answered are the ticks of the last frame, and of the last key.
	drawn, answered int64
	// booked says that the loop will wake for the next period, so that nobody need wake it.
	booked atomic.Bool
	// expecting says that the next news is the answer to a key, and so is not held back.
	expecting atomic.Bool

	plain    bool
	changeAt time.Time // when plain is to follow the level, or the zero time
}

func (c *cadence) join(g Governor) {
	c.governor = g
	c.group = int(g.Arrived() % groups)
	c.plain = g.Level() == governor.Plain
}

// newScheduler returns one whose ticks fall on the turns of the terminal's group.
func (c *cadence) newScheduler(now time.Time) tick.Scheduler {
	if c.governor == nil {
		return tick.New(now)
	}
	const turn = time.Second / (tick.Rate * groupsPerTick)
	const cycle = time.Second // a whole number of periods
	first := epoch.Add(time.Duration(c.group) * turn)
	sinceCycle := (now.Sub(first)%cycle + cycle) % cycle
	return tick.Join(now.Add(-sinceCycle), now)
}

// stride returns the length of a period, in ticks.
func (c *cadence) stride() int64 {
	if c.governor == nil {
		return 1
	}
	return int64(c.governor.Level().Stride())
}

// sleep returns how many ticks to sleep for, after tick now, for an app that asks for idle.
func (c *cadence) sleep(now int64, idle int) int {
	if c.governor == nil {
		return idle
	}
	stride := c.stride()
	next := roundUp(now+1, stride)
	if c.answered == now && next-now <= stride/2 { // the key's frame stands in for that one
		next += stride
	}
	switch {
	case c.booked.Load(), int64(idle) < 2*stride: // what moves is given every frame
		c.booked.Store(true)
		return int(next - now)
	case idle >= tick.Never:
		return idle
	}
	return int(min(roundUp(now+int64(idle), stride)-now, tick.Never))
}

// postpones reports whether news from another goroutine, at tick now, waits for the next period.
func (c *cadence) postpones(now int64) bool {
	if c.governor == nil || c.expecting.Swap(false) {
		return false
	}
	stride := c.stride()
	if now/stride == c.drawn/stride {
		c.booked.Store(true)
	}
	return c.booked.Load()
}

// woke takes in a wake-up that was planned for a time.
func (c *cadence) woke(planned, now time.Time) {
	if c.governor != nil {
		c.governor.Woke(now.Sub(planned))
	}
}

// sheds reports whether a timed frame gives way to other players' keys.
func (c *cadence) sheds(planned, lastFrame, now time.Time) bool {
	return c.plain && now.Sub(planned) > overdue && now.Sub(lastFrame) < longestGap
}

// period returns the time between two timed frames.
func (c *cadence) period() time.Duration { return time.Duration(c.stride()) * time.Second / tick.Rate }

// followDetail changes to the level's detail once the group's turn has come.
func (c *cadence) followDetail(now time.Time) {
	if c.governor == nil {
		return
	}
	switch plain := c.governor.Level() == governor.Plain; {
	case plain == c.plain:
		c.changeAt = time.Time{}
	case c.changeAt.IsZero() && plain:
		c.changeAt = now.Add(plainWithin * time.Duration(c.group) / groups)
	case c.changeAt.IsZero():
		c.changeAt = now.Add(richWithin * time.Duration(c.group) / groups)
	case !now.Before(c.changeAt):
		c.plain, c.changeAt = plain, time.Time{}
	}
}

func roundUp(n, step int64) int64 { return (n + step - 1) / step * step }
