package view

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// The hole is a horned beast, whose jaws open as the chain comes near.

const gapes = 4

var (
	hide      = tone{0x7a1c34, 0x87005f, cell.Red}
	hideAngry = tone{0xd42a2a, 0xd70000, cell.Pink}
	horn      = tone{0xe8dcc0, 0xd7d7af, cell.Dim}
	beastEye  = tone{0xffe23c, 0xffff00, cell.Shine}
)

// beast is one pose of a hole.
type beast struct {
	scale float64
	gape  int // from 0 to gapes
	angry bool
}

// beastSprite is drawn around the middle of the cell at its origin.
var beastSprite = scene.Sprite[beast]{Paint: paintBeast}

// alarmTicks returns the time between two beats of the warning.
func alarmTicks(danger int) int {
	if danger > 60 {
		return core.Second / 2
	}
	return core.Second
}

func (v *view) drawHoles() {
	for i := range v.state.Chains {
		c := &v.state.Chains[i]
		if c.Curve.Loop {
			continue
		}
		danger := c.Danger()
		if v.state.Phase == rules.Draining || v.state.Phase == rules.Lost {
			danger = 100
		}
		pose := beast{v.camera.Scale, (danger*gapes + 99) / 100, danger > 0 && v.blink(alarmTicks(danger)/2)}
		at := centered(project(v.camera, c.Curve.At(c.Curve.Length)))
		beastSprite.Draw(&v.scene.Layer, at.Add(-0.5, -1), pose)
	}
}

func paintBeast(l *scene.Layer, b beast) {
	p := pen{Layer: l, origin: scene.CellCenter(0, 0), unit: b.scale}
	if lettered(l, b.scale) {
		b.paintLetters(p)
		return
	}
	color := hide.on(l)
	if b.angry {
		color = hideAngry.on(l)
	}
	if l.Depth == cell.TrueColor {
		l.Glow(p.origin, (2+0.25*float64(b.gape))*b.scale, cell.RGB(0xff3c14), 0.6+0.1*float64(b.gape))
	}
	for _, side := range p.sides() {
		side.fill(outline{{0.4, -0.8}, {0.85, -0.95}, {1, -1.4}, {1.2, -0.85}, {0.9, -0.35}}, horn.on(l))
	}
	l.RoundRect(scene.Around(p.at(0, 0), 2.1*b.scale, 2*b.scale), 0.8*b.scale, scene.Flat(color))
	if b.scale < faceScale {
		b.paintSmallFace(p, color)
	} else {
		b.paintFace(p)
	}
}

func (b beast) paintFace(p pen) {
	open := 0.3 + 0.25*float64(b.gape)/gapes
	top, bottom := 0.3-open, 0.3+open
	p.RoundRect(scene.Around(p.at(0, 0.3), 1.6*p.unit, 2*open*p.unit), 0.3*p.unit, scene.Flat(black))
	for _, side := range p.sides() {
		side.fill(outline{{0.12, -0.36}, {0.72, -0.74}, {0.66, -0.36}}, beastEye.on(p.Layer))
		side.fill(outline{{0.26, top}, {0.64, top}, {0.45, top + 0.45}}, white)
		side.fill(outline{{0.02, bottom}, {0.36, bottom}, {0.19, bottom - 0.32}}, white)
	}
}

// paintSmallFace has a row each for the eyes and the teeth, and opens a row for the
// lower jaw.
func (b beast) paintSmallFace(p pen, hide cell.Color) {
	eyes := cell.Style{FG: beastEye.on(p.Layer), BG: hide, Attr: cell.Bold}
	p.Glyphs(p.origin.Add(-2, -2), eyes, []string{"◣   ◢"}, []string{`\   /`})
	mouth := scene.Box{X: -2, W: 5, H: 3 + float64(b.gape)/gapes}
	p.Rect(mouth, scene.Flat(black))
	teeth := cell.Style{FG: white, BG: black, Attr: cell.Bold}
	if b.gape < gapes/2 {
		p.Glyphs(p.origin.Add(-2, 0), teeth, []string{"▼▼▼▼▼"}, []string{"VVVVV"})
	} else {
		p.Glyphs(p.origin.Add(-2, 0), teeth, []string{"▼▾ ▾▼", " ▴ ▴ "}, []string{"Vv vV", " ^ ^ "})
	}
}

func (b beast) paintLetters(p pen) {
	style := cell.Style{FG: cell.Red, BG: cell.Back, Attr: cell.Bold}
	if b.angry {
		style.Attr |= cell.Reverse
	}
	opening := (b.gape + 1) / 2
	if b.scale < usualScale {
		p.Glyphs(p.origin.Add(-1, 0), style, []string{[...]string{"{W}", "{w}", "{O}"}[opening]})
		return
	}
	jaws := [...][2]string{{"|WWWWW|", `\_____/`}, {"|VVVVV|", `\^^^^^/`}, {"|V   V|", `\^___^/`}}[opening]
	p.Rect(scene.Around(p.origin, 7, 6), scene.Flat(cell.Back))
	p.Glyphs(p.origin.Add(-3, -2), style, []string{`\>---</`, jaws[0], jaws[1]})
}
