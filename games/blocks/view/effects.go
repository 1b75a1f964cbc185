package view

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
)

// How long the effects last.
const (
	lockTicks   = 4  // a locked piece glows
	trailTicks  = 8  // behind a dropped one
	streakTicks = 8  // where rows went with no wait
	joltTicks   = 12 // the walls flash
	waveTicks   = 24 // light spreads from a feat, and an attack flies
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
	lock, clear rules.Lock // the last, and the last that cleared rows or spun

	locked, cleared, levelled, raised, toppedOut, knockedOut moment

	// Every look shows sparks. Debris and flashes are for large, rich pictures.
	sparks, debris, flashes fx.Particles
}

// isFeat reports whether a clear is one of those that a player builds for.
func isFeat(lock *rules.Lock) bool {
	return lock.Difficult() || lock.Spin != rules.NoSpin || lock.Perfect
}

// follow starts the effects of a seat's latest events.
func (e *effects) follow(s *rules.State, seat, now int) {
	p := s.Player(seat)
	if p.Events&rules.Locked != 0 {
		e.lock, e.locked = p.Last, at(now)
		if p.Last.Lines > 0 || p.Last.Spin != rules.NoSpin {
			e.clear, e.cleared = p.Last, at(now)
			e.burstRows(p, now)
		} else if p.Last.Dropped > 0 {
			e.thud(now)
		}
	}
	if p.Events&rules.LevelledUp != 0 {
		e.levelled = at(now)
	}
	if p.Events&rules.Raised != 0 {
		e.raised, e.locked = at(now), moment{} // the piece is no longer where it locked
		e.flashes.Flash(now, rules.Width/2, 0, 7, cell.Red)
	}
	if p.Events&rules.KnockedOut != 0 {
		e.knockedOut = at(now)
	}
	if p.Events&rules.ToppedOut != 0 {
		e.toppedOut = at(now)
	}
}

// thud kicks up chips on both sides of a dropped piece.
func (e *effects) thud(now int) {
	low, high := e.lock.Piece.Bounds()
	color := hues[e.lock.Piece.Kind]
	e.debris.Shatter(now, float64(low.X), -float64(low.Y+1), 1.6, 4, color)
	e.debris.Shatter(now, float64(high.X+1), -float64(low.Y+1), 1.6, 4, color)
}

// burstRows breaks the cleared rows into chips, each as its blocks vanish.
func (e *effects) burstRows(p *rules.Player, now int) {
	low, high := e.clear.Piece.Bounds()
	color := hues[e.clear.Piece.Kind]
	for i, full := range e.clear.Full {
		if !full {
			continue
		}
		y := -float64(low.Y+i) - 0.5
		for x := 0; x < rules.Width; x += 3 {
			start, chip := now, color
			if p.Stage == rules.Clearing {
				start, chip = now+int(vanishesAt(x)), hues[p.Stack.Kinds[low.Y+i][x]]
			}
			e.debris.Shatter(start, float64(x)+0.5, y, 3+float64(e.clear.Lines), 6, chip)
		}
	}
	middle := -float64(low.Y+high.Y+1) / 2
	e.flashes.Flash(now, rules.Width/2, middle, 5+1.5*float64(e.clear.Lines), color)
	e.sparks.Burst(now, 0, middle, 4, 2+2*e.clear.Lines, color)
	e.sparks.Burst(now, rules.Width, middle, 4, 2+2*e.clear.Lines, color)
	if e.clear.Perfect {
		e.celebrate(now)
	}
}

// celebrate sets off a firework in each piece's colour, one after another.
func (e *effects) celebrate(now int) {
	for i, color := range hues[rules.I:rules.Garbage] {
		e.sparks.Firework(now+7*i, float64(1+i*4%9), -float64(9+i*5%10), 4, color)
	}
}

// idle returns the ticks until an effect next changes. A picture that is not smooth
// moves at half the rate, and shows no debris. A calm one shows nothing that is brief.
func (e *effects) idle(now int, smooth, calm bool) int {
	moving := e.cleared.within(now, waveTicks) || e.toppedOut.within(now, greyTicks) || e.sparks.Active(now)
	banners := min(e.cleared.until(now, bannerTicks), e.levelled.until(now, bannerTicks), e.knockedOut.until(now, bannerTicks))
	switch {
	case smooth && (moving || e.locked.within(now, trailTicks) || e.debris.Active(now) || e.flashes.Active(now)):
		return 1
	case moving:
		return 2
	case calm:
		return banners
	}
	return min(banners, e.locked.until(now, lockTicks), e.locked.until(now, trailTicks), e.raised.until(now, joltTicks))
}
