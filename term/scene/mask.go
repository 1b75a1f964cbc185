package scene

import "math/bits"

// A cell is sampled 8 times across and 24 times down, so that its halves, thirds
// and eighths all fall between samples.
const (
	samplesX = 8
	samplesY = 24
	samples  = samplesX * samplesY
)

// mask is a set of a cell's samples: a byte for each row, from the top, with the
// leftmost sample in its lowest bit.
type mask struct{ top, middle, bottom uint64 }

var fullMask = mask{}.not()

func (m mask) and(o mask) mask { return mask{m.top & o.top, m.middle & o.middle, m.bottom & o.bottom} }
func (m mask) or(o mask) mask  { return mask{m.top | o.top, m.middle | o.middle, m.bottom | o.bottom} }
func (m mask) xor(o mask) mask { return mask{m.top ^ o.top, m.middle ^ o.middle, m.bottom ^ o.bottom} }
func (m mask) not() mask       { return mask{^m.top, ^m.middle, ^m.bottom} }
func (m mask) empty() bool     { return m.top|m.middle|m.bottom == 0 }

func (m mask) count() int {
	return bits.OnesCount64(m.top) + bits.OnesCount64(m.middle) + bits.OnesCount64(m.bottom)
}

// rowMask returns a mask with some samples of one row.
func rowMask(row int, columns uint8) mask {
	word := uint64(columns) << (row & 7 * 8)
	switch row / 8 {
	case 0:
		return mask{top: word}
	case 1:
		return mask{middle: word}
	}
	return mask{bottom: word}
}

// columnsFrom returns the samples of a row from column x rightwards.
func columnsFrom(x int) uint8 { return 0xff << min(max(x, 0), samplesX) }

// boxMask returns the samples from x0, y0 up to x1, y1, which may lie outside the cell.
func boxMask(x0, y0, x1, y1 int) mask {
	columns := uint64(columnsFrom(x0)&^columnsFrom(x1)) * 0x0101010101010101
	word := func(first int) uint64 {
		const all = ^uint64(0)
		return columns & (all << (8 * max(y0-first, 0))) &^ (all << (8 * max(y1-first, 0)))
	}
	return mask{word(0), word(8), word(16)}
}
