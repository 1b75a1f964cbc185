package fx

import (
	"strings"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// Figures is a style of large lettering, for scores, clocks and short banners. It has
// the digits, the capitals A to Z, the space and , . : + - x ! / %.
type Figures struct {
	// Size is the width of a stroke in pixels, at least 1. A figure is 3 strokes wide and
	// 5 high, so it takes 3 rows at size 1 and 5 at size 2.
	Size int
	// Color is the colour at the top. If Bottom is set, rich lettering changes to it.
	Color, Bottom cell.Color
}

const figureHeight = 5

// font holds each character's rows. A comma hangs one row below the rest.
var font = map[rune]string{
	'0': "### #.# #.# #.# ###", '1': ".#. ##. .#. .#. ###", '2': "### ..# ### #.. ###", '3': "### ..# .## ..# ###",
	'4': "#.# #.# ### ..# ..#", '5': "### #.. ### ..# ###", '6': "### #.. ### #.# ###", '7': "### ..# ..# ..# ..#",
	'8': "### #.# ### #.# ###", '9': "### #.# ### ..# ###",

	'A': ".#. #.# ### #.# #.#", 'B': "##. #.# ##. #.# ##.", 'C': ".## #.. #.. #.. .##", 'D': "##. #.# #.# #.# ##.",
	'E': "### #.. ##. #.. ###", 'F': "### #.. ##. #.. #..", 'G': ".### #... #.## #..# .###", 'H': "#.# #.# ### #.# #.#",
	'I': "### .#. .#. .#. ###", 'J': "..# ..# ..# #.# .#.", 'K': "#..# #.#. ##.. #.#. #..#", 'L': "#.. #.. #.. #.. ###",
	'M': "#...# ##.## #.#.# #...# #...#", 'N': "#..# ##.# #.## #..# #..#", 'O': ".##. #..# #..# #..# .##.",
	'P': "##. #.# ##. #.. #..", 'Q': ".##. #..# #..# #.#. .#.#", 'R': "##. #.# ##. #.# #.#", 'S': ".## #.. .#. ..# ##.",
	'T': "### .#. .#. .#. .#.", 'U': "#.# #.# #.# #.# ###", 'V': "#.# #.# #.# #.# .#.", 'W': "#...# #...# #.#.# ##.## #...#",
	'X': "#.# #.# .#. #.# #.#", 'Y': "#.# #.# .#. .#. .#.", 'Z': "### ..# .#. #.. ###",

	' ': "..", ',': ". . . . # #", '.': ". . . . #", ':': ". # . # .", '!': "# # # . #", '+': "... .#. ### .#.",
	'-': "... ... ###", 'x': "... ... #.# .#. #.#", '/': "..# ..# .#. #.. #..", '%': "#.# ..# .#. #.. #.#",
}

// advance returns the strokes from the start of a character to that of the next.
func advance(char rune) int {
	top, _, _ := strings.Cut(font[char], " ")
	return len(top) + 1
}

// Width returns how many columns text takes.
func (f Figures) Width(text string) int {
	strokes := 0
	for _, char := range text {
		strokes += advance(char)
	}
	return max(strokes-1, 0) * f.Size
}

// Rows returns how many rows the lettering takes.
func (f Figures) Rows() int { return (figureHeight*f.Size + 1) / 2 }

// Fits reports whether text can be shown large within so many columns. It cannot if
// the font lacks a character, as it does for Chinese, or if the terminal cannot draw
// strokes of that size.
func (f Figures) Fits(l *scene.Layer, text string, columns int) bool {
	for _, char := range text {
		if font[char] == "" {
			return false
		}
	}
	return f.Size > 0 && (l.Fine() || f.Size%2 == 0) && f.Width(text) <= columns
}

// Draw draws text in the rows from the top of a box: at its left if align is 0, in
// the middle at 0.5 and at its right at 1. Text that does not fit is written in
// ordinary bold letters instead.
func (f Figures) Draw(s *scene.Scene, within scene.Box, align float64, text string) {
	start := func(width int) scene.Point {
		return scene.Pt(within.X+(within.W-float64(width))*align, within.Y).Snap(1, 1)
	}
	if !f.Fits(&s.Layer, text, int(within.W)) {
		middleRow := start(s.Width(text)).Add(0, float64((f.Rows()-1)/2*2))
		s.Text(middleRow, text, cell.Style{FG: f.Color, Attr: cell.Bold})
		return
	}
	f.DrawAt(s, start(f.Width(text)), text)
}

// DrawAt draws text that [Figures.Fits] from its top left corner, which may lie halfway down a row.
func (f Figures) DrawAt(s *scene.Scene, at scene.Point, text string) {
	for _, char := range text {
		figureSprite.Draw(&s.Layer, at, figure{f, char})
		at.X += float64(advance(char) * f.Size)
	}
}

type figure struct {
	Figures
	char rune
}

var figureSprite = scene.Sprite[figure]{Down: 2, Paint: func(l *scene.Layer, f figure) {
	size := float64(f.Size)
	for y, row := range strings.Fields(font[f.char]) {
		color := f.Color
		if l.Rich && f.Bottom != 0 {
			color = l.Mix(f.Color, f.Bottom, float64(y)/(figureHeight-1))
		}
		strip := scene.Box{Y: float64(y) * size, W: float64(len(row)) * size, H: size}
		l.Pixels(strip, []string{row}, map[byte]cell.Color{'#': color})
	}
}}
