package cell

// Sheet is a picture of narrow characters that lasts from frame to frame. When the
// first sheet that a frame shows is where it was in the frame before, only the
// cells that changed or were drawn over are copied. The zero value is empty.
type Sheet struct {
	w, h    int
	cells   []Cell
	changed []Columns // by row, since it was last shown
	baseOf  *Grid     // the grid that holds it as it was last shown
}

// placement is where a sheet lies on a grid.
type placement struct {
	sheet *Sheet
	x, y  int
	clip  Rect
}

// Reset sizes and blanks the sheet.
func (s *Sheet) Reset(w, h int) {
	*s = Sheet{w: w, h: h, cells: make([]Cell, w*h), changed: make([]Columns, h)}
	fill(s.cells, blank)
}

// Set puts a narrow character at x, y, which must lie on the sheet.
func (s *Sheet) Set(x, y int, r rune, style Style) {
	c := Cell{Rune: r, FG: style.FG, BG: style.BG, Attr: style.Attr, Width: 1}
	if old := &s.cells[y*s.w+x]; *old != c {
		*old = c
		s.changed[y] |= column(x)
	}
}

// Show covers the canvas with a sheet, from the top left.
func (c Canvas) Show(s *Sheet) {
	g := c.grid
	place := placement{s, c.x, c.y, c.clip.Intersect(Rect{c.x, c.y, s.w, s.h})}
	if place.clip.Empty() {
		return
	}
	kept := g.base == place && s.baseOf == g && !g.leftover.Empty()
	if kept {
		g.leftover = Rect{}
	}
	g.End()
	isBase := kept || g.base.sheet == nil
	s.baseOf = nil
	if isBase {
		g.base, s.baseOf = place, g
	}
	for y := place.clip.Y; y < place.clip.Y+place.clip.H; y++ {
		row, copied := &g.rows[y], place.clip.columns()
		if kept {
			copied = s.changed[y-c.y].moved(c.x, s.w) | row.erased
		}
		for start, end := range copied.Spans(place.clip.X, place.clip.X+place.clip.W) {
			g.split(start, y)
			g.split(end-1, y)
			copy(g.Cells[y*g.W:][start:end], s.cells[(y-c.y)*s.w+start-c.x:])
		}
		row.changed |= copied
		if !isBase {
			row.drawn |= copied
		}
	}
	clear(s.changed)
}
