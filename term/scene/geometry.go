package scene

import (
	"math"

	"github.com/runecade/runecade/term/cell"
)

// Point is a place in pixels. A cell is one pixel wide and two high, so a pixel is
// about square, and y grows downwards.
type Point struct{ X, Y float64 }

// Pt is short for Point{X: x, Y: y}.
func Pt(x, y float64) Point { return Point{x, y} }

// CellCenter returns the middle of a cell.
func CellCenter(col, row int) Point { return Point{float64(col) + 0.5, float64(2*row + 1)} }

// Add returns p moved by x and y.
func (p Point) Add(x, y float64) Point { return Point{p.X + x, p.Y + y} }

// Polar returns the point at a distance from p, at an angle in radians that turns
// clockwise from the right.
func (p Point) Polar(angle, distance float64) Point {
	sin, cos := math.Sincos(angle)
	return p.Add(cos*distance, sin*distance)
}

// Distance returns how far p is from q.
func (p Point) Distance(q Point) float64 { return length(p.X-q.X, p.Y-q.Y) }

// Cell returns the cell that holds p.
func (p Point) Cell() (col, row int) { return floor(p.X), floor(p.Y / 2) }

// Snap returns the nearest point on a grid that divides a cell into so many steps
// across and down. Edges that lie on the grid of the glyphs come out sharp.
func (p Point) Snap(across, down int) Point {
	x, y := float64(across), float64(down)/2
	return Point{math.Floor(p.X*x+0.5) / x, math.Floor(p.Y*y+0.5) / y}
}

// Box is a rectangle in pixels.
type Box struct{ X, Y, W, H float64 }

// BoxOf returns the pixels of a rectangle of cells.
func BoxOf(r cell.Rect) Box {
	return Box{float64(r.X), float64(2 * r.Y), float64(r.W), float64(2 * r.H)}
}

// Around returns the box of a size that is centred on p.
func Around(p Point, w, h float64) Box { return Box{p.X - w/2, p.Y - h/2, w, h} }

// Center returns the middle of b.
func (b Box) Center() Point { return Point{b.X + b.W/2, b.Y + b.H/2} }

// Inset returns b without a margin on every side. A negative margin enlarges it.
func (b Box) Inset(margin float64) Box {
	return Box{b.X + margin, b.Y + margin, b.W - 2*margin, b.H - 2*margin}
}

// cells returns the cells that b touches.
func (b Box) cells() cell.Rect {
	col, row := floor(b.X), floor(b.Y/2)
	return cell.Rect{X: col, Y: row, W: -floor(-b.X-b.W) - col, H: -floor(-(b.Y+b.H)/2) - row}
}

// Camera maps a game's own units onto a scene.
type Camera struct {
	Origin Point   // where the game's 0,0 lies
	Scale  float64 // pixels to one unit
}

// Fit returns the camera that shows a world of w by h units as large as it can be
// in the middle of area, starting at the corner of a cell. If step is positive, the
// scale is a multiple of it, even if the world then overflows.
func Fit(area Box, w, h, step float64) Camera {
	scale := max(min(area.W/w, area.H/h), 1.0/farthest)
	if step > 0 {
		scale = max(math.Floor(scale/step), 1) * step
	}
	col, row := area.Center().Add(-w*scale/2, -h*scale/2).Cell()
	return Camera{Point{float64(col), float64(2 * row)}, scale}
}

// Point returns where a place in the world lies in the scene.
func (c Camera) Point(x, y float64) Point { return c.Origin.Add(x*c.Scale, y*c.Scale) }

// Box returns where a rectangle of the world lies in the scene.
func (c Camera) Box(x, y, w, h float64) Box {
	corner := c.Point(x, y)
	return Box{corner.X, corner.Y, w * c.Scale, h * c.Scale}
}

// World returns the place in the world that a point of the scene shows. With
// [Scene.Pointer] it tells what the player points at.
func (c Camera) World(p Point) (x, y float64) {
	return (p.X - c.Origin.X) / c.Scale, (p.Y - c.Origin.Y) / c.Scale
}

// farthest bounds coordinates, so that no number overflows on its way to a cell.
const farthest = 1 << 20

func floor(v float64) int {
	if math.Abs(v) < farthest {
		return int(math.Floor(v))
	}
	return int(math.Copysign(farthest, v))
}

// length is math.Hypot without its costly care for huge numbers.
func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }
