package view

import (
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// pulseTicks is how long an energizer keeps each size.
const pulseTicks = 20

const (
	dotGlyph cell.Glyph = "•."
	// halfDotGlyph is what remains when one of the two dots of a fold is eaten.
	halfDotGlyph cell.Glyph = "·,"
)

// drawFood draws the dots and energizers that the window shows.
func (v *arena) drawFood(food []mazes.Food) {
	g, l := &v.layout.picture, &v.scene.Layer
	first := max(v.scroll.X/g.pitch.X-1, 0)
	last := min((v.scroll.X+v.layout.window.W)/g.pitch.X+1, g.maze.W-1)
	noDots := dotRun{pitch: g.pitch, color: l.Mix(cell.Text, cell.Orange, 0.4), shaped: g.shaped()}
	for y, row := range g.rows {
		if row.y/2 < v.scroll.Y || row.y/2 > v.scroll.Y+v.layout.window.H {
			continue
		}
		for x := first - first%runLength; x <= last; x += runLength {
			v.drawRun(food, mazes.Point{X: x, Y: y}, noDots)
		}
	}
}

// drawRun draws the food of one run of tiles.
func (v *arena) drawRun(food []mazes.Food, start mazes.Point, dots dotRun) {
	g, l := &v.layout.picture, &v.scene.Layer
	partner, offset := g.rows[start.Y].partner, start.Y*g.maze.W+start.X
	for i, kind := range food[offset:][:min(runLength, g.maze.W-start.X)] {
		switch {
		case kind == mazes.Nothing:
		case kind == mazes.Energizer:
			swollen := *v.phase != rules.Playing || l.Calm || *v.phaseTicks/pulseTicks%2 == 0
			energizerSprite.Draw(l, v.onScreen(g.center(mazes.Point{X: start.X + i, Y: start.Y})), energizer{g.sprite, swollen})
		case !dots.shaped && food[offset+i+partner*g.maze.W] != mazes.Dot:
			dots.halves |= 1 << i
		case dots.shaped || partner >= 0:
			dots.whole |= 1 << i
		}
	}
	if dots.whole|dots.halves != 0 {
		dotRunSprite.Draw(l, v.onScreen(g.center(start)), dots)
	}
}

// runLength is how many tiles of a row share a sprite. A sprite for each dot would be most of
// the work of a frame, and longer runs would have too many patterns to cache.
const runLength = 8

// dotRun is the dots of some tiles in a row, with a bit for each tile from the left.
type dotRun struct {
	pitch         mazes.Point
	color         cell.Color
	whole, halves uint8
	shaped        bool
}

var dotRunSprite = scene.Sprite[dotRun]{Across: 2, Down: 2, Paint: func(l *scene.Layer, r dotRun) {
	for i := range runLength {
		at := scene.Pt(float64(i*r.pitch.X), 0)
		switch {
		case r.halves>>i&1 == 1:
			l.Glyph(at, halfDotGlyph, cell.Style{FG: r.color})
		case r.whole>>i&1 == 0:
		case r.shaped:
			dotSprite.Draw(l, at, dot{r.pitch.Y, r.color})
		default:
			l.Glyph(at, dotGlyph, cell.Style{FG: r.color})
		}
	}
}}

type dot struct {
	pitch int
	color cell.Color
}

// A round character needs the middle of a cell. At an odd pitch every other dot lies
// between two rows, so there all of them are square.
var dotSprite = scene.Sprite[dot]{Across: 2, Down: 2, Paint: func(l *scene.Layer, d dot) {
	style, betweenRows := cell.Style{FG: d.color}, l.Offset.Y == 0
	switch {
	case d.pitch%2 == 0:
		l.Glyph(scene.Point{}, "●■o", style)
	case !l.Shaded(): // there are no quarter blocks
		l.Rect(scene.Box{X: -0.5, W: 1, H: 1}, scene.Flat(d.color))
	case betweenRows:
		l.Rect(scene.Around(scene.Point{}, 1, 1), scene.Flat(d.color))
	default:
		l.Glyph(scene.Point{}, "■#", style)
	}
}}

type energizer struct {
	size    int // of the other sprites
	swollen bool
}

var energizerSprite = scene.Sprite[energizer]{Across: 2, Down: 2, Paint: func(l *scene.Layer, e energizer) {
	color := l.Mix(cell.Text, cell.Yellow, 0.25)
	switch {
	case e.size <= smallSize && !e.swollen:
		l.Glyph(scene.Point{}, "◉o", ui.Strong(color))
		return
	case e.size == smallSize && l.Mosaic:
		l.Glyphs(scene.Pt(-1, 0), cell.Style{FG: color}, []string{"🭮█🭬"})
		return
	case e.size <= smallSize:
		l.Glyph(scene.Point{}, "●■O", ui.Strong(color))
		return
	}
	radius := float64(e.size) * 0.24
	if e.swollen {
		radius = float64(e.size) / 3
	}
	if glows(l) {
		l.Glow(scene.Point{}, 3*radius, cell.Orange, 0.7)
	}
	l.Disc(scene.Point{}, radius, scene.Flat(color))
}}
