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
		b.ball(spotOf(shot.At(shot.Flown)), b.ballWidth(), &v.scene.skins[shot.Color])
	}
	v.effects.draw(&b, v.now)
}

// pulse reports whether a slow blink is on. With reduced motion it always is.
func (v *view) pulse(b *brush, ticks int) bool { return b.Calm || v.now/ticks%2 == 0 }

func (v *view) drawBalls(b *brush, layer tracks.Layer) {
	for i := range v.state.Chains {
		c := &v.state.Chains[i]
		for j := range c.Balls {
			if pos := c.Place(j); (pos >= 0 || c.Curve.Loop) && layerAt(c.Curve, pos) == layer {
				v.drawBall(b, c, &c.Balls[j], pos)
			}
		}
	}
}

func (v *view) drawBall(b *brush, c *rules.Chain, ball *rules.Ball, pos int) {
	at, width, skin := spotOf(c.Curve.At(pos)), b.ballWidth(), v.scene.skins[ball.Color]
	if ball.ID == v.aim.lock || ball.Power != rules.NoPower && v.pulse(b, games.Second/3) {
		skin = v.scene.glows[ball.Color]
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
			skin, width = newSkin(b.Look, marks[ball.Color], 70), width+width/3
		} else {
			width = int(float64(width)*(1-fx.Progress(age, swellTicks, goneTicks-swellTicks)) + 0.4)
		}
	case toHole < 0 && !c.Curve.Loop:
		width = width * 2 / 3 // it is falling in
	}
	b.ball(at, width, &skin)
}

// drawBuried shows the balls in tunnels as faint symbols on the roof.
func (v *view) drawBuried(b *brush) {
	for i := range v.state.Chains {
		c := &v.state.Chains[i]
		for _, ball := range c.Balls {
			if sample := c.Curve.Sample(ball.Pos); sample.Layer == tracks.Tunnel && ball.Burst == 0 && ball.Pos >= 0 {
				col, row := b.cellOf(spotOf(sample.Point))
				b.mark(col, row, marks[ball.Color].Glyph, cell.Style{FG: v.scene.skins[ball.Color].shades[plain]})
			}
		}
	}
}

// drawHole draws a rim and a lid, which opens as the chain comes near.
func (v *view) drawHole(b *brush, c *rules.Chain) {
	if c.Curve.Loop {
		return
	}
	at, danger := spotOf(c.Curve.At(c.Curve.Length)), c.Danger()
	if v.state.Phase == rules.Draining || v.state.Phase == rules.Lost {
		danger = 100
	}
	rim := paint{b.Mix(cell.Orange, cell.Yellow, 30), '0'}
	if danger > 0 && v.pulse(b, alarmTicks(danger)/2) {
		rim = paint{cell.Red, '!'}
	}
	opening := float64(danger) / 100
	b.disc(at, 0.88+0.12*opening, rim)
	b.disc(at, 0.64, paint{b.Mix(cell.Back, cell.Orange, 42), '='})
	b.disc(at, 0.24+0.5*opening, paint{v.scene.void, ' '})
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
	b.ball(spotOf(coin.At), b.ballWidth(), &gold)
}

func (v *view) drawShooter(b *brush) {
	s, ray := v.state, v.state.Ray(v.aim.angle)
	on := func(balls float64) spot { return spotOf(ray.At(int(balls * tracks.Ball))) }
	// The next ball slides forward after a shot.
	reloaded := fx.EaseOut(fx.Progress(v.now, v.effects.firedAt, kickTicks))
	if b.scale > minScale {
		shell := paint{b.Mix(cell.Wall, cell.Cyan, 45), '.'}
		b.disc(on(0), 1.08, shell)
		if !b.Mono() {
			b.disc(on(0.62+0.2*reloaded), 0.6, shell)
		}
		b.disc(on(0), 0.84, paint{b.Mix(cell.Back, cell.Wall, 45), ' '})
	}
	if s.CanFire() {
		v.drawAim(b, ray)
	}
	width, behind := b.ballWidth(), -0.5
	if b.scale < usualScale {
		behind = -0.6 // or the two would share a cell
	}
	if !s.Ring() || s.ShotsLeft > 1 {
		b.ball(on(behind), width/2|1, &v.scene.skins[s.Next])
	}
	if !s.Ring() || s.ShotsLeft > 0 {
		b.ball(on(0.6*reloaded), width, &v.scene.skins[s.Current])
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
	for along := stride * math.Ceil(1.3/stride); along < float64(target.Range)/tracks.Ball+0.4; along += stride {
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
