package marbles

import (
	"math"

	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/ui"
)

func (v *view) drawShooter(b *brush) {
	const nextSeat = -1.25
	s, ray := v.state, v.state.Ray(v.aim.angle)
	centre, way := b.centred(spotOf(ray.Origin)), spotOf(ray.Direction)
	on := func(balls float64) spot { return spot{centre.x + way.x*balls, centre.y + way.y*balls} }
	if s.CanFire() {
		v.drawAim(b, ray)
	}
	// After a shot the barrel kicks, and the next ball slides into its seat.
	kick := 1 - fx.EaseOut(fx.Progress(v.now, v.effects.firedAt, kickTicks))
	switch {
	case !b.coarse():
		steel := pigment{color: b.tint(cell.Line, cell.Dim, 80, cell.Grey)}
		if b.scale >= grooveScale {
			b.disc(centre, 1.08, steel)
		}
		b.disc(centre, 0.94, pigment{color: b.tint(cell.Surface, cell.Line, 70, cell.Line)})
		for along := 0.5; along < 1.35-0.4*kick; along += 0.2 {
			b.disc(on(along), 0.36, steel)
		}
	case b.scale > minScale:
		b.letterRing(centre, 0.95, cell.Style{FG: cell.Dim})
	default:
		col, row := b.cellOf(centre)
		b.Text(col-1, row, "[ ]", ui.Strong(cell.Text))
	}
	if !s.Ring() || s.ShotsLeft > 1 {
		b.ball(b.centred(on(nextSeat)), 0.65, &v.scene.skins[s.Next])
	}
	if !s.Ring() || s.ShotsLeft > 0 {
		b.ball(on(nextSeat*kick), 1, &v.scene.skins[s.Current])
	}
}

// drawAim dots the line of fire as far as the ball that a shot would strike.
func (v *view) drawAim(b *brush, ray rules.Ray) {
	s := v.state
	v.sight.Look(s)
	target, hit := v.sight.Trace(v.aim.angle)
	accurate := s.Effects[rules.Accuracy] > 0
	// Three heights of dot keep a shallow line straight.
	dots := [...]cell.Glyph{"˙·.", "·.", "."}
	style := ui.Strong(v.scene.skins[s.Current].shades[plain])
	if accurate {
		dots = [...]cell.Glyph{"•+", "•+", "•+"}
	}
	// A dot to every other column or to every row, whichever is further apart.
	from, way := spotOf(ray.Origin), spotOf(ray.Direction)
	scale := float64(b.scale)
	stride := 2 / scale / max(math.Abs(way.x), math.Abs(way.y))
	for along := stride * math.Ceil(1.1/stride); along < float64(target.Range)/tracks.Ball+0.4; along += stride {
		at := spot{from.x + way.x*along, from.y + way.y*along}
		col, row := b.cellOf(at)
		// Dots keep off outlines and symbols.
		if under := b.At(col, row); fillOf(under.Rune) == 0 && under.FG != cell.Ink && under.Attr == 0 {
			b.Put(col, row, dots[min(int((at.y*scale/2-float64(row))*3), 2)], style)
		}
	}
	if hit && accurate {
		c := &s.Chains[target.Chain]
		slot := c.Place(target.Ball) - tracks.Ball/2
		if target.Ahead {
			slot += tracks.Ball
		}
		col, row := b.cellOf(spotOf(c.Curve.At(slot)))
		b.Put(col, row, "╋┼X", b.Solid(cell.Shine))
	}
}
