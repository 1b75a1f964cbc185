package mazes

import (
	"strings"
	"unicode"

	"github.com/runecade/runecade/maps"
)

// style is the character that a file draws most of its walls with. Characters such as
// "*" and "X" mean other things in other mazes, so they are walls only in their own style.
type style rune

// These styles each stand for a family of characters.
const (
	asciiLines style = '|' // "+", "-" and "|"
	graphics   style = '█' // box drawing, blocks and the like
)

const ownStyles = "#%XW*=@"

// styleOf returns the style that a wall character belongs to, or 0.
func styleOf(r rune) style {
	r = unicode.ToUpper(r)
	switch {
	case strings.ContainsRune(ownStyles, r):
		return style(r)
	case r == '+' || r == '|':
		return asciiLines
	case maps.IsWall(r):
		return graphics
	}
	return 0
}

// findStyle returns the style that starts the most lines which hold more than prose.
// It is "#" if no other starts several.
func findStyle(rows []row) style {
	const several = 3
	best := style('#')
	starts := map[style]int{}
	for _, r := range rows {
		marks := r.chars.Trim()
		if len(marks) == 0 {
			continue
		}
		s := styleOf(marks[0].Plain)
		if s == 0 || s.isProse(marks) {
			continue
		}
		starts[s]++
		if starts[s] >= several && starts[s] > starts[best] {
			best = s
		}
	}
	return best
}

// draws reports whether a character is one of the style's own.
func (s style) draws(r rune) bool { return styleOf(r) == s || s == asciiLines && r == '-' }

func (s style) isWall(r rune) bool { return s.draws(r) || maps.IsWall(r) }

// mark returns what a character stands for.
func (s style) mark(r rune) (Mark, bool) {
	upper := unicode.ToUpper(r)
	switch {
	case s.isWall(r):
		return WallMark, true
	case upper == 'O':
		return EnergizerMark, true
	case strings.ContainsRune("·・。", r):
		return DotMark, true
	case r >= '1' && r <= '4':
		return GhostMark, true
	}
	return Mark(upper), strings.ContainsRune(allMarks, upper)
}

// isPicture tells a row of a maze, even one with a few wrong marks, from prose
// such as "## My maze".
func (s style) isPicture(line maps.Chars) bool {
	scenery, strange := 0, 0
	for _, c := range line {
		mark, known := s.mark(c.Plain)
		switch {
		case s.draws(c.Plain) || known && mark == DotMark:
			scenery++
		case c.IsBlank():
		case !known || mark == WallMark || unicode.IsDigit(c.Plain):
			strange++
		}
	}
	// A line of dashes alone may be a title's underline.
	if scenery == line.Count(func(r rune) bool { return r == '-' }) && s == asciiLines {
		return false
	}
	return strange == 0 && scenery >= 2 || scenery >= 4*strange && scenery >= 4
}

// isProse reports whether a line has a word: different letters side by side, of which
// one is no mark, or a name such as "Fog".
func (s style) isProse(line maps.Chars) bool {
	if len(line) > 2 && unicode.IsUpper(line[0].Plain) && line.Count(unicode.IsLower) == len(line)-1 {
		return true
	}
	for i := 1; i < len(line); i++ {
		a, b := line[i-1].Plain, line[i].Plain
		_, knownA := s.mark(a)
		_, knownB := s.mark(b)
		inWord := unicode.IsLetter(a) && unicode.IsLetter(b) && a != b && !s.draws(a) && !s.draws(b)
		if inWord && (!knownA || !knownB) {
			return true
		}
	}
	return false
}
