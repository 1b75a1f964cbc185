package ui

import (
	"iter"

	"github.com/runecade/runecade/term/cell"
)

// Sky returns the colour of one of so many rows of the night sky that lies behind the menu and the
// dialogs. It suits looks that have [cell.Look.Scenery].
func Sky(look *cell.Look, row, rows int) cell.Color {
	percent := 100 * row / max(rows, 1)
	if look.Depth == cell.TrueColor {
		return look.Mix(cell.RGB(0x090820), cell.RGB(0x4a1668), percent*percent/100)
	}
	bands := [...]uint32{0x00005f, 0x00005f, 0x00005f, 0x5f0087, 0x870087}
	return cell.RGB(bands[percent*len(bands)/100])
}

// Star is one star of the night sky.
type Star struct {
	X, Y  int
	Glyph cell.Glyph
	Color cell.Color
}

// Stars scatters stars over a sky of some size, in the same way every time.
func Stars(w, h int) iter.Seq[Star] {
	return func(yield func(Star) bool) {
		const cellsPerStar = 45
		for i := range w * h / cellsPerStar {
			// Steps of these irrational parts of the width and height spread evenly, and i*i roughens them.
			x, y := (i*7549+i*i%13*60)%10000, i*5698%10000
			star := Star{x * w / 10000, y * h / 10000, "·.", cell.RGB(0x8787d7)}
			if i%7 == 3 {
				star.Glyph, star.Color = "+", cell.RGB(0xd7d7ff)
			}
			if !yield(star) {
				return
			}
		}
	}
}

// drawNight covers a canvas with the sky.
func drawNight(c cell.Canvas) {
	for y := range c.H {
		c.Fill(0, y, c.W, 1, " ", cell.Style{BG: Sky(c.Look, y, c.H)})
	}
	for star := range Stars(c.W, c.H) {
		c.Put(star.X, star.Y, star.Glyph, cell.Style{FG: star.Color})
	}
}
