// Package editor is the part of the map editor that paints a maze.
package editor

import (
	"errors"
	"strings"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/tileeditor"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
)

// newMaze is an open hall with a house, which can be played at once.
const newMaze = `
#########################
#o.....................o#
#.......................#
#.......................#
#.......................#
#.......................#
#...........G...........#
#........###-###........#
#........#G G G#........#
#........#######........#
#...........F...........#
#.......................#
#.......................#
#.......................#
#...........P...........#
#.......................#
#.......................#
#o.....................o#
#########################
`

func brush(mark mazes.Mark, label cell.Msg, color cell.Color, glyph cell.Glyph, most int) tileeditor.Brush {
	return tileeditor.Brush{Tile: byte(mark), Label: label, Mark: games.Mark{Color: color, Glyph: glyph}, Most: most}
}

var brushes = []tileeditor.Brush{
	brush(mazes.WallMark, "Wall", cell.Blue, "█#", 0),
	brush(mazes.DotMark, "Dot", cell.Text, "•.", 0),
	brush(mazes.EmptyMark, "Empty", cell.Text, " ", 0),
	brush(mazes.EnergizerMark, "Energizer", cell.Yellow, "●o", 0),
	brush(mazes.HeroMark, "Player", cell.Yellow, "P", 1),
	brush(mazes.GhostMark, "Ghost", cell.Red, "G", mazes.MaxGhosts),
	brush(mazes.DoorMark, "Door", cell.Pink, "═=", 0),
	brush(mazes.FruitMark, "Fruit", cell.Green, "F", 1),
	brush(mazes.NoUpMark, "No way up", cell.Cyan, "^", 0),
	brush(mazes.NoUpDotMark, "No up, dot", cell.Cyan, ":", 0),
}

var kind = tileeditor.Kind{
	Brushes: brushes, Empty: byte(mazes.EmptyMark),
	MinSide: mazes.MinSide, MaxSide: mazes.MaxSide, Framed: true,
	Encode:   func(sheet tileeditor.Sheet) string { return planOf(sheet).Encode() },
	Problems: problems,
	TileSize: tileSize,
	DrawTile: drawTile,
	Help: []cell.Msg{
		"A maze needs the player and a dot. Only ghosts pass a door, and they never turn up from a no-up tile. A hole in the edge needs one opposite.",
		"Walls two tiles thick look best. The options have the size of the maze.",
	},
}

// Open implements [games.MapKind.Edit].
func Open(text string) (games.Editor, error) {
	if strings.TrimSpace(text) == "" {
		text = newMaze
	}
	plan, err := mazes.Decode(text)
	if err != nil {
		return nil, err
	}
	return tileeditor.New(&kind, tileeditor.Sheet{W: plan.W, H: plan.H, Tiles: []byte(string(plan.Marks))}), nil
}

func planOf(sheet tileeditor.Sheet) *mazes.Plan {
	return &mazes.Plan{W: sheet.W, H: sheet.H, Marks: []mazes.Mark(string(sheet.Tiles))}
}

func problems(sheet tileeditor.Sheet) (found []games.Problem) {
	joined, ok := planOf(sheet).Lint().(interface{ Unwrap() []error })
	if !ok {
		return nil
	}
	for _, err := range joined.Unwrap() {
		mistake, _ := errors.AsType[core.Mistake](err) // Lint joins nothing else
		problem := games.Problem{Cause: mistake.Cause, X: mistake.Column - 1, Y: mistake.Line - 1, Placed: mistake.Column > 0}
		found = append(found, problem)
	}
	return found
}
