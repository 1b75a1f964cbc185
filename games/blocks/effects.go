package blocks

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
)

// How long the effects last.
const (
	lockTicks   = 6  // a locked piece glows, and a dropped one leaves a trail
	streakTicks = 8  // where rows went with no wait
	joltTicks   = 12 // the walls, when garbage rises
	bannerTicks = 2 * core.Second
	greyTicks   = 40 // a lost stack, from the bottom up
)

// moment is when an effect began. The zero moment is long ago.
type moment struct {
	tick int
	set  bool
}

func at(now int) moment { return moment{now, true} }

// within reports whether an effect that lasts for ticks is still on.
func (m moment) within(now, ticks int) bool { return m.set && now-m.tick < ticks }

// until returns the ticks left of such an effect, or Never once it is over.
func (m moment) until(now, ticks int) int {
	if m.within(now, ticks) {
		return m.tick + ticks - now
	}
	return core.Never
}

// effects is what one seat's events have set going. Its particles count blocks
// from the bottom left of the field, with y negative above the floor.
type effects struct {
	lock, banner rules.Lock // the last, and the last that was worth announcing

	locked, announced, levelled, raised, toppedOut moment

	sparks fx.Sparks
	popups fx.Popups
}

// follow starts the effects of a seat's latest events.
func (e *effects) follow(s *rules.State, seat, now int) {
	p := s.Player(seat)
	if p.Events&rules.Locked != 0 {
		e.lock, e.locked = p.Last, at(now)
		if p.Last.Lines > 0 || p.Last.Spin != rules.NoSpin {
			e.banner, e.announced = p.Last, at(now)
			e.reward(s.Mode, p.Stack.Top, now)
		}
	}
	if p.Events&rules.LevelledUp != 0 {
		e.levelled = at(now)
	}
	if p.Events&rules.Raised != 0 {
		e.raised, e.locked = at(now), moment{} // the piece is no longer where it locked
	}
	if p.Events&rules.ToppedOut != 0 {
		e.toppedOut = at(now)
	}
}

func (e *effects) reward(mode rules.Mode, stackTop, now int) {
	low, high := e.lock.Piece.Bounds()
	color := hues[e.lock.Piece.Kind]
	for i, full := range e.lock.Full {
		if y := -float64(low.Y+i) - 0.5; full {
			e.sparks.Burst(now, 2, y, 3, 3+e.lock.Lines, color)
			e.sparks.Burst(now, rules.Width-2, y, 3, 3+e.lock.Lines, color)
		}
	}
	// A race has no use for points, and no time to read past them.
	x, y := float64(low.X+high.X+1)/2, -float64(stackTop)-2.5
	switch {
	case mode == rules.Versus && e.lock.Sent > 0:
		e.popups.Add(now, x, y, "{} sent", e.lock.Sent, cell.Red)
	case mode != rules.Versus && mode != rules.Sprint && mode != rules.Dig:
		e.popups.Add(now, x, y, "+{}", e.lock.Gain, cell.Accent)
	}
	if e.lock.Perfect {
		e.celebrate(now)
	}
}

// celebrate sets off a firework in each piece's colour, one after another.
func (e *effects) celebrate(now int) {
	for i, color := range hues[rules.I:rules.Garbage] {
		e.sparks.Burst(now+8*i, float64(1+i*4%9), -float64(6+i*5%12), 4, 12, color)
	}
}

// idle returns the ticks until an effect next changes.
func (e *effects) idle(now int) int {
	const frame = 2
	streaking := e.lock.Lines > 0 && e.locked.within(now, streakTicks)
	if streaking || e.toppedOut.within(now, greyTicks) || e.sparks.Active(now) || e.popups.Active(now) {
		return frame
	}
	return min(e.locked.until(now, lockTicks/2), e.locked.until(now, lockTicks), e.raised.until(now, joltTicks),
		e.announced.until(now, bannerTicks), e.levelled.until(now, bannerTicks))
}
