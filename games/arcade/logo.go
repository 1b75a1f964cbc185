package arcade

import (
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/ui"
)

const logoRows = 3

// Each digit is a pixel, in the colour of its letter.
var logoPixels = [...]string{
	"00  1 1 2  2 333  44  5  66  777",
	"0 0 1 1 22 2 3   4   5 5 6 6 7  ",
	"0 0 1 1 22 2 33  4   5 5 6 6 77 ",
	"00  1 1 2 22 3   4   555 6 6 7  ",
	"0 0 1 1 2 22 3   4   5 5 6 6 7  ",
	"0 0 111 2  2 333  44 5 5 66  777",
}

func drawLogo(c cell.Canvas) {
	if c.H < logoRows || !c.Shows('▀') {
		const spaced = "R U N E C A D E"
		for i, letter := range spaced {
			c.PutRune((c.W-len(spaced))/2+i, c.H/2, letter, ui.Strong(cell.Red+cell.Color(i/2)))
		}
		return
	}
	c = c.Centered(len(logoPixels[0]), logoRows)
	for y, row := range logoPixels {
		for x, pixel := range row {
			if pixel == ' ' {
				continue
			}
			fx.Pixel(c, x, y, cell.Red+cell.Color(pixel-'0'))
			if at := c.At(x, y/2); c.Mono() && at.BG != cell.Back { // a coloured blank shows as nothing
				c.PutRune(x, y/2, '█', cell.Style{})
			}
		}
	}
}
