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
	nudgeStep = degree
	// repeatStep matches a held key's speed at the usual 25 repeats a second.
	repeatStep = rules.TurnSpeed * core.Second / 25
	// A key must be down for holdTicks to count as held, and then takes as long
	// again to reach full speed.
	holdTicks = 8
	// recordTicks is the least time between two aims in the record.
	recordTicks = 6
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
}

// Input implements [games.View].
func (v *view) Input(in games.Input) {
	switch in.Kind {
	case games.Point:
		v.pointAt(in.X, in.Y)
	case games.Click:
		v.pointAt(in.X, in.Y)
		v.record(rules.Fire)
	case games.RightClick:
		v.host.Act(core.Action{Verb: rules.Swap})
	case games.Release:
		if in.Control <= turnRight && v.aim.held == direction(in.Control) {
			v.aim.held = 0
		}
	default:
		v.press(in.Control, in.Kind == games.Repeat)
	}
	if a := &v.aim; !a.following && a.angle != a.recorded && v.now-a.recordedAt >= recordTicks {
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
			a.turn(way * turnStep)
			a.held, a.heldAt = way, v.now
		case a.repeats > 2: // fewer may be quick taps
			a.turn(way * repeatStep)
		default:
			a.turn(way * turnStep)
		}
	case nudgeLeft, nudgeRight:
		a.turn(way * nudgeStep)
	case ballLeft, ballRight, matchLeft, matchRight:
		v.step(way, control >= matchLeft)
	case fire:
		if !repeat {
			v.record(rules.Fire)
		}
	case swap:
		if !repeat {
			v.host.Act(core.Action{Verb: rules.Swap})
		}
	}
}

// turn frees the aim from any ball, and moves it.
func (a *aim) turn(by int) { a.angle, a.lock, a.following = rules.Wrap(a.angle+by), 0, false }

func (v *view) record(verb core.Verb) {
	a := &v.aim
	a.recorded, a.recordedAt, a.following = a.angle, v.now, false
	v.host.Act(core.Action{Verb: verb, A: int32(a.angle)})
}

// pointAt aims at the middle of a cell of the screen.
func (v *view) pointAt(col, row int) {
	if v.camera.Scale == 0 { // nothing has been drawn yet
		return
	}
	x, y := v.camera.World(v.scene.Pointer(col, row))
	at := tracks.Point{X: int(x * tracks.Ball), Y: int(y * tracks.Ball)}
	v.aim.turn(rules.AngleOf(at.Sub(v.state.Level.Track.Shooter)) - v.aim.angle)
}

// step locks the aim on the next ball that a shot can reach or, to match, on the
// next run of the shooter's colour.
func (v *view) step(way int, match bool) {
	s, a := v.state, &v.aim
	v.sight.Look(s)
	leaves := func(rules.Target) bool { return true }
	if from, ok := v.sight.Trace(a.angle); ok {
		rear, front := from.Ball, from.Ball
		if match {
			rear, front = s.Chains[from.Chain].Run(from.Ball)
		}
		leaves = func(t rules.Target) bool { return t.Chain != from.Chain || t.Ball < rear || t.Ball > front }
	}
	var nearest rules.Target
	id, least := 0, rules.Turn
	for _, t := range v.sight.Targets() {
		ball := &s.Chains[t.Chain].Balls[t.Ball]
		if swing := rules.Wrap((t.Angle - a.angle) * way); swing < least && leaves(t) && (!match || ball.Color == s.Current) {
			nearest, id, least = t, ball.ID, swing
		}
	}
	if bearing, ok := v.sight.Bearing(id); ok {
		a.turn(nearest.Angle - a.angle)
		a.lock, a.offset = id, nearest.Angle-bearing
	}
}

// follow notices an aim that came from a bot or a record.
func (v *view) follow() {
	if a := &v.aim; v.state.Angle != a.recorded {
		a.recorded, a.lock, a.following = v.state.Angle, 0, true
	}
}

// steer moves the aim by one tick.
func (v *view) steer() {
	switch a := &v.aim; {
	case a.following:
		swing := rules.Swing(a.angle, a.recorded)
		most := max(rules.TurnSpeed, swing/3, -swing/3)
		a.angle = rules.Wrap(a.angle + min(max(swing, -most), most))
	case a.held != 0:
		a.turn(a.held * rules.TurnSpeed * min(max(v.now-a.heldAt-holdTicks, 0), holdTicks) / holdTicks)
	case a.lock != 0:
		v.sight.Look(v.state)
		if bearing, ok := v.sight.Bearing(a.lock); ok {
			a.angle = rules.Wrap(bearing + a.offset)
		} else {
			a.lock = 0
		}
	}
}
