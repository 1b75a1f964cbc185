package search

import (
	"math/bits"

	"github.com/runecade/runecade/games/blocks/rules"
)

// takeSlot looks for a place to spin a T. If that would clear two rows or more, it makes the spin
// and reports true, so that the stack is judged by what is left and not by the slot's roof.
func (f *features) takeSlot(order int, spare rules.Kind) bool {
	slot, rows := f.findSlot()
	if rows == 0 {
		return false
	}
	after := f.board
	full := after.fill(slot)
	lines := bits.OnesCount32(full)
	upright := one(slot.facing() != rules.South)
	f.add(slotCases + upright*32 + lines*8 + min(after.gaps(rows), 7))
	f.add(slotTCases + order*8 + lines*2 + one(spare == rules.T))
	if lines < 2 {
		return false
	}
	after.remove(full)
	f.board = after
	f.findHeights()
	return true
}

// findSlot returns a slot of one of the two usual shapes, and the set of its rows. They are
// shown here with the roof in the left column, x:
//
//	#..      #..
//	TTT      ...
//	#T#      T#
//	         TT
//	         T
func (f *features) findSlot() (slot spot, rows uint32) {
	b, h := &f.board, &f.heights
	for columns := f.holed; columns != 0; columns &= columns - 1 {
		x := bits.TrailingZeros32(columns)
		for _, side := range [...]int{1, -1} {
			near, far := x+side, x+2*side
			if far < 0 || far >= width {
				continue
			}
			if y := h[far] - 1; h[near] <= y && b[x]>>y&0b111 == 0b101 {
				return newSpot(rules.T, rules.South, near-1, y, rules.FullSpin), 0b11 << y
			}
			y := h[near] - 3
			if y < 0 || b[x]>>y&0b11111 != 0b10000 || b[near]>>y&0b10 != 0 || h[far] > h[near] {
				continue
			}
			if back := x - side; back >= 0 && back < width && b[back]>>y&0b1101 != 0b1101 {
				continue
			}
			if side > 0 {
				return newSpot(rules.T, rules.East, x, y, rules.FullSpin), 0b111 << y
			}
			return newSpot(rules.T, rules.West, near, y, rules.FullSpin), 0b111 << y
		}
	}
	return 0, 0
}
