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

// windUpTicks is how long before an attack a boss shows that it is coming.
const windUpTicks = core.Second

var (
	flame     = tone{0xff6a14, 0xff5f00, cell.Red}
	flameCore = tone{0xffe45c, 0xffff5f, cell.Yellow}
	frost     = tone{0x8cf0ff, 0x87ffff, cell.Cyan}
)

func (v *view) drawBoss() {
	s, b := v.state, &v.state.Boss
	if b.Kind == rules.NoBoss {
		return
	}
	if b.Kind == rules.Mole {
		v.drawBurrows()
	}
	if b.Buried > 0 && !s.Beaten() && b.Hurt < rules.HurtTicks*3/4 {
		return
	}
	pose := foe{kind: b.Kind, scale: v.camera.Scale, step: v.pose(2, 20)}
	switch {
	case b.Hurt > 0:
		pose.temper = reeling
	case s.Phase != rules.Playing:
		pose.temper = merry
	case b.Attack < windUpTicks || b.Strike.Left > 0:
		pose.temper = fierce
	}
	at := centered(project(v.camera, b.At))
	if b.Kind == rules.Eye && s.Shooter().X < b.At.X {
		pose.left = true
	}
	v.drawFoe(at, pose)
	switch {
	case s.Beaten():
	case b.Kind == rules.Crab:
		v.drawBall(at.Add(0.25, math.Round(0.25*pose.scale)*2), ball{color: b.Pearl, size: pose.scale})
	case b.Kind == rules.Eye:
		v.drawShield(at)
	}
}

func (v *view) drawFoe(at scene.Point, pose foe) {
	foeSprite.Draw(&v.scene.Layer, centered(at).Add(-0.5, -1), pose)
}

// drawBurrows draws the mole's hills. The one that it is coming up under heaves.
func (v *view) drawBurrows() {
	b := &v.state.Boss
	for _, burrow := range rules.Burrows() {
		at := centered(project(v.camera, burrow))
		heaves := burrow == b.At && b.Buried > 0 && b.Buried < rules.BuriedTicks/2
		hillSprite.Draw(&v.scene.Layer, at.Add(-0.5, -1), hill{v.camera.Scale, heaves})
	}
}

func (v *view) drawShield(center scene.Point) {
	l, scale := &v.scene.Layer, v.camera.Scale
	const step = 5 * degree
	var arc [9]scene.Point
	for i := range arc {
		angle := v.state.Boss.Shield/step*step + rules.ShieldArc*(i-4)/4
		arc[i] = center.Polar(radians(angle), 1.75*scale)
		if lettered(l, scale) {
			l.Glyph(arc[i], "#", l.Solid(cell.Cyan))
		}
	}
	if !lettered(l, scale) {
		l.Path(arc[:], 0.42*scale, scene.Flat(frost.on(l)))
	}
}

// drawStrike draws a fireball or a beam on its way, and rings the place to leave.
func (v *view) drawStrike() {
	strike, l, scale := v.state.Boss.Strike, &v.scene.Layer, v.camera.Scale
	if strike.Left == 0 || v.state.Phase != rules.Playing {
		return
	}
	t := 1 - float64(strike.Left)/rules.StrikeTicks
	from, to := project(v.camera, strike.From), project(v.camera, strike.To)
	beam := v.state.Boss.Kind == rules.Eye
	color := flameCore.on(l)
	if beam {
		color = frost.on(l)
	}
	reach := scale * rules.StrikeReach / tracks.Ball
	switch head := between(from, to, t); {
	case lettered(l, scale):
		l.Glyph(to.Add(-reach, 0), "[", l.Solid(color))
		l.Glyph(to.Add(reach, 0), "]", l.Solid(color))
		l.Glyphs(head.Add(-1, 0), l.Solid(color), []string{"<!>"})
		return
	case beam:
		start := between(from, to, 0.2)
		l.Path([]scene.Point{start, between(start, to, fx.Steps(t, 16))}, max(0.3*scale*fx.Steps(t, 4), 1), scene.Flat(color))
	default:
		head = head.Snap(1, 2)
		for behind := 3.0; behind >= 0; behind-- {
			l.Disc(between(from, to, max(t-0.045*behind, 0)).Snap(1, 2), scale*(0.65-0.13*behind), scene.Flat(flame.on(l)))
		}
		l.Disc(head, 0.4*scale, scene.Flat(color))
	}
	l.Ring(to, reach, max(0.14*scale, 1), scene.Flat(color))
}

// hill is a mole's burrow.
type hill struct {
	scale  float64
	heaves bool
}

var (
	earth    = tone{0x6b4423, 0x875f00, cell.Line}
	earthLit = tone{0xa8703c, 0xd7875f, cell.Orange}
)

var hillSprite = scene.Sprite[hill]{Paint: func(l *scene.Layer, h hill) {
	p := pen{Layer: l, origin: scene.CellCenter(0, 0), unit: h.scale}
	switch {
	case lettered(l, h.scale):
		l.Glyphs(p.at(0, 0.5).Add(-2, 0), ui.Strong(cell.Orange), []string{`/^^^\`})
	case h.heaves:
		p.fill(ellipse(0, 0.55, 1.2, 0.8), earthLit.on(l))
	default:
		p.fill(ellipse(0, 0.75, 1.3, 0.6), earth.on(l))
		p.fill(ellipse(0, 0.62, 0.75, 0.3), black)
	}
	if h.heaves {
		l.Glyphs(p.origin.Add(-1, -2), l.Solid(cell.Yellow), []string{" ! "})
	}
}}
