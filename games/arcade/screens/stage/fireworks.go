package stage

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
)

// fireworks go off in front of a picture. A scene covers its whole canvas, so they are drawn on a
// grid of their own, and its light is added to the picture.
type fireworks struct {
	age       int // ticks since the first rocket
	particles fx.Particles
	scene     scene.Scene
	grid      cell.Grid
}

// The rockets are placed in a sky of this size, which is fitted to the window.
const skyWidth, skyHeight = 80, 46

// rockets are where each opens. They keep to the sides and the top, which a card leaves free.
var rockets = [...]scene.Point{
	{X: 6, Y: 12}, {X: 74, Y: 10}, {X: 26, Y: 3}, {X: 76, Y: 28}, {X: 4, Y: 30}, {X: 56, Y: 3},
	{X: 8, Y: 7}, {X: 73, Y: 20}, {X: 7, Y: 22}, {X: 72, Y: 6}, {X: 4, Y: 14}, {X: 40, Y: 3},
}

func newFireworks() *fireworks {
	const interval = core.Second / 4
	f := &fireworks{}
	for i, at := range rockets {
		f.particles.Firework(i*interval, at.X, at.Y, 11, cell.Red+cell.Color(3*i%8))
	}
	return f
}

func (f *fireworks) active() bool { return f.particles.Active(f.age) }

func (f *fireworks) draw(c cell.Canvas) {
	sky := f.grid.Begin(c.W, c.H, c.Look)
	f.scene.Begin(sky)
	f.particles.Draw(&f.scene.Layer, scene.Fit(f.scene.Box(), skyWidth, skyHeight, 0), f.age)
	f.scene.Resolve()

	for y := range c.H {
		for x := range c.W {
			if light := sky.At(x, y); light.Rune != ' ' || light.BG != cell.Back {
				illuminate(c, x, y, light)
			}
		}
	}
}

// illuminate lays one cell of the fireworks over what is there.
func illuminate(c cell.Canvas, x, y int, light cell.Cell) {
	under := c.At(x, y)
	isGlow := light.Rune == ' ' || light.Rune >= '░' && light.Rune <= '▓'
	switch {
	case !isGlow:
		c.PutRune(x, y, light.Rune, cell.Style{FG: lit(c.Look, under.BG, light.FG), BG: lit(c.Look, under.BG, light.BG), Attr: light.Attr})
	case c.Depth == cell.TrueColor && under.Width == 1 && under.Rune > 0:
		c.PutRune(x, y, under.Rune, cell.Style{FG: lit(c.Look, under.FG, light.BG), BG: lit(c.Look, under.BG, light.BG), Attr: under.Attr})
	}
}

// lit returns a colour with as much added to it as the light differs from the plain background.
func lit(look *cell.Look, color, light cell.Color) cell.Color {
	if light == cell.Back {
		return color
	}
	if look.Depth != cell.TrueColor {
		return light
	}
	var sum uint32
	for shift := 0; shift < 24; shift += 8 {
		channel := func(c cell.Color) int { return int(look.RGB(c) >> shift & 0xff) }
		sum |= uint32(min(max(channel(color)+channel(light)-channel(cell.Back), 0), 0xff)) << shift
	}
	return cell.RGB(sum)
}
