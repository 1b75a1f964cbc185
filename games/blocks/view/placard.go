package view

import (
	"slices"
	"strings"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
)

// placard is an announcement: a headline, which is drawn large where there is room, and
// a few lines under it.
type placard struct {
	lines [6]line
	count int
	// behind says that the blocks of the stack show through it, as the piece always does.
	behind bool
}

type line struct {
	text  string
	color cell.Color
}

func (p *placard) add(text string, color cell.Color) {
	p.lines[p.count] = line{text, color}
	p.count++
}

// largeFigures returns lettering in a colour, lit from above where the colours allow.
func largeFigures(l *scene.Layer, size int, color cell.Color) fx.Figures {
	if l.Scenery() && l.Depth == cell.TrueColor {
		return fx.Figures{Size: size, Color: l.Lighten(color, 0.5), Bottom: color}
	}
	return fx.Figures{Size: size, Color: color}
}

// lettering returns the largest figures in which the headline fits an area with a word
// on each row, and the rows that it then takes. Their size is 0 if none fit.
func (p *placard) lettering(w *well, area cell.Rect) (figures fx.Figures, rows int) {
	headline := p.lines[0]
	figures = largeFigures(&w.Layer, w.layout.figureSize, headline.color)
	for ; figures.Size > 0; figures.Size-- {
		rows = 0
		fits := true
		for word := range strings.SplitSeq(headline.text, " ") {
			fits = fits && figures.Fits(&w.Layer, word, area.W-2)
			rows += figures.Rows() + figures.Size - 1
		}
		if fits && rows+p.count+1 <= area.H {
			return figures, rows
		}
	}
	return figures, 1
}

// drawPlacard draws a placard in the middle of an area.
func (w *well) drawPlacard(p *placard, area cell.Rect) {
	if p.count == 0 {
		return
	}
	figures, headlineRows := p.lettering(w, area)
	rows := headlineRows + p.count - 1
	row := area.Y + max(area.H-rows, 0)/2
	if !p.behind {
		w.drawPlate(p, area, row, rows, figures.Size > 0)
	}
	rest := p.lines[:p.count]
	if figures.Size > 0 {
		for word := range strings.SplitSeq(rest[0].text, " ") {
			figures.Draw(w.Scene, scene.BoxOf(cell.Rect{X: area.X, Y: row, W: area.W}), 0.5, word)
			row += figures.Rows() + figures.Size - 1
		}
		rest = rest[1:]
	}
	for i, l := range rest {
		w.write(area.X+(area.W-w.Width(l.text))/2, row+i, l, p.behind)
	}
}

// drawPlate draws the ground under a placard's rows.
func (w *well) drawPlate(p *placard, area cell.Rect, row, rows int, large bool) {
	width := area.W
	if !large {
		width = 0
		for _, l := range p.lines[:p.count] {
			width = min(max(width, w.Width(l.text)+2), area.W)
		}
	}
	plate := cell.Rect{X: area.X + (area.W-width)/2, Y: row, W: width, H: rows}
	if large || area == w.board.well {
		plate = cell.Rect{X: area.X, Y: row - 1, W: area.W, H: rows + 2}
	}
	b, accent := scene.BoxOf(plate), cell.Style{FG: p.lines[0].color}
	w.Rect(b, scene.Flat(w.trim.panel))
	if plate.H > rows {
		fillGlyphs(&w.Layer, scene.Box{X: b.X, Y: b.Y, W: b.W, H: 2}, "▔─-", accent)
		fillGlyphs(&w.Layer, scene.Box{X: b.X, Y: b.Y + b.H - 2, W: b.W, H: 2}, "▁─-", accent)
	}
}

// write writes a line, without the characters that would hide a block. A scene's text
// is otherwise in front of everything.
func (w *well) write(col, row int, l line, behind bool) {
	style := cell.Style{FG: l.color, Attr: cell.Bold}
	for char := range strings.SplitSeq(l.text, "") {
		width := w.Width(char)
		if !w.hasBlock(col, row, behind) && !w.hasBlock(col+width-1, row, behind) {
			w.Text(scene.CellCenter(col, row), char, style)
		}
		col += width
	}
}

// hasBlock reports whether a cell shows part of the piece in play or, if that counts
// too, of the stack.
func (w *well) hasBlock(col, row int, withStack bool) bool {
	if !w.board.well.Contains(col, row) {
		return false
	}
	piece := w.piece.Cells()
	for _, half := range [...]float64{-0.5, 0.5} {
		x, y := w.camera.World(scene.CellCenter(col, row).Add(0, half))
		block := rules.Point{X: int(x), Y: int(-y)}
		if w.inPlay && slices.Contains(piece[:], block) || withStack && w.player.Stack.Solid(block.X, block.Y) {
			return true
		}
	}
	return false
}
