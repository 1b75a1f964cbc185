package view

import (
	"math/bits"

	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/fx"
)

// The lengths of the animations, in ticks.
const (
	swellTicks = 4 // the first part of popTicks
	popTicks   = 13
	fallDelay  = 10
	fallTicks  = 11
	hopTicks   = 8
	slideTicks = 8
	turnTicks  = 12 // a star changing colour
	dealTicks  = 36
)

// hopHeight is how high a star bounces, in stars.
const hopHeight = 0.25

// motion is the way from the board before an event to the board after it. The
// rules are already there, so a motion can be cut short at any moment.
type motion struct {
	kind       rules.EventKind
	before     rules.Board
	gone       rules.Set
	start, end int
	slideStart int
	// slide is how far left each column of before goes.
	slide [rules.MaxSize]int
	// unseen is the places whose new stars have not yet been drawn at rest.
	unseen rules.Set
}

func (m *motion) begin(now int, e *rules.Event, after *rules.Puzzle) {
	*m = motion{kind: e.Kind, before: e.Before, gone: e.Gone, start: now, unseen: m.unseen}
	switch e.Kind {
	case rules.Popped, rules.Bombed:
		m.planCollapse(after.Closing)
		return
	case rules.Dealt:
		m.end = now + dealTicks
	default:
		m.end = now + turnTicks
	}
	for p, color := range after.Board.Stars() {
		if m.before.At(p) != color {
			m.unseen.Add(p)
		}
	}
}

// planCollapse leaves out the fall or the slide if no star takes part in it.
func (m *motion) planCollapse(closing bool) {
	fall, slide, closed := 0, 0, 0
	for x := range m.before.W {
		height, removed := m.before.Height(x), bits.OnesCount32(m.gone[x])
		lowest := bits.TrailingZeros32(m.gone[x])
		if removed > 0 && lowest+removed < height {
			fall = fallTicks + hopTicks
		}
		m.slide[x] = closed
		if closed > 0 && height > removed {
			slide = slideTicks
		}
		if closing && height == removed {
			closed++
		}
		if closed > 0 {
			lowest = 0
		}
		m.unseen[x] |= ^uint32(0) << lowest
	}
	m.slideStart = m.start + max(fallDelay+fall, popTicks)
	m.end = m.slideStart + slide
}

func (m *motion) active(now int) bool { return now < m.end }

// skip ends the motion, and reports whether it was still going.
func (m *motion) skip(now int) bool {
	wasActive := m.active(now)
	m.end = min(m.end, now)
	if !wasActive && m.end < now {
		m.unseen = rules.Set{} // it has been at rest for a tick or more
	}
	return wasActive
}

// hides reports whether the player cannot yet have seen some of the stars.
func (m *motion) hides(stars *rules.Set) bool {
	for x, rows := range stars {
		if rows&m.unseen[x] != 0 {
			return true
		}
	}
	return false
}

// fallen returns where the star that stood at p is, during a collapse.
func (m *motion) fallen(p rules.Point, now int, bounces bool) (x, y float64) {
	drop := bits.OnesCount32(m.gone[p.X] & (1<<p.Y - 1))
	x = float64(p.X) - float64(m.slide[p.X])*fx.EaseInOut(fx.Progress(now, m.slideStart, slideTicks))
	return x, float64(p.Y-drop) + heightInFall(drop, now-m.start-fallDelay, bounces)
}

// dealt returns the height of a new star, as its column drops in from above a
// little after the one to its left.
func (m *motion) dealt(p rules.Point, board *rules.Board, now int, bounces bool) float64 {
	start := m.start + p.X*(dealTicks-fallTicks-hopTicks)/board.W
	return float64(p.Y) + heightInFall(board.H, now-start, bounces)
}

// heightInFall returns how far a star is above its place, some ticks after it began
// to fall.
func heightInFall(drop, ticks int, bounces bool) float64 {
	if ticks < fallTicks || drop == 0 || !bounces {
		return float64(drop) * (1 - fx.EaseIn(fx.Progress(ticks, 0, fallTicks)))
	}
	hop := fx.Progress(ticks, fallTicks, hopTicks)
	return 4 * hopHeight * hop * (1 - hop)
}
