package stars

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
)

// symbol is how the stars of one colour show: as a glyph on a small tile, and
// in pixels on a large one.
type symbol struct {
	games.Mark
	small, large fx.Bitmap
}

// symbols is in the order of the digits in a board file.
var symbols = [rules.MaxColors]symbol{
	{
		games.Mark{Color: cell.Yellow, Glyph: "★*"},
		fx.Bitmap{"..#..", "..#..", "#####", ".###.", ".#.#."},
		fx.Bitmap{"...#...", "...#...", "#######", ".#####.", "..###..", ".##.##.", ".#...#."},
	},
	{
		games.Mark{Color: cell.Red, Glyph: "♥v"},
		fx.Bitmap{".#.#.", "#####", "#####", ".###.", "..#.."},
		fx.Bitmap{".##.##.", "#######", "#######", "#######", ".#####.", "..###..", "...#..."},
	},
	{
		games.Mark{Color: cell.Blue, Glyph: "◆♦#"},
		fx.Bitmap{"..#..", ".###.", "#####", ".###.", "..#.."},
		fx.Bitmap{"...#...", "..###..", ".#####.", "#######", ".#####.", "..###..", "...#..."},
	},
	{
		games.Mark{Color: cell.Green, Glyph: "♣&"},
		fx.Bitmap{"##.##", "##.##", "..#..", "##.##", "##.##"},
		fx.Bitmap{"..###..", "..###..", "##.#.##", "#######", "##.#.##", "...#...", "..###.."},
	},
	{
		games.Mark{Color: cell.Purple, Glyph: "●o"},
		fx.Bitmap{".###.", "#...#", "#...#", "#...#", ".###."},
		fx.Bitmap{"..###..", ".#####.", "##...##", "##...##", "##...##", ".#####.", "..###.."},
	},
	{
		games.Mark{Color: cell.Cyan, Glyph: "▲^"},
		fx.Bitmap{"..#..", "..#..", ".###.", ".###.", "#####"},
		fx.Bitmap{"...#...", "...#...", "..###..", "..###..", ".#####.", ".#####.", "#######"},
	},
	{
		games.Mark{Color: cell.Orange, Glyph: "■="},
		fx.Bitmap{"#####", "#...#", "#.#.#", "#...#", "#####"},
		fx.Bitmap{"#######", "#.....#", "#.###.#", "#.###.#", "#.###.#", "#.....#", "#######"},
	},
	{
		games.Mark{Color: cell.Pink, Glyph: "×x"},
		fx.Bitmap{"#...#", ".#.#.", "..#..", ".#.#.", "#...#"},
		fx.Bitmap{"##...##", "###.###", ".#####.", "..###..", ".#####.", "###.###", "##...##"},
	},
	{
		games.Mark{Color: cell.Grey, Glyph: "+"},
		fx.Bitmap{"..#..", "..#..", "#####", "..#..", "..#.."},
		fx.Bitmap{"..###..", "..###..", "#######", "#######", "#######", "..###..", "..###.."},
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
func (s *symbol) sprite(size int) fx.Bitmap {
	switch {
	case size >= len(s.large)+2:
		return s.large
	case size >= len(s.small)+2:
		return s.small
	}
	return nil
}
