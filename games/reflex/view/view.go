// Package view is the picture of reflex.
package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/reflex/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// Stop is the game's one control.
const Stop games.Control = 0

type view struct {
	state *rules.State
	seat  int
	host  games.Host
	scene scene.Scene
}

// New returns the picture of a run, as one seat sees it.
func New(state *rules.State, seat int, host games.Host) games.View {
	return &view{state: state, seat: seat, host: host}
}

func (v *view) Input(in games.Input) {
	if in.Kind == games.Press || in.Kind == games.Click {
		v.host.Act(core.Action{Verb: rules.Stop})
	}
}

// Update would start animations and sounds, if this game had any.
func (*view) Update(int) {}

func (*view) Needs(*cell.Look) (w, h int) { return 2 * rules.Width, 12 }

func (v *view) Idle() int {
	if v.state.Over() {
		return core.Never
	}
	return rules.TicksPerPlace - v.state.Ticks%rules.TicksPerPlace
}

func (v *view) Draw(c cell.Canvas) {
	s := &v.scene
	s.Begin(c)
	camera := scene.Fit(s.Box(), rules.Width, 2, 1) // a row for the light, and one for the mark
	light := camera.Point(float64(v.state.Light())+0.5, 0.5)
	if s.Fine() {
		s.Ball(light, camera.Scale/2, cell.Cyan)
	} else {
		s.Glyph(light, "●o", cell.Style{FG: cell.Cyan})
	}
	s.Glyph(camera.Point(float64(v.state.Players[v.seat].Mark)+0.5, 1.5), "▲^", cell.Style{FG: cell.Accent})
	s.Resolve()
	v.drawScores(c)
}

// drawScores lists the players by place.
func (v *view) drawScores(c cell.Canvas) {
	const width = len("1 ") + 16 + len(" 1,000")
	places := v.state.Places()
	for y, seat := range places.Order() {
		style := ui.Label()
		if seat == v.seat {
			style = ui.Strong(cell.Accent)
		}
		c.Text(0, y, c.Format("{} {}", places[seat], v.host.Name(seat)), style)
		c.TextRight(width, y, c.Format("{}", v.state.Players[seat].Score), style)
	}
}
