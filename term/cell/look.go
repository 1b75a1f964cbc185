package cell

import (
	"strings"
	"unicode/utf8"

	"github.com/mattn/go-runewidth"
)

// Look is everything about one player's terminal and taste that changes a
// picture.
type Look struct {
	Depth   Depth
	Charset Charset
	// WideAmbiguous says that characters of ambiguous East Asian width, such as
	// box drawing and half blocks, take two cells.
	WideAmbiguous bool
	// Mosaic says that the terminal draws sextants and wedges. Without it, pictures
	// in Unicode are made of halves, quadrants and eighths.
	Mosaic bool
	// Rich asks for shading, light, backdrops and particles. Without it pictures
	// are plain: flat colours, which cost far fewer bytes.
	Rich  bool
	Theme *Theme
	// Calm is reduced motion: no flashes and no particles.
	Calm     bool
	Messages Catalog
}

// Charset is the repertoire that a terminal can show.
type Charset uint8

// The character sets, from least to most.
const (
	ASCII   Charset = iota
	Console         // a PC console font
	Unicode
)

// The sextants, wedges and further eighths.
const firstMosaic, lastMosaic = 0x1fb00, 0x1fb8b

const consoleGlyphs = "─│┌┐└┘├┤┬┴┼═║╔╗╚╝▀▄█▌▐░▒▓■·•°♥♦♣♠▲▼►◄←↑→↓«»"

// Glyph is a glyph role: the one-cell characters that can stand for a thing,
// best first and ending in ASCII, such as "╭┌+".
type Glyph string

// Rune returns the best form of g that the terminal shows in one cell.
func (l *Look) Rune(g Glyph) rune {
	for _, r := range g {
		if l.Shows(r) {
			return r
		}
	}
	return '?'
}

// Shows reports whether the terminal draws the narrow character r in one cell.
func (l *Look) Shows(r rune) bool {
	if r >= firstMosaic && r <= lastMosaic {
		return l.Mosaic && l.Charset == Unicode
	}
	return l.has(r) && (!l.WideAmbiguous || !runewidth.IsAmbiguousWidth(r))
}

// HasQuadrants reports whether the terminal shows the halves and the quarters of a cell.
func (l *Look) HasQuadrants() bool { return l.Shows('▀') && l.Shows('▚') }

func (l *Look) has(r rune) bool {
	return r < utf8.RuneSelf || l.Charset == Unicode ||
		l.Charset == Console && strings.ContainsRune(consoleGlyphs, r)
}

// Still reports whether the picture is both calm and plain. Then only what the rules move is
// seen to move, and no frame is spent on an animation.
func (l *Look) Still() bool { return l.Calm && !l.Rich }

// Mono reports whether the picture has no colour at all.
func (l *Look) Mono() bool { return l.Depth == Mono }

// Shaded reports whether [Look.Mix] yields colours in between.
func (l *Look) Shaded() bool { return l.Depth >= Colors256 }

// Scenery reports whether a picture may have backdrops in colours of its own. The
// other themes are chosen for their background, so pictures keep to roles there.
func (l *Look) Scenery() bool { return l.Rich && l.Shaded() && l.Theme == &dark }

// Solid returns the style of text on a filled patch of colour.
func (l *Look) Solid(fill Color) Style {
	if l.Mono() {
		return Style{Attr: Reverse}
	}
	return Style{FG: Ink, BG: fill}
}

// Msg is something that a player reads, written in English and in ASCII. The
// English text is also its key in a Catalog.
type Msg string

// Catalog translates messages into one language.
type Catalog map[Msg]string

// T returns m in the player's language.
func (l *Look) T(m Msg) string {
	if text, ok := l.Messages[m]; ok {
		return text
	}
	return string(m)
}
