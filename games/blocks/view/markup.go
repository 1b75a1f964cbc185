package view

import (
	"slices"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// markLetters has the label of each kind: small for a planned piece, and capital for the one that is due.
var markLetters = [...][2]cell.Glyph{
	rules.I: {"i", "I"}, rules.O: {"o", "O"}, rules.T: {"t", "T"}, rules.S: {"s", "S"},
	rules.Z: {"z", "Z"}, rules.J: {"j", "J"}, rules.L: {"l", "L"}, rules.Garbage: {"+", "+"},
}

// tintMarks colours the cells where pieces belong. The shadow and the blocks are drawn over that.
func (w *well) tintMarks(marks []Mark) {
	if !w.Shaded() {
		return
	}
	w.Clip(scene.BoxOf(w.board.well))
	for _, m := range marks {
		if m.Style == Planned || m.Style == Due {
			w.Rect(w.blocks(m.X, m.Y, 1, 1), scene.Flat(w.markTint(m)))
		}
	}
	w.Clip(w.Box())
}

func (w *well) markTint(m Mark) cell.Color {
	switch {
	case w.Scenery() && w.Depth == cell.Colors256 && m.Style == Due: // there are no dark hues
		return cell.RGB(0x444444)
	case w.Scenery() && w.Depth == cell.Colors256:
		return cell.RGB(0x262626)
	case m.Style == Due:
		return w.Mix(hues[m.Kind], cell.Back, 0.68)
	}
	return w.Mix(hues[m.Kind], cell.Back, 0.85)
}

// labelMarks writes on the marked cells, so that they read without colour.
func (w *well) labelMarks(marks []Mark) {
	w.Clip(scene.BoxOf(w.board.well))
	for _, m := range marks {
		b := w.blocks(m.X, m.Y, 1, 1)
		middle := b.Center().Add(-0.5, 0)
		switch {
		case m.Style == Cursor:
			w.drawCursor(m, middle.Y)
		case m.Style == Wrong:
			w.Glyph(middle, "✗X", w.Solid(cell.Red))
		case w.isCovered(m.Point):
		case m.Style == Due:
			w.Glyph(middle, markLetters[m.Kind][1], cell.Style{FG: hues[m.Kind], Attr: cell.Bold})
		default:
			w.Glyph(middle, markLetters[m.Kind][0], cell.Style{FG: hues[m.Kind]})
		}
	}
	w.Clip(w.Box())
}

// drawCursor points at a cell from both sides, and shows whether it is filled.
func (w *well) drawCursor(m Mark, y float64) {
	b, style := w.blocks(m.X, m.Y, 1, 1), cell.Style{FG: cell.Shine, Attr: cell.Bold}
	if kind := w.player.Stack.Kinds[m.Y][m.X]; kind != rules.None {
		style = w.Solid(hues[kind])
	}
	w.Glyph(scene.Pt(b.X, y), ">", style)
	w.Glyph(scene.Pt(b.X+b.W-1, y), "<", style)
}

func (w *well) isCovered(at rules.Point) bool {
	if w.player.Stack.Solid(at.X, at.Y) {
		return true
	}
	piece := w.piece.Cells()
	return w.inPlay && slices.Contains(piece[:], at)
}
