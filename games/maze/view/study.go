package view

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

const (
	forecastTiles = 24
	forecastTurns = 3
)

var arrows = [mazes.Dirs]cell.Glyph{mazes.Up: "↑^", mazes.Left: "←<", mazes.Down: "↓v", mazes.Right: "→>"}

// nextTurns returns the first places where a ghost will change its heading. They
// are only good until the next call.
func (v *view) nextTurns(ghost int) []rules.Leg {
	heading, turns := v.state.Ghosts[ghost].Dir, v.legs[:0]
	for _, leg := range v.state.Forecast(ghost, v.legs[:]) {
		if leg.Exit != heading && len(turns) < forecastTurns {
			heading = leg.Exit
			turns = append(turns, leg)
		}
	}
	return turns
}

func (v *view) hunting(ghost int) bool {
	g := &v.state.Ghosts[ghost]
	return g.Phase == rules.Roaming && !g.Scared
}

// drawPlans marks each ghost's next turns and its target on the maze. A target
// that is out of sight is marked on the nearest edge.
func (v *view) drawPlans() {
	s, g, l := v.state, &v.layout.picture, &v.scene.Layer
	room := v.layout.window
	room.W-- // a target takes two cells
	for i := range s.Ghosts {
		style := ui.Strong(cast[i].color)
		for _, turn := range v.nextTurns(i) {
			l.Glyph(v.onScreen(g.center(turn.Tile)), arrows[turn.Exit], style)
		}
		if v.hunting(i) {
			target := s.Target(i)
			target.X, target.Y = clampTo(cell.Rect{W: s.Board.W, H: len(g.rows)}, target.X, target.Y)
			at := nearestIn(room, v.onScreen(g.center(target)))
			l.Glyph(at, "×x", l.Solid(cast[i].color))
			l.Glyph(at.Add(1, 0), cast[i].initial, l.Solid(cast[i].color))
		}
	}
}

func (v *view) mood(ghost int) cell.Msg {
	s, g := v.state, &v.state.Ghosts[ghost]
	switch {
	case g.Bodiless():
		return "eaten"
	case g.Scared:
		return "scared"
	case g.Phase == rules.Waiting:
		return "waiting"
	case g.Phase == rules.Leaving:
		return "leaving"
	case ghost == rules.Red && s.Rage() > 0:
		return "raging"
	case s.Scattering():
		return "scatter"
	}
	return "chase"
}

// drawPlan writes a ghost's mode, target and next turns on two rows of the panel.
func (v *view) drawPlan(c cell.Canvas, ghost int) {
	c.TextRight(c.W, 0, c.T(v.mood(ghost)), cell.Style{})
	if v.hunting(ghost) {
		target := v.state.Target(ghost)
		c.Text(0, 1, c.Format("{} {},{}", cell.Glyph("×x"), target.X, target.Y), ui.Label())
	}
	turns := v.nextTurns(ghost)
	for i, turn := range turns {
		c.Put(c.W-len(turns)+i, 1, arrows[turn.Exit], ui.Strong(cast[ghost].color))
	}
}

// wave describes the current wave and the time that it has left.
func (v *view) wave(c cell.Canvas) string {
	name := cell.Msg("chase")
	if v.state.Scattering() {
		name = "scatter"
	}
	if left, ends := v.state.WaveLeft(); ends {
		return c.Format("{} {t}", name, left+core.Second-1)
	}
	return c.T(name)
}
