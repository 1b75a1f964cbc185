package view

import (
	"math"

	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
)

const (
	// rollSteps is how many poses a ball takes before its next emblem is on top.
	rollSteps = 12
	// rollAxes is how many directions, within half a turn, it can roll in.
	rollAxes = 4
	// highlight is the light on a ball that is picked or bursting.
	highlight = 0.55
)

// ball is how one ball looks.
type ball struct {
	color rules.Color
	power rules.Power
	// size is its diameter in pixels, with the gap to its neighbour.
	size float64
	// At a roll of 0 its emblem is on top.
	roll, axis int
	// light is added to its shading.
	light float64
	// chip fills both cells of the smallest ball with its colour, so that a chain reads at a glance.
	chip bool
}

var ballSprite = scene.Sprite[ball]{Across: 2, Down: 12, Paint: paintBall}

// drawBall draws a ball at the nearest place that the terminal's blocks can show well.
func (v *view) drawBall(at scene.Point, b ball) {
	l, down := &v.scene.Layer, 4
	if l.Mosaic && b.size >= largeScale {
		down = 3
	}
	at = at.Snap(2, down)
	if b.size <= minScale { // a character, which need not be drawn again until it changes cells
		at = centered(at.Add(-0.25, 0))
	}
	ballSprite.Draw(l, at, b)
}

func paintBall(l *scene.Layer, b ball) {
	// A quarter of a column off the grid, a ball and the gap after it end on the edges
	// of half cells, so that no cell of a straight run has to show two balls.
	center, radius := scene.Pt(-0.25, 0), b.size/2-0.25
	switch {
	case !l.Fine() || b.size <= minScale:
		b.paintLetters(l, center)
		return
	case b.size <= usualScale && !l.Mosaic:
		b.paintColumns(l, center, radius)
	default:
		l.Disc(center, radius, b.paint(l, center, radius))
	}
	switch {
	case b.size < largeScale || !l.Shaded():
		b.paintSymbols(l, center)
	case b.power != rules.NoPower:
		b.paintSign(pen{Layer: l, origin: center, unit: radius})
	default:
		b.paintEmblems(l, center, radius)
	}
}

func (b ball) shade(l *scene.Layer, light float64) cell.Color {
	return shade(l, b.color, min(max(light+b.light, -1), 1))
}

// paint lights a ball from the upper left.
func (b ball) paint(l *scene.Layer, center scene.Point, radius float64) scene.Paint {
	if !l.Rich {
		return scene.Flat(b.shade(l, 0))
	}
	glint := center.Add(-0.38*radius, -0.48*radius)
	return scene.Shader(func(p scene.Point) (cell.Color, float64) {
		far := p.Distance(glint) / radius
		if far < 0.6 {
			return b.shade(l, 1-far/0.6), 1
		}
		return b.shade(l, -min(max(far-0.75, 0)/0.8, 1)), 1
	})
}

// paintColumns builds a small ball of upright bars, one to a column. Their ends fall on
// eighths of a cell, which look rounder than the quadrants that a disc would be given.
func (b ball) paintColumns(l *scene.Layer, center scene.Point, radius float64) {
	paint := b.paint(l, center, radius)
	for x := center.X - radius; x < center.X+radius; {
		end := min(math.Floor(x+l.Offset.X)+1-l.Offset.X, center.X+radius)
		aside := (x+end)/2 - center.X
		half := math.Sqrt(radius*radius - aside*aside)
		l.Rect(scene.Box{X: x, Y: center.Y - half, W: end - x, H: 2 * half}, paint)
		x = end
	}
}

func (b ball) paintSymbols(l *scene.Layer, center scene.Point) {
	l.Glyph(center, marks[b.color].Glyph, cell.Style{FG: cell.Ink, BG: b.shade(l, 0)})
	b.paintBadge(l, center)
}

// paintBadge puts a power's sign beside the symbol.
func (b ball) paintBadge(l *scene.Layer, center scene.Point) {
	if b.power != rules.NoPower {
		l.Glyph(center.Add(1, 0), powers[b.power].glyph, cell.Style{FG: cell.Text, BG: cell.Back, Attr: cell.Bold | cell.Reverse})
	}
}

// paintSign paints a power's sign on a large ball.
func (b ball) paintSign(p pen) {
	for _, stroke := range powers[b.power].strokes {
		p.scaled(0.7).line(stroke, 0.48, cell.Ink)
	}
	p.Glyph(p.at(0.7, 0.7), marks[b.color].Glyph, cell.Style{FG: cell.Ink, BG: b.shade(p.Layer, 0)})
}

// paintEmblems wraps the emblem that is rolling away, and the one that follows it,
// around a large ball.
func (b ball) paintEmblems(l *scene.Layer, center scene.Point, radius float64) {
	const (
		apart  = 2.0 // radians from one emblem to the next
		spread = 0.8 // radians from the middle of an emblem to its edge
	)
	// An emblem lingers on top, where it can be read.
	rolled := apart * fx.EaseInOut(float64(b.roll)/rollSteps)
	p := pen{Layer: l, origin: center, unit: radius, angle: math.Pi * float64(b.axis) / rollAxes}
	sin, cos := math.Sincos(p.angle)
	for _, turn := range [...]float64{rolled, rolled - apart} {
		// It fades towards the edge, where it would look like a bite.
		opacity := min(1.35*math.Cos(turn), 1)
		if l.Depth < cell.TrueColor {
			opacity = math.Round(opacity - 0.2)
		}
		for _, shape := range emblem(b.color) {
			for i, point := range shape {
				along, across := point[0]*cos+point[1]*sin, point[1]*cos-point[0]*sin
				longitude := min(max(turn+spread*along, -math.Pi/2), math.Pi/2)
				shape[i] = [2]float64{0.92 * math.Sin(longitude) * math.Cos(spread*across), 0.92 * math.Sin(spread*across)}
			}
			l.Polygon(p.points(shape), scene.Flat(inkOf(l, b.color)).Alpha(opacity))
		}
	}
}

// paintLetters draws a ball as brackets filled with its symbol, or as the symbol alone.
func (b ball) paintLetters(l *scene.Layer, center scene.Point) {
	symbol := marks[b.color].Glyph
	style := cell.Style{FG: cell.Ink, BG: b.shade(l, 0)}
	switch {
	case b.chip && l.Shaded():
		l.Glyph(center.Add(1, 0), " ", style)
	case l.Mono() || b.size < 3:
		style = cell.Style{FG: b.shade(l, 0), BG: cell.Back, Attr: cell.Bold}
	}
	if b.light > 0 {
		style.Attr |= cell.Reverse
	}
	reach := int(b.size-1) / 2
	rows := max(reach, 1)
	for row := range rows {
		fromMiddle := 2*row + 1 - rows
		left, right := cell.Glyph("("), cell.Glyph(")")
		switch {
		case fromMiddle < 0:
			left, right = "/", `\`
		case fromMiddle > 0:
			left, right = `\`, "/"
		}
		half, y := float64(reach-max(fromMiddle, -fromMiddle)/2), float64(fromMiddle)
		for x := -half; x <= half; x++ {
			l.Glyph(center.Add(x, y), symbol, style)
		}
		if half > 0 {
			l.Glyph(center.Add(-half, y), left, style)
			l.Glyph(center.Add(half, y), right, style)
		}
	}
	b.paintBadge(l, center)
}
