package bot

import (
	"slices"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
)

// planKeys is the keys that the bot plans with, in order of preference.
var planKeys = [...]core.Verb{
	rules.TurnRight, rules.TurnLeft, rules.Left, rules.Right, rules.WallLeft, rules.WallRight, rules.Floor,
}

// position is a piece, and the spin that it would lock with where it is.
type position struct {
	rules.Piece
	spin rules.Spin
}

// physics is what decides where a key takes a piece.
type physics struct {
	*rules.Field
	instant bool // gravity
}

// press returns the position after a key.
func (w physics) press(at position, key core.Verb) position {
	p, test := at.Piece, 0
	switch key {
	case rules.Left:
		p.X--
	case rules.Right:
		p.X++
	case rules.WallLeft, rules.WallRight:
		if w.instant {
			return at // taps do the same, and are easier to foresee
		}
		if key == rules.WallLeft {
			p = w.Slide(p, -1)
		} else {
			p = w.Slide(p, 1)
		}
	case rules.Floor:
		p = w.Land(p)
	default:
		p, test = w.Turn(p, rules.RotationOf(key))
	}
	if p == at.Piece || !w.Fits(p) {
		return at
	}
	next := position{p, w.Spin(p, test)}
	if w.instant {
		return w.drop(next)
	}
	return next
}

// drop returns where a hard drop would lock a piece.
func (w physics) drop(at position) position {
	if landed := w.Land(at.Piece); landed != at.Piece {
		return position{Piece: landed}
	}
	return at
}

// route is a way to a placement. Its keys end before the hard drop.
type route struct {
	end   position
	keys  [maxKeys]core.Verb
	count int
}

// maxKeys keeps a route well inside the lock delay's resets.
const maxKeys = 10

// pathfinder finds placements. It keeps its buffers from one piece to the next.
type pathfinder struct {
	open  []route
	found []route
}

// findRoutes returns the shortest route to every placement that the keys reach from
// a piece, tucks and spins included. The result is good until the next call.
func (e *pathfinder) findRoutes(w physics, from rules.Piece) []route {
	// A set of positions is indexed by spin, facing and column, and has a bit for
	// each row. A piece's box may overhang the floor and the left wall by two.
	type set [rules.FullSpin + 1][4][rules.Width + 2]uint64
	add := func(s *set, at position) bool {
		rows, bit := &s[at.spin][at.Facing][at.X+2], uint64(1)<<(at.Y+2)
		fresh := *rows&bit == 0
		*rows |= bit
		return fresh
	}
	var visited, placed set
	e.open = append(e.open[:0], route{end: position{Piece: from}})
	e.found = e.found[:0]
	for i := 0; i < len(e.open); i++ {
		r := e.open[i]
		if end := w.placement(r.end); add(&placed, end) {
			e.found = append(e.found, route{end, r.keys, r.count})
		}
		if r.count == maxKeys {
			continue
		}
		for _, key := range planKeys {
			if at := w.press(r.end, key); at != r.end && add(&visited, at) {
				next := route{at, r.keys, r.count + 1}
				next.keys[r.count] = key
				e.open = append(e.open, next)
			}
		}
	}
	return e.found
}

// placement returns where a hard drop would lock a piece, in canonical form, so
// that two placements on the same cells are equal.
func (w physics) placement(at position) position {
	at = w.drop(at)
	at.Piece = at.Canonical()
	return at
}

// stillReaches reports whether the rest of a route still works from where gravity has
// since taken the piece.
func (w physics) stillReaches(from rules.Piece, keys []core.Verb, end position) bool {
	at := position{Piece: from}
	for _, key := range keys {
		at = w.press(at, key)
	}
	return w.placement(at).Piece == end.Piece
}

// tucks reports whether a route moves the piece after lowering it.
func (r *route) tucks() bool { return slices.Contains(r.keys[:r.count], rules.Floor) }
