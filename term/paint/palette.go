package paint

import (
	"math"
	"sync"
	"sync/atomic"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/runecade/runecade/term/cell"
)

const brightWhite = bright + 7

// palette turns colours into inks, for one theme at one depth.
type palette struct{ look cell.Look }

func (p *palette) serves(look *cell.Look) bool {
	return p.look.Theme == look.Theme && p.look.Depth == look.Depth &&
		p.look.Charset == look.Charset && p.look.WideAmbiguous == look.WideAmbiguous
}

// translate returns the character and the pen that show a cell. A cell that shows
// nothing but its background becomes a space, in any text colour.
func (p *palette) translate(c *cell.Cell) (rune, pen) {
	r, needed := c.Rune, pen{anyColor, p.ink(c.BG), c.Attr}
	plain := c.Attr&^cell.Bold == 0
	if r != ' ' || !plain {
		needed.fg = p.ink(c.FG)
	}
	if plain && needed.fg == needed.bg && (needed.bg != native || c.FG == c.BG && !p.look.Mono()) {
		r, needed.fg = ' ', anyColor
	}
	if p.look.Depth == cell.Colors16 && needed.bg == brightWhite && needed.fg < bright {
		needed.attr &^= cell.Bold // many terminals brighten bold text, which then fades into white
	}
	if p.look.Charset == cell.Console && p.look.Depth == cell.Colors16 {
		return forConsole(r, needed, c.BG == cell.Back)
	}
	return r, needed
}

func (p *palette) ink(c cell.Color) ink {
	switch p.look.Depth {
	case cell.TrueColor:
		return rgbInk | ink(p.look.RGB(c))
	case cell.Colors256:
		return indexed(p.look.RGB(c))
	case cell.Colors16:
		if basic := p.look.Basic(c); basic != cell.Native {
			return ink(basic)
		}
	}
	return native
}

// recentColors holds results of Nearest256, which is too slow to repeat, for all
// painters. An entry is 0xRRGGBB followed by a byte for the index.
var recentColors [1 << 14]atomic.Uint32

func indexed(rgb uint32) ink {
	slot := &recentColors[rgb*0x9e3779b1>>18]
	entry := slot.Load()
	if entry == 0 || entry>>8 != rgb {
		entry = rgb<<8 | uint32(Nearest256(rgb))
		slot.Store(entry)
	}
	return ink(entry & 0xff)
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
