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
	host  games.Host
	scene scene.Scene
}

// New returns the picture of a run.
func New(state *rules.State, host games.Host) games.View { return &view{state: state, host: host} }

func (v *view) Input(in games.Input) {
	if in.Kind == games.Press || in.Kind == games.Click {
		v.host.Act(core.Action{Verb: rules.Stop})
	}
}

// Update would start animations and sounds, if this game had any.
func (*view) Update(int) {}

func (*view) Needs(*cell.Look) (w, h int) { return 2 * rules.Width, 5 }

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
	s.Glyph(camera.Point(float64(v.state.Mark)+0.5, 1.5), "▲^", cell.Style{FG: cell.Accent})
	s.Resolve()
	ui.Stat(c.Sub(0, 0, 14, 1), 0, "Score", c.Format("{}", v.state.Score))
}
