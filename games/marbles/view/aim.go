package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
)

const (
	degree    = rules.Turn / 360
	turnStep  = 5 * degree
	swingStep = 45 * degree
	nudgeStep = degree
	// repeatStep matches a held key's speed at the usual 25 repeats a second.
	repeatStep = rules.TurnSpeed * core.Second / 25
	// A key must be down for holdTicks to count as held, and then takes as long
	// again to reach full speed.
	holdTicks = 8
	// recordTicks is the least time between two aims in the record.
	recordTicks = 6
	// padReach is how near to a pad's middle a click hops there.
	padReach = tracks.Ball * 5 / 4
)

// aim is where the player points the shooter. It lives here and not in the
// rules: a shot carries its own angle, so the record needs only enough of the
// rest for a spectator to follow.
type aim struct {
	angle int
	// lock is the ID of the ball that the aim stays on, or 0; offset is the angle
	// from that ball's middle.
	lock, offset int
	// held is -1 or 1 while a turning key is known to be down.
	held, heldAt int
	repeats      int
	// following says that the last move was not made through this view.
	following            bool
	recorded, recordedAt int
	// steered says that a duellist aims through this view. The state's angle is then only an echo,
	// which may come late. The angle recorded at changedAt is awaited, and the last one took lag ticks.
	steered, awaited bool
	lag, changedAt   int
	// pulledAt is when the player last asked for a shot.
	pulledAt int
}

// Input implements [games.View].
func (v *view) Input(in games.Input) {
	switch in.Kind {
	case games.Point:
		v.pointAt(in.X, in.Y)
	case games.Click:
		v.click(in.X, in.Y)
	case games.RightClick:
		v.host.Act(core.Action{Verb: rules.Swap})
	case games.Release:
		if in.Control <= turnRight && v.aim.held == direction(in.Control) {
			v.aim.held = 0
		}
	default:
		v.press(in.Control, in.Kind == games.Repeat)
	}
	v.recordAim(v.now-v.aim.recordedAt >= recordTicks)
}

// recordAim puts a changed aim into the record if that is due, or if a strike is about to
// land: the rules must know of a dodge.
func (v *view) recordAim(due bool) {
	const lastTicks = 3
	left := v.state.Boss.Strike.Left
	if a := &v.aim; !a.following && a.angle != a.recorded && (due || left > 0 && left < lastTicks) {
		v.record(rules.Aim)
	}
}

func direction(control games.Control) int { return int(control%2)*2 - 1 }

func (v *view) press(control games.Control, repeat bool) {
	a, way := &v.aim, direction(control)
	a.repeats++
	if !repeat {
		a.repeats = 0
	}
	switch control {
	case turnLeft, turnRight:
		switch releases := v.host.Releases(); {
		case releases && repeat: // steer is already turning
		case releases:
			v.turn(way * turnStep)
			a.held, a.heldAt = way, v.now
		case a.repeats > 2: // fewer may be quick taps
			v.turn(way * repeatStep)
		default:
			v.turn(way * turnStep)
		}
	case swingLeft, swingRight:
		if !repeat || !v.host.Releases() { // without releases, a repeat may be a quick tap
			v.turn(way * swingStep)
		}
	case nudgeLeft, nudgeRight:
		v.turn(way * nudgeStep)
	case ballLeft, ballRight, matchLeft, matchRight:
		v.assist(way, control >= matchLeft)
	case fire:
		if !repeat {
			v.record(rules.Fire)
		}
	case hop:
		if !repeat {
			v.turnAbout()
		}
	case swap:
		if !repeat {
			v.host.Act(core.Action{Verb: rules.Swap})
		}
	}
}

// set frees the aim from any ball, and moves it.
func (a *aim) set(angle int) { a.angle, a.lock, a.following = rules.Wrap(angle), 0, false }

// turn turns clockwise or, on a rail, slides to the right as far as its end.
func (v *view) turn(by int) {
	const half = rules.Turn / 2
	switch a := &v.aim; {
	case !v.state.Level.Track.Slides():
		a.set(a.angle + by)
	case rules.FacesUp(a.angle):
		a.set(min(max(a.angle+by, half), rules.Turn-1))
	default:
		a.set(min(max(a.angle-by, 0), half-1))
	}
}

// turnAbout hops to the next pad if there is one, and otherwise faces the other way.
func (v *view) turnAbout() {
	switch s := v.state; {
	case s.Stands() > 1:
		v.hopTo((s.Stand + 1) % s.Stands())
	case s.Level.Track.Slides():
		v.aim.set(rules.Mirror(v.aim.angle))
	default:
		v.turn(rules.Turn / 2)
	}
}

func (v *view) hopTo(stand int) { v.host.Act(core.Action{Verb: rules.Hop, A: int32(stand)}) }

func (v *view) record(verb core.Verb) {
	a := &v.aim
	if a.angle != a.recorded {
		a.changedAt, a.awaited = v.now, true
	}
	if verb == rules.Fire {
		a.pulledAt = v.now
	}
	a.recorded, a.recordedAt, a.following, a.steered = a.angle, v.now, false, v.state.Duelling
	v.host.Act(core.Action{Verb: verb, A: int32(a.angle)})
}

// pointed returns the place under the middle of a cell of the screen, once one is drawn.
func (v *view) pointed(col, row int) (at tracks.Point, ok bool) {
	if v.camera.Scale == 0 {
		return at, false
	}
	x, y := v.camera.World(v.scene.Pointer(col, row))
	return tracks.Point{X: int(x * tracks.Ball), Y: int(y * tracks.Ball)}, true
}

func (v *view) pointAt(col, row int) {
	if at, ok := v.pointed(col, row); ok {
		v.aim.set(v.state.AimAt(at))
	}
}

// click hops to a pad that is under the pointer, and otherwise fires.
func (v *view) click(col, row int) {
	at, ok := v.pointed(col, row)
	for stand := range v.state.Stands() {
		if ok && stand != v.state.Stand && at.Near(v.state.Level.Track.Stand(stand), padReach) {
			v.hopTo(stand)
			return
		}
	}
	v.pointAt(col, row)
	v.record(rules.Fire)
}

// follow notices an aim that came from a bot or a record, and times the echo of the player's own.
func (v *view) follow() {
	const longestLag = core.Second / 3
	switch a := &v.aim; {
	case a.awaited && v.state.Angle == a.recorded:
		a.awaited, a.lag = false, min(v.now-a.changedAt, longestLag)
	case !a.steered && v.state.Angle != a.recorded:
		a.recorded, a.lock, a.following = v.state.Angle, 0, true
	}
}

// steer moves the aim by one tick.
func (v *view) steer() {
	switch a := &v.aim; {
	case a.following:
		if v.state.Level.Track.Slides() && rules.FacesUp(a.angle) != rules.FacesUp(a.recorded) {
			a.angle = rules.Mirror(a.angle)
		}
		swing := rules.Swing(a.angle, a.recorded)
		most := max(rules.TurnSpeed, swing/3, -swing/3)
		a.angle = rules.Wrap(a.angle + min(max(swing, -most), most))
	case a.held != 0:
		v.turn(a.held * rules.TurnSpeed * min(max(v.now-a.heldAt-holdTicks, 0), holdTicks) / holdTicks)
	case a.lock != 0:
		v.sight.Look(v.state)
		if bearing, ok := v.sight.Bearing(a.lock); ok {
			a.angle = rules.Wrap(bearing + a.offset)
		} else {
			a.lock = 0
		}
	}
}
