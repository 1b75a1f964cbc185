package marbles

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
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
	endingTicks = 2 * core.Second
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
		return core.Never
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
	scale := min(max(min(c.W/fieldW, (c.H-1)*2/fieldH), minScale), maxScale)
	if _, h := fieldSize(usualScale); scale == minScale && v.host.Watching() && c.H >= h-1 {
		v.drawCloseUp(c)
		return
	}
	status, field := layOut(c, scale)
	v.drawField(field, scale)
	v.drawStatus(status)
	v.drawNotice(field)
}

// layOut puts a field under the status line, and frames it if there is room.
func layOut(c cell.Canvas, scale int) (status, field cell.Canvas) {
	w, h := fieldSize(scale)
	if c.W >= w+2 && c.H >= h+3 {
		all := c.Centered(w+2, h+3)
		return all.Sub(1, 0, w, 1), ui.Panel(all.Sub(0, 1, w+2, h+2), "", cell.Line)
	}
	all := c.Sub((c.W-w)/2, max(c.H-h-1, 0)/2, w, h+1)
	return all.Sub(0, 0, w, 1), all.Sub(0, 1, w, h)
}

// drawCloseUp fills a narrow canvas with the busy part of the field, which serves
// someone who only watches better than the whole of it in specks.
func (v *view) drawCloseUp(c cell.Canvas) {
	w, h := fieldSize(usualScale)
	c = c.Centered(min(c.W, w), min(c.H, h))
	left := min(max(int(v.focus*usualScale)-c.W/2, 0), w-c.W)
	v.drawField(c.Sub(-left, 0, w, h), usualScale)
	c.TextRight(c.W, 0, c.Format(" {} ", v.state.Score), cell.Style{FG: cell.Accent, BG: v.scene.ground, Attr: cell.Bold})
	v.drawNotice(c)
}
