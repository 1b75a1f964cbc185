package cell

// Sheet is a picture of narrow characters that lasts from frame to frame. When the
// first sheet that a frame shows is where it was in the frame before, only the
// cells that changed or were drawn over are copied. The zero value is empty.
type Sheet struct {
	w, h    int
	cells   []Cell
	changed []Columns // by row, since it was last shown
	baseOf  *Grid     // the grid that holds it as it was last shown
	owedTo  *Grid     // a grid that has shown it, and has yet to copy it
}

// placement is where a sheet lies on a grid.
type placement struct {
	sheet *Sheet
	x, y  int
	clip  Rect
}

// Reset sizes and blanks the sheet.
func (s *Sheet) Reset(w, h int) {
	s.settle()
	*s = Sheet{w: w, h: h, cells: make([]Cell, w*h), changed: make([]Columns, h)}
	fill(s.cells, blank)
}

// Set puts a narrow character at x, y, which must lie on the sheet.
func (s *Sheet) Set(x, y int, r rune, style Style) {
	s.settle()
	c := Cell{Rune: r, FG: style.FG, BG: style.BG, Attr: style.Attr, Width: 1}
	if old := &s.cells[y*s.w+x]; *old != c {
		*old = c
		s.changed[y] |= column(x)
	}
}

// settle gets the sheet ready to change, or to be shown again.
func (s *Sheet) settle() {
	if s.owedTo != nil {
		s.owedTo.End()
	}
}

// Show covers the canvas with a sheet, from the top left.
func (c Canvas) Show(s *Sheet) {
	g := c.grid
	place := placement{s, c.x, c.y, c.clip.Intersect(Rect{c.x, c.y, s.w, s.h})}
	if place.clip.Empty() {
		return
	}
	s.settle()
	if g.noting && g.base.sheet == nil {
		g.base, g.underBase, s.owedTo = place, len(g.strokes), g
		return
	}
	g.claim(place.clip)
	for y := place.clip.Y; y < place.clip.Y+place.clip.H; y++ {
		g.copyRow(&place, y, place.clip.columns())
	}
}

// changes returns the columns of a grid's row y in which the sheet has changed.
func (p *placement) changes(y int) Columns {
	if y < p.clip.Y || y >= p.clip.Y+p.clip.H {
		return 0
	}
	return p.sheet.changed[y-p.y].moved(p.x, p.sheet.w)
}

// layBase copies what has changed of the base sheet, and what the grid has erased or drawn under it.
func (g *Grid) layBase() {
	base := &g.base
	if base.sheet == nil {
		return
	}
	for y := base.clip.Y; y < base.clip.Y+base.clip.H; y++ {
		columns := base.changes(y)
		if row := &g.rows[y]; row.redrawn {
			columns |= row.before.columns | row.now.columns
		}
		g.copyRow(base, y, columns)
	}
	clear(base.sheet.changed)
	base.sheet.baseOf, base.sheet.owedTo = g, nil
}

func (g *Grid) copyRow(from *placement, y int, columns Columns) {
	g.rows[y].changed |= columns
	for start, end := range columns.Spans(from.clip.X, from.clip.X+from.clip.W) {
		g.split(start, y)
		g.split(end-1, y)
		copy(g.cells[y*g.W:][start:end], from.sheet.cells[(y-from.y)*from.sheet.w+start-from.x:])
	}
}
