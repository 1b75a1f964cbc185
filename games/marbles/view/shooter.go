package view

import (
	"math"
	"slices"

	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// The shooter is an octopus. It holds the loaded ball out in one arm and the next ball
// behind it in another, and its face stays upright, where it can be read.

const (
	armLength  = tracks.Ball * 5 / 4
	kickTicks  = 10
	cheerTicks = 30
	// shooterRoom is how far it and its balls reach, in balls.
	shooterRoom = 1.75
	gazes       = 12
	armPoses    = 6
)

var (
	skinLit  = tone{0xffb878, 0xffaf5f, cell.Orange}
	skin     = tone{0xff8a3c, 0xff8700, cell.Orange}
	skinDark = tone{0xd2582a, 0xd75f00, cell.Orange}
)

type mood uint8

const (
	watchful mood = iota
	blinking
	glad
	afraid
	dazed
)

// octopus is one pose of the shooter's head.
type octopus struct {
	scale float64
	mood  mood
	gaze  int
}

// arms is one pose of its idle arms.
type arms struct {
	scale float64
	pose  int
}

// holding is an arm that reaches from the head to a ball.
type holding struct {
	scale float64
	hand  scene.Point
}

// All are drawn around the middle of the cell at their origin.
var (
	headSprite    = scene.Sprite[octopus]{Paint: paintHead}
	armsSprite    = scene.Sprite[arms]{Paint: paintArms}
	holdingSprite = scene.Sprite[holding]{Paint: func(l *scene.Layer, h holding) {
		head := scene.CellCenter(0, 0)
		p := pen{Layer: l, origin: head, unit: h.scale, angle: math.Atan2(h.hand.Y-head.Y, h.hand.X-head.X)}
		length := head.Distance(h.hand) / h.scale
		p.fill(outline{{0, -0.18}, {length, -0.18}, {length, 0.18}, {0, 0.18}}, skinDark.on(l))
	}}
)

func (v *view) drawShooter() {
	s, l, scale := v.state, &v.scene.Layer, v.camera.Scale
	ray := s.Ray(v.aim.angle)
	center := centered(v.leap(project(v.camera, ray.Origin)))
	corner := center.Add(-0.5, -1)
	facing, back := v.aim.angle, math.Pi
	if s.Level.Track.Slides() {
		facing = rules.AngleOf(ray.Direction)
		back = math.Pi / 2 // behind it there may be no room
	}
	angle, reach := radians(facing), scale*armLength/tracks.Ball
	// After a shot the next ball is passed round to the front.
	passed := fx.EaseOut(fx.Progress(v.now, v.effects.firedAt, kickTicks))
	loaded := v.keptInSight(center.Polar(angle+back*(1-passed), reach))
	next := v.keptInSight(center.Polar(angle+back, reach))

	if !lettered(l, scale) {
		armsSprite.Draw(l, corner, arms{scale, v.pose(armPoses, 10)})
		for _, hand := range [...]scene.Point{next, loaded} {
			holdingSprite.Draw(l, corner, holding{scale, hand.Add(-corner.X, -corner.Y).Snap(2, 4)})
		}
	}
	gaze := (facing*gazes + rules.Turn/2) / rules.Turn % gazes
	headSprite.Draw(l, corner, octopus{scale, v.mood(), gaze})
	if !s.Ring() || s.ShotsLeft > 1 {
		v.drawBall(centered(next), ball{color: s.Next, size: math.Round(0.7 * scale)})
	}
	if !s.Ring() || s.ShotsLeft > 0 {
		look := ball{color: s.Current, size: scale}
		if v.now < v.aim.pulledAt+v.aim.lag && v.effects.firedAt < v.aim.pulledAt {
			look.light = highlight // the click is answered at once, though the shot is not
		}
		v.drawBall(loaded, look)
	}
}

// leap returns where the shooter is on its way to a pad.
func (v *view) leap(to scene.Point) scene.Point {
	t := fx.Progress(v.now, v.effects.hoppedAt, rules.HopTicks)
	if t >= 1 || v.scene.Calm {
		return to
	}
	return between(project(v.camera, v.effects.hoppedFrom), to, t).Add(0, -6*t*(1-t)*v.camera.Scale)
}

// keptInSight moves a ball that would hang over the edge of the field back onto it.
func (v *view) keptInSight(at scene.Point) scene.Point {
	room := v.camera.Box(0, 0, fieldW, fieldH).Inset(v.camera.Scale / 2)
	return scene.Pt(min(max(at.X, room.X), room.X+room.W), min(max(at.Y, room.Y), room.Y+room.H))
}

func (v *view) mood() mood {
	s := v.state
	switch {
	case s.Stunned > 0 && s.Phase == rules.Playing:
		return dazed
	case s.Beaten() || s.Phase == rules.Cleared || s.Phase == rules.Won || v.now < v.effects.matchedAt+cheerTicks:
		return glad
	case s.Phase != rules.Playing || slices.ContainsFunc(s.Chains, func(c rules.Chain) bool { return c.Danger() > 30 }):
		return afraid
	case v.pose(25, 8) == 24:
		return blinking
	}
	return watchful
}

// paintArms paints arms that curl and uncurl, each a little after its neighbour.
func paintArms(l *scene.Layer, a arms) {
	const joints = 9
	body := pen{Layer: l, origin: scene.CellCenter(0, 0), unit: a.scale}
	for _, p := range body.sides() {
		for arm, angle := range [...]float64{0.35, 0.95, 1.5} {
			curl := 0.3 + 0.08*math.Sin(2*math.Pi*float64(a.pose)/armPoses+2*float64(arm))
			at := scene.Pt(0, 0.1).Polar(angle, 0.6)
			// One outline goes out along one edge and back along the other.
			edges, color := make(outline, 2*(joints+1)), [...]tone{skinDark, skin}[arm%2].on(l)
			for joint := range joints + 1 {
				along := float64(joint) / joints
				radius := max(0.36-0.22*along, 0.9/a.scale) / 2
				left, right := at.Polar(angle-math.Pi/2, radius), at.Polar(angle+math.Pi/2, radius)
				edges[joint], edges[len(edges)-1-joint] = [2]float64{left.X, left.Y}, [2]float64{right.X, right.Y}
				if joint == joints {
					p.disc(at.X, at.Y, radius, color)
				}
				at = at.Polar(angle, 0.125)
				angle -= 2 * curl * along
			}
			p.fill(edges, color)
		}
	}
}

func paintHead(l *scene.Layer, o octopus) {
	p := pen{Layer: l, origin: scene.CellCenter(0, 0), unit: o.scale}
	if lettered(l, o.scale) {
		o.paintLetters(p)
		return
	}
	p.fill(ellipse(0, -0.12, 0.88, 0.88), o.skin(l))
	if o.scale < faceScale {
		o.paintSmallFace(p)
		return
	}
	p.fill(ellipse(-0.25, -0.68, 0.32, 0.17), skinLit.on(l))
	o.paintFace(p)
}

func (o octopus) skin(l *scene.Layer) cell.Color {
	if o.mood == dazed {
		return frost.on(l)
	}
	return skin.on(l)
}

func (o octopus) looking() scene.Point {
	return scene.Point{}.Polar(2*math.Pi*float64(o.gaze)/gazes, 1)
}

func (o octopus) paintFace(p pen) {
	look := o.looking()
	for _, x := range [...]float64{-0.38, 0.38} {
		switch o.mood {
		case blinking:
			p.line(outline{{x - 0.2, 0}, {x + 0.2, 0}}, 0.12, black)
		case glad:
			p.line(outline{{x - 0.2, 0}, {x, -0.2}, {x + 0.2, 0}}, 0.13, black)
		case dazed:
			p.line(outline{{x - 0.18, -0.28}, {x + 0.18, 0.08}}, 0.12, black)
			p.line(outline{{x - 0.18, 0.08}, {x + 0.18, -0.28}}, 0.12, black)
		case afraid:
			p.disc(x, -0.12, 0.36, white)
			p.disc(x+0.12*look.X, -0.12+0.12*look.Y, 0.11, black)
		default:
			p.disc(x, -0.1, 0.32, white)
			p.disc(x+0.13*look.X, -0.1+0.13*look.Y, 0.18, black)
		}
	}
	switch o.mood {
	case afraid, dazed:
		p.disc(0, 0.48, 0.16, black)
	case glad:
		p.fill(outline{{-0.3, 0.25}, {0.3, 0.25}, {0.16, 0.55}, {-0.16, 0.55}}, black)
	default:
		p.line(outline{{-0.17, 0.4}, {0, 0.47}, {0.17, 0.4}}, 0.09, black)
	}
}

// paintSmallFace gives each eye two whole cells.
func (o octopus) paintSmallFace(p pen) {
	look, ink := o.looking(), cell.Style{FG: black, BG: o.skin(p.Layer), Attr: cell.Bold}
	for _, x := range [...]float64{-1.5, 1.5} {
		eye := p.origin.Add(x, 0)
		switch o.mood {
		case blinking:
			p.Glyphs(eye.Add(-0.5, 0), ink, []string{"──"}, []string{"--"})
		case dazed:
			p.Glyphs(eye.Add(-0.5, 0), ink, []string{"><"})
		case glad:
			p.Glyphs(eye.Add(-0.5, 0), ink, []string{"▞▚"}, []string{`/\`})
		default:
			p.Rect(scene.Around(eye, 2, 2), scene.Flat(white))
			pupil := eye.Add(math.Round(look.X)/2, math.Copysign(0.5, look.Y+0.3))
			p.Rect(scene.Around(pupil, 1, 1), scene.Flat(black))
		}
	}
	mouths := [...]cell.Glyph{watchful: "˘-", blinking: "˘-", glad: "▾v", afraid: "o", dazed: "~"}
	p.Glyph(p.origin.Add(0, 2), mouths[o.mood], ink)
}

func (o octopus) paintLetters(p pen) {
	face := [...]string{watchful: "o_o", blinking: "-_-", glad: "^_^", afraid: "O_O", dazed: "x_x"}[o.mood]
	style := ui.Strong(cell.Orange)
	if o.scale < usualScale {
		p.Glyphs(p.origin.Add(-1, 0), p.Solid(cell.Orange), []string{face})
		return
	}
	p.Glyphs(p.origin.Add(-3, -2), style, []string{" .---. ", "( " + face + " )", `//|"|\\`})
}
