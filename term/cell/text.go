package cell

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mattn/go-runewidth"
	"github.com/rivo/uniseg"
)

// maxClusterBytes admits the longest emoji, but no tower of combining marks.
const maxClusterBytes = 40

// Text draws s from x rightwards, and returns the column after it. Whatever is
// not printable on this terminal shows as "?", so s may come from anyone.
func (c Canvas) Text(x, y int, s string, style Style) int {
	for s != "" {
		if n := simplePrefix(s); n > 0 {
			c.putASCII(x, y, s[:n], style)
			x, s = x+n, s[n:]
			continue
		}
		var cluster string
		var width int
		cluster, s, width = c.nextCluster(s)
		col, row := x+c.x, y+c.y
		switch {
		case width == 1:
			c.PutRune(x, y, c.grid.intern(cluster), style)
		case width == 2 && c.clip.Contains(col, row) && c.clip.Contains(col+1, row):
			c.grid.drawRune(wideStroke, col, row, 2, c.grid.intern(cluster), style)
		case width == 2:
			c.Fill(x, y, 2, 1, " ", style)
		}
		if cluster != " " && (x < 0 || x+width > c.W) {
			c.grid.Clipped++
		}
		x += width
	}
	return x
}

// simplePrefix returns the length of the printable ASCII at the start of s, without a last
// character to which what follows may belong.
func simplePrefix(s string) int {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return max(i-1, 0)
		}
		if s[i] < ' ' || s[i] > '~' {
			return i
		}
	}
	return len(s)
}

func (c *Canvas) putASCII(x, y int, s string, style Style) {
	if x < 0 || x+len(s) > c.W {
		for i := range len(s) {
			if s[i] != ' ' && (x+i < 0 || x+i >= c.W) {
				c.grid.Clipped++
			}
		}
	}
	left := x + c.x
	area := c.clip.Intersect(Rect{left, y + c.y, len(s), 1})
	if !area.Empty() {
		c.grid.drawText(area.X, area.Y, s[area.X-left:][:area.W], style)
	}
}

// TextRight draws s so that it ends just before column x, and returns the
// column where it starts.
func (c Canvas) TextRight(x, y int, s string, style Style) int {
	x -= c.Width(s)
	c.Text(x, y, s, style)
	return x
}

// TextCenter draws s in the middle of row y.
func (c Canvas) TextCenter(y int, s string, style Style) {
	c.Text((c.W-c.Width(s))/2, y, s, style)
}

// Width returns how many columns s takes.
func (l *Look) Width(s string) int {
	total := 0
	for s != "" {
		if n := simplePrefix(s); n > 0 {
			total, s = total+n, s[n:]
			continue
		}
		var width int
		_, s, width = l.nextCluster(s)
		total += width
	}
	return total
}

// Truncate returns as much of the start of s as fits in width columns.
func (l *Look) Truncate(s string, width int) string {
	for rest := s; rest != ""; {
		_, after, w := l.nextCluster(rest)
		width -= w
		if width < 0 {
			return s[:len(s)-len(rest)]
		}
		rest = after
	}
	return s
}

// Wrap splits s into its first line of at most width columns and the rest,
// breaking where the language allows.
func (l *Look) Wrap(s string, width int) (line, rest string) {
	end := 0
	for state, tail := -1, s; tail != ""; {
		_, tail, _, state = uniseg.FirstLineSegmentInString(tail, state)
		if l.Width(strings.TrimRight(s[:len(s)-len(tail)], " ")) > width {
			break
		}
		end = len(s) - len(tail)
	}
	if end == 0 { // one word is wider than the line
		_, size := utf8.DecodeRuneInString(s)
		end = max(len(l.Truncate(s, width)), size)
	}
	return strings.TrimRight(s[:end], " "), s[end:]
}

func (l *Look) nextCluster(s string) (cluster, rest string, width int) {
	if s[0] >= ' ' && s[0] <= '~' && (len(s) == 1 || s[1] < utf8.RuneSelf) {
		return s[:1], s[1:], 1
	}
	if r, size := utf8.DecodeRuneInString(s); isLoneSymbol(r) && l.Charset == Unicode && !l.WideAmbiguous {
		if next, _ := utf8.DecodeRuneInString(s[size:]); size == len(s) || next < utf8.RuneSelf || isLoneSymbol(next) {
			return s[:size], s[size:], 1
		}
	}
	cluster, rest, width, _ = uniseg.FirstGraphemeClusterInString(s, -1)
	for _, r := range cluster {
		if !printable(r) || !l.has(r) || len(cluster) > maxClusterBytes {
			return "?", rest, 1
		}
	}
	first, _ := utf8.DecodeRuneInString(cluster)
	if width == 1 && l.WideAmbiguous && runewidth.IsAmbiguousWidth(first) {
		width = 2
	}
	if width > 2 {
		return "?", rest, 1
	}
	return cluster, rest, width
}

// isLoneSymbol reports whether r is a plain arrow, line or block. They are in every frame, are
// narrow, and never join one another.
func isLoneSymbol(r rune) bool { return r >= '←' && r <= '↓' || r >= '─' && r <= '▟' }

// Printable returns s with "?" for each character that could steer a terminal
// or reorder a line, for text that is printed rather than drawn.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		if printable(r) {
			return r
		}
		return '?'
	}, s)
}

func printable(r rune) bool {
	return r != utf8.RuneError && !unicode.IsControl(r) && r != '\u2028' && r != '\u2029' &&
		!unicode.Is(unicode.Bidi_Control, r)
}
