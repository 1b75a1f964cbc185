package view

import (
	"math"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

var (
	white = cell.RGB(0xffffff)
	black = cell.RGB(0x000000)
)

// outline is the corners of a shape, or the points of a line, as x, y pairs.
type outline [][2]float64

// pen draws a figure in its own units, which may be turned and mirrored.
type pen struct {
	*scene.Layer
	origin scene.Point
	unit   float64 // in pixels
	angle  float64
	mirror bool
}

func (p pen) at(x, y float64) scene.Point {
	if p.mirror {
		x = -x
	}
	sin, cos := math.Sincos(p.angle)
	return p.origin.Add((x*cos-y*sin)*p.unit, (x*sin+y*cos)*p.unit)
}

func (p pen) turned(by float64) pen {
	p.angle += by
	return p
}

func (p pen) scaled(by float64) pen {
	p.unit *= by
	return p
}

// sides returns the pen and its mirror image, for what comes in pairs.
func (p pen) sides() [2]pen {
	other := p
	other.mirror = !p.mirror
	return [2]pen{p, other}
}

func (p pen) points(o outline) []scene.Point {
	points := make([]scene.Point, len(o))
	for i, point := range o {
		points[i] = p.at(point[0], point[1])
	}
	return points
}

func (p pen) disc(x, y, radius float64, c cell.Color) {
	p.Disc(p.at(x, y), radius*p.unit, scene.Flat(c))
}

func (p pen) fill(o outline, c cell.Color) { p.Polygon(p.points(o), scene.Flat(c)) }

func (p pen) line(o outline, width float64, c cell.Color) {
	p.Path(p.points(o), width*p.unit, scene.Flat(c))
}

// ellipse returns an outline around x, y with two radii.
func ellipse(x, y, across, down float64) outline {
	o := make(outline, 24)
	for i := range o {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(o)))
		o[i] = [2]float64{x + across*cos, y + down*sin}
	}
	return o
}

// star returns an outline whose tips reach to 1, the first of them upwards.
func star(tips int, inner float64) outline {
	o := make(outline, 2*tips)
	for i := range o {
		radius := [2]float64{1, inner}[i%2]
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(tips))
		o[i] = [2]float64{radius * sin, -radius * cos}
	}
	return o
}

// tone is a colour of the art, chosen for each kind of terminal. The 256 colours have
// so few dark ones that the nearest is seldom the best.
type tone struct {
	full, of256 uint32
	// role stands in where the theme or the terminal allows no colours of our own.
	role cell.Color
}

// on returns the tone for a layer.
func (t tone) on(l *scene.Layer) cell.Color { return t.pick(l, l.Scenery()) }

func (t tone) pick(l *scene.Layer, ownColors bool) cell.Color {
	switch {
	case !ownColors:
		return t.role
	case l.Depth == cell.Colors256:
		return cell.RGB(t.of256)
	}
	return cell.RGB(t.full)
}

// lettered reports whether figures are better made of letters than of blocks.
func lettered(l *scene.Layer, scale float64) bool { return !l.Fine() || l.Mono() || scale <= minScale }
