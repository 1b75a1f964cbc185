package cell

import (
	"strconv"
	"strings"
	"unicode/utf8"
	"unsafe"
)

// Format translates m and fills its placeholders from args, in order:
//
//	{}   an int as 12,345; or a string, a Msg or a Glyph
//	{t}  an int of ticks as 1:05
//	{T}  an int of ticks as 1:05.25
//	{h}  an int of hundredths as 2.50
//
// Drawing must not allocate, so the result lives in the grid and is only good
// until the next frame begins. Keep the arguments, never the string.
func (c Canvas) Format(m Msg, args ...any) string {
	start := len(c.grid.scratch)
	c.grid.scratch = c.AppendFormat(c.grid.scratch, m, args...)
	text := c.grid.scratch[start:]
	return unsafe.String(unsafe.SliceData(text), len(text))
}

// AppendFormat is [Canvas.Format] for text that outlives a frame.
func (l *Look) AppendFormat(buf []byte, m Msg, args ...any) []byte {
	rest := l.T(m)
	for _, arg := range args {
		var before, form string
		before, rest, _ = strings.Cut(rest, "{")
		form, rest, _ = strings.Cut(rest, "}")
		buf = append(buf, before...)
		switch arg := arg.(type) {
		case int:
			buf = appendNumber(buf, arg, form)
		case string:
			buf = append(buf, arg...)
		case Msg:
			buf = append(buf, l.T(arg)...)
		case Glyph:
			buf = utf8.AppendRune(buf, l.Rune(arg))
		default:
			panic("cell: Format takes int, string, Msg or Glyph")
		}
	}
	return append(buf, rest...)
}

const ticksPerSecond = 60

func appendNumber(buf []byte, n int, form string) []byte {
	magnitude := uint64(n)
	if n < 0 {
		buf, magnitude = append(buf, '-'), -magnitude
	}
	switch form {
	case "t":
		return appendClock(buf, magnitude/ticksPerSecond)
	case "T":
		buf = appendClock(buf, magnitude/ticksPerSecond)
		return appendPair(buf, '.', magnitude%ticksPerSecond*100/ticksPerSecond)
	case "h":
		return appendPair(appendGrouped(buf, magnitude/100), '.', magnitude%100)
	}
	return appendGrouped(buf, magnitude)
}

func appendClock(buf []byte, seconds uint64) []byte {
	if seconds >= 3600 {
		buf = appendPair(strconv.AppendUint(buf, seconds/3600, 10), ':', seconds/60%60)
	} else {
		buf = strconv.AppendUint(buf, seconds/60, 10)
	}
	return appendPair(buf, ':', seconds%60)
}

func appendPair(buf []byte, separator byte, n uint64) []byte {
	return append(buf, separator, byte('0'+n/10), byte('0'+n%10))
}

func appendGrouped(buf []byte, n uint64) []byte {
	if n < 1000 {
		return strconv.AppendUint(buf, n, 10)
	}
	buf = append(appendGrouped(buf, n/1000), ',')
	return append(buf, byte('0'+n/100%10), byte('0'+n/10%10), byte('0'+n%10))
}
