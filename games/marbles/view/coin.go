package view

import (
	"math"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

const coinPoses = 8

var (
	gold     = tone{0xffc21e, 0xffd700, cell.Yellow}
	goldDark = tone{0xb86e08, 0xd78700, cell.Orange}
	goldRays = tone{0xfff2b0, 0xffffaf, cell.Shine}
)

// coin is one pose of a coin, which spins in front of turning rays so that nobody
// takes it for a ball.
type coin struct {
	scale float64
	pose  int
}

// coinSprite is drawn around the middle of the cell at its origin.
var coinSprite = scene.Sprite[coin]{Paint: paintCoin}

func (v *view) drawCoin() {
	c := v.state.Coin
	leaving := c.Left < 2*core.Second
	if c.Left == 0 || v.state.Phase != rules.Playing || leaving && !v.blink(core.Second/4) {
		return
	}
	at := centered(project(v.camera, c.At))
	coinSprite.Draw(&v.scene.Layer, at.Add(-0.5, -1), coin{v.camera.Scale, v.pose(coinPoses, 6)})
}

func paintCoin(l *scene.Layer, c coin) {
	p := pen{Layer: l, origin: scene.CellCenter(0, 0), unit: c.scale}
	if lettered(l, c.scale) {
		l.Glyphs(p.origin.Add(-1, 0), cell.Style{FG: cell.Yellow, BG: cell.Back, Attr: cell.Bold | cell.Reverse}, []string{"$$$"})
		return
	}
	turn := float64(c.pose) / coinPoses
	width := max(math.Abs(math.Cos(math.Pi*turn)), 0.3)
	if l.Depth == cell.TrueColor {
		l.Glow(p.origin, 1.8*c.scale, gold.on(l), 0.8)
	}
	if c.scale < largeScale {
		rays := [...][]string{{`╲  │  ╱`, `─     ─`, `╱  │  ╲`}, {` ╲   ╱ `, `✦     ✦`, ` ╱   ╲ `}}[c.pose/2%2]
		l.Glyphs(p.origin.Add(-3, -2), ui.Strong(goldRays.on(l)), rays, []string{`\     /`, `-     -`, `/     \`})
		p.fill(ellipse(0, 0, 0.45*width, 0.5), gold.on(l))
	} else {
		p.turned(turn*math.Pi/2).scaled(1.1).fill(star(4, 0.3), goldRays.on(l))
		p.fill(ellipse(0, 0, 0.58*width, 0.58), goldDark.on(l))
		p.fill(ellipse(0, 0, 0.46*width, 0.46), gold.on(l))
	}
	l.Glyph(p.origin, "$", cell.Style{FG: cell.Ink, BG: gold.on(l), Attr: cell.Bold})
}
