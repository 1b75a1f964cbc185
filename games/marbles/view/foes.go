package view

import (
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

type temper uint8

const (
	wary temper = iota
	fierce
	reeling
	merry
)

// foe is one pose of a boss.
type foe struct {
	kind   rules.BossKind
	scale  float64
	temper temper
	// step is 0 or 1, for legs and wings.
	step int
	// left says that the eye looks that way.
	left bool
}

// foes gives each boss its name, its colours, and its picture in shapes and in letters.
// In the letters, "ee" marks the eyes.
var foes = [...]struct {
	name       cell.Msg
	body, dark tone
	paint      func(p pen, f foe, body, dark cell.Color)
	letters    [3]string
}{
	rules.Mole: {
		"KING MOLE", tone{0x8c7fa8, 0x8787af, cell.Grey}, tone{0x5c5078, 0x5f5f87, cell.Dim},
		paintMole, [3]string{`  \WWW/  `, ` ( e e ) `, `w(  Y  )w`},
	},
	rules.Crab: {
		"OLD PINCH", tone{0xf0607c, 0xff5f87, cell.Pink}, tone{0xb03454, 0xd7005f, cell.Red},
		paintCrab, [3]string{`(\ e e /)`, ` \(   )/ `, ` //   \\ `},
	},
	rules.Dragon: {
		"EMBERWING", tone{0x4cc89c, 0x5fd7af, cell.Green}, tone{0x1f8078, 0x008787, cell.Cyan},
		paintDragon, [3]string{`/\ ) ( /\`, `VV(e e)VV`, `   \w/   `},
	},
	rules.Eye: {
		"THE WATCHER", tone{0xe070f0, 0xd75fff, cell.Purple}, tone{0x9434c0, 0xaf00d7, cell.Pink},
		paintEye, [3]string{`  /^^^\  `, ` < (e) > `, `  \vvv/  `},
	},
}

// foeSprite is drawn around the middle of the cell at its origin.
var foeSprite = scene.Sprite[foe]{Paint: func(l *scene.Layer, f foe) {
	p, art := pen{Layer: l, origin: scene.CellCenter(0, 0), unit: f.scale}, &foes[f.kind]
	if lettered(l, f.scale) {
		f.paintLetters(p)
		return
	}
	body, dark := art.body.on(l), art.dark.on(l)
	if f.temper == reeling {
		body, dark = l.Lighten(body, 0.55), body
	}
	if l.Depth == cell.TrueColor {
		l.Glow(p.origin, 2.6*f.scale, art.body.on(l), 0.45)
	}
	art.paint(p, f, body, dark)
}}

func (f foe) eyeLetter() rune {
	return [...]rune{wary: 'o', fierce: 'O', reeling: 'x', merry: '^'}[f.temper]
}

func (f foe) paintLetters(p pen) {
	art := &foes[f.kind]
	for row, line := range art.letters {
		for col, letter := range line {
			if letter == 'e' {
				letter = f.eyeLetter()
			}
			at := p.origin.Add(float64(col-len(line)/2), float64(2*row-2))
			p.Glyph(at, cell.Glyph(letter), cell.Style{FG: art.body.role, BG: cell.Back, Attr: cell.Bold})
		}
	}
}

// paintEyes paints a pair of eyes. Small ones are characters on whole cells.
func (f foe) paintEyes(p pen, x, y float64, white cell.Color) {
	for _, side := range p.sides() {
		if f.scale < faceScale {
			at := centered(side.at(x, y))
			p.Glyph(at, [...]cell.Glyph{wary: "●o", fierce: "▼V", reeling: "×x", merry: "^"}[f.temper], cell.Style{FG: black, BG: white, Attr: cell.Bold})
			continue
		}
		side.disc(x, y, 0.29, white)
		switch f.temper {
		case reeling:
			side.line(outline{{x - 0.16, y - 0.16}, {x + 0.16, y + 0.16}}, 0.1, black)
			side.line(outline{{x - 0.16, y + 0.16}, {x + 0.16, y - 0.16}}, 0.1, black)
		case merry:
			side.line(outline{{x - 0.18, y + 0.08}, {x, y - 0.1}, {x + 0.18, y + 0.08}}, 0.11, black)
		default:
			side.disc(x-0.04, y+0.06, 0.14, black)
			side.line(outline{{x - 0.27, y - 0.12}, {x + 0.27, y - 0.36}}, 0.12+0.08*float64(f.temper), black)
		}
	}
}

var snout = tone{0xff9cb4, 0xffafaf, cell.Pink}

func paintMole(p pen, f foe, body, dark cell.Color) {
	p.fill(ellipse(0, 0.2, 1.12, 1.05), body)
	p.fill(outline{{-0.62, -0.62}, {-0.78, -1.35}, {-0.32, -1.02}, {0, -1.45}, {0.32, -1.02}, {0.78, -1.35}, {0.62, -0.62}}, gold.on(p.Layer))
	p.fill(ellipse(0, 1.2, 1.35, 0.28), earthLit.on(p.Layer))
	for _, side := range p.sides() {
		y := 0.75 - 0.12*float64(f.step)
		side.disc(1.05, y, 0.34, snout.on(p.Layer))
		if f.scale >= faceScale {
			side.line(outline{{0.35, 0.4}, {0.95, 0.22}}, 0.06, dark)
			side.fill(outline{{0.03, 0.6}, {0.24, 0.6}, {0.22, 0.98}, {0.03, 0.98}}, white)
		}
	}
	p.fill(ellipse(0, 0.46, 0.38, 0.25), snout.on(p.Layer))
	f.paintEyes(p, 0.5, -0.15, white)
}

func paintCrab(p pen, f foe, body, dark cell.Color) {
	raised := 0.0
	if f.temper == fierce || f.temper == merry {
		raised = 0.25
	}
	for i, side := range p.sides() {
		stride := 0.15 * float64((f.step+i)%2)
		for leg := range 2 {
			y := 0.3 + 0.35*float64(leg)
			side.line(outline{{1, y}, {1.75 - 0.25*float64(leg), y + 0.05}, {1.95 - 0.4*float64(leg) + stride, y + 0.55}}, 0.2, dark)
		}
		side.line(outline{{1.1, 0}, {1.9, -0.3 - raised}}, 0.3, dark)
		claw := side
		claw.origin = side.at(2, -0.55-raised)
		claw.fill(outline{{0, 0.45}, {-0.55, 0.1}, {-0.45, -0.6}, {0, -0.05}, {0.3, -0.7}, {0.6, 0}}, body)
		side.line(outline{{0.45, -0.3}, {0.5, -0.9}}, 0.2, dark)
	}
	p.fill(ellipse(0, 0.2, 1.4, 0.85), body)
	if f.temper == merry {
		p.fill(outline{{-0.5, 0.2}, {0.5, 0.2}, {0.25, 0.65}, {-0.25, 0.65}}, black)
	} else {
		p.disc(0, 0.5, 0.68, black)
	}
	f.paintEyes(p, 0.5, -0.95, white)
}

func paintDragon(p pen, f foe, body, dark cell.Color) {
	lift := 0.3 * float64(f.step)
	for _, side := range p.sides() {
		side.fill(outline{
			{0.7, -0.1}, {1.7, -1.2 + lift}, {3, -0.7 + 2*lift}, {2.75, 0.5 + lift}, {2.25, 0.05 + lift},
			{1.85, 0.75 + lift/2}, {1.4, 0.3}, {0.7, 0.8},
		}, dark)
		side.line(outline{{0.7, -0.1}, {1.7, -1.2 + lift}, {3, -0.7 + 2*lift}}, 0.16, body)
		side.fill(outline{{0.3, -0.7}, {0.95, -1.4}, {0.8, -0.45}}, horn.on(p.Layer))
	}
	p.fill(outline{{-0.55, -0.85}, {0.55, -0.85}, {1, -0.2}, {0.62, 0.5}, {0.55, 1.25}, {-0.55, 1.25}, {-0.62, 0.5}, {-1, -0.2}}, body)
	mouth := black
	if f.temper == fierce {
		mouth = flame.on(p.Layer)
	}
	p.fill(outline{{-0.4, 0.75}, {0.4, 0.75}, {0.36, 1.12}, {-0.36, 1.12}}, mouth)
	for _, side := range p.sides() {
		if f.scale >= faceScale {
			side.disc(0.2, 0.45, 0.08, black)
			side.fill(outline{{0.12, 0.75}, {0.38, 0.75}, {0.25, 1.05}}, white)
		}
	}
	f.paintEyes(p, 0.48, -0.15, beastEye.on(p.Layer))
}

func paintEye(p pen, f foe, body, dark cell.Color) {
	p.turned(0.39).scaled(1.35+0.1*float64(f.step)).fill(star(8, 0.65), dark)
	p.scaled(1.5-0.1*float64(f.step)).fill(star(8, 0.68), body)
	switch f.temper {
	case reeling:
		p.line(outline{{-0.75, 0}, {0, 0.25}, {0.75, 0}}, 0.22, black)
	case merry:
		p.fill(ellipse(0, -0.25, 0.7, 0.52), white)
		p.disc(0, -0.25, 0.28, black)
		p.line(outline{{-0.55, 0.45}, {-0.25, 0.7}, {0.25, 0.7}, {0.55, 0.45}}, 0.2, black)
	default:
		iris := tone{0x2080e0, 0x0087ff, cell.Blue}
		if f.temper == fierce {
			iris = hideAngry
		}
		p.mirror = f.left
		p.fill(ellipse(0, 0, 0.95, 0.72), white)
		p.disc(0.3, 0, 0.52, iris.on(p.Layer))
		p.fill(ellipse(0.36, 0, 0.17, 0.38), black)
	}
}
