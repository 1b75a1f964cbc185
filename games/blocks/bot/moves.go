package bot

import (
	"slices"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
)

// steering is the keys that the bot plans with, in order of preference.
var steering = [...]core.Verb{
	rules.TurnRight, rules.TurnLeft, rules.Left, rules.Right, rules.WallLeft, rules.WallRight, rules.Floor,
}

// position is a piece, and the spin that it would lock with where it is.
type position struct {
	rules.Piece
	spin rules.Spin
}

// world is what decides where a key takes a piece.
type world struct {
	*rules.Field
	instant bool // gravity
}

// press returns the position after a key.
func (w world) press(at position, key core.Verb) position {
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
func (w world) drop(at position) position {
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

// explorer finds placements. It keeps its buffers from one piece to the next.
type explorer struct {
	open  []route
	found []route
}

// explore returns the shortest route to every placement that the keys reach from
// a piece, tucks and spins included. The result is good until the next call.
func (e *explorer) explore(w world, from rules.Piece) []route {
	// Sets of positions, with a bit for each row.
	type set [rules.FullSpin + 1][4][rules.Width + 2]uint64
	add := func(s *set, at position) bool {
		rows, bit := &s[at.spin][at.Facing][at.X+2], uint64(1)<<(at.Y+2)
		fresh := *rows&bit == 0
		*rows |= bit
		return fresh
	}
	var visited, placed set
	e.open, e.found = append(e.open[:0], route{end: position{Piece: from}}), e.found[:0]
	for i := 0; i < len(e.open); i++ {
		r := e.open[i]
		if end := w.placement(r.end); add(&placed, end) {
			e.found = append(e.found, route{end, r.keys, r.count})
		}
		if r.count == maxKeys {
			continue
		}
		for _, key := range steering {
			if at := w.press(r.end, key); at != r.end && add(&visited, at) {
				next := route{at, r.keys, r.count + 1}
				next.keys[r.count] = key
				e.open = append(e.open, next)
			}
		}
	}
	return e.found
}

// placement is drop, in a form that is equal for equal cells.
func (w world) placement(at position) position {
	at = w.drop(at)
	at.Piece = at.Canonical()
	return at
}

// leadsOn reports whether the rest of a route still works from where gravity has
// since taken the piece.
func (w world) leadsOn(from rules.Piece, keys []core.Verb, end position) bool {
	at := position{Piece: from}
	for _, key := range keys {
		at = w.press(at, key)
	}
	return w.placement(at).Piece == end.Piece
}

// tucks reports whether a route moves the piece after lowering it.
func (r *route) tucks() bool { return slices.Contains(r.keys[:r.count], rules.Floor) }
