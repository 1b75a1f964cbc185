// Package exact searches every line of a small board whose columns close, for the fewest pops
// that clear it. It proves the pars of the puzzles, and gives their hints.
package exact

import (
	"iter"
	"math/bits"

	"github.com/runecade/runecade/games/stars/rules"
)

// side is the rows and the columns of a position: a byte holds a column, lowest star first.
const side = rules.MaxPuzzleSize

const (
	bottomRow uint64 = 0x0101010101010101
	topRow           = bottomRow << (side - 1)
)

// position holds a set of places for each bit of a star's colour. The zero value is a cleared board.
type position [3]uint64

func positionOf(board *rules.Board) position {
	var p position
	for at, color := range board.Stars() {
		for plane := range p {
			p[plane] |= uint64(color>>plane&1) << (at.X*side + at.Y)
		}
	}
	return p
}

func pointOf(place int) rules.Point { return rules.Point{X: place / side, Y: place % side} }

func (p position) all() uint64 { return p[0] | p[1] | p[2] }

// alike returns the stars that have the colour of the one at a place.
func (p position) alike(place int) uint64 {
	stars := ^uint64(0)
	for _, plane := range p {
		if plane>>place&1 == 0 {
			plane = ^plane
		}
		stars &= plane
	}
	return stars
}

func neighbours(stars uint64) uint64 {
	return stars<<side | stars>>side | (stars&^topRow)<<1 | (stars&^bottomRow)>>1
}

// groups yields every group that can be popped.
func (p position) groups() iter.Seq[uint64] {
	return func(yield func(uint64) bool) {
		for unseen := p.all(); unseen != 0; {
			alike := p.alike(bits.TrailingZeros64(unseen))
			unseen &^= alike
			for paired := alike & neighbours(alike); paired != 0; {
				group := spread(paired&-paired, paired)
				paired &^= group
				if !yield(group) {
					return
				}
			}
		}
	}
}

// spread returns the stars within a set that are joined to a group.
func spread(group, within uint64) uint64 {
	for {
		grown := group | neighbours(group)&within
		if grown == group {
			return group
		}
		group = grown
	}
}

// without returns the position after a group is popped.
func (p position) without(group uint64) position {
	const column = 1<<side - 1
	for group != 0 { // from the top right, so that no star moves before it is removed
		place := bits.Len64(group) - 1
		group &^= 1 << place
		whole := uint64(column) << (place / side * side)
		p.slide(whole&^(1<<place-1), 1)
		if p.all()&whole == 0 {
			p.slide(^uint64(0)<<(place/side*side), side)
		}
	}
	return p
}

// slide moves a stretch of places down by some bits, and drops those that leave it.
func (p *position) slide(stretch uint64, by int) {
	for i, plane := range p {
		p[i] = plane&^stretch | (plane&stretch)>>by&stretch
	}
}

// hasLoneColor reports whether some colour is down to one star, which can never be popped.
func (p position) hasLoneColor() bool {
	for unseen := p.all(); unseen != 0; {
		alike := p.alike(bits.TrailingZeros64(unseen))
		if bits.OnesCount64(alike) == 1 {
			return true
		}
		unseen &^= alike
	}
	return false
}
