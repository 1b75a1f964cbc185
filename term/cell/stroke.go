package cell

import "hash/maphash"

// stroke is one thing that is drawn on a row of a grid. It lies wholly on the grid.
type stroke struct {
	kind        strokeKind
	x, y, width int16
	// content is a character or, for a text, where that starts in the grid's scratch.
	content int32
	style   Style
}

type strokeKind uint16

const (
	repeatStroke strokeKind = iota // one narrow character, over and over
	textStroke                     // printable ASCII
	wideStroke                     // one character that takes two cells
)

// maxStrokes bounds the memory for a picture that is drawn cell by cell.
const maxStrokes = 1024

var seed = maphash.MakeSeed()

func (g *Grid) drawRune(kind strokeKind, x, y, width int, r rune, style Style) {
	g.draw(stroke{kind, int16(x), int16(y), int16(width), r, style}, uint64(r))
}

func (g *Grid) drawText(x, y int, text string, style Style) {
	start := int32(len(g.scratch))
	g.scratch = append(g.scratch, text...)
	g.draw(stroke{textStroke, int16(x), int16(y), int16(len(text)), start, style}, maphash.String(seed, text))
}

// draw takes a stroke, and a hash of its content.
func (g *Grid) draw(s stroke, content uint64) {
	if len(g.strokes) == maxStrokes {
		g.End()
	}
	shape := uint64(s.kind)<<48 | uint64(s.style.Attr)<<32 | uint64(s.x)<<16 | uint64(s.width)
	if g.base.sheet != nil {
		shape = ^shape // the same stroke looks different under the base and over it
	}
	colors := uint64(s.style.FG)<<32 | uint64(s.style.BG)
	g.rows[s.y].now.add(s.columns(), [3]uint64{shape, colors, content})
	if g.noting {
		g.strokes = append(g.strokes, s)
	} else {
		g.apply(&s)
	}
}

func (s *stroke) columns() Columns { return between(int(s.x), int(s.x+s.width)) }

func (m *marks) add(columns Columns, what [3]uint64) {
	m.columns |= columns
	m.hash = maphash.Comparable(seed, [...]uint64{m.hash, what[0], what[1], what[2]})
}

func (g *Grid) applyAll(strokes []stroke) {
	for i := range strokes {
		if g.rows[strokes[i].y].redrawn {
			g.apply(&strokes[i])
		}
	}
}

func (g *Grid) apply(s *stroke) {
	x, y := int(s.x), int(s.y)
	g.rows[y].changed |= s.columns()
	switch s.kind {
	case repeatStroke:
		for i := range int(s.width) {
			g.write(x+i, y, s.content, s.style)
		}
	case textStroke:
		for i, char := range g.scratch[s.content:][:s.width] {
			g.write(x+i, y, rune(char), s.style)
		}
	case wideStroke:
		g.write(x+1, y, ' ', s.style)
		g.write(x, y, s.content, s.style)
		pair := g.cells[y*g.W+x:]
		pair[1] = pair[0]
		pair[0].Width, pair[1].Width = 2, 0
	}
}

// write puts a narrow character in a cell.
func (g *Grid) write(x, y int, r rune, s Style) {
	c := &g.cells[y*g.W+x]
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

// split turns a wide character that covers x, y into two blanks.
func (g *Grid) split(x, y int) {
	i := y*g.W + x
	if width := int(g.cells[i].Width); width != 1 {
		g.rows[y].changed |= column(x + width - 1)
		for _, half := range [...]int{i, i + width - 1} {
			g.cells[half].Rune, g.cells[half].Width = ' ', 1
		}
	}
}
