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
	window, color := v.layout.window, l.Mix(cell.Text, cell.Orange, 0.4)
	first := max(v.scroll.X/g.pitch.X-1, 0)
	last := min((v.scroll.X+window.W)/g.pitch.X+1, g.maze.W-1)
	swollen := *v.phase != rules.Playing || l.Calm || *v.phaseTicks/pulseTicks%2 == 0
	for y, row := range g.rows {
		if row.y/2 < v.scroll.Y || row.y/2 > v.scroll.Y+window.H {
			continue
		}
		for x := first; x <= last; x++ {
			i := y*g.maze.W + x
			if food[i] == mazes.Nothing {
				continue
			}
			at := v.onScreen(g.center(mazes.Point{X: x, Y: y}))
			switch {
			case food[i] == mazes.Energizer:
				energizerSprite.Draw(l, at, energizer{g.sprite, swollen})
			case g.shaped():
				dotSprite.Draw(l, at, dot{g.pitch.Y, color})
			case food[i+row.partner*g.maze.W] != mazes.Dot:
				l.Glyph(at, halfDotGlyph, cell.Style{FG: color})
			case row.partner >= 0:
				l.Glyph(at, dotGlyph, cell.Style{FG: color})
			}
		}
	}
}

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
