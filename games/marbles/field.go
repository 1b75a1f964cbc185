package marbles

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
)

// drawField draws from the ground up.
func (v *view) drawField(c cell.Canvas, scale int) {
	s, b := v.state, newBrush(c, scale)
	v.scene.prepare(s, c.Look, scale)
	b.ground = v.scene.ground
	v.pace.update(s, v.now, scale)
	v.screen = b.plane()
	v.screen.X, v.screen.Y = float64(c.Bounds().X), float64(c.Bounds().Y)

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
	stride := v.pace.stride
	for i := range v.pace.chains {
		c := &v.pace.chains[i]
		for j := range c.Balls {
			if pos := c.Place(j) / stride * stride; (pos >= 0 || c.Curve.Loop) && layerAt(c.Curve, pos) == layer {
				v.drawBall(b, c, &c.Balls[j], pos)
			}
		}
	}
}

func (v *view) drawBall(b *brush, c *rules.Chain, ball *rules.Ball, pos int) {
	at, size, skin := spotOf(c.Curve.At(pos)), 1.0, v.scene.skins[ball.Color]
	if ball.ID == v.aim.lock || ball.Power != rules.NoPower && v.pulse(b, core.Second/3) {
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
	if layerAt(c.Curve, pos) != tracks.Bridge {
		v.scene.clearRail(b, at, size)
	}
	b.ball(at, size, &skin)
}

// drawBuried shows the balls in tunnels as faint symbols on the roof.
func (v *view) drawBuried(b *brush) {
	for _, c := range v.pace.chains {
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
	if b.scale == minScale {
		col, row := b.cellOf(at)
		lids := [...]string{"(=)", "(-)", "( )"}
		b.Text(col-1, row, lids[(danger+49)/50], cell.Style{FG: rim.color, BG: cell.Back, Attr: cell.Bold})
		return
	}
	b.disc(at, 0.9, rim)
	b.disc(at, 0.66, pigment{b.tint(cell.Back, cell.Orange, 42, cell.Line), '='})
	b.disc(at, 0.2+0.48*float64(danger)/100, pigment{v.scene.void, ' '})
}

func (v *view) drawCoin(b *brush) {
	coin := v.state.Coin
	if coin.Left == 0 || v.state.Phase != rules.Playing || coin.Left < 2*core.Second && !v.pulse(b, core.Second/4) {
		return
	}
	gold := newSkin(b.Look, games.Mark{Color: cell.Orange, Glyph: "$"}, 0)
	if v.pulse(b, core.Second/2) {
		gold.shades[plain] = gold.shades[glint]
	}
	b.ball(spotOf(coin.At), 1, &gold)
}
