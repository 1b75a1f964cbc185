package view

import (
	"math"

	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
)

// Nib, the hero, is a round little fish with a big mouth.
const (
	heroColor            = cell.Yellow
	finColor             = cell.Orange
	lifeGlyph cell.Glyph = "♥@"
)

// How far the hero's mouth is open.
const (
	shut = iota
	ajar
	wide
)

// chomp returns the gape of a hero who has walked so many pixels.
func chomp(walked int) int { return [...]int{wide, wide, ajar, shut, shut, ajar}[walked/3%6] }

type heroPose struct {
	size   int
	facing mazes.Dir
	gape   int
	caught bool
	spins  int // the quarter turns that it has made since
}

var heroSprite = scene.Sprite[heroPose]{Across: 2, Down: 2, Paint: func(l *scene.Layer, p heroPose) {
	switch p.size {
	case flatSize:
		p.paintFlat(l)
	case smallSize:
		p.paintSmall(l)
	default:
		p.paintShapes(l)
	}
}}

// flatHero is by heading, with the mouth shut and open.
var flatHero = [mazes.Dirs][2][3]cell.Glyph{
	mazes.Up:    {{"•o", "'", "•o"}, {"•o", "▀V", "•o"}},
	mazes.Left:  {{"-", "•o", " "}, {"▶►>", "•o", " "}},
	mazes.Down:  {{"•o", ".", "•o"}, {"•o", "▄A", "•o"}},
	mazes.Right: {{" ", "•o", "-"}, {" ", "•o", "◀◄<"}},
}

func (p heroPose) paintFlat(l *scene.Layer) {
	glyphs := flatHero[p.facing][min(p.gape, ajar)]
	if p.caught {
		glyphs[1] = "×x"
	}
	paintFlat(l, glyphs, cutOut(heroColor))
}

// The small hero, by gape. A bullet is its eye, and _ and < are its lips. Its tail is
// the first column or, going up, an arrowhead.
var (
	heroGoingRight = [...]stencil{
		shut: {
			[]string{"🬾🭊🬹🬹🬿", "███•_", "🭙🭥🬎🬎🭚"},
			[]string{"▖▂▄▄▂", "███•_", "▘🮂▀▀🮂"},
		},
		ajar: {
			[]string{"🬾🭊🬹🬹🬿", "██•█🭪", "🭙🭥🬎🬎🭚"},
			[]string{"▖▂▄▄▂", "██•█<", "▘🮂▀▀🮂"},
		},
		wide: {
			[]string{"🬾🭊🬹🬹🬿", "██•🭪 ", "🭙🭥🬎🬎🭚"},
			[]string{"▖▂▄▄▃", "██•< ", "▘🮂▀▀🮃"},
		},
	}
	heroGoingUp = [...]stencil{
		shut: {
			[]string{"🭇🭆🬹🭑🬼", "▐•██▌", "🭢🭧▲🭜🭗"},
			[]string{" ▃▄▃ ", "▐•██▌", " 🮃▲🮃 "},
		},
		ajar: {
			[]string{"🭇🭑 🭆🬼", "▐•██▌", "🭢🭧▲🭜🭗"},
			[]string{" ▄ ▄ ", "▐•▇█▌", " 🮃▲🮃 "},
		},
		wide: {
			[]string{"🭉🬿 🭊🬾", "▐•🭩█▌", "🭢🭧▲🭜🭗"},
			[]string{"▗▂ ▂▖", "▐•▄█▌", " 🮃▲🮃 "},
		},
	}
	// Half a row further up, its body fills two rows.
	heroBetweenRows = [...]stencil{
		shut: {
			[]string{"     ", "🭉🭂█🭍🬾", "🭤•██🭙", "  ▴  "},
			[]string{"     ", "▗▇█▇▖", "▝•██▘", "  ▴  "},
		},
		ajar: {
			[]string{"     ", "🭉🭂🬭🭍🬾", "🭤•██🭙", "  ▴  "},
			[]string{"     ", "▗▇▃▇▖", "▝•██▘", "  ▴  "},
		},
		wide: {
			[]string{"     ", "🭉🭏 🭄🬾", "🭤•██🭙", "  ▴  "},
			[]string{"     ", "▗▙ ▟▖", "▝•▇█▘", "  ▴  "},
		},
	}
)

func (p heroPose) paintSmall(l *scene.Layer) {
	rows := heroGoingUp[p.gape].rows(l)
	switch {
	case p.facing.Sideways():
		rows = heroGoingRight[p.gape].rows(l)
	case l.Offset.Y == 0:
		rows = heroBetweenRows[p.gape].rows(l)
	}
	switch p.facing {
	case mazes.Left:
		rows = mirrored(rows)
	case mazes.Down:
		rows = flipped(rows)
	}
	_, pupil := eyeColors(l)
	face := cell.Style{FG: pupil, BG: heroColor}
	first := scene.Pt(-2, float64(1-len(rows)/2*2)-l.Offset.Y)
	eachChar(first, rows, func(at scene.Point, char rune) {
		if at.X*float64(p.facing.Vector().X) == -2 {
			paintBlock(l, at, char, finColor)
			return
		}
		switch char {
		case '▲':
			l.Glyph(at, "▀", cell.Style{FG: heroColor, BG: finColor})
		case '▼':
			l.Glyph(at, "▄", cell.Style{FG: heroColor, BG: finColor})
		case '▴':
			paintBlock(l, at, '▀', finColor)
		case '▾':
			paintBlock(l, at, '▄', finColor)
		case '•':
			l.Glyph(at, p.eye(), face)
		case '_':
			l.Glyph(at, "_", face)
		case '<':
			l.Glyph(at, "◀", cutOut(heroColor))
		case '>':
			l.Glyph(at, "▶", cutOut(heroColor))
		default:
			paintBlock(l, at, char, heroColor)
		}
	})
}

func (p heroPose) eye() cell.Glyph {
	if p.caught {
		return "×x"
	}
	return "•o"
}

func (p heroPose) paintShapes(l *scene.Layer) {
	const corners, shrinkPerSpin = 20, 0.08
	radius := float64(p.size) / 2 * (1 - shrinkPerSpin*float64(p.spins))
	// turn takes a point of a hero of radius 1 who faces right.
	turn := func(x, y float64) scene.Point {
		x, y = x*radius+0.5, y*radius
		if p.facing == mazes.Left || p.facing == mazes.Up {
			x = -x
		}
		if p.facing.Sideways() {
			return scene.Pt(x, y)
		}
		return scene.Pt(y, x)
	}
	l.Polygon([]scene.Point{turn(-0.6, 0), turn(-1.66, -0.75), turn(-1.66, 0.75)}, scene.Flat(finColor))

	jaw := [...]float64{shut: 0, ajar: 0.42, wide: 0.8}[p.gape]
	body := []scene.Point{turn(-0.05, 0)}
	for i := range corners + 1 {
		sin, cos := math.Sincos(fx.Lerp(jaw, 2*math.Pi-jaw, float64(i)/corners))
		body = append(body, turn(cos, sin))
	}
	l.Polygon(body, bodyPaint(l, heroColor, finColor))

	_, pupil := eyeColors(l)
	eye := turn(-0.15, -0.48)
	if p.caught {
		l.Glyph(eye, p.eye(), cell.Style{FG: pupil, Attr: cell.Bold})
		return
	}
	side := math.Floor(float64(p.size) / 6)
	corner := eye.Add(l.Offset.X-side/2, -side/2).Snap(1, 2).Add(-l.Offset.X, 0)
	l.Rect(scene.Box{X: corner.X, Y: corner.Y, W: side, H: side}, scene.Flat(pupil))
}

// bodyPaint shades a character from the top down, where there are colours enough.
func bodyPaint(l *scene.Layer, color, shadow cell.Color) scene.Paint {
	if !glows(l) {
		return scene.Flat(color)
	}
	return scene.Gradient(l.Lighten(color, 0.2), l.Mix(color, shadow, 0.4))
}
