package tileeditor

import (
	"slices"

	"github.com/runecade/runecade/games"
)

// Sheet is a map: a byte for each tile, row by row.
type Sheet struct {
	W, H  int
	Tiles []byte
}

// Place is a tile's column and row.
type Place struct{ X, Y int }

// Has reports whether a place is on the sheet.
func (s Sheet) Has(p Place) bool { return p.X >= 0 && p.Y >= 0 && p.X < s.W && p.Y < s.H }

func (s Sheet) index(p Place) int { return p.Y*s.W + p.X }

// At returns the tile at a place or, beyond an edge, the nearest.
func (s Sheet) At(p Place) byte { return s.Tiles[s.index(s.nearest(p))] }

func (s Sheet) nearest(p Place) Place { return Place{min(max(p.X, 0), s.W-1), min(max(p.Y, 0), s.H-1)} }

func (s Sheet) clone() Sheet { return Sheet{s.W, s.H, slices.Clone(s.Tiles)} }

// turned returns the sheet with its rows as columns.
func (s Sheet) turned() Sheet {
	t := Sheet{s.H, s.W, make([]byte, len(s.Tiles))}
	for i, tile := range s.Tiles {
		t.Tiles[i%s.W*s.H+i/s.W] = tile
	}
	return t
}

// area returns the tiles of one kind that are joined to a place.
func (s Sheet) area(start Place) []Place {
	found, seen := []Place{start}, make([]bool, len(s.Tiles))
	seen[s.index(start)] = true
	for i := 0; i < len(found); i++ {
		p := found[i]
		for _, next := range [...]Place{{p.X - 1, p.Y}, {p.X + 1, p.Y}, {p.X, p.Y - 1}, {p.X, p.Y + 1}} {
			if s.Has(next) && !seen[s.index(next)] && s.At(next) == s.At(start) {
				seen[s.index(next)] = true
				found = append(found, next)
			}
		}
	}
	return found
}

// line returns the tiles from one place to another. Each shares a side with the next, so that a
// slanting corridor can be walked along.
func line(from, to Place) []Place {
	dx, dy := to.X-from.X, to.Y-from.Y
	across, down := max(dx, -dx), max(dy, -dy)
	places := []Place{from}
	for x, y := 0, 0; x < across || y < down; {
		if (2*x+1)*down < (2*y+1)*across {
			x++
			from.X += dx / across
		} else {
			y++
			from.Y += dy / down
		}
		places = append(places, from)
	}
	return places
}

// draft is a sheet that never changes.
type draft struct {
	Sheet
	kind *Kind
}

func (d *draft) Text() string              { return d.kind.Encode(d.Sheet) }
func (d *draft) Problems() []games.Problem { return d.kind.Problems(d.Sheet) }
func (d *draft) Bytes() int                { return len(d.Tiles) }
