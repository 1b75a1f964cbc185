package view

import (
	"math"

	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
)

// A scale is the columns to one ball.
const (
	minScale   = 2
	usualScale = 4 // in an 80x24 window
	// From faceScale up faces are shapes, and from largeScale up so are the marks on
	// balls. Below that they are characters.
	faceScale  = 6
	largeScale = 7
	maxScale   = 16
)

// The field's size in balls.
const (
	fieldW = tracks.Width / tracks.Ball
	fieldH = tracks.Height / tracks.Ball
)

const tallStatusRows = 3

// layout is where the parts of the picture lie on a canvas.
type layout struct {
	camera        scene.Camera
	status, field cell.Rect
}

// Needs implements [games.View].
func (v *view) Needs(*cell.Look) (w, h int) {
	w, h = fieldSize(minScale)
	return w, h + 1
}

func fieldSize(scale int) (w, h int) { return fieldW * scale, (fieldH*scale + 1) / 2 }

// scaleFor returns the largest scale at which the field fits under a row of status.
// It is a whole number, so that balls that touch all step at the same moment.
func scaleFor(c cell.Canvas) int {
	return min(max(min(c.W/fieldW, (c.H-1)*2/fieldH), minScale), maxScale)
}

// layOut puts the status at the top, and the field in the middle of the rest.
func layOut(c cell.Canvas) layout {
	scale := scaleFor(c)
	w, h := fieldSize(scale)
	status := cell.Rect{W: c.W, H: 1}
	if scale >= largeScale && c.H-h >= tallStatusRows {
		status.H = tallStatusRows
	}
	field := cell.Rect{X: (c.W - w) / 2, Y: status.H + max(c.H-status.H-h, 0)/2, W: w, H: h}
	corner := scene.BoxOf(field)
	return layout{scene.Camera{Origin: scene.Pt(corner.X, corner.Y), Scale: float64(scale)}, status, field}
}

// inBalls converts a place in the rules' fixed point.
func inBalls(p tracks.Point) scene.Point {
	return scene.Pt(float64(p.X)/tracks.Ball, float64(p.Y)/tracks.Ball)
}

// project returns where a place in the rules lies in a scene.
func project(camera scene.Camera, p tracks.Point) scene.Point {
	at := inBalls(p)
	return camera.Point(at.X, at.Y)
}

func between(a, b scene.Point, t float64) scene.Point {
	return scene.Pt(fx.Lerp(a.X, b.X, t), fx.Lerp(a.Y, b.Y, t))
}

// centered moves a point to the middle of its cell, so that what is drawn around it
// is symmetrical.
func centered(p scene.Point) scene.Point { return scene.CellCenter(p.Cell()) }

func radians(angle int) float64 { return float64(angle) * 2 * math.Pi / rules.Turn }

// heading returns the direction of travel at a distance along a curve, in radians.
func heading(c *tracks.Curve, pos int) float64 {
	step := c.Heading(pos)
	return math.Atan2(float64(step.Y), float64(step.X))
}
