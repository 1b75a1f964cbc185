package paint

// run is neighbouring changed cells that one pen can paint. It is packed into a
// number so that sorting is quick and brings equal pens together. From the top:
// 17 bits of background, 2 of attributes, 17 of text colour, 20 for the first cell
// and 8 for the length.
type run uint64

// longestRun leaves room in the length for one more wide character.
const longestRun = 253

// newRun sorts runs on the current background first, since that costs nothing.
func newRun(p pen, current ink, start, length int) run {
	r := run(p.attr&3)<<45 | digest(p.fg)<<28 | run(start)<<8 | run(length)
	if p.bg != current {
		r |= digest(p.bg) << 47
	}
	return r
}

func (r run) start() int  { return int(r >> 8 & (1<<20 - 1)) }
func (r run) length() int { return int(r & 0xff) }

// digest shortens an ink to 17 bits. If two share a digest their runs are mingled,
// which only costs bytes.
func digest(c ink) run {
	if c < rgbInk {
		return run(c - anyColor + 1)
	}
	return run(uint32(c) * 0x9e3779b1 >> 15)
}
