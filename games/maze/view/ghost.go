package view

import (
	"math"
	"slices"

	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

const scaredColor = cell.Green

type ghostForm uint8

const (
	hunter ghostForm = iota
	scared
	recovering // scared, but not for long
	eyesOnly
)

// ghostPose is a ghost as it looks at one moment.
type ghostPose struct {
	who, size int
	form      ghostForm
	facing    mazes.Dir
	step      int  // of its shuffle: 0 or 1
	squeezed  bool // between other ghosts
}

var ghostSprite = scene.Sprite[ghostPose]{Across: 2, Down: 2, Paint: func(l *scene.Layer, p ghostPose) {
	switch {
	case p.squeezed:
		p.paintSqueezed(l)
	case p.size == flatSize:
		p.paintFlat(l)
	case p.size == smallSize:
		p.paintSmall(l)
	default:
		p.paintShapes(l)
	}
}}

func (p ghostPose) color() cell.Color {
	switch p.form {
	case scared:
		return scaredColor
	case recovering:
		return cell.Text
	}
	return cast[p.who].color
}

func (p ghostPose) frightened() bool { return p.form == scared || p.form == recovering }

// eye returns an eye as an ordinary character.
func (p ghostPose) eye() cell.Glyph {
	switch p.form {
	case scared:
		return "~"
	case recovering:
		return "!"
	}
	return [...]cell.Glyph{mazes.Up: "▴^", mazes.Left: "◂<", mazes.Down: "▾v", mazes.Right: "▸>"}[p.facing]
}

func (p ghostPose) paintFlat(l *scene.Layer) {
	if p.form == eyesOnly {
		paintFlat(l, [...]cell.Glyph{p.eye(), " ", p.eye()}, ui.Strong(p.color()))
		return
	}
	paintFlat(l, [...]cell.Glyph{p.eye(), cast[p.who].mouth, p.eye()}, cutOut(p.color()))
}

// paintSqueezed draws a ghost within two columns, which is all that a tile may have.
func (p ghostPose) paintSqueezed(l *scene.Layer) {
	if p.size == flatSize || l.Mono() {
		l.Glyph(scene.Point{}, cast[p.who].initial, cutOut(p.color()))
		return
	}
	l.Glyphs(scene.Pt(0, -2), cell.Style{FG: p.color()}, []string{"▗▖", "", "▘▘"})
	l.Glyph(scene.Pt(0, 0), p.eye(), cutOut(p.color()))
	l.Glyph(scene.Pt(1, 0), p.eye(), cutOut(p.color()))
}

// hems are the bottom row of a small ghost, by its step: first on a row, then between two.
var hems = [2]stencil{
	{[]string{"🬉🭜🭧🭜🬀", "▐🭠🭕🭠🬄"}, []string{"▝🮂▀🮂▘", "▐🮄█🮄▌"}},
	{[]string{"🬁🭧🭜🭧🬄", "🬉🭕🭠🭕▌"}, []string{"▝▀🮂▀▘", "▝█🮄█▘"}},
}

func (p ghostPose) paintSmall(l *scene.Layer) {
	// Eyes fill whole cells, so between two rows they take the upper, and the body sags.
	between := 1 - int(l.Offset.Y)
	eyeLevel := float64(-between)
	if p.form != eyesOnly {
		rows := []string{cast[p.who].crown.rows(l)[between], "▐███▌", hems[p.step].rows(l)[between]}
		eachChar(scene.Pt(-2, eyeLevel-2), rows, func(at scene.Point, char rune) { paintBlock(l, at, char, p.color()) })
	}
	white, pupil := eyeColors(l)
	for _, x := range [...]float64{-1, 1} {
		at := scene.Pt(x, eyeLevel)
		switch {
		case p.frightened():
			l.Glyph(at, "°o", cutOut(p.color()))
		case l.Mono():
			l.Glyph(at, p.eye(), cell.Style{BG: cell.Back})
		default:
			l.Glyph(at, p.eye(), cell.Style{FG: pupil, BG: white})
		}
	}
	if p.frightened() {
		l.Glyph(scene.Pt(0, eyeLevel), p.eye(), cutOut(p.color()))
	}
}

func (p ghostPose) paintShapes(l *scene.Layer) {
	halfWidth, halfHeight := float64(p.size+1)/2, float64(p.size)/2
	if p.form != eyesOnly {
		hem := slices.Clone(cast[p.who].hem)
		if p.step == 1 {
			slices.Reverse(hem)
			for i := range hem {
				hem[i].X *= -1
			}
		}
		body := slices.Concat(cast[p.who].head, hem)
		for i, point := range body {
			body[i] = scene.Pt(point.X*halfWidth, point.Y*halfHeight)
		}
		l.Polygon(body, bodyPaint(l, p.color(), l.Lighten(p.color(), -0.6)))
	}
	p.paintFace(l)
}

// paintFace keeps to whole pixels, two to a cell, so that no colour is ever lost.
func (p ghostPose) paintFace(l *scene.Layer) {
	white, dark := eyeColors(l)
	if p.form == eyesOnly { // or the pupils would be lost against the floor
		dark = l.Lighten(p.color(), -0.3)
	}
	side := float64((p.size + 1) / 3)
	top := -math.Ceil(side / 2)
	pupil := math.Ceil(side / 2)
	for _, left := range [...]float64{-0.5 - side, 0.5} {
		// Eyes that look up or down squint inwards.
		x, y := max(left, -0.5-pupil), top+side-pupil
		switch {
		case p.frightened():
			l.Rect(scene.Box{X: x, Y: top, W: pupil, H: max(pupil-1, 1)}, scene.Flat(dark))
			continue
		case p.facing == mazes.Left:
			x = left
		case p.facing == mazes.Right:
			x = left + side - pupil
		case p.facing == mazes.Up:
			y = top
		}
		l.Rect(scene.Box{X: left, Y: top, W: side, H: side}, scene.Flat(white))
		l.Rect(scene.Box{X: x, Y: y, W: pupil, H: pupil}, scene.Flat(dark))
	}
	if p.frightened() {
		for x := 1 - side; x < side; x++ {
			l.Glyph(scene.Pt(x, top+side+0.5), p.eye(), ui.Strong(dark))
		}
	}
}
