// Package tileeditor is the part of the map editor that paints a grid of tiles. A game says
// what its tiles are with a [Kind].
package tileeditor

import (
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// Kind describes one game's tiles.
type Kind struct {
	// Brushes has one for each kind of tile. There are at most ten, for the digit keys.
	Brushes []Brush
	// Empty is what erasing leaves.
	Empty            byte
	MinSide, MaxSide int
	// Framed says that a map has a wall around it, so that it grows by stretching what is inside.
	Framed bool

	Encode   func(Sheet) string
	Problems func(Sheet) []games.Problem // placed by column and row

	// TileSize returns the columns and rows of a tile, for a sheet that should fit in w by h cells.
	TileSize func(look *cell.Look, sheet Sheet, w, h int) (tileW, tileH int)
	DrawTile func(l *scene.Layer, sheet Sheet, p Place, at cell.Rect)
	Help     []cell.Msg
}

// Brush paints one kind of tile.
type Brush struct {
	Tile  byte
	Label cell.Msg
	Mark  games.Mark
	// Most, if not 0, is how many such tiles a map may have. The brush then paints one at a time,
	// with no mirror. If a map has only one, painting it moves it.
	Most int
}

// mirror says which ways painting is reflected.
type mirror uint8

const (
	leftRight mirror = 1 << iota
	topBottom
	mirrors = 4 // ways to combine them
)

type editor struct {
	kind    *Kind
	draft   *draft
	cursor  Place
	brush   int
	mirror  mirror
	gesture int
	// penDown says that the arrows paint. stroke is the brush that a drag paints with, or nil.
	penDown bool
	stroke  *Brush

	scene  scene.Scene
	window window
}

// New returns the editor of a sheet. If that is the same on its left and right, the mirror is on.
func New(kind *Kind, sheet Sheet) games.Editor {
	e := &editor{kind: kind, draft: &draft{sheet, kind}, cursor: Place{min(1, sheet.W-1), min(1, sheet.H-1)}}
	isBlank := !slices.ContainsFunc(sheet.Tiles, func(tile byte) bool { return tile != kind.Empty })
	if e.isSymmetrical() && !isBlank {
		e.mirror = leftRight
	}
	return e
}

func (e *editor) isSymmetrical() bool {
	s := e.draft.Sheet
	for i, tile := range s.Tiles {
		opposite := s.At(Place{s.W - 1 - i%s.W, i / s.W})
		if tile != opposite && e.brushOf(tile).Most == 0 && e.brushOf(opposite).Most == 0 {
			return false
		}
	}
	return true
}

func (e *editor) brushOf(tile byte) *Brush {
	return &e.kind.Brushes[slices.IndexFunc(e.kind.Brushes, func(b Brush) bool { return b.Tile == tile })]
}

func (e *editor) chosen() *Brush { return &e.kind.Brushes[e.brush] }

func (e *editor) Draft() games.Draft { return e.draft }
func (e *editor) Gesture() int       { return e.gesture }

func (e *editor) Restore(d games.Draft) {
	e.beginGesture()
	e.draft = d.(*draft)
	e.moveTo(e.cursor)
}

func (e *editor) beginGesture() {
	e.gesture++
	e.penDown, e.stroke = false, nil
}

func (e *editor) set(sheet Sheet) {
	if sheet.W != e.draft.W || !slices.Equal(sheet.Tiles, e.draft.Tiles) {
		e.draft = &draft{sheet, e.kind}
	}
}

func (e *editor) moveTo(p Place) {
	e.cursor = e.draft.nearest(p)
	e.window.following = true
}

func (e *editor) Visit(problem games.Problem) {
	e.beginGesture()
	e.moveTo(Place{problem.X, problem.Y})
}

// reflections returns a place and its images in the mirror. Some of them may be the same.
func (e *editor) reflections(p Place) [mirrors]Place {
	image := p
	if e.mirror&leftRight != 0 {
		image.X = e.draft.W - 1 - p.X
	}
	if e.mirror&topBottom != 0 {
		image.Y = e.draft.H - 1 - p.Y
	}
	return [...]Place{p, {image.X, p.Y}, {p.X, image.Y}, image}
}

func (e *editor) paint(brush *Brush, places ...Place) {
	sheet := e.draft.clone()
	var isStart [256]bool
	for _, b := range e.kind.Brushes {
		isStart[b.Tile] = b.Most > 0
	}
	if brush.Most > 0 {
		e.putOne(sheet, brush)
		places = nil
	}
	for _, p := range places {
		for _, image := range e.reflections(p) {
			// The mirror does not wipe out a start that stands opposite.
			if tile := &sheet.Tiles[sheet.index(image)]; image == p || !isStart[*tile] {
				*tile = brush.Tile
			}
		}
	}
	e.set(sheet)
}

func (e *editor) putOne(sheet Sheet, brush *Brush) {
	for i, tile := range sheet.Tiles {
		if tile == brush.Tile && brush.Most == 1 {
			sheet.Tiles[i] = e.kind.Empty
		}
	}
	sheet.Tiles[sheet.index(e.cursor)] = brush.Tile
}

func (e *editor) Move(dx, dy int, shift bool) {
	const leap = 5
	if shift {
		dx, dy = leap*dx, leap*dy
	}
	from := e.cursor
	e.moveTo(Place{from.X + dx, from.Y + dy})
	if e.penDown {
		e.paint(e.chosen(), line(from, e.cursor)...)
	}
}

func (e *editor) Point(p games.Pointer) bool {
	const wheelRows = 3
	place, inside := e.window.placeAt(p.X, p.Y)
	inside = inside && e.draft.Has(place)
	switch {
	case p.Kind == games.ScrollUp:
		e.window.scroll(0, -wheelRows)
	case p.Kind == games.ScrollDown:
		e.window.scroll(0, wheelRows)
	case p.Kind == games.Grab && inside:
		e.beginStroke(e.chosen(), place)
	case p.Kind == games.Grab:
		e.window.scrollTowards(p.X, p.Y)
	case p.Kind == games.GrabSecond && inside:
		e.beginStroke(e.brushOf(e.kind.Empty), place)
	case p.Kind == games.Drag && e.stroke != nil:
		e.continueStroke(place, inside)
	case p.Kind == games.Hover && inside && !e.penDown:
		e.stroke, e.cursor = nil, place
	default:
		return false
	}
	return true
}

func (e *editor) beginStroke(brush *Brush, at Place) {
	e.beginGesture()
	e.cursor = at
	e.paint(brush, at)
	if brush.Most <= 1 { // a drag would leave a trail of them
		e.stroke = brush
	}
}

func (e *editor) continueStroke(to Place, inside bool) {
	from := e.cursor
	e.moveTo(to)
	e.window.following = !inside // a drag beyond the edge scrolls
	e.paint(e.stroke, line(from, e.cursor)...)
}

func (e *editor) Help() []cell.Msg {
	return append([]cell.Msg{
		"Choose a brush with a digit or a click. Click or drag to paint, and use the right button to erase. The wheel scrolls, and so does a click on the frame.",
		"By keys, the arrows move, five tiles at a time with Shift. Space paints one tile. Enter puts the pen down, so that moving paints, and lifts it again.",
	}, e.kind.Help...)
}
