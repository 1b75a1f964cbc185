package paint

import (
	"math"
	"sync"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/runecade/runecade/term/cell"
)

// palette turns colours into inks, for one theme at one depth.
type palette struct {
	look   cell.Look
	recent [512]struct { // searching the 256 colours is too slow to repeat
		color cell.Color
		ink   ink
	}
}

func (p *palette) serves(look *cell.Look) bool {
	return p.look.Theme == look.Theme && p.look.Depth == look.Depth && p.look.WideAmbiguous == look.WideAmbiguous
}

func (p *palette) reset(look *cell.Look) { *p = palette{look: *look} }

func (p *palette) penFor(c cell.Cell) pen {
	if p.blank(c) {
		return pen{anyColor, p.ink(c.BG), c.Attr}
	}
	return pen{p.ink(c.FG), p.ink(c.BG), c.Attr}
}

// blank reports whether a cell shows nothing but its background.
func (p *palette) blank(c cell.Cell) bool {
	return c.Attr&^cell.Bold == 0 && (c.Rune == ' ' || c.FG == c.BG && !p.look.Mono())
}

func (p *palette) ink(c cell.Color) ink {
	switch p.look.Depth {
	case cell.TrueColor:
		return rgbInk | ink(p.look.RGB(c))
	case cell.Colors256:
		slot := &p.recent[uint32(c)*0x9e3779b1>>23]
		if slot.color != c {
			slot.color, slot.ink = c, ink(Nearest256(p.look.RGB(c)))
		}
		return slot.ink
	case cell.Colors16:
		if basic := p.look.Basic(c); basic != cell.Native {
			return ink(basic)
		}
	}
	return native
}

// firstFixed is the first of the 256 colours that users do not redefine.
const firstFixed = 16

// RGB256 returns the value, as 0xRRGGBB, of an indexed colour from 16 to 255.
func RGB256(index int) uint32 {
	if index >= 232 {
		return uint32(8+10*(index-232)) * 0x010101
	}
	levels, i := [...]uint32{0, 95, 135, 175, 215, 255}, index-firstFixed
	return levels[i/36]<<16 | levels[i/6%6]<<8 | levels[i%6]
}

// Nearest256 returns the indexed colour that looks most like 0xRRGGBB.
func Nearest256(rgb uint32) int {
	want, best, least := toLab(rgb), 0, math.Inf(1)
	for i, have := range fixedColors() {
		dl, da, db := want[0]-have[0], want[1]-have[1], want[2]-have[2]
		// The palette has few dark hues. Counting hue for more than lightness
		// keeps a dim red from turning grey.
		if distance := dl*dl + 2*(da*da+db*db); distance < least {
			best, least = firstFixed+i, distance
		}
	}
	return best
}

var fixedColors = sync.OnceValue(func() [][3]float64 {
	colors := make([][3]float64, 256-firstFixed)
	for i := range colors {
		colors[i] = toLab(RGB256(firstFixed + i))
	}
	return colors
})

func toLab(rgb uint32) [3]float64 {
	l, a, b := colorful.Color{
		R: float64(rgb>>16) / 255, G: float64(rgb>>8&0xff) / 255, B: float64(rgb&0xff) / 255,
	}.OkLab()
	return [3]float64{l, a, b}
}
