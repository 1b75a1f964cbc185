package tileeditor

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

// window is the part of a sheet that is in sight.
type window struct {
	area         cell.Rect // on the screen
	tileW, tileH int
	first        Place
	// following keeps the cursor in sight. The wheel turns it off.
	following bool
}

func (w *window) placeAt(x, y int) (p Place, inside bool) {
	floor := func(n, size int) int { return (n - ui.Cycle(n, 0, size)) / size }
	if w.area.Empty() {
		return p, false
	}
	return Place{w.first.X + floor(x-w.area.X, w.tileW), w.first.Y + floor(y-w.area.Y, w.tileH)}, w.area.Contains(x, y)
}

func (w *window) scroll(columns, rows int) {
	w.first = Place{w.first.X + columns, w.first.Y + rows}
	w.following = false
}

// scrollTowards moves half a window towards a cell that is on its frame.
func (w *window) scrollTowards(x, y int) {
	a := w.area
	if frame := (cell.Rect{X: a.X - 1, Y: a.Y - 1, W: a.W + 2, H: a.H + 2}); a.Empty() || !frame.Contains(x, y) {
		return
	}
	beyond := func(at, start, size int) int { return at - min(max(at, start), start+size-1) }
	w.scroll(beyond(x, a.X, a.W)*a.W/w.tileW/2, beyond(y, a.Y, a.H)*a.H/w.tileH/2)
}

// cellsOf returns where a tile is within the window.
func (w *window) cellsOf(p Place) cell.Rect {
	return cell.Rect{X: (p.X - w.first.X) * w.tileW, Y: (p.Y - w.first.Y) * w.tileH, W: w.tileW, H: w.tileH}
}

// firstShown returns the first column or row to show, of so many.
func (w *window) firstShown(first, cursor, shown, all int) int {
	if margin := min(2, (shown-1)/2); w.following {
		first = min(max(first, cursor+margin+1-shown), cursor-margin)
	}
	return max(min(first, all-shown), 0)
}

func (*editor) MinWidth() int { return 40 }

func (e *editor) Draw(c cell.Canvas, problems []games.Problem, _ bool) {
	sheet, w := e.draft.Sheet, &e.window
	w.tileW, w.tileH = e.kind.TileSize(c.Look, sheet, c.W-2, c.H-2)
	columns, rows := max(min(sheet.W, (c.W-2)/w.tileW), 1), max(min(sheet.H, (c.H-2)/w.tileH), 1)
	w.first = Place{w.firstShown(w.first.X, e.cursor.X, columns, sheet.W), w.firstShown(w.first.Y, e.cursor.Y, rows, sheet.H)}
	w.following = false
	frame := c.Centered(columns*w.tileW+2, rows*w.tileH+2)
	inside := frame.Sub(1, 1, frame.W-2, frame.H-2)
	w.area = inside.Bounds()

	e.scene.Begin(inside)
	for y := range rows {
		for x := range columns {
			p := Place{w.first.X + x, w.first.Y + y}
			e.kind.DrawTile(&e.scene.Layer, sheet, p, w.cellsOf(p))
		}
	}
	e.scene.Resolve()
	e.drawFrame(frame, columns, rows)
	e.drawCursors(inside)
	for _, problem := range problems {
		if at := w.cellsOf(Place{problem.X, problem.Y}); problem.Placed {
			inside.Put(at.X+at.W-1, at.Y, "!", inside.Solid(cell.Red))
		}
	}
}

// drawFrame shows on which sides there is more, and where the mirror's lines are.
func (e *editor) drawFrame(c cell.Canvas, columns, rows int) {
	w, style := &e.window, ui.Strong(cell.Accent)
	ui.Panel(c, "", cell.Line)
	for _, third := range [...]int{1, 2} {
		x, y := c.W*third/3, c.H*third/3
		if w.first.X > 0 {
			c.Put(0, y, "◄<", style)
		}
		if w.first.X+columns < e.draft.W {
			c.Put(c.W-1, y, "►>", style)
		}
		if w.first.Y > 0 {
			c.Put(x, 0, "▲^", style)
		}
		if w.first.Y+rows < e.draft.H {
			c.Put(x, c.H-1, "▼v", style)
		}
	}
	corner, style := w.cellsOf(Place{}), cell.Style{FG: cell.Cyan}
	if x := 1 + corner.X + e.draft.W*w.tileW/2; e.mirror&leftRight != 0 {
		c.Put(x, 0, "┬|", style)
		c.Put(x, c.H-1, "┴|", style)
	}
	if y := 1 + corner.Y + e.draft.H*w.tileH/2; e.mirror&topBottom != 0 {
		c.Put(0, y, "├-", style)
		c.Put(c.W-1, y, "┤-", style)
	}
}

// drawCursors brackets the cursor's tile and, more quietly, its reflections.
func (e *editor) drawCursors(c cell.Canvas) {
	bracket := func(p Place, left, right cell.Glyph, style cell.Style) {
		at := e.window.cellsOf(p)
		if at.W > 2 {
			c.Fill(at.X, at.Y, 1, at.H, left, style)
		} else { // the tile's own mark must stay in sight
			right = "◄<"
		}
		c.Fill(at.X+at.W-1, at.Y, 1, at.H, right, style)
	}
	for _, image := range e.reflections(e.cursor) {
		if e.chosen().Most == 0 {
			bracket(image, "(", ")", ui.Strong(cell.Text))
		}
	}
	color := cell.Accent
	if e.penDown {
		color = cell.Green
	}
	bracket(e.cursor, "[", "]", c.Solid(color))
}

func (e *editor) Status(c cell.Canvas) string {
	under := e.brushOf(e.draft.At(e.cursor)).Label
	return c.Format("{} at {},{} of {}x{}; mirror {}", under, e.cursor.X+1, e.cursor.Y+1, e.draft.W, e.draft.H, mirrorNames[e.mirror])
}
