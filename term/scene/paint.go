package scene

import "github.com/runecade/runecade/term/cell"

// Paint is what a shape is filled with. Where a look is not rich, gradients are flat.
// With 16 colours or none, paint that is less than half opaque is left out and the
// rest is opaque; in monochrome Back, Surface and Ink are dark and all else is lit.
type Paint struct {
	shading  shading
	from, to cell.Color
	alpha    float64
	shader   func(Point) (cell.Color, float64)
}

type shading uint8

const (
	flat shading = iota
	gradient
	sphere
	halo
	custom
)

// Flat is one colour.
func Flat(c cell.Color) Paint { return Paint{from: c, alpha: 1} }

// Gradient changes from the top of a shape to its bottom. Its plain form is top.
func Gradient(top, bottom cell.Color) Paint {
	return Paint{shading: gradient, from: top, to: bottom, alpha: 1}
}

// Shader asks a function for the colour and opacity at each point. It is sampled four
// times a cell, so it suits smooth changes; edges are for shapes.
//
// It belongs in sprites and backdrops, where the function may run later and on another
// goroutine. Used directly on a scene, it is drawn afresh in every frame.
func Shader(at func(Point) (c cell.Color, alpha float64)) Paint {
	return Paint{shading: custom, alpha: 1, shader: at}
}

// Alpha returns p with its opacity multiplied by alpha, from 0 to 1.
func (p Paint) Alpha(alpha float64) Paint {
	p.alpha *= alpha
	return p
}

// Mix moves from a towards b by t, from 0 to 1. See [cell.Look.Mix].
func (l *Layer) Mix(a, b cell.Color, t float64) cell.Color {
	if !l.Shaded() || t <= 0 || t >= 1 {
		return l.Look.Mix(a, b, floor(t*100))
	}
	return l.style.blend(a, b, int(t*256))
}

// Lighten moves c towards white by t, or towards black if t is negative. With 16
// colours or none it returns c.
func (l *Layer) Lighten(c cell.Color, t float64) cell.Color {
	switch {
	case !l.Shaded():
		return c
	case t < 0:
		return l.Mix(c, cell.RGB(0x000000), -t)
	}
	return l.Mix(c, cell.RGB(0xffffff), t)
}

var quadrants = [4]mask{gridMask(1, 2), gridMask(2, 2), gridMask(4, 2), gridMask(8, 2)}

// shade fills part of the cell whose top left is corner with an item's paint.
func (l *Layer) shade(c *compositor, it *item, m mask, corner Point) {
	if it.shading == flat {
		c.fill(m, it.from)
		return
	}
	middle := l.tintAt(it, corner.Add(0.5, 1))
	if l.wantsWholeCell(c, it, m, middle) {
		c.fill(m, middle)
	} else {
		l.shadeQuadrants(c, it, m, corner, middle)
	}
	if m == fullMask && middle != transparent && it.shading != sphere && l.Rich {
		c.tile.smooth = true
	}
}

// wantsWholeCell reports whether one tint serves a cell better than four.
func (l *Layer) wantsWholeCell(c *compositor, it *item, m mask, middle tint) bool {
	const wideGlow = 24 * unitsPerPixel
	if it.shading == halo { // it leaves the cell's second colour to what lies under it
		return it.box.w > wideGlow || c.count > 0 || c.tile.block != 0 || c.dithers
	}
	return c.dithers && it.shading != sphere && m == fullMask && needsDither(l.style.onBack(middle))
}

func (l *Layer) shadeQuadrants(c *compositor, it *item, m mask, corner Point, middle tint) {
	var tints [len(quadrants)]tint
	even := true
	for i := range tints {
		if !m.and(quadrants[i]).empty() {
			tints[i] = l.tintAt(it, corner.Add(0.25+0.5*float64(i%2), 0.5+float64(i/2)))
			even = even && c.distance(tints[i], middle) < sameDistance
		}
	}
	switch {
	case even:
		c.fill(m, middle)
	case m == fullMask && min(tints[0], tints[1], tints[2], tints[3]).alpha() == opaque:
		c.reset(tile{})
		for i, t := range tints {
			c.add(region{quadrants[i], t, c.thing})
		}
	default:
		for i, t := range tints {
			c.fill(m.and(quadrants[i]), t)
		}
	}
}

func (l *Layer) tintAt(it *item, p Point) tint {
	color, alpha, box := it.from.color(), float64(it.from.alpha())/opaque, it.box.pixels()
	// x and y run from -1 to 1 across the shape.
	x, y := (p.X-box.X)/box.W*2-1, (p.Y-box.Y)/box.H*2-1
	switch it.shading {
	case gradient:
		color = l.Mix(color, it.to.color(), (y+1)/2)
	case sphere:
		color = l.Lighten(color, sphereLight(x, y))
	case halo:
		near := max(1-length(x, y), 0)
		alpha *= near * near
	default:
		var own float64
		color, own = l.functions[it.function].shader(p.Add(-l.Offset.X, -l.Offset.Y))
		alpha *= own
	}
	return l.style.tint(color, alpha)
}

// sphereLight returns how much to lighten a point on a ball of radius 1 that is lit
// from the upper left. It comes in bands, since each new colour costs bytes.
func sphereLight(x, y float64) float64 {
	const glint, bands = 0.55, 14
	far := length(x+0.35, y+0.4)
	light := 0.7 * (1 - far/glint)
	if far > glint {
		light = -0.6 * min(far-glint, 1)
	}
	return float64(floor(light*bands+0.5)) / bands
}
