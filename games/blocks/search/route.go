package search

import (
	"slices"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
)

// routeKeys is the keys of a route, in order of preference.
var routeKeys = []core.Verb{
	rules.TurnRight, rules.TurnLeft, rules.Left, rules.Right, rules.WallLeft, rules.WallRight, rules.Floor, rules.Down,
}

// Route returns the fewest keys after which a hard drop makes a placement. It lowers the
// piece row by row only where nothing else will do. instant is whether gravity is.
func Route(f *rules.Field, from rules.Piece, to Placement, instant bool) (keys []core.Verb, ok bool) {
	w := physics{f, instant}
	if instant {
		return w.route(f.Land(from), to, routeKeys[:4])
	}
	keys, ok = w.route(from, to, routeKeys[:len(routeKeys)-1])
	if !ok {
		return w.route(from, to, routeKeys)
	}
	return keys, true
}

// Follow returns where some keys and a hard drop lock a piece. Unlike other placements, this has
// the facing in which the piece arrives, and not the canonical one.
func Follow(f *rules.Field, from rules.Piece, keys []core.Verb, instant bool) Placement {
	w, at := physics{f, instant}, Placement{Piece: from}
	if instant {
		at = w.drop(at)
	}
	for _, key := range keys {
		at = w.press(at, key)
	}
	return w.drop(at)
}

// physics is what decides where a key takes a piece.
type physics struct {
	*rules.Field
	instant bool // gravity
}

// route searches breadth first.
func (w physics) route(from rules.Piece, to Placement, keys []core.Verb) ([]core.Verb, bool) {
	type step struct {
		at       Placement
		key      core.Verb
		previous int
	}
	// By spin, facing and column, a bit for each row. A piece's box may overhang the floor and the wall by two.
	var seen [rules.FullSpin + 1][4][width + 2]uint64
	to.Piece = to.Piece.Canonical()
	steps := append(make([]step, 0, 256), step{at: Placement{Piece: from}})
	for i := 0; i < len(steps); i++ {
		here := steps[i].at
		if w.lock(here) == to {
			var route []core.Verb
			for ; i > 0; i = steps[i].previous {
				route = append(route, steps[i].key)
			}
			slices.Reverse(route)
			return route, true
		}
		for _, key := range keys {
			at := w.press(here, key)
			rows, row := &seen[at.Spin][at.Piece.Facing][at.Piece.X+2], uint64(1)<<(at.Piece.Y+2)
			if at != here && *rows&row == 0 {
				*rows |= row
				steps = append(steps, step{at, key, i})
			}
		}
	}
	return nil, false
}

// press returns where a key takes a piece.
func (w physics) press(at Placement, key core.Verb) Placement {
	p, test := at.Piece, 0
	switch key {
	case rules.Left:
		p.X--
	case rules.Right:
		p.X++
	case rules.Down:
		p.Y--
	case rules.WallLeft:
		p = w.Slide(p, -1)
	case rules.WallRight:
		p = w.Slide(p, 1)
	case rules.Floor:
		p = w.Land(p)
	default:
		p, test = w.Turn(p, rules.RotationOf(key))
	}
	if p == at.Piece || !w.Fits(p) {
		return at
	}
	next := Placement{p, w.Spin(p, test)}
	if w.instant {
		return w.drop(next)
	}
	return next
}

func (w physics) drop(at Placement) Placement {
	if landed := w.Land(at.Piece); landed != at.Piece {
		return Placement{Piece: landed}
	}
	return at
}

// lock returns the placement that a hard drop makes.
func (w physics) lock(at Placement) Placement {
	at = w.drop(at)
	at.Piece = at.Piece.Canonical()
	return at
}
