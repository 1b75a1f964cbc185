package view

import (
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// dot is one mark of the aim line.
type dot struct {
	color rules.Color
	scale float64
}

var dotSprite = scene.Sprite[dot]{Across: 2, Down: 6, Paint: func(l *scene.Layer, d dot) {
	color := shade(l, d.color, 0.5)
	switch {
	case lettered(l, d.scale):
		l.Glyph(scene.Point{}, "•+", ui.Strong(color))
	case d.scale < largeScale:
		l.Rect(scene.Box{W: 1, H: 1}, scene.Flat(color))
	default:
		if l.Depth == cell.TrueColor {
			l.Glow(scene.Point{}, 0.5*d.scale, shade(l, d.color, 0), 0.7)
		}
		l.Disc(scene.Point{}, 0.125*d.scale, scene.Flat(color))
	}
}}

// lookAhead finds what a shot would strike.
func (v *view) lookAhead() {
	v.marked = 0
	if !v.state.CanFire() || v.distant {
		return
	}
	v.sight.Delay = v.aim.lag
	v.sight.Look(v.state)
	var hit bool
	v.target, hit = v.sight.Trace(v.aim.angle)
	if hit {
		v.marked = v.state.Chains[v.target.Chain].Balls[v.target.Ball].ID
	}
}

// drawAimLine dots the line of fire in the colour of the loaded ball, and rings the
// place at which a shot would strike.
func (v *view) drawAimLine() {
	s, l, scale := v.state, &v.scene.Layer, v.camera.Scale
	if !s.CanFire() || s.Stunned > 0 || v.distant {
		return
	}
	target, hit := v.target, v.marked != 0
	accurate := s.Effects[rules.Accuracy] > 0
	ray := s.Ray(v.aim.angle)

	gap := int(max(0.55, 2.5/scale) * tracks.Ball)
	if accurate {
		gap = gap * 2 / 3
	}
	across := 1
	if l.Rich {
		across = 2
	}
	const marchPoses = 4
	first := armLength + tracks.Ball/2 + gap*v.pose(marchPoses, 6)/marchPoses
	for along := first; along < target.Range+tracks.Ball/4 && ray.At(along).Inside(0); along += gap {
		at := project(v.camera, ray.At(along))
		if scale < largeScale && !lettered(l, scale) {
			at = at.Add(-0.5, -0.5).Snap(across, 2)
		}
		dotSprite.Draw(l, at, dot{s.Current, scale})
	}
	if hit && scale >= largeScale && !lettered(l, scale) {
		at := project(v.camera, ray.At(target.Range)).Snap(2, 2)
		l.Ring(at, 0.42*scale, 0.1*scale, scene.Flat(shade(l, s.Current, 0.5)))
	}
	if hit && accurate {
		v.drawSlot(target)
	}
}

// drawSlot marks where in the chain a shot would go.
func (v *view) drawSlot(target rules.Target) {
	c := &v.state.Chains[target.Chain]
	slot := c.Place(target.Ball) - tracks.Ball/2
	if target.Ahead {
		slot += tracks.Ball
	}
	at := centered(project(v.camera, c.Curve.At(slot)))
	v.scene.Disc(at, 0.25*v.camera.Scale, scene.Flat(cell.Shine))
	v.scene.Glyph(at, "╋┼X", v.scene.Solid(cell.Shine))
}
