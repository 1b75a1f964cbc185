package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
)

// shape is how the stars of one colour look. Each outline is the right half of a
// figure, from the top of its axis to the bottom, as pairs of x and y.
type shape struct {
	games.Mark
	// outline runs from -1 to 1 each way, and serves for any size.
	outline []float64
	// wedges has outlines by the rows of a tile, which keep to the slopes that wedges
	// have. They count halves of a column from the axis, and thirds of a row from the top.
	wedges byRows
	// table is the size of the flat face in the middle of the facets, from 0 to 1.
	table float64
}

type byRows map[int][]float64

// shapes is in the order of the digits in a board file.
var shapes = [rules.MaxColors]shape{
	{
		Mark:    games.Mark{Color: cell.Yellow, Glyph: "★*"},
		outline: []float64{0, -1.15, 0.36, -0.4, 1.15, -0.4, 0.55, 0.3, 0.85, 1.15, 0, 0.62},
		wedges: byRows{
			2: {0, 0, 1, 3, 4, 3, 2, 4, 2, 6, 0, 5},
			3: {0, 0, 1, 3, 6, 3, 4, 4, 2, 5, 2, 6, 3, 9, 2, 9, 0, 7},
			4: {0, 0, 1, 3, 2, 4, 7, 4, 7, 5, 6, 6, 4, 7, 4, 9, 5, 12, 4, 12, 2, 10, 0, 9},
			6: {0, 0, 1, 3, 2, 5, 3, 6, 10, 6, 5, 11, 5, 12, 7, 18, 6, 18, 2, 14, 0, 13},
		},
	},
	{
		Mark:    games.Mark{Color: cell.Red, Glyph: "♥v"},
		outline: []float64{0, -0.45, 0.3, -0.85, 0.65, -0.85, 0.98, -0.5, 0.98, 0, 0, 1.02},
		wedges: byRows{
			2: {0, 2, 2, 1, 3, 1, 3, 3, 0, 6},
			3: {0, 2, 2, 1, 4, 1, 5, 3, 0, 8},
			4: {0, 3, 2, 1, 4, 1, 6, 3, 6, 5, 0, 11},
			6: {0, 5, 3, 2, 6, 2, 9, 5, 9, 8, 0, 17},
		},
		table: 0.5,
	},
	{
		Mark:    games.Mark{Color: cell.Blue, Glyph: "◆♦#"},
		outline: []float64{0, -1.15, 0.88, 0, 0, 1.15},
		wedges: byRows{
			2: {0, 0, 3, 3, 0, 6},
			3: {0, 0, 4, 4, 4, 5, 0, 9},
			4: {0, 0, 6, 6, 0, 12},
			6: {0, 1, 8, 9, 0, 17},
		},
	},
	{
		Mark:    games.Mark{Color: cell.Green, Glyph: "●o"},
		outline: []float64{0, -0.9, 0.4, -0.88, 0.88, -0.4, 0.88, 0.4, 0.4, 0.88, 0, 0.9},
		wedges: byRows{
			2: {0, 1, 2, 1, 3, 3, 2, 5, 0, 5},
			3: {0, 1, 2, 1, 4, 3, 4, 6, 2, 8, 0, 8},
			4: {0, 1, 2, 1, 4, 2, 6, 4, 6, 8, 4, 10, 2, 11, 0, 11},
			6: {0, 2, 4, 2, 8, 6, 8, 12, 4, 16, 0, 16},
		},
		table: 0.58,
	},
	{
		Mark:    games.Mark{Color: cell.Purple, Glyph: "▲^"},
		outline: []float64{0, -1.05, 1, 0.85, 0, 0.85},
		wedges:  byRows{2: {0, 1, 2, 5, 3, 6, 0, 6}},
	},
	{
		Mark:    games.Mark{Color: cell.Cyan, Glyph: "■="},
		outline: []float64{0, -0.8, 0.8, -0.8, 0.8, 0.8, 0, 0.8},
		wedges:  byRows{2: {0, 1, 3, 1, 3, 5, 0, 5}},
		table:   0.58,
	},
	{
		Mark:    games.Mark{Color: cell.Orange, Glyph: "▼Y"},
		outline: []float64{0, -0.85, 1, -0.85, 0, 1.05},
		wedges:  byRows{2: {0, 0, 3, 0, 2, 1, 0, 5}},
	},
	{
		Mark:    games.Mark{Color: cell.Pink, Glyph: "×x"},
		outline: []float64{0, -0.4, 0.55, -0.95, 0.95, -0.55, 0.4, 0, 0.95, 0.55, 0.55, 0.95, 0, 0.4},
		wedges:  byRows{2: {0, 2, 1, 2, 1, 1, 3, 1, 3, 2, 1, 2, 1, 4, 3, 4, 3, 5, 1, 5, 1, 4, 0, 4}},
	},
	{
		Mark:    games.Mark{Color: cell.Grey, Glyph: "+"},
		outline: []float64{0, -1, 0.3, -1, 0.3, -0.3, 1, -0.3, 1, 0.3, 0.3, 0.3, 0.3, 1, 0, 1},
		wedges:  byRows{2: {0, 0, 1, 0, 1, 2, 3, 2, 3, 4, 1, 4, 1, 6, 0, 6}},
	},
}

// blockArt has the shapes for 5x2 cells without wedges. A cell is two marks wide and
// eight high, and holds only what one block character can show.
var blockArt = [...]string{
	"....##.... .......... .......... .......... .......... .......... .########. .###..###. ..........",
	"....##.... ..##..##.. ....##.... ....##.... ....##.... .......... .########. .###..###. ....##....",
	"....##.... ..##..##.. ....##.... ..######.. ....##.... ..######.. .########. .###..###. ....##....",
	"....##.... ..##..##.. ....##.... ..######.. ....##.... ..######.. .########. .###..###. ....##....",
	".########. .########. ...####... .########. ...####... ..######.. ..######.. ...####... ....##....",
	".########. .########. ...####... .########. ...####... ..######.. ..######.. ...####... ....##....",
	".########. .########. ...####... .########. ...####... ..######.. ..######.. ...####... ..######..",
	".########. .########. ...####... .########. ...####... ..######.. ..######.. ...####... ..######..",
	"...####... ..######.. ...####... .########. ..######.. ..######.. ...####... ...####... ..######..",
	"...####... ..######.. ...####... .########. ..######.. ..######.. ...####... ...####... ..######..",
	"...####... ..######.. ...####... .########. ..######.. ..######.. ...####... ...####... ....##....",
	"...####... ..######.. ...####... .########. ..######.. ..######.. ...####... ...####... ....##....",
	"..######.. ....##.... ....##.... ..######.. .########. ..######.. ....##.... .###..###. ....##....",
	"..##..##.. ....##.... ....##.... ..######.. .########. ..######.. ....##.... .###..###. ....##....",
	"..##..##.. ....##.... ....##.... ....##.... .########. .......... ....##.... .###..###. ....##....",
	"..##..##.. .......... .......... .......... .########. .......... .......... .###..###. ..........",
}

func hue(color rules.Color) cell.Color { return shapes[color-1].Color }

// Marks returns the colour and glyph of each kind of star.
func Marks() []games.Mark {
	marks := make([]games.Mark, len(shapes))
	for i := range shapes {
		marks[i] = shapes[i].Mark
	}
	return marks
}
