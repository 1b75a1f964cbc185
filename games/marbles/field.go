package marbles

import (
	"math"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/ui"
)

// drawField draws from the ground up.
func (v *view) drawField(b brush) {
	s := v.state
	v.scene.draw(&b)
	v.drawBalls(&b, tracks.Tunnel)
	v.scene.restore(&b, v.scene.roofs)
	v.drawBuried(&b)
	for i := range s.Chains {
		v.drawHole(&b, &s.Chains[i])
	}
	v.drawCoin(&b)
	v.drawBalls(&b, tracks.Ground)
	v.scene.restore(&b, v.scene.decks)
	v.drawBalls(&b, tracks.Bridge)
	v.drawShooter(&b)
	for _, shot := range s.Shots {
		b.ball(spotOf(shot.At(shot.Flown)), 1, &v.scene.skins[shot.Color])
	}
	v.effects.draw(&b, v.now)
}

// pulse reports whether a slow blink is on. With reduced motion it always is.
func (v *view) pulse(b *brush, ticks int) bool { return b.Calm || v.now/ticks%2 == 0 }

func (v *view) drawBalls(b *brush, layer tracks.Layer) {
	// Balls that step in the same frames share the bytes that set their colours.
	stride := tracks.Ball / b.scale / 2
	if v.crowded() {
		stride *= 2
	}
	for i := range v.state.Chains {
		c := &v.state.Chains[i]
		for j := range c.Balls {
			if pos := c.Place(j) / stride * stride; (pos >= 0 || c.Curve.Loop) && layerAt(c.Curve, pos) == layer {
				v.drawBall(b, c, &c.Balls[j], pos)
			}
		}
	}
}

func (v *view) drawBall(b *brush, c *rules.Chain, ball *rules.Ball, pos int) {
	at, size, skin := spotOf(c.Curve.At(pos)), 1.0, v.scene.skins[ball.Color]
	if ball.ID == v.aim.lock || ball.Power != rules.NoPower && v.pulse(b, games.Second/3) {
		skin = v.scene.glows[ball.Color]
		if b.scale >= grooveScale && !b.coarse() && ball.Burst == 0 {
			b.disc(at, 0.62, pigment{color: cell.Shine})
		}
	}
	if ball.Power != rules.NoPower {
		skin.badge = b.Rune(powers[ball.Power].glyph)
	}
	switch toHole := c.Curve.Length - pos; {
	case ball.Slide > 0:
		at = spotOf(ball.From).towards(at, fx.EaseOut(1-float64(ball.Slide)/rules.SlideTicks))
	case ball.Burst > 0:
		// It flashes and swells, and then dwindles away.
		const swellTicks, goneTicks = 6, 16
		age := rules.BurstTicks - ball.Burst
		if age < swellTicks && !b.Calm {
			skin, size = newSkin(b.Look, marks[ball.Color], 70), 1.25
		} else {
			size = 1 - fx.Progress(age, swellTicks, goneTicks-swellTicks)
			b.shards(at, fx.Progress(age, swellTicks, rules.BurstTicks-swellTicks), ball.ID, skin.shades[lit])
		}
	case toHole < 0 && !c.Curve.Loop:
		size = 0.65 // it is falling in
	}
	b.ball(at, size, &skin)
}

// drawBuried shows the balls in tunnels as faint symbols on the roof.
func (v *view) drawBuried(b *brush) {
	for i := range v.state.Chains {
		c := &v.state.Chains[i]
		for _, ball := range c.Balls {
			if sample := c.Curve.Sample(ball.Pos); sample.Layer == tracks.Tunnel && ball.Burst == 0 && ball.Pos >= 0 {
				col, row := b.cellOf(spotOf(sample.Point))
				skin := &v.scene.skins[ball.Color]
				b.mark(col, row, skin.symbol, cell.Style{FG: skin.shades[plain]})
			}
		}
	}
}

// drawHole draws a rim and a lid, which opens as the chain comes near.
func (v *view) drawHole(b *brush, c *rules.Chain) {
	if c.Curve.Loop {
		return
	}
	at, danger := b.centred(spotOf(c.Curve.At(c.Curve.Length))), c.Danger()
	if v.state.Phase == rules.Draining || v.state.Phase == rules.Lost {
		danger = 100
	}
	rim := pigment{b.Mix(cell.Orange, cell.Yellow, 30), '0'}
	if danger > 0 && v.pulse(b, alarmTicks(danger)/2) {
		rim = pigment{cell.Red, '!'}
	}
	opening := float64(danger) / 100
	if b.scale == minScale {
		col, row := b.cellOf(at)
		b.Text(col-1, row, [...]string{"(=)", "(-)", "( )"}[(danger+49)/50], cell.Style{FG: rim.color, BG: cell.Back, Attr: cell.Bold})
		return
	}
	b.disc(at, 0.9, rim)
	b.disc(at, 0.66, pigment{b.tint(cell.Back, cell.Orange, 42, cell.Line), '='})
	b.disc(at, 0.2+0.48*opening, pigment{v.scene.void, ' '})
}

func (v *view) drawCoin(b *brush) {
	coin := v.state.Coin
	if coin.Left == 0 || v.state.Phase != rules.Playing || coin.Left < 2*games.Second && !v.pulse(b, games.Second/4) {
		return
	}
	gold := newSkin(b.Look, games.Mark{Color: cell.Orange, Glyph: "$"}, 0)
	if v.pulse(b, games.Second/2) {
		gold.shades[plain] = gold.shades[glint]
	}
	b.ball(spotOf(coin.At), 1, &gold)
}

func (v *view) drawShooter(b *brush) {
	const nextSeat = -1.15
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
		steel := pigment{color: b.tint(cell.Line, cell.Dim, 80, cell.Dim)}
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
		b.ball(on(nextSeat), 0.65, &v.scene.skins[s.Next])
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
		if under := b.At(col, row); under.Rune < 0x80 {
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
