package scene

import "github.com/runecade/runecade/term/cell"

// Rect fills a box.
func (l *Layer) Rect(b Box, p Paint) { l.addShape(item{kind: rectKind}, b, p, 0, nil) }

// RoundRect fills a box with rounded corners.
func (l *Layer) RoundRect(b Box, radius float64, p Paint) {
	l.addShape(item{kind: roundKind, radius: toUnits(radius)}, b, p, 0, nil)
}

// Frame draws a rim of some width just inside a box with rounded corners.
func (l *Layer) Frame(b Box, radius, width float64, p Paint) {
	if stroke := toUnits(width); stroke > 0 {
		l.addShape(item{kind: roundKind, radius: toUnits(radius), stroke: stroke}, b, p, 0, nil)
	}
}

// Disc fills a circle.
func (l *Layer) Disc(center Point, radius float64, p Paint) {
	l.RoundRect(Around(center, 2*radius, 2*radius), radius, p)
}

// Ring draws a rim of some width just inside a circle.
func (l *Layer) Ring(center Point, radius, width float64, p Paint) {
	l.Frame(Around(center, 2*radius, 2*radius), radius, width, p)
}

// Ball draws a sphere that is lit from the upper left. Its plain form is a disc.
func (l *Layer) Ball(center Point, radius float64, c cell.Color) {
	l.Disc(center, radius, Paint{shading: sphere, from: c, alpha: 1})
}

// Glow adds light that has an opacity of strength at its centre, and fades to nothing
// at radius. It has no plain form.
func (l *Layer) Glow(center Point, radius float64, c cell.Color, strength float64) {
	if l.Rich {
		l.Rect(Around(center, 2*radius, 2*radius), Paint{shading: halo, from: c, alpha: strength})
	}
}

// Polygon fills the outline through some points, by the even-odd rule.
func (l *Layer) Polygon(points []Point, p Paint) { l.addOutline(polygonKind, points, 0, p) }

// Path draws a line of some width through points, with round ends and joins.
func (l *Layer) Path(points []Point, width float64, p Paint) {
	l.addOutline(pathKind, points, width/2, p)
}

// Field fills any shape within a box. distance returns how far a point is from the
// shape's edge, negative inside; it may say less than the truth, but never more. The
// minimum of two distances joins their shapes, and max(a, -b) cuts b out of a.
//
// Like a [Shader], it belongs in sprites and backdrops.
func (l *Layer) Field(within Box, distance func(Point) float64, p Paint) {
	l.addShape(item{kind: fieldKind}, within, p, 0, distance)
}

// Pixels draws pixel art that is typed as text, stretched to fill a box. A mark stands
// for the colour that the palette gives it, and one that has none is clear. All rows
// have the same length.
func (l *Layer) Pixels(b Box, rows []string, palette map[byte]cell.Color) {
	for y, row := range rows {
		w, h := b.W/float64(len(row)), b.H/float64(len(rows))
		for start, end := 0, 0; start < len(row); start = end {
			for end < len(row) && row[end] == row[start] {
				end++
			}
			l.Rect(Box{b.X + float64(start)*w, b.Y + float64(y)*h, float64(end-start) * w, h}, Flat(palette[row[start]]))
		}
	}
}

// Glyph puts a character in the cell that holds a point. With no BG in its style it
// stands on the main colour of what lies under it.
func (l *Layer) Glyph(at Point, g cell.Glyph, s cell.Style) { l.addChar(at, l.Rune(g), s) }

// Glyphs draws hand-chosen characters, a string for each row, from the cell that holds
// a point. Spaces are clear. Of several forms it draws the first that the terminal
// shows in full, so the last must be in ASCII.
func (l *Layer) Glyphs(at Point, s cell.Style, forms ...[]string) {
	for _, rows := range forms {
		if !l.showsAll(rows) {
			continue
		}
		for y, row := range rows {
			next := at.Add(0, float64(2*y))
			for _, char := range row {
				if char != ' ' {
					l.addChar(next, char, s)
				}
				next.X++
			}
		}
		return
	}
}

func (l *Layer) showsAll(rows []string) bool {
	for _, row := range rows {
		for _, char := range row {
			if !l.Shows(char) {
				return false
			}
		}
	}
	return true
}

func (l *Layer) addChar(at Point, char rune, s cell.Style) {
	if s.FG == 0 {
		s.FG = cell.Text
	}
	col, row := at.Add(l.Offset.X, l.Offset.Y).Cell()
	it := item{kind: charKind, char: char, attr: s.Attr, from: newTint(s.FG, opaque), to: l.style.tint(s.BG, 1)}
	l.add(it, cell.Rect{X: col, Y: row, W: 1, H: 1}, 0)
}
