// Package cell is the picture as plain data: a grid of styled cells, clipped
// canvases that draw on it by colour role and glyph role, and text measured by
// grapheme. It does no input or output.
package cell

import (
	"strings"
	"unicode/utf8"
)

// Attr is a set of text attributes. Unlike colour, they survive in monochrome.
type Attr uint16

// The text attributes.
const (
	Bold Attr = 1 << iota
	Reverse
)

// Style is how a cell is drawn. A zero FG is Text; a zero BG keeps the
// background that is already there.
type Style struct {
	FG, BG Color
	Attr   Attr
}

// Cell is one character position.
type Cell struct {
	// Rune is the character. A negative value stands for a cluster of several
	// runes, which [Grid.AppendText] spells out.
	Rune   rune
	FG, BG Color
	Attr   Attr
	// Width is 1, or 2 for a wide character and then 0 for the cell it covers.
	Width uint16
}

// maxClusters bounds what other people's names can make a grid remember.
const maxClusters = 4096

var blank = Cell{Rune: ' ', FG: Text, BG: Back, Width: 1}

// Grid is a whole screen of cells. It remembers which of them were drawn on, so
// that neither blanking it nor painting it has to visit the others.
type Grid struct {
	W, H int
	// Cells holds the picture, row by row. Call [Grid.End] before reading it.
	Cells []Cell
	// Clipped counts the characters of this frame's text that ran off the side of
	// their canvas, which is how tests find a translation that is too long.
	Clipped int
	// Wake asks for another frame, from any goroutine. Where it is set, costly art
	// may arrive in a later frame; where it is nil, every frame is complete.
	Wake func()

	rows []row
	// base is the first sheet that a frame showed. Its cells stay in place when the
	// next frame begins, in the hope that it is shown again.
	base placement
	// leftover is the area of those cells until then. They count as blank.
	leftover Rect

	clusters   []string
	clusterIDs map[string]rune
	scratch    []byte // backs the strings that Canvas.Format returns
}

// row records what has happened to one row of a grid.
type row struct {
	drawn   Columns // in this frame, by anything but the base sheet
	erased  Columns // when this frame began
	changed Columns // since the last call of TakeChanges, apart from what is drawn
}

// Begin starts a frame: it sizes and blanks the grid, and returns a canvas over
// all of it.
func (g *Grid) Begin(w, h int, look *Look) Canvas {
	g.End()
	w, h = max(w, 0), max(h, 0)
	if w != g.W || h != g.H {
		g.W, g.H, g.base = w, h, placement{}
		g.Cells, g.rows = make([]Cell, w*h), make([]row, h)
		for y := range g.rows {
			g.rows[y].drawn = between(0, w)
		}
	}
	for y := range g.rows {
		row := &g.rows[y]
		row.erased, row.drawn = row.drawn, 0
		for start, end := range row.erased.Spans(0, w) {
			g.erase(y, start, end)
		}
	}
	g.leftover = g.base.clip
	g.scratch, g.Clipped = g.scratch[:0], 0
	return Canvas{Look: look, W: w, H: h, grid: g, clip: Rect{W: w, H: h}}
}

// End completes a frame, by blanking what is left of a sheet that it did not show
// again. The grid's own methods call it when they need to.
func (g *Grid) End() {
	area := g.leftover
	if area.Empty() {
		return
	}
	g.base, g.leftover = placement{}, Rect{}
	for y := area.Y; y < area.Y+area.H; y++ {
		g.erase(y, area.X, area.X+area.W)
	}
}

// TakeChanges returns the columns of row y outside which
// nothing has changed since it was last called for that row.
func (g *Grid) TakeChanges(y int) Columns {
	g.End()
	row := &g.rows[y]
	changed := row.changed | row.drawn
	row.changed = 0
	return changed
}

// claim gets an area ready to be drawn on.
func (g *Grid) claim(area Rect) {
	if !g.leftover.Intersect(area).Empty() {
		g.End()
	}
}

func (g *Grid) erase(y, start, end int) {
	g.rows[y].changed |= between(start, end)
	fill(g.Cells[y*g.W:][start:end], blank)
}

func fill(cells []Cell, c Cell) {
	for i := range cells {
		cells[i] = c
	}
}

// AppendText appends the characters that a cell's Rune stands for.
func (g *Grid) AppendText(buf []byte, r rune) []byte {
	if r < 0 {
		return append(buf, g.clusters[-r-1]...)
	}
	return utf8.AppendRune(buf, r)
}

// String returns the grid's text, a line for each row.
func (g *Grid) String() string {
	g.End()
	var text []byte
	for i, c := range g.Cells {
		if c.Width > 0 {
			text = g.AppendText(text, c.Rune)
		}
		if (i+1)%g.W == 0 {
			text = append(text, '\n')
		}
	}
	return string(text)
}

func (g *Grid) intern(cluster string) rune {
	first, size := utf8.DecodeRuneInString(cluster)
	if size == len(cluster) {
		return first
	}
	if id, ok := g.clusterIDs[cluster]; ok {
		return id
	}
	if len(g.clusters) == maxClusters {
		return first
	}
	if g.clusterIDs == nil {
		g.clusterIDs = map[string]rune{}
	}
	kept := strings.Clone(cluster)
	g.clusters = append(g.clusters, kept)
	g.clusterIDs[kept] = rune(-len(g.clusters))
	return rune(-len(g.clusters))
}

// set writes a narrow character.
func (g *Grid) set(x, y int, r rune, s Style) {
	if g.leftover.Contains(x, y) {
		g.End()
	}
	g.rows[y].drawn |= column(x)
	g.write(x, y, r, s)
}

// write is set for a cell that has been claimed, and is on record as drawn.
func (g *Grid) write(x, y int, r rune, s Style) {
	c := &g.Cells[y*g.W+x]
	if c.Width != 1 {
		g.split(x, y)
	}
	switch {
	case s.BG != 0:
		c.BG = s.BG
	case c.Rune >= '▅' && c.Rune <= '▋': // these blocks hide most of their background
		c.BG = c.FG
	}
	c.Rune, c.Attr, c.FG = r, s.Attr, s.FG
	if s.FG == 0 {
		c.FG = Text
	}
}

// setWide writes a character that takes two cells.
func (g *Grid) setWide(x, y int, r rune, s Style) {
	g.set(x+1, y, ' ', s)
	g.set(x, y, r, s)
	pair := g.Cells[y*g.W+x:]
	pair[1] = pair[0]
	pair[0].Width, pair[1].Width = 2, 0
}

// split turns a wide character that covers x, y into two blanks. Both its cells
// were drawn in this frame, so they are already on record.
func (g *Grid) split(x, y int) {
	i := y*g.W + x
	if width := int(g.Cells[i].Width); width != 1 {
		for _, half := range [...]int{i, i + width - 1} {
			g.Cells[half].Rune, g.Cells[half].Width = ' ', 1
		}
	}
}
