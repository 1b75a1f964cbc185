package marbles

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/ui"
)

// A scale is the columns to one ball. Half a row is about as tall as a column
// is wide, so both are called a pixel.
const (
	minScale   = 2
	usualScale = 4 // in an 80x24 window
	maxScale   = 16

	fieldW = tracks.Width / tracks.Ball
	fieldH = tracks.Height / tracks.Ball

	frameTicks  = 2
	endingTicks = 2 * games.Second
)

type view struct {
	state *rules.State
	host  games.Host
	now   int
	// endedAt is the last tick at which the run was not over.
	endedAt int

	aim     aim
	sight   rules.Sight
	scene   scene
	pace    pace
	effects effects
	// screen maps the field onto the screen as it was last drawn, for the pointer.
	screen fx.Plane
	// focus is how far across the field a close-up looks, in balls.
	focus float64
}

// spot is a place on the field, in balls.
type spot struct{ x, y float64 }

func spotOf(p tracks.Point) spot { return spot{float64(p.X) / tracks.Ball, float64(p.Y) / tracks.Ball} }

func (p spot) towards(q spot, t float64) spot {
	return spot{fx.Lerp(p.x, q.x, t), fx.Lerp(p.y, q.y, t)}
}

func newView(state *rules.State, host games.Host) *view {
	return &view{
		state: state, host: host,
		aim:     aim{angle: state.Angle, recorded: state.Angle, recordedAt: -recordTicks},
		effects: effects{firedAt: -kickTicks},
		focus:   fieldW / 2,
	}
}

// Update implements [games.View].
func (v *view) Update(now int) {
	ticked := now != v.now
	v.now = now
	// Once the run is over the state's events stand still, and are not news.
	if !v.effects.ended {
		v.endedAt, v.effects.ended = now, v.state.Over()
		v.follow()
		for _, event := range v.state.Events {
			v.show(event)
		}
	}
	if ticked && !v.state.Over() {
		v.steer()
		v.accompany()
		v.pan()
	}
}

// pan moves a close-up towards the side where most of the balls are.
func (v *view) pan() {
	if c := &v.state.Chains[0]; len(c.Balls) > 0 {
		v.focus = fx.Lerp(v.focus, spotOf(c.Curve.At(c.Balls[len(c.Balls)*2/3].Pos)).x, 0.01)
	}
}

// Idle implements [games.View].
func (v *view) Idle() int {
	if v.state.Over() && v.now >= v.endedAt+endingTicks {
		return games.Never
	}
	return frameTicks
}

// Needs implements [games.View].
func (v *view) Needs(*cell.Look) (w, h int) {
	w, h = fieldSize(minScale)
	return w, h + 1
}

func fieldSize(scale int) (w, h int) { return fieldW * scale, (fieldH*scale + 1) / 2 }

// Draw implements [games.View].
func (v *view) Draw(c cell.Canvas) {
	status, window, field, scale := v.layOut(c)
	v.scene.prepare(v.state, c.Look, scale)
	v.pace.update(v.state, v.now, scale)
	b := newBrush(field, scale)
	bounds := field.Bounds()
	v.screen = b.plane()
	v.screen.X, v.screen.Y = float64(bounds.X), float64(bounds.Y)

	v.drawField(b)
	v.drawStatus(status)
	v.drawNotice(window)
}

// layOut finds the largest field that fits under the status line, and frames it
// if there is room. The window is the part of the field that shows.
func (v *view) layOut(c cell.Canvas) (status, window, field cell.Canvas, scale int) {
	scale = min(max(min(c.W/fieldW, (c.H-1)*2/fieldH), minScale), maxScale)
	w, h := fieldSize(scale)
	if nearW, nearH := fieldSize(scale + 1); scale == minScale && v.host.Watching() && c.H > nearH {
		// Someone who only watches is better served by a close-up than by specks.
		scale++
		all := c.Centered(min(c.W, nearW), nearH+1)
		window = all.Sub(0, 1, all.W, nearH)
		left := min(max(int(v.focus*float64(scale))-all.W/2, 0), nearW-all.W)
		return all.Sub(0, 0, all.W, 1), window, window.Sub(-left, 0, nearW, nearH), scale
	}
	if c.W >= w+2 && c.H >= h+3 {
		all := c.Centered(w+2, h+3)
		field = ui.Panel(all.Sub(0, 1, w+2, h+2), "", cell.Line)
		return all.Sub(1, 0, w, 1), field, field, scale
	}
	all := c.Sub((c.W-w)/2, max(c.H-h-1, 0)/2, w, h+1)
	field = all.Sub(0, 1, w, h)
	return all.Sub(0, 0, w, 1), field, field, scale
}
