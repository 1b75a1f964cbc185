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

// Grid is a whole screen of cells.
type Grid struct {
	W, H  int
	Cells []Cell // row by row
	// Clipped counts the characters of this frame's text that ran off the side of
	// their canvas, which is how tests find a translation that is too long.
	Clipped int

	clusters   []string
	clusterIDs map[string]rune
	scratch    []byte // backs the strings that Canvas.Format returns
}

// Begin starts a frame: it sizes and blanks the grid, and returns a canvas over
// all of it.
func (g *Grid) Begin(w, h int, look *Look) Canvas {
	g.W, g.H = max(w, 0), max(h, 0)
	if size := g.W * g.H; size != len(g.Cells) {
		g.Cells = make([]Cell, size)
	}
	if len(g.Cells) > 0 {
		g.Cells[0] = Cell{Rune: ' ', FG: Text, BG: Back, Width: 1}
		for filled := 1; filled < len(g.Cells); filled *= 2 {
			copy(g.Cells[filled:], g.Cells[:filled])
		}
	}
	g.scratch, g.Clipped = g.scratch[:0], 0
	return Canvas{Look: look, W: g.W, H: g.H, grid: g, clip: Rect{W: g.W, H: g.H}}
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

// set writes cell i, and blanks the other half of a wide character that it cuts.
func (g *Grid) set(i int, r rune, width uint16, s Style) {
	c := &g.Cells[i]
	if c.Width != 1 {
		other := &g.Cells[i+int(c.Width)-1]
		other.Rune, other.Width = ' ', 1
	}
	c.Rune, c.Width, c.Attr, c.FG = r, width, s.Attr, s.FG
	if s.FG == 0 {
		c.FG = Text
	}
	if s.BG != 0 {
		c.BG = s.BG
	}
}
