package view

import (
	"math"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// Each prop is drawn around 0,0 with a radius of about 1. Those that grow do so
// upwards.

func paintFern(p pen, dark, light cell.Color) {
	half := outline{{0, 0}, {0.15, -0.3}, {0.18, -0.55}, {0.11, -0.8}, {0, -1}}
	for _, frond := range [...]float64{-4, 4, -3, 3, -2, 2, -1, 1, 0} {
		sides := p.turned(frond * 0.62).scaled(1 - 0.05*math.Abs(frond)).sides()
		sides[0].fill(half, dark)
		sides[1].fill(half, light)
	}
}

func paintFlower(p pen, petal, heart cell.Color) {
	if p.unit < 2 {
		p.Glyph(p.origin, "✿,", cell.Style{FG: petal})
		return
	}
	for i := range 5 {
		p.turned(float64(i)*2*math.Pi/5).disc(0, -0.6, 0.42, petal)
	}
	p.disc(0, 0, 0.35, heart)
}

func paintRock(p pen, dark, light cell.Color) {
	p.fill(outline{{-1, 0.3}, {-0.6, -0.6}, {0.2, -0.8}, {0.9, -0.2}, {1, 0.5}, {0, 0.8}}, dark)
	p.fill(outline{{-1, 0.3}, {-0.6, -0.6}, {0.2, -0.8}, {0.5, -0.1}, {-0.2, 0.2}}, light)
}

func paintCoral(p pen, dark, light cell.Color) {
	for branch := -2.0; branch <= 2; branch++ {
		arm := p.turned(branch * 0.65)
		arm.line(outline{{0, 0.1}, {0.05, -0.45}, {-0.14, -0.85}}, 0.15, dark)
		arm.line(outline{{0.05, -0.45}, {0.22, -0.72}}, 0.13, dark)
		arm.disc(-0.14, -0.85, 0.12, light)
		arm.disc(0.22, -0.72, 0.1, light)
	}
}

func paintStarfish(p pen, dark, light cell.Color) {
	p.fill(star(5, 0.42), dark)
	p.disc(0, 0, 0.25, light)
}

func paintBubble(p pen, dark, light cell.Color) {
	if p.unit < 2.5 {
		p.Glyph(p.origin, "°.", cell.Style{FG: light})
		return
	}
	p.Ring(p.origin, p.unit, 0.7, scene.Flat(dark))
	p.Disc(p.origin.Add(-0.4*p.unit, -0.4*p.unit), 0.6, scene.Flat(light))
}

func paintLava(p pen, dark, light cell.Color) {
	crack := outline{{0, 0}, {0.14, -0.25}, {-0.02, -0.5}, {0.12, -0.72}, {0, -1}, {-0.02, -0.72}, {-0.2, -0.5}, {-0.08, -0.25}, {-0.2, 0}}
	if p.Depth == cell.TrueColor {
		p.Glow(p.origin, 1.6*p.unit, light, 0.5)
	}
	for _, angle := range [...]float64{-2.3, -1, 0.1, 1.2, 2.6} {
		p.turned(angle).fill(crack, dark)
		p.turned(angle).scaled(0.55).fill(crack, light)
	}
}

func paintCrystals(p pen, dark, light cell.Color) {
	half := outline{{0, 0.15}, {0.13, 0.1}, {0.2, -0.7}, {0, -1}}
	if p.Depth == cell.TrueColor {
		p.Glow(p.at(0, -0.3), 1.4*p.unit, light, 0.35)
	}
	for _, shard := range [...]float64{-2, 2, -1, 1, 0} {
		sides := p.turned(shard * 0.6).scaled(1 - 0.17*math.Abs(shard)).sides()
		sides[0].fill(half, dark)
		sides[1].fill(half, light)
	}
}

func paintTwinkle(p pen, dark, light cell.Color) {
	p.Glyph(p.origin, "✦·.", cell.Style{FG: p.Mix(dark, light, math.Abs(p.angle))})
}
