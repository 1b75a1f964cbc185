package view

import (
	"math"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// A bursting ball flashes and swells, and then dwindles away.
const swellTicks, dwindleTicks = 5, 8

// placedBall is a ball of a chain, and where it is drawn in this frame.
type placedBall struct {
	*rules.Ball
	curve *tracks.Curve
	pos   int
	layer tracks.Layer
}

// placeBalls lists the balls that are out of the mouth. Those that ask for attention come
// last, as their halos overlap their neighbours.
func (v *view) placeBalls() {
	stride := v.stride()
	v.placed = v.placed[:0]
	for _, special := range [...]bool{false, true} {
		for i := range v.state.Chains {
			c := &v.state.Chains[i]
			for j := range c.Balls {
				b := &c.Balls[j]
				if special != (b.Power != rules.NoPower || v.ringed(b)) {
					continue
				}
				if pos := c.Place(j) / stride * stride; pos >= 0 || c.Curve.Loop {
					v.placed = append(v.placed, placedBall{b, c.Curve, pos, layerAt(c.Curve, pos)})
				}
			}
		}
	}
}

// drawBalls draws the placed balls that are at one height.
func (v *view) drawBalls(layer tracks.Layer) {
	for _, b := range v.placed {
		if b.layer == layer {
			v.drawChainBall(b.curve, b.Ball, b.pos)
		}
	}
}

// ringed reports whether a ball is the one that a shot would strike. Only a player needs
// to be shown.
func (v *view) ringed(b *rules.Ball) bool { return b.ID == v.marked && !v.host.Watching() }

// stride returns the distance in which balls step: half a column, or a whole one.
// Balls that step in the same frame share the bytes that set their colours.
func (v *view) stride() int {
	column := tracks.Ball / int(v.camera.Scale)
	const smoothRate = 20 // steps a second
	if v.sparing() || v.state.Level.Speed*core.Second >= smoothRate*column {
		return column
	}
	return column / 2
}

func (v *view) drawChainBall(c *tracks.Curve, b *rules.Ball, pos int) {
	at := project(v.camera, c.At(pos))
	look := ball{color: b.Color, power: b.Power, size: v.camera.Scale, chip: v.distant && v.camera.Scale == minScale}
	switch {
	case b.Slide > 0:
		at = between(project(v.camera, b.From), at, fx.EaseOut(1-float64(b.Slide)/rules.SlideTicks))
	case b.Burst > 0:
		v.drawBursting(at, look, rules.BurstTicks-b.Burst)
		return
	case pos > c.Length && !c.Loop: // it is falling in
		look.size = math.Round(0.65 * look.size)
	case v.scene.Calm && v.state.Phase == rules.Draining: // bright balls at this speed would flicker
		look.light = -1
	case b.Power != rules.NoPower:
		haloSprite.Draw(&v.scene.Layer, at, halo{scale: look.size, power: true, flash: !v.blink(core.Second / 3)})
	case v.scene.Rich && look.size >= largeScale:
		look.roll, look.axis = rollAt(c, pos)
	}
	if b.ID == v.aim.lock {
		look.light = highlight
	}
	if v.ringed(b) {
		haloSprite.Draw(&v.scene.Layer, at, halo{scale: look.size})
	}
	v.drawBall(at, look)
}

// rollAt returns the pose of a ball that has rolled to a distance along a curve.
func rollAt(c *tracks.Curve, pos int) (roll, axis int) {
	const period = tracks.Ball * 8 / 5
	roll = (pos%period + period) % period * rollSteps / period
	direction := int(math.Round(heading(c, pos)/math.Pi*rollAxes)+2*rollAxes) % (2 * rollAxes)
	if direction >= rollAxes {
		roll = (rollSteps - roll) % rollSteps
	}
	return roll, direction % rollAxes
}

func (v *view) drawBursting(at scene.Point, look ball, age int) {
	look.power = rules.NoPower
	if !v.scene.Calm {
		look.light = highlight
	}
	steps := 1
	if v.scene.Rich && v.scene.Fine() {
		steps = 4
		if age < swellTicks && !v.scene.Calm {
			look.size *= 1.25
		}
	}
	look.size = math.Round(look.size * fx.Steps(1-fx.Progress(age, swellTicks, dwindleTicks), steps))
	if look.size >= minScale {
		v.drawBall(at, look)
	}
}

// halo is the light behind a ball that must not be missed: a ring for the one in the line of fire,
// and flashing rays for one with a power.
type halo struct {
	scale        float64
	power, flash bool
}

var haloSprite = scene.Sprite[halo]{Across: 2, Down: 4, Paint: func(l *scene.Layer, h halo) {
	p := pen{Layer: l, origin: scene.Pt(-0.25, 0), unit: h.scale}
	color := cell.Shine
	if h.power && !h.flash {
		color = cell.Cyan
	}
	if lettered(l, h.scale) {
		style := cell.Style{FG: color, Attr: cell.Bold | cell.Reverse}
		l.Glyph(p.at(-0.5, 0), ">", style)
		l.Glyph(p.at(0.5, 0), "<", style)
		return
	}
	if l.Depth == cell.TrueColor && h.power {
		l.Glow(p.origin, 1.5*h.scale, color, 0.8)
	}
	if h.power {
		p.scaled(0.98).fill(star(8, 0.62), color)
	}
	p.disc(0, 0, 0.5+max(0.12, 0.7/h.scale), color)
}}

// drawBuriedBalls shows the balls in tunnels on the roof, small or as symbols.
func (v *view) drawBuriedBalls() {
	l := &v.scene.Layer
	for _, b := range v.placed {
		if b.layer != tracks.Tunnel {
			continue
		}
		sample := b.curve.Sample(b.Pos)
		switch at := project(v.camera, sample.Point); {
		case sample.Layer != tracks.Tunnel || b.Burst > 0 || b.Pos < 0:
		case v.camera.Scale >= largeScale:
			v.drawBall(at, ball{color: b.Color, size: math.Round(v.camera.Scale / 2)})
		default:
			l.Glyph(at, marks[b.Color].Glyph, ui.Strong(shade(l, b.Color, 0.4)))
		}
	}
}

// tail is one of the discs of light behind a shot.
type tail struct {
	color         rules.Color
	scale, behind float64
}

var tailSprite = scene.Sprite[tail]{Across: 2, Down: 4, Paint: func(l *scene.Layer, t tail) {
	l.Disc(scene.Point{}, t.scale*(0.45-0.08*t.behind), scene.Flat(shade(l, t.color, 0.4)).Alpha(0.8-0.2*t.behind))
}}

// drawShots draws the balls in flight, each with a tail of light.
func (v *view) drawShots() {
	l, scale := &v.scene.Layer, v.camera.Scale
	for _, shot := range v.state.Shots {
		flown := max(shot.Flown, armLength)
		for behind := 3; behind > 0 && l.Rich && l.Fine() && !l.Calm; behind-- {
			at := project(v.camera, shot.At(max(flown-behind*tracks.Ball*2/5, armLength)))
			tailSprite.Draw(l, at, tail{shot.Color, scale, float64(behind)})
		}
		v.drawBall(project(v.camera, shot.At(flown)), ball{color: shot.Color, size: scale})
	}
}
