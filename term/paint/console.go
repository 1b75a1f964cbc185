package paint

import "github.com/runecade/runecade/term/cell"

// bright is what makes one of the first eight colours its bright twin.
const bright ink = 8

const black, blue ink = 0, 4

// forConsole rewrites a cell for the Linux console, which has no bright
// backgrounds, and on which bright text is bold text. isBack says that the
// background is that of the whole screen, which had better be even than bright.
func forConsole(r rune, p pen, isBack bool) (rune, pen) {
	if p.bg >= bright && !isBack && p.attr&cell.Reverse == 0 {
		switch opposite := oppositeHalf(r); {
		case r == ' ':
			r, p.fg, p.bg = '█', p.bg, p.bg-bright
		case opposite != 0 && p.fg != native && (p.fg < bright || p.bg == bright):
			// Bright black dims to nothing, so it goes in front even of another bright colour.
			r, p.fg, p.bg = opposite, p.bg, p.fg
		}
	}
	if p.bg >= bright {
		p.bg -= bright
		if p.fg == p.bg {
			p.fg += bright
		} else if p.bg == blue && p.fg == black && oppositeHalf(r) == 0 {
			p.fg = brightWhite // the console's blue is too dark to carry a black symbol
		}
	}
	if p.fg >= bright {
		p.fg -= bright
		p.attr |= cell.Bold
	}
	return r, p
}

func oppositeHalf(r rune) rune {
	switch r {
	case '▀':
		return '▄'
	case '▄':
		return '▀'
	case '▌':
		return '▐'
	case '▐':
		return '▌'
	}
	return 0
}
