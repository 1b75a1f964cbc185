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

// Grid is a whole screen of cells. A frame is described in full each time, but the cells last. What
// is drawn is first only noted, row by row, and [Grid.End] works on the rows that differ from the
// last frame's. So a label that stays as it was costs next to nothing, here or in the painter.
type Grid struct {
	W, H int
	// Clipped counts the characters of this frame's text that ran off the side of
	// their canvas, which is how tests find a translation that is too long.
	Clipped int
	// Wake asks for another frame, from any goroutine. Where it is set, costly art
	// may arrive in a later frame; where it is nil, every frame is complete.
	Wake func()

	cells []Cell
	rows  []row
	// base is the first sheet that this frame shows, and shownBase that of the last frame.
	base, shownBase placement
	// noting says that cells still holds the last frame, and strokes what is to be drawn.
	noting    bool
	strokes   []stroke
	underBase int // how many of the strokes came before the base

	clusters   []string
	clusterIDs map[string]rune
	scratch    []byte // backs the strokes' text, and the strings that Canvas.Format returns
}

// row records what has happened to one row of a grid.
type row struct {
	now, before marks   // of this frame and the last
	redrawn     bool    // its strokes are to be applied
	changed     Columns // since the last call of TakeChanges
}

// marks sums up what is drawn on a row, apart from the base sheet.
type marks struct {
	columns Columns
	hash    uint64
}

// Begin starts a frame on a blank grid of some size, and returns a canvas over all of it.
func (g *Grid) Begin(w, h int, look *Look) Canvas {
	g.End()
	w, h = max(w, 0), max(h, 0)
	if w != g.W || h != g.H {
		g.W, g.H, g.base = w, h, placement{}
		g.cells, g.rows = make([]Cell, w*h), make([]row, h)
		for y := range g.rows {
			g.erase(y, between(0, w))
		}
	}
	for y := range g.rows {
		row := &g.rows[y]
		row.before, row.now = row.now, marks{}
	}
	g.shownBase, g.base = g.base, placement{}
	g.noting, g.strokes, g.underBase = true, g.strokes[:0], 0
	g.scratch, g.Clipped = g.scratch[:0], 0
	return Canvas{Look: look, W: w, H: h, grid: g, clip: Rect{W: w, H: h}}
}

// End brings the cells up to date. Whatever is drawn after that goes straight into them. The
// grid's own methods call it when they need to.
func (g *Grid) End() {
	if !g.noting {
		return
	}
	g.noting = false
	baseKept := g.base == g.shownBase && (g.base.sheet == nil || g.base.sheet.baseOf == g)
	for y := range g.rows {
		row := &g.rows[y]
		row.redrawn = !baseKept || row.now != row.before || g.base.changes(y)&row.now.columns != 0
		if !baseKept {
			row.before.columns = between(0, g.W)
		}
		if row.redrawn {
			g.erase(y, row.before.columns)
		}
	}
	g.applyAll(g.strokes[:g.underBase])
	g.layBase()
	g.applyAll(g.strokes[g.underBase:])
}

// Cells returns the picture, row by row.
func (g *Grid) Cells() []Cell {
	g.End()
	return g.cells
}

// TakeChanges returns the columns of row y outside which
// nothing has changed since it was last called for that row.
func (g *Grid) TakeChanges(y int) Columns {
	g.End()
	changed := g.rows[y].changed
	g.rows[y].changed = 0
	return changed
}

// claim gets an area ready for work on its cells, which the next frame will undo.
func (g *Grid) claim(area Rect) {
	var unlikeAnyStroke [3]uint64
	g.End()
	for y := area.Y; y < area.Y+area.H; y++ {
		g.rows[y].now.add(area.columns(), unlikeAnyStroke)
		g.rows[y].changed |= area.columns()
	}
}

func (g *Grid) erase(y int, columns Columns) {
	g.rows[y].changed |= columns
	for start, end := range columns.Spans(0, g.W) {
		fill(g.cells[y*g.W:][start:end], blank)
	}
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
	var text []byte
	for i, c := range g.Cells() {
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
