package view

import (
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// The arms of a box-drawing character.
const (
	armUp    = 1 << mazes.Up
	armLeft  = 1 << mazes.Left
	armDown  = 1 << mazes.Down
	armRight = 1 << mazes.Right
)

var lineGlyphs = [1 << mazes.Dirs]cell.Glyph{
	0:     "□■#",
	armUp: "│|", armDown: "│|", armUp | armDown: "│|",
	armLeft: "─-", armRight: "─-", armLeft | armRight: "─-",
	armDown | armRight: "╭┌+", armDown | armLeft: "╮┐+",
	armUp | armRight: "╰└+", armUp | armLeft: "╯┘+",
	armUp | armDown | armRight: "├+", armUp | armDown | armLeft: "┤+",
	armLeft | armRight | armDown: "┬+", armLeft | armRight | armUp: "┴+",
	armUp | armLeft | armDown | armRight: "┼+",
}

// paintLines draws a line along the middle of each cell of wall that touches air. The
// cell's own colour still shows the wall where a sprite covers the line.
func (w walls) paintLines(l *scene.Layer) {
	var weight cell.Attr
	if w.lit && l.Mono() {
		weight = cell.Bold
	}
	for row := range w.h / 2 {
		rim, core := w.colors(l, float64(2*row))
		for col := range w.w {
			at, here := scene.CellCenter(col, row), mazes.Point{X: col, Y: row}
			if w.isAir(here) {
				continue
			}
			arms := w.arms(here)
			switch {
			case w.at(col, 2*row) == door && arms&(armLeft|armRight) == 0:
				l.Glyph(at, "║:", cell.Style{FG: w.doorColor(l)})
			case w.at(col, 2*row) == door:
				l.Glyph(at, "═=", cell.Style{FG: w.doorColor(l)})
			case arms == 0 && !w.isAir(here.Plus(mazes.Up.Vector(), 1)):
				l.Glyph(at, " ", cell.Style{BG: core})
			default:
				l.Glyph(at, lineGlyphs[arms], cell.Style{FG: rim, BG: core, Attr: weight})
			}
		}
	}
}

func (w walls) isAir(c mazes.Point) bool { return w.at(c.X, 2*c.Y) == air }

// arms returns the ways in which the outline leaves a cell of wall: to each neighbour
// that is wall too, if there is air beside either of them.
func (w walls) arms(here mazes.Point) (arms int) {
	for d := range mazes.Dirs {
		next, side := here.Plus(d.Vector(), 1), d.Clockwise().Vector()
		besideAir := func(c mazes.Point) bool { return w.isAir(c.Plus(side, 1)) || w.isAir(c.Plus(side, -1)) }
		if !w.isAir(next) && (besideAir(here) || besideAir(next)) {
			arms |= 1 << d
		}
	}
	return arms
}
