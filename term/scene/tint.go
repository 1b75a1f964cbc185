package scene

import "github.com/runecade/runecade/term/cell"

// tint is a cell.Color with an opacity in its top seven bits. An opaque tint keeps
// its role, which is all that a terminal with few colours can use.
type tint uint32

const (
	alphaShift       = 25
	opaque           = 127
	transparent tint = 0
)

func newTint(c cell.Color, alpha int) tint {
	if alpha <= 0 || c == 0 {
		return transparent
	}
	return tint(c) | tint(min(alpha, opaque))<<alphaShift
}

func (t tint) color() cell.Color { return cell.Color(t & (1<<alphaShift - 1)) }
func (t tint) alpha() int        { return int(t >> alphaShift) }

// style is a look, with what follows from it for a picture.
type style struct {
	look    cell.Look
	glyphs  *glyphSet
	dithers bool   // dark gradients are made of shade characters
	id      uint64 // the same for looks that give the same pictures
}

// newStyle drops whatever a look asks for that its terminal cannot do.
func newStyle(look *cell.Look) *style {
	s := &style{look: *look}
	s.look.Messages = nil
	s.look.Rich = look.Rich && look.Shaded()
	r := repertoireOf(look)
	s.look.Mosaic = r&withMosaic != 0
	s.dithers = look.Depth == cell.Colors256 && r != 0
	s.glyphs, s.id = glyphSetFor(r), hashOf(keyOf(&s.look))
	return s
}

// lookKey is the part of a look that changes a picture.
type lookKey struct {
	theme                    *cell.Theme
	depth                    cell.Depth
	charset                  cell.Charset
	wide, mosaic, rich, calm bool
}

func keyOf(l *cell.Look) lookKey {
	return lookKey{l.Theme, l.Depth, l.Charset, l.WideAmbiguous, l.Mosaic, l.Rich, l.Calm}
}

// tint returns the nearest to a colour and an opacity that the terminal can show.
func (s *style) tint(c cell.Color, alpha float64) tint {
	if s.look.Shaded() {
		return newTint(c, int(min(alpha, 1)*opaque+0.5))
	}
	if alpha < 0.5 || c == 0 {
		return transparent
	}
	c = s.look.NearestRole(c)
	switch {
	case s.look.Mono() && (c == cell.Surface || c == cell.Ink):
		c = cell.Back
	case s.isTextColor(c):
		c = cell.Text
	}
	return newTint(c, opaque)
}

// isTextColor reports whether c shows as the terminal's own text colour, which
// cannot be named as a background.
func (s *style) isTextColor(c cell.Color) bool {
	return c != cell.Back && (s.look.Mono() || s.look.Basic(c) == cell.Native)
}

// over returns what is seen of below through top.
func (s *style) over(top, below tint) tint {
	switch {
	case top.alpha() == opaque || below == transparent:
		return top
	case top == transparent:
		return below
	}
	front, behind := top.alpha()*opaque, below.alpha()*(opaque-top.alpha())
	return newTint(s.blend(below.color(), top.color(), front*256/(front+behind)), (front+behind)/opaque)
}

// blend moves from a towards b by a part out of 256.
func (s *style) blend(a, b cell.Color, part int) cell.Color {
	if a == b {
		return a
	}
	from, to, n := s.look.RGB(a), s.look.RGB(b), uint32(part)
	redBlue := (from&0xff00ff)*(256-n) + (to&0xff00ff)*n + 0x800080
	green := (from&0xff00)*(256-n) + (to&0xff00)*n + 0x8000
	return cell.RGB(redBlue>>8&0xff00ff | green>>8&0xff00)
}

// distance returns the square of how different two tints look on the theme's
// background. Opacity counts too, since the real background may be another.
func (s *style) distance(a, b tint) int {
	x, y := s.onBack(a), s.onBack(b)
	red := int(x>>16) - int(y>>16)
	green := int(x>>8&0xff) - int(y>>8&0xff)
	blue := int(x&0xff) - int(y&0xff)
	alpha := a.alpha() - b.alpha()
	return red*red + 2*green*green + blue*blue + alpha*alpha/2
}

func (s *style) onBack(t tint) uint32 {
	if t.alpha() == opaque {
		return s.look.RGB(t.color())
	}
	return s.look.RGB(s.blend(cell.Back, t.color(), 2*t.alpha()))
}
