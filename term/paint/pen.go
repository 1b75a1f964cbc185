package paint

import "github.com/runecade/runecade/term/cell"

// ink is a colour as the terminal is told it: an index from 0 to 255, rgbInk
// with a 24-bit value, or one of the two below.
type ink int32

const (
	rgbInk   ink = 1 << 24
	native   ink = -1 // the terminal's own
	anyColor ink = -2 // the text colour of a blank, which nobody sees
)

// pen is the terminal's drawing state, or the state that a cell needs.
type pen struct {
	fg, bg ink
	attr   cell.Attr
}

// adopt reports whether one pen can do the work of both p and other, and if so
// makes p that pen.
func (p *pen) adopt(other pen) bool {
	if p.bg != other.bg || p.attr != other.attr || p.fg != other.fg && p.fg != anyColor && other.fg != anyColor {
		return false
	}
	p.fg = max(p.fg, other.fg)
	return true
}

// change appends one sequence that sets only what differs.
func (p *pen) change(buf []byte, to pen) []byte {
	start := len(buf)
	buf = append(buf, "\x1b["...)
	if p.attr&^to.attr != 0 { // a VT100 turns attributes off only all at once
		buf, *p = append(buf, "0;"...), pen{fg: native, bg: native}
	}
	for i, code := range [...]string{"1;", "7;"} {
		if (to.attr&^p.attr)&(cell.Bold<<i) != 0 {
			buf = append(buf, code...)
		}
	}
	p.attr = to.attr
	if to.fg != anyColor && to.fg != p.fg {
		buf, p.fg = appendInk(buf, to.fg, 30), to.fg
	}
	if to.bg != p.bg {
		buf, p.bg = appendInk(buf, to.bg, 40), to.bg
	}
	if buf[len(buf)-1] != ';' {
		return buf[:start]
	}
	buf[len(buf)-1] = 'm'
	return buf
}

// appendInk appends a colour's parameters: base is 30 for text and 40 for the
// background.
func appendInk(buf []byte, c ink, base ink) []byte {
	switch {
	case c == native:
		return appendParam(buf, base+9)
	case c < 8:
		return appendParam(buf, base+c)
	case c < 16:
		return appendParam(buf, base+60+c-8)
	case c < rgbInk:
		return appendParam(append(buf, '0'+byte(base/10), '8', ';', '5', ';'), c)
	}
	buf = append(buf, '0'+byte(base/10), '8', ';', '2', ';')
	return appendParam(appendParam(appendParam(buf, c>>16&0xff), c>>8&0xff), c&0xff)
}

func appendParam(buf []byte, n ink) []byte { return append(appendNumber(buf, int(n)), ';') }

// appendNumber is strconv.AppendInt for the small numbers of which most of a
// colourful frame consists, at a third of the cost.
func appendNumber(buf []byte, n int) []byte {
	switch {
	case n < 10:
		return append(buf, '0'+byte(n))
	case n < 100:
		return append(buf, '0'+byte(n/10), '0'+byte(n%10))
	case n < 1000:
		return append(buf, '0'+byte(n/100), '0'+byte(n/10%10), '0'+byte(n%10))
	}
	return append(appendNumber(buf, n/10), '0'+byte(n%10))
}
