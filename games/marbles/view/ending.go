package view

import (
	"math"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
)

// The ending is dawn on a beach. The freed balls roll up into a rainbow, and the bosses
// come, one by one, to dance with the octopus.

const (
	// verseTicks is how long each line of the story stays.
	verseTicks = 4 * core.Second
	horizon    = 7.0
	shore      = 8.5
)

var story = [...]cell.Msg{
	"The Watcher shuts its eye, and the balls roll free.",
	"Up from the cave they go, and over the sea.",
	"With nothing left to guard, everyone comes to play.",
}

// guests are where the bosses dance, in balls.
var guests = [...]struct {
	kind rules.BossKind
	x, y float64
}{{rules.Mole, 6.3, 9.2}, {rules.Crab, 14.4, 9.4}, {rules.Dragon, 3.1, 6.6}, {rules.Eye, 18, 7}}

var (
	nightSky = tone{0x1c1c5c, 0x00005f, cell.Back}
	dawnSky  = tone{0xe8707c, 0xaf5f87, cell.Back}
	sun      = tone{0xffdc78, 0xffd787, cell.Yellow}
	sea      = tone{0x14609c, 0x005faf, cell.Surface}
	sand     = tone{0xb89464, 0xaf875f, cell.Back}
)

type beachKey scene.Camera

func (k beachKey) paint(l *scene.Layer) {
	camera, box := scene.Camera(k), l.Box()
	water, beach := camera.Point(0, horizon).Y, camera.Point(0, shore).Y
	l.Rect(box, scene.Flat(cell.Back))
	if !l.Scenery() || lettered(l, camera.Scale) {
		for x := 0.0; x < box.W; x += 2 {
			l.Glyph(scene.Pt(x, water), "~", cell.Style{FG: cell.Blue})
		}
		return
	}
	l.Rect(scene.Box{W: box.W, H: water}, scene.Gradient(nightSky.on(l), dawnSky.on(l)))
	at := camera.Point(fieldW/2, horizon)
	l.Glow(at, 6*camera.Scale, sun.on(l), 0.5)
	l.Disc(at, 1.7*camera.Scale, scene.Flat(sun.on(l)))
	l.Rect(scene.Box{Y: water, W: box.W, H: box.H}, scene.Flat(sea.on(l)))
	for i := 1.0; i <= 3; i++ {
		l.Rect(scene.Around(at.Add(0, 0.4*i*camera.Scale), (4-i)*camera.Scale, 0.7), scene.Flat(sun.on(l)))
	}
	l.Rect(scene.Box{Y: beach, W: box.W, H: box.H}, scene.Flat(sand.on(l)))
	for x := 0.0; x < box.W+camera.Scale; x += 2 * camera.Scale {
		l.Path([]scene.Point{{X: x - camera.Scale, Y: beach}, {X: x, Y: beach + 0.2*camera.Scale}, {X: x + camera.Scale, Y: beach}}, 0.9, scene.Flat(white))
	}
}

func (v *view) inEnding() bool {
	return v.state.Phase == rules.Ending || v.state.Phase == rules.Won && v.state.HasEnding()
}

func (v *view) drawEnding(l layout) {
	v.camera, v.frameTicks = l.camera, 2
	if !v.scene.Rich {
		v.frameTicks = 6
	}
	age := v.state.PhaseTicks()
	scene.Backdrop(&v.scene, beachKey(l.camera), beachKey(l.camera).paint)
	v.effects.particles.Draw(&v.scene.Layer, v.camera, v.now)
	v.drawRainbow(age)
	v.drawParty(age)

	c, style := v.scene.Canvas(), cell.Style{FG: cell.Text, BG: cell.Back, Attr: cell.Bold}
	if verse := age / verseTicks; verse < len(story) {
		v.drawTag(v.camera.Point(fieldW/2, 4.4), c.Format(" {} ", story[verse]), style)
		return
	}
	end := card{color: cell.Accent, headline: c.T("THE END")}
	end.add(c.Format("{} {}   Score {}", starGlyph(true), v.state.Stars, v.state.Score))
	area := l.field
	area.H += area.H * 2 / 5
	v.drawCard(area, &end)
}

// drawRainbow rolls an arch of balls in from the left, one colour after another.
func (v *view) drawRainbow(age int) {
	const balls, rollTicks = 23, 7 * core.Second
	order := [...]rules.Color{1, 2, 3, 0, 4, 5}
	behind := (1 - fx.EaseOut(fx.Progress(age, 0, rollTicks))) * balls
	for i := range balls {
		along := (float64(i) - behind) / (balls - 1)
		if along < 0 {
			continue
		}
		sin, cos := math.Sincos(math.Pi * (0.08 + 0.84*along))
		at := v.camera.Point(fieldW/2-9.4*cos, 8.4-7.7*sin)
		v.drawBall(at, ball{color: order[i*len(order)/balls], size: v.camera.Scale})
	}
}

func (v *view) drawParty(age int) {
	const arriveEvery, walkTicks = core.Second, 2 * core.Second
	scale := v.camera.Scale
	for i, guest := range guests {
		arrived := fx.EaseOut(fx.Progress(age, 3*verseTicks/2+i*arriveEvery, walkTicks))
		wings := fieldW/2 + math.Copysign(v.scene.Box().W/scale/2+4, guest.x-fieldW/2)
		step := (v.pose(2, 22) + i) % 2
		at := v.camera.Point(fx.Lerp(wings, guest.x, arrived), guest.y).Add(0, -2*float64(step))
		v.drawFoe(at, foe{kind: guest.kind, scale: scale, temper: merry, step: step})
	}
	corner := centered(v.camera.Point(fieldW/2, 9.2)).Add(-0.5, -1)
	if !lettered(&v.scene.Layer, scale) {
		armsSprite.Draw(&v.scene.Layer, corner, arms{scale, v.pose(armPoses, 5)})
	}
	headSprite.Draw(&v.scene.Layer, corner, octopus{scale: scale, mood: glad})
}

// launchFireworks sends up the ending's rockets, once the rainbow stands.
func (v *view) launchFireworks() {
	const every = 35
	age := v.state.PhaseTicks()
	if n := age / every; age > verseTicks && age%every == 0 {
		v.effects.particles.Firework(v.now, float64(2+n*7%17), 1.5+float64(n%3), 2.5, marks[n%len(marks)].Color)
	}
}
