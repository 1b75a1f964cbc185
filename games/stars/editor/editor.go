// Package editor is the part of the map editor that paints a board.
package editor

import (
	"slices"
	"strings"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/games/stars/view"
	"github.com/runecade/runecade/games/tileeditor"
	"github.com/runecade/runecade/maps/boards"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

const (
	newSide = 10
	empty   = 0

	emptyGlyph cell.Glyph = "·."
)

var kind = tileeditor.Kind{
	Brushes: brushes(), Empty: empty,
	MinSide: 1, MaxSide: boards.MaxSize,
	Encode:   func(sheet tileeditor.Sheet) string { return boardOf(sheet).Encode() },
	Problems: problems,
	TileSize: func(look *cell.Look, sheet tileeditor.Sheet, w, h int) (int, int) {
		return view.StarSize(look, sheet.W, sheet.H, w, h)
	},
	DrawTile: drawTile,
	Help: []cell.Msg{
		"Stars with nothing under them fall before play, so build from the bottom. Two stars of one colour must then touch.",
		"The options have the size of the board.",
	},
}

// Open implements [games.MapKind.Edit].
func Open(text string) (games.Editor, error) {
	if strings.TrimSpace(text) == "" {
		return tileeditor.New(&kind, tileeditor.Sheet{W: newSide, H: newSide, Tiles: make([]byte, newSide*newSide)}), nil
	}
	board, err := boards.Decode(text)
	if err != nil {
		return nil, err
	}
	return tileeditor.New(&kind, tileeditor.Sheet{W: len(board[0]), H: len(board), Tiles: slices.Concat(board...)}), nil
}

func brushes() (all []tileeditor.Brush) {
	names := [boards.MaxColors]cell.Msg{"Yellow", "Red", "Blue", "Green", "Purple", "Cyan", "Orange", "Pink", "Grey"}
	for i, mark := range view.Marks() {
		all = append(all, tileeditor.Brush{Tile: byte(i + 1), Label: names[i], Mark: mark})
	}
	return append(all, tileeditor.Brush{Tile: empty, Label: "Empty", Mark: games.Mark{Color: cell.Line, Glyph: emptyGlyph}})
}

func boardOf(sheet tileeditor.Sheet) boards.Board {
	return slices.Collect(slices.Chunk(sheet.Tiles, sheet.W))
}

func problems(sheet tileeditor.Sheet) []games.Problem {
	if err := boardOf(sheet).Lint(); err != nil {
		return []games.Problem{{Cause: err}}
	}
	return nil
}

func drawTile(l *scene.Layer, sheet tileeditor.Sheet, p tileeditor.Place, at cell.Rect) {
	if tile := sheet.At(p); tile != empty {
		view.DrawStar(l, at, rules.Color(tile))
	} else {
		l.Glyph(scene.CellCenter(at.X+(at.W-1)/2, at.Y+(at.H-1)/2), emptyGlyph, cell.Style{FG: cell.Dim})
	}
}
