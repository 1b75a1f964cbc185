package view

import (
	"cmp"
	"math"

	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// wispPose is one of the little ghosts that sleep in a course and wake into a train, or that
// make up the pack of a hunt.
type wispPose struct {
	size             int // of the other sprites
	form             ghostForm
	facing           mazes.Dir
	step             int // 0 or 1: of its snore, or by turns along the train
	asleep, startled bool
	tint             cell.Color // of the player whom it serves in a hunt
}

var wispSprite = scene.Sprite[wispPose]{Across: 2, Down: 2, Paint: func(l *scene.Layer, p wispPose) {
	switch {
	case p.size == flatSize, p.size == smallSize && !l.Shaded(): // in half blocks, a train would be one bar
		p.paintFlat(l)
	case p.size == smallSize:
		p.paintSmall(l)
	default:
		p.paintShapes(l)
	}
}}

// asGhost returns the ghost whose face and fright the wisp shares.
func (p wispPose) asGhost() ghostPose {
	return ghostPose{size: p.size - 2, form: p.form, facing: p.facing}
}

// color is faint for a sleeper, which can do no harm.
func (p wispPose) color(l *scene.Layer) cell.Color {
	switch {
	case p.asleep && l.Shaded() && p.size > flatSize:
		return l.Mix(cell.Back, cell.Dim, 0.7)
	case p.asleep:
		return cell.Dim
	}
	color := cmp.Or(p.tint, cell.Purple)
	if p.form != hunter {
		color = p.asGhost().color()
	}
	if l.Rich && p.step == 1 { // small ones touch, and would merge
		return l.Lighten(color, -0.25)
	}
	return color
}

func (p wispPose) eye() cell.Glyph {
	switch {
	case p.asleep:
		return "-"
	case p.startled && p.form == hunter:
		return "O"
	}
	return p.asGhost().eye()
}

func (p wispPose) snore() cell.Glyph { return [...]cell.Glyph{"z", "Z"}[p.step] }

func (p wispPose) paintFlat(l *scene.Layer) {
	if p.asleep {
		paintFlat(l, [...]cell.Glyph{"(", p.snore(), ")"}, ui.Strong(p.color(l)))
		return
	}
	paintFlat(l, [...]cell.Glyph{p.eye(), "_", p.eye()}, cutOut(p.color(l)))
}

// smallWisps are by where the wisp is: first on a row, then between two.
var smallWisps = [2]stencil{
	{[]string{"🭈🬭🬽", "███", "🭗🬂🭢"}, []string{"▁▂▁", "███", "🮂▔🮂"}},
	{[]string{"   ", "███", "🭜🭧🭜"}, []string{"   ", "███", "▘▀▝"}},
}

func (p wispPose) paintSmall(l *scene.Layer) {
	between := 1 - int(l.Offset.Y)
	eyeLevel := float64(-between)
	eachChar(scene.Pt(-1, eyeLevel-2), smallWisps[between].rows(l), func(at scene.Point, char rune) { paintBlock(l, at, char, p.color(l)) })
	l.Glyph(scene.Pt(-1, eyeLevel), p.eye(), cutOut(p.color(l)))
	l.Glyph(scene.Pt(1, eyeLevel), p.eye(), cutOut(p.color(l)))
	if p.asleep {
		l.Glyph(scene.Pt(2, eyeLevel), p.snore(), cell.Style{FG: p.color(l)})
	}
}

func (p wispPose) paintShapes(l *scene.Layer) {
	const corners = 8
	ghost := p.asGhost()
	halfWidth, halfHeight := float64(ghost.size+1)/2, float64(ghost.size)/2
	var body []scene.Point
	for i := range corners + 1 {
		sin, cos := math.Sincos(math.Pi * float64(i) / corners)
		body = append(body, scene.Pt(-cos, -0.2-0.9*math.Sqrt(max(sin, 0))))
	}
	body = append(body, outline(1, 1, 0.5, 0.6, 0, 1, -0.5, 0.6, -1, 1)...)
	for i, point := range body {
		body[i] = scene.Pt(point.X*halfWidth, point.Y*halfHeight)
	}
	l.Polygon(body, bodyPaint(l, p.color(l), l.Lighten(p.color(l), -0.6)))
	if !p.asleep {
		ghost.paintFace(l)
		return
	}
	_, dark := eyeColors(l)
	side := float64((ghost.size + 1) / 3)
	for _, left := range [...]float64{-0.5 - side, 0.5} {
		l.Rect(scene.Box{X: left, W: side, H: 1}, scene.Flat(dark))
	}
	l.Glyph(scene.Pt(halfWidth+0.5, -halfHeight), p.snore(), ui.Strong(cell.Text))
}
