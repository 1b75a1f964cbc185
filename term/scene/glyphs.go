package scene

import (
	"sync"
	"sync/atomic"

	"github.com/runecade/runecade/term/cell"
)

// block is a character that splits its cell into two areas of colour.
type block struct {
	mask     mask // what the character covers
	char     rune
	opposite rune // the character that covers the rest, or 0
}

// glyphSet is the blocks that one kind of terminal draws. The first is the space.
type glyphSet struct {
	blocks []block
	// recent holds results of search: the top of a mask's hash, and a byte for the match.
	recent [1 << 13]atomic.Uint64
}

// repertoire names a glyph set.
type repertoire uint8

const (
	withHalves repertoire = 1 << iota
	withQuadrants
	withEighths
	withMosaic
)

func repertoireOf(look *cell.Look) repertoire {
	switch {
	case !look.Shows('▀'):
		return 0
	case look.Charset != cell.Unicode:
		return withHalves
	}
	r := withHalves | withQuadrants
	// Eighths have no opposites, so they need a terminal on which any colour can
	// be in front or behind.
	if look.Shaded() {
		r |= withEighths
	}
	if look.Mosaic {
		r |= withMosaic
	}
	return r
}

// glyphSets holds a *glyphSet for each repertoire that has been used.
var glyphSets sync.Map

func glyphSetFor(r repertoire) *glyphSet {
	set, ok := glyphSets.Load(r)
	if !ok {
		set, _ = glyphSets.LoadOrStore(r, newGlyphSet(r))
	}
	return set.(*glyphSet)
}

// newGlyphSet lists the plainer blocks first, so that they win ties.
func newGlyphSet(r repertoire) *glyphSet {
	set := &glyphSet{blocks: []block{{char: ' '}}}
	if r&withHalves != 0 {
		set.add(gridMask(0b1100, 2), '▄', '▀')
		set.add(gridMask(0b0101, 2), '▌', '▐')
	}
	if r&withQuadrants != 0 {
		set.add(gridMask(0b0001, 2), '▘', '▟')
		set.add(gridMask(0b0010, 2), '▝', '▙')
		set.add(gridMask(0b0100, 2), '▖', '▜')
		set.add(gridMask(0b1000, 2), '▗', '▛')
		set.add(gridMask(0b1001, 2), '▚', '▞')
	}
	for n := 1; n < 8 && r&withEighths != 0; n++ {
		if n != 4 {
			set.add(boxMask(0, samplesY-n*samplesY/8, samplesX, samplesY), '▀'+rune(n), 0)
			set.add(boxMask(0, 0, n, samplesY), '▐'-rune(n), 0)
		}
	}
	if r&withMosaic != 0 {
		for pattern := 1; pattern < 32; pattern++ {
			if pattern != leftSextants {
				set.add(gridMask(pattern, 3), sextant(pattern), sextant(63-pattern))
			}
		}
		for i, edge := range wedgeEdges {
			set.add(maskBelow(edge), firstWedge+rune(i), firstWedge+rune(i+len(wedgeEdges)))
		}
	}
	return set
}

// add keeps the smaller of two opposites, so that most of a cell is its background.
// That is what text takes on, and it shows the fewest seams.
func (s *glyphSet) add(m mask, char, opposite rune) {
	if opposite != 0 && m.count() > samples/2 {
		m, char, opposite = m.not(), opposite, char
	}
	s.blocks = append(s.blocks, block{m, char, opposite})
}

// gridMask returns the parts of a grid of two columns that a pattern's bits name.
func gridMask(pattern, rows int) (m mask) {
	for part := range 2 * rows {
		if pattern>>part&1 != 0 {
			x, y := part%2*samplesX/2, part/2*samplesY/rows
			m = m.or(boxMask(x, y, x+samplesX/2, y+samplesY/rows))
		}
	}
	return m
}

// Unicode leaves out the two sextant patterns that are half blocks.
const leftSextants, rightSextants = 0b010101, 0b101010

func sextant(pattern int) rune {
	char := 0x1fb00 + rune(pattern) - 1
	if pattern > leftSextants {
		char--
	}
	if pattern > rightSextants {
		char--
	}
	return char
}

const firstWedge = 0x1fb3c

// wedgeEdges gives the sloping edge of each wedge that fills the cell below it, as
// x0, y0, x1, y1 in halves across and thirds down. Their opposites follow them in Unicode.
var wedgeEdges = [...][4]float64{
	{0, 2, 1, 3}, {0, 2, 2, 3}, {0, 1, 1, 3}, {0, 1, 2, 3}, {0, 0, 1, 3}, {0, 1, 1, 0},
	{0, 1, 2, 0}, {0, 2, 1, 0}, {0, 2, 2, 0}, {0, 3, 1, 0}, {0, 2, 2, 1}, {1, 3, 2, 2},
	{0, 3, 2, 2}, {1, 3, 2, 1}, {0, 3, 2, 1}, {1, 3, 2, 0}, {1, 0, 2, 1}, {0, 0, 2, 1},
	{1, 0, 2, 2}, {0, 0, 2, 2}, {1, 0, 2, 3}, {0, 1, 2, 2},
}

func maskBelow(edge [4]float64) (m mask) {
	slope := (edge[3] - edge[1]) / (edge[2] - edge[0])
	for i := range samples {
		column, row := i%samplesX, i/samplesX
		x, y := (float64(column)+0.5)*2/samplesX, (float64(row)+0.5)*3/samplesY
		if y > edge[1]+(x-edge[0])*slope {
			m = m.or(rowMask(row, 1<<column))
		}
	}
	return m
}

// match returns the block most like a mask or, if inverted, most like the rest of
// the cell.
func (s *glyphSet) match(m mask) (index uint8, inverted bool) {
	hash := combine(combine(combine(1, m.top), m.middle), m.bottom)
	slot := &s.recent[hash%uint64(len(s.recent))]
	entry := slot.Load()
	if entry>>8 != hash>>8 {
		entry = hash&^0xff | s.search(m)
		slot.Store(entry)
	}
	return uint8(entry) >> 1, entry&1 != 0
}

// search returns twice the index of the best block, plus one if it is inverted.
func (s *glyphSet) search(m mask) (best uint64) {
	least := samples
	for i := range s.blocks {
		wrong := s.blocks[i].mask.xor(m).count()
		if wrong < least {
			best, least = uint64(2*i), wrong
		}
		if samples-wrong < least {
			best, least = uint64(2*i+1), samples-wrong
		}
	}
	return best
}

// combine stirs a value into a hash.
func combine(hash, value uint64) uint64 {
	hash = (hash ^ value) * 0x9e3779b97f4a7c15
	hash = (hash ^ hash>>32) * 0xd6e8feb86659fd93
	return hash ^ hash>>29
}
