package view

import (
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// fruit is one kind of prize.
type fruit struct {
	color cell.Color
	flat  string
	// A small one is its green parts and its flesh, in characters chosen by hand.
	greens, flesh []string
	// strokes draw a larger one, which reaches from -1 to 1.
	strokes []stroke
}

// stroke is a line with round ends. Through a single point it is a disc.
type stroke struct {
	color  cell.Color
	width  float64
	points []scene.Point
}

var fruits = [rules.FruitKinds]fruit{
	{ // cherries
		cell.Red, "o^o",
		[]string{" ╭┴╮ "}, []string{"     ", " ● ● "},
		[]stroke{
			{cell.Green, 0.24, outline(-0.55, 0.2, 0.3, -0.85, 0.55, 0.3)},
			{cell.Green, 0.3, outline(0.3, -0.85, 0.8, -0.85)},
			{cell.Red, 1, outline(-0.6, 0.45)},
			{cell.Red, 1, outline(0.6, 0.5)},
		},
	},
	{ // a strawberry
		cell.Red, `\:/`,
		[]string{" ▂▃▂ "}, []string{"     ", " ███ ", " 🮂🮄🮂 "},
		[]stroke{
			{cell.Red, 1, outline(-0.42, -0.2, 0.42, -0.2, 0, 0.52, -0.42, -0.2)},
			{cell.Green, 0.34, outline(-0.7, -0.6, -0.3, -0.83, 0, -0.5, 0.3, -0.83, 0.7, -0.6)},
		},
	},
	{ // an orange
		cell.Orange, "(')",
		[]string{"   ▞ "}, []string{" ▂▃  ", "▐███▌", " 🮂🮃🮂 "},
		[]stroke{
			{cell.Orange, 1.75, outline(0, 0.15)},
			{cell.Green, 0.34, outline(0.05, -0.83, 0.6, -0.83)},
		},
	},
	{ // a pear
		cell.Green, "(&)",
		[]string{"   ▘ "}, []string{"  ▆  ", " ▟█▙ ", " 🮄🮄🮄 "},
		[]stroke{
			{cell.Orange, 0.3, outline(0, -0.6, 0.2, -0.9)},
			{cell.Green, 0.75, outline(0, -0.35, 0, 0)},
			{cell.Green, 1.1, outline(-0.2, 0.45, 0.2, 0.45)},
		},
	},
	{ // grapes
		cell.Purple, "%8%",
		[]string{"  ╭▄ "}, []string{"     ", " ●●● ", "  ●  "},
		[]stroke{
			{cell.Green, 0.3, outline(0, -0.6, 0.1, -0.85, 0.6, -0.85)},
			{cell.Purple, 0.62, outline(-0.67, -0.35)},
			{cell.Purple, 0.62, outline(0, -0.35)},
			{cell.Purple, 0.62, outline(0.67, -0.35)},
			{cell.Purple, 0.62, outline(-0.35, 0.2)},
			{cell.Purple, 0.62, outline(0.35, 0.2)},
			{cell.Purple, 0.62, outline(0, 0.72)},
		},
	},
	{ // a banana
		cell.Yellow, "__)",
		[]string{"   ▗ "}, []string{"     ", "▗  ▟▌", "▝🮄🮄▀ "},
		[]stroke{
			{cell.Green, 0.3, outline(0.6, -0.9, 0.65, -0.5)},
			{cell.Yellow, 0.62, outline(0.68, -0.4, 0.55, 0.2, 0.05, 0.62, -0.75, 0.65)},
		},
	},
	{ // a slice of watermelon
		cell.Red, `\_/`,
		[]string{"     ", "▐   ▌", " 🮃▀🮃 "}, []string{"     ", " ███ "},
		[]stroke{
			{cell.Red, 0.9, outline(-0.5, -0.15, 0.5, -0.15, 0, 0.25, -0.5, -0.15)},
			{cell.Green, 0.34, outline(-1, -0.45, -0.85, 0.2, -0.35, 0.7, 0.35, 0.7, 0.85, 0.2, 1, -0.45)},
		},
	},
	{ // a pineapple
		cell.Orange, "{#}",
		[]string{" ╲│╱ "}, []string{"     ", " ▓▓▓ ", " 🮃▀🮃 "},
		[]stroke{
			{cell.Green, 0.3, outline(-0.55, -0.9, 0, -0.4, 0, -1, 0, -0.4, 0.55, -0.9)},
			{cell.Orange, 1.3, outline(0, 0.25, 0, 0.4)},
			{cell.Yellow, 0.3, outline(-0.4, 0.15, 0.4, 0.15)},
		},
	},
}

type fruitPose struct{ kind, size int }

var fruitSprite = scene.Sprite[fruitPose]{Across: 2, Down: 2, Paint: func(l *scene.Layer, p fruitPose) {
	f := &fruits[p.kind]
	switch {
	case p.size == flatSize && !l.HasQuadrants():
		l.Glyphs(scene.Pt(-1, 0), ui.Strong(f.color), []string{f.flat})
	case p.size <= smallSize: // it stands still, so even a plain look can afford this
		first := scene.Pt(-2, -1-l.Offset.Y)
		eachChar(first, f.greens, func(at scene.Point, char rune) { paintBlock(l, at, char, cell.Green) })
		eachChar(first, f.flesh, func(at scene.Point, char rune) { paintBlock(l, at, char, f.color) })
	default:
		scale := scene.Camera{Scale: float64(p.size) / 2}
		for _, s := range f.strokes {
			var points []scene.Point
			for _, point := range s.points {
				points = append(points, scale.Point(point.X, point.Y))
			}
			l.Path(points, s.width*scale.Scale, scene.Flat(s.color))
		}
	}
}}
