package view

import (
	"math"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

const (
	flightTicks = 26
	// A flight shows at most flightBalls, which leave flightGap ticks apart.
	flightBalls, flightGap = 6, 3
	// urgentTicks before it arrives, a volley turns red.
	urgentTicks = 3 * core.Second / 2
)

// flight is a volley that is seen crossing the screen.
type flight struct {
	sent rules.Event
	at   int
}

// noteVolleys takes in what both boards have just sent and blocked.
func (d *duelView) noteVolleys(now int) {
	for seat, side := range d.duel.Sides {
		for _, e := range side.Board.Events {
			if e.Kind == rules.Sent {
				d.flights[seat] = flight{e, now}
			}
			if e.Kind == rules.Sent || e.Kind == rules.Blocked {
				d.news.add(newsItem{seat, e.Kind, e.N})
			}
		}
	}
}

// showVolley shows on one board what a duel adds to it.
func (v *view) showVolley(e rules.Event) {
	f, at := &v.effects, inBalls(e.At)
	row := min(max(at.Y, 1.2), fieldH-1.8)
	switch e.Kind {
	case rules.Sent:
		f.popups.Add(v.now, at.X, row, " SEND {} ", e.N, cell.Green)
	case rules.Blocked:
		f.popups.Add(v.now, at.X, row+1, " BLOCK {} ", e.N, cell.Cyan)
	case rules.Arrived:
		f.particles.Burst(v.now, at.X, at.Y, 2.5, 12, cell.Red)
	case rules.SpedUp:
		shooter := inBalls(v.state.Shooter())
		f.popups.Add(v.now, shooter.X, shooter.Y-1.5, " FASTER! ", 0, cell.Orange)
	}
}

func (d *duelView) flying() bool {
	const lasts = flightTicks + flightBalls*flightGap
	for _, f := range d.flights {
		if f.sent.N > 0 && d.now < f.at+lasts {
			return true
		}
	}
	return false
}

// drawFlights throws the balls that are sent over the wall: the player's from their burst,
// and the rival's to the player's mouth.
func (d *duelView) drawFlights(l duelLayout) {
	if d.scene.Calm {
		return
	}
	wall := scene.CellCenter(l.side.X, l.rival.Y+l.rival.H/2)
	for seat, f := range d.flights {
		from, to := project(d.camera, f.sent.At), wall
		if seat != d.seat {
			from, to = wall, d.mouth()
		}
		for i := range min(f.sent.N, flightBalls) {
			if t := fx.Progress(d.now, f.at+i*flightGap, flightTicks); t > 0 && t < 1 {
				at := between(from, to, t).Add(0, -8*t*(1-t)*d.camera.Scale)
				d.drawBall(at, ball{color: rules.Color(i % d.state.Level.Colors), size: math.Round(0.7 * d.camera.Scale), light: highlight})
			}
		}
	}
}

// mouth returns where the player's balls come into sight.
func (d *duelView) mouth() scene.Point {
	return d.keptInSight(project(d.camera, d.state.Chains[0].Curve.At(tracks.Ball/2)))
}

// threatColor is red for a volley that is about to arrive.
func threatColor(volley rules.Volley) cell.Color {
	if volley.Left < urgentTicks {
		return cell.Red
	}
	return cell.Orange
}

// drawMouthWarning says, where they will come out, how many balls are on their way.
func (d *duelView) drawMouthWarning() {
	if side := &d.duel.Sides[d.seat]; len(side.Incoming) > 0 && !d.decided {
		d.drawTag(d.mouth(), d.scene.Canvas().Format(" +{} ", side.Threat()), d.scene.Solid(threatColor(side.Incoming[0])))
	}
}

// addThreat writes the balls that are on their way to a seat, and the seconds until the first arrive.
func (d *duelView) addThreat(line *statusLine, seat int) {
	side, c := &d.duel.Sides[seat], d.scene.Canvas()
	if len(side.Incoming) == 0 || d.decided {
		return
	}
	first := side.Incoming[0]
	line.addRight(c.Format(" +{} in {}s ", side.Threat(), core.SecondsIn(first.Left)), c.Solid(threatColor(first)))
	line.right += itemGap - 1
	for _, volley := range side.Incoming {
		for i := 0; i < volley.Balls && line.left+2 <= line.right; i++ {
			line.right -= 2
			d.scene.Glyph(scene.CellCenter(line.right, line.row), "●■o", ui.Strong(threatColor(volley)))
		}
	}
	line.right--
}
