package view

import (
	"slices"

	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// character is how one ghost looks. Each has a head of its own, so that colour is not
// needed to tell them apart.
type character struct {
	name, habit cell.Msg
	color       cell.Color
	initial     cell.Glyph
	mouth       cell.Glyph // of a flat sprite
	// crown tops a small sprite: first on a row, then between two rows.
	crown stencil
	// A larger one reaches from -1 to 1. Its outline runs clockwise over its head, and
	// back along its hem.
	head, hem []scene.Point
}

var cast = [mazes.MaxGhosts]character{
	rules.Red: { // a flame
		name: "Ember", habit: "follows you", color: cell.Red, initial: "E", mouth: "w",
		crown: stencil{[]string{"🭉🭊🭑🭊🬾", " 🭈🬽🭈 "}, []string{" ▃▅▇ ", " ▁▂▄ "}},
		head:  outline(-1, -0.3, -0.75, -1.1, -0.4, -0.68, 0.1, -1.3, 0.4, -0.68, 0.8, -1.05, 1, -0.3),
		hem:   outline(1, 0.3, 0.7, 0.75, 0.1, 1, -0.9, 1.05, -0.6, 0.7, -1, 0.3),
	},
	rules.Pink: { // a bat
		name: "Vesper", habit: "aims ahead", color: cell.Pink, initial: "V", mouth: "v",
		crown: stencil{[]string{"🬦🭑🬭🭆🬓", "🬞🬽 🭈🬏"}, []string{"▗▃▂▃▖", " ▂ ▂ "}},
		head:  outline(-1, -1.1, -0.4, -0.68, 0.4, -0.68, 1, -1.1),
		hem:   outline(1, 1, 0.55, 0.6, 0.1, 1.1, -0.4, 0.6, -1, 0.9),
	},
	rules.Cyan: { // an icicle
		name: "Rime", habit: "closes in", color: cell.Cyan, initial: "R", mouth: "=",
		crown: stencil{[]string{"🭇🭆🬹🭑🬼", "  🬭  "}, []string{" ▃▆▃ ", "  ▃  "}},
		head:  outline(-1, -0.2, -0.72, -0.55, 0, -1.3, 0.72, -0.55, 1, -0.2),
		hem:   outline(1, 0.4, 0.72, 0.95, 0.43, 0.5, 0, 1.2, -0.43, 0.5, -0.72, 1.1, -1, 0.4),
	},
	rules.Orange: { // a dumpling
		name: "Tuck", habit: "shies away", color: cell.Orange, initial: "T", mouth: "u",
		crown: stencil{[]string{"🭇🬭🬹🬭🬼", " ▁▁▁ "}, []string{" ▃▄▃ ", " ▁▂▁ "}},
		head:  outline(-1, -0.3, -0.75, -0.68, -0.15, -0.8, -0.4, -1.15, 0.4, -1.15, 0.15, -0.8, 0.75, -0.68, 1, -0.3),
		hem:   outline(1, 0.4, 0.72, 0.68, 0.72, 1, 0.15, 1, 0.15, 0.68, -0.72, 0.8, -1, 0.4),
	},
}

// outline pairs up coordinates.
func outline(xy ...float64) (points []scene.Point) {
	for pair := range slices.Chunk(xy, 2) {
		points = append(points, scene.Pt(pair[0], pair[1]))
	}
	return points
}
