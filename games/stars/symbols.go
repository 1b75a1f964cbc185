package stars

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
)

// sprite is a square picture: a byte for each row, with the left in the highest
// bit that is used.
type sprite []uint8

// symbol is how the stars of one colour show: as a glyph on a small tile, and
// in pixels on a large one.
type symbol struct {
	games.Mark
	small, large sprite
}

// symbols is in the order of the digits in a board file.
var symbols = [rules.MaxColors]symbol{
	{
		games.Mark{Color: cell.Yellow, Glyph: "★*"},
		sprite{0b00100, 0b00100, 0b11111, 0b01110, 0b01010},
		sprite{0b0001000, 0b0001000, 0b1111111, 0b0111110, 0b0011100, 0b0110110, 0b0100010},
	},
	{
		games.Mark{Color: cell.Red, Glyph: "♥v"},
		sprite{0b01010, 0b11111, 0b11111, 0b01110, 0b00100},
		sprite{0b0110110, 0b1111111, 0b1111111, 0b1111111, 0b0111110, 0b0011100, 0b0001000},
	},
	{
		games.Mark{Color: cell.Blue, Glyph: "◆♦#"},
		sprite{0b00100, 0b01110, 0b11111, 0b01110, 0b00100},
		sprite{0b0001000, 0b0011100, 0b0111110, 0b1111111, 0b0111110, 0b0011100, 0b0001000},
	},
	{
		games.Mark{Color: cell.Green, Glyph: "♣&"},
		sprite{0b11011, 0b11011, 0b00100, 0b11011, 0b11011},
		sprite{0b0011100, 0b0011100, 0b1101011, 0b1111111, 0b1101011, 0b0001000, 0b0011100},
	},
	{
		games.Mark{Color: cell.Purple, Glyph: "●o"},
		sprite{0b01110, 0b10001, 0b10001, 0b10001, 0b01110},
		sprite{0b0011100, 0b0111110, 0b1100011, 0b1100011, 0b1100011, 0b0111110, 0b0011100},
	},
	{
		games.Mark{Color: cell.Cyan, Glyph: "▲^"},
		sprite{0b00100, 0b00100, 0b01110, 0b01110, 0b11111},
		sprite{0b0001000, 0b0001000, 0b0011100, 0b0011100, 0b0111110, 0b0111110, 0b1111111},
	},
	{
		games.Mark{Color: cell.Orange, Glyph: "■="},
		sprite{0b11111, 0b10001, 0b10101, 0b10001, 0b11111},
		sprite{0b1111111, 0b1000001, 0b1011101, 0b1011101, 0b1011101, 0b1000001, 0b1111111},
	},
	{
		games.Mark{Color: cell.Pink, Glyph: "×x"},
		sprite{0b10001, 0b01010, 0b00100, 0b01010, 0b10001},
		sprite{0b1100011, 0b1110111, 0b0111110, 0b0011100, 0b0111110, 0b1110111, 0b1100011},
	},
	{
		games.Mark{Color: cell.Grey, Glyph: "+"},
		sprite{0b00100, 0b00100, 0b11111, 0b00100, 0b00100},
		sprite{0b0011100, 0b0011100, 0b1111111, 0b1111111, 0b1111111, 0b0011100, 0b0011100},
	},
}

func hue(color rules.Color) cell.Color { return symbols[color-1].Color }

func marks() []games.Mark {
	all := make([]games.Mark, len(symbols))
	for i, s := range symbols {
		all[i] = s.Mark
	}
	return all
}

// sprite returns the picture for a tile of size pixels, or nil if a glyph suits
// it better.
func (s *symbol) sprite(size int) sprite {
	switch {
	case size >= len(s.large)+2:
		return s.large
	case size >= len(s.small)+2:
		return s.small
	}
	return nil
}
