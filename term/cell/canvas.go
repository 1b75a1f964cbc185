package cell

// Rect is a rectangle of cells.
type Rect struct{ X, Y, W, H int }

// Contains reports whether the cell at x, y lies in r.
func (r Rect) Contains(x, y int) bool {
	return x >= r.X && y >= r.Y && x < r.X+r.W && y < r.Y+r.H
}

// Empty reports whether r holds no cell.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Intersect returns the cells that lie in both r and o.
func (r Rect) Intersect(o Rect) Rect {
	x, y := max(r.X, o.X), max(r.Y, o.Y)
	return Rect{x, y, max(min(r.X+r.W, o.X+o.W)-x, 0), max(min(r.Y+r.H, o.Y+o.H)-y, 0)}
}

func (r Rect) columns() Columns { return between(r.X, r.X+r.W) }

// Canvas is a window on a grid, with 0,0 at its top left. Whatever is drawn
// outside it is dropped, so callers need no bounds checks.
type Canvas struct {
	*Look
	W, H int

	grid *Grid
	x, y int  // the origin, on the grid
	clip Rect // on the grid
}

// Sub returns a part of c. It may overhang c, which is how a picture scrolls.
func (c Canvas) Sub(x, y, w, h int) Canvas {
	c.x, c.y, c.W, c.H = c.x+x, c.y+y, max(w, 0), max(h, 0)
	c.clip = c.clip.Intersect(c.Bounds())
	return c
}

// Part is [Canvas.Sub] for a rectangle.
func (c Canvas) Part(r Rect) Canvas { return c.Sub(r.X, r.Y, r.W, r.H) }

// Centered returns a w by h part in the middle of c.
func (c Canvas) Centered(w, h int) Canvas { return c.Sub((c.W-w)/2, (c.H-h)/2, w, h) }

// Bounds returns where c lies on the screen, which is where pointers are
// reported.
func (c Canvas) Bounds() Rect { return Rect{c.x, c.y, c.W, c.H} }

// Waker returns the grid's [Grid.Wake], which may be nil.
func (c Canvas) Waker() func() { return c.grid.Wake }

// At returns the cell at x, y, or the zero Cell outside the canvas.
func (c Canvas) At(x, y int) Cell {
	x, y = x+c.x, y+c.y
	if !c.clip.Contains(x, y) {
		return Cell{}
	}
	c.grid.End()
	return c.grid.cells[y*c.grid.W+x]
}

// Put draws a glyph.
func (c Canvas) Put(x, y int, g Glyph, s Style) { c.PutRune(x, y, c.Rune(g), s) }

// PutRune draws a printable character that the terminal [Look.Shows].
func (c Canvas) PutRune(x, y int, r rune, s Style) {
	x, y = x+c.x, y+c.y
	if c.clip.Contains(x, y) {
		c.grid.drawRune(repeatStroke, x, y, 1, r, s)
	}
}

// Fill covers a rectangle with a glyph.
func (c Canvas) Fill(x, y, w, h int, g Glyph, s Style) {
	r, area := c.Rune(g), c.clip.Intersect(Rect{x + c.x, y + c.y, w, h})
	if area.Empty() {
		return
	}
	for row := area.Y; row < area.Y+area.H; row++ {
		c.grid.drawRune(repeatStroke, area.X, row, area.W, r, s)
	}
}

// Clear blanks the canvas.
func (c Canvas) Clear() { c.Fill(0, 0, c.W, c.H, " ", Style{BG: Back}) }

// Fade moves everything on the canvas towards the background by percent, so
// that what is drawn next stands out.
func (c Canvas) Fade(percent int) {
	if c.clip.Empty() {
		return
	}
	c.grid.claim(c.clip)
	for row := c.clip.Y; row < c.clip.Y+c.clip.H; row++ {
		for col := c.clip.X; col < c.clip.X+c.clip.W; col++ {
			cell := &c.grid.cells[row*c.grid.W+col]
			cell.FG = c.faded(cell.FG, percent)
			if cell.BG != Back {
				cell.BG = c.faded(cell.BG, percent)
			}
		}
	}
}

// faded moves a colour towards the background. The 256 colours have no dark hues, and
// the nearest would be bright again, so there it becomes a grey.
func (l *Look) faded(c Color, percent int) Color {
	c = l.Mix(c, Back, percent)
	if l.Depth != Colors256 {
		return c
	}
	rgb := l.RGB(c)
	return RGB((rgb>>16 + 2*(rgb>>8&0xff) + rgb&0xff) / 4 * 0x010101)
}
