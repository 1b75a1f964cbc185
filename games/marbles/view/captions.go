package view

import (
	"math"

	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
)

// drawPopups writes what was just earned, and names a new power.
func (v *view) drawPopups() {
	v.drawPoints()
	v.drawPowerName()
	v.effects.popups.Show(&v.scene, v.camera, v.now)
}

// drawPoints floats the points of the last burst, in large figures where there is room.
func (v *view) drawPoints() {
	f, s := &v.effects, &v.scene
	t := fx.Progress(v.now, f.matchedAt, scoreTicks)
	if t >= 1 {
		return
	}
	text := s.Canvas().Format("+{}", f.match.Points)
	at := inBalls(f.match.At)
	at.Y = min(max(at.Y, 1.2), fieldH-1.8)
	if !s.Calm {
		at.Y -= 0.8 * fx.EaseOut(t)
	}
	center := v.camera.Point(at.X, at.Y)
	if v.camera.Scale < largeScale || !s.Fine() {
		v.drawTag(center, text, cell.Style{FG: cell.Text, BG: cell.Back, Attr: cell.Bold})
		return
	}
	figures := fx.Figures{Size: 1, Color: cell.Shine, Bottom: cell.Accent}
	box := scene.Around(center.Add(0, -2), float64(figures.Width(text)), 6)
	box.Y = max(box.Y, v.camera.Origin.Y)
	box.X = max(min(box.X, s.Box().W-box.W), 0)
	box.X, box.Y = math.Round(box.X), 2*math.Round(box.Y/2)
	s.RoundRect(scene.Box{X: box.X - 1, Y: box.Y - 1, W: box.W + 2, H: 7}, 1, scene.Flat(cell.Back).Alpha(0.7))
	figures.Draw(s, box, 0, text)
}

// drawPowerName labels a ball for its first seconds with a power.
func (v *view) drawPowerName() {
	f := &v.effects
	if v.now >= f.namedAt+nameTicks {
		return
	}
	for i := range v.state.Chains {
		c := &v.state.Chains[i]
		for _, b := range c.Balls {
			if b.ID != f.named[0] || b.Power == rules.NoPower || b.Pos < c.Curve.Mouth {
				continue
			}
			at := inBalls(c.Curve.At(b.Pos))
			inwards := math.Copysign(1, fieldH/2-at.Y)
			text := v.scene.Canvas().Format(" {} ", powers[b.Power].name)
			v.drawTag(v.camera.Point(at.X, at.Y+inwards), text, cell.Style{FG: cell.Text, BG: cell.Back, Attr: cell.Bold | cell.Reverse})
		}
	}
}

// drawTag centres text on a point, but keeps it inside the scene.
func (v *view) drawTag(at scene.Point, text string, style cell.Style) {
	width := float64(v.scene.Width(text))
	at.X = max(min(at.X-width/2, v.scene.Box().W-width), 0)
	v.scene.Text(at, text, style)
}
