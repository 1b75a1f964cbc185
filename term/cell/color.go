package cell

// Color is a role, which a theme fills in, or a fixed colour made by [RGB] or
// [Look.Mix]. The zero Color means "leave what is there".
type Color uint32

// The colour roles.
const (
	Back    Color = iota + 1 // the screen's background
	Surface                  // a raised background: a track, a selected row
	Line                     // frames, grid marks and other quiet shapes
	Dim                      // labels and hints
	Text                     // figures and prose
	Ink                      // a symbol or text on top of a hue
	Shine                    // flashes and highlights: the opposite of Back
	Accent                   // what the player should read first
	Wall                     // large solid scenery

	// The hues. Each is readable as text on Back, and under Ink.
	Red
	Orange
	Yellow
	Green
	Cyan
	Blue
	Purple
	Pink
	Grey

	roleCount
)

// blended marks a Color whose low 24 bits are red, green and blue.
const blended Color = 1 << 24

// RGB returns the fixed colour 0xRRGGBB, which is the same in every theme.
func RGB(rgb uint32) Color { return blended | Color(rgb&0xffffff) }

// IsRole reports whether the theme decides what c looks like.
func (c Color) IsRole() bool { return c&blended == 0 }

// Depth is how many colours a terminal shows.
type Depth uint8

// The colour depths, from least to most.
const (
	Mono Depth = iota
	Colors16
	Colors256
	TrueColor
)

// RGB returns a colour as 0xRRGGBB.
func (l *Look) RGB(c Color) uint32 {
	if c&blended != 0 {
		return uint32(c &^ blended)
	}
	return l.Theme.swatches[c].rgb
}

// Basic returns a colour as one of the terminal's own sixteen. For a fixed colour,
// that of the nearest role stands in.
func (l *Look) Basic(c Color) Basic { return l.Theme.swatches[l.NearestRole(c)].basic }

// NearestRole returns the role that looks most like c.
func (l *Look) NearestRole(c Color) Color {
	if c.IsRole() {
		return c
	}
	nearest, least := Back, 1<<30
	for role := Back; role < roleCount; role++ {
		distance := 0
		for shift := 0; shift < 24; shift += 8 {
			d := int(c>>shift&0xff) - int(l.Theme.swatches[role].rgb>>shift&0xff)
			distance += d * d
		}
		if distance < least {
			nearest, least = role, distance
		}
	}
	return nearest
}

// Mix moves from a towards b by percent. With 16 colours or none there is
// nothing in between, and the nearer of the two stands in.
func (l *Look) Mix(a, b Color, percent int) Color {
	switch {
	case percent <= 0, l.Depth <= Colors16 && percent <= 50:
		return a
	case percent >= 100, l.Depth <= Colors16:
		return b
	}
	from, to := l.RGB(a), l.RGB(b)
	mixed := blended
	for shift := 0; shift < 24; shift += 8 {
		x, y := int(from>>shift&0xff), int(to>>shift&0xff)
		mixed |= Color(x+(y-x)*percent/100) << shift
	}
	return mixed
}
