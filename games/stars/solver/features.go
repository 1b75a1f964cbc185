package solver

import "math/bits"

// What a network sees of a star. Each feature is a small number that picks one
// row of weights, and these are the first rows of each feature's table.
const (
	// The star's own column.
	ownMatches = 0
	ownMain    = ownMatches + 128*4
	ownLinked  = ownMain + 32*4
	ownDepth   = ownLinked + 128
	ownBelow   = ownDepth + 10*6
	ownAbove   = ownBelow + 4*6*2
	ownLater   = ownAbove + 8*4*2
	// A column beside it. Left and right share their weights.
	sideMatches = ownLater + 32
	sideReach   = sideMatches + 128
	sideMain    = sideReach + reachCodes*reachCodes
	sideLinked  = sideMain + 32*6
	sideCounts  = sideLinked + 32*4
	sideLater   = sideCounts + 4*3*6

	weightRows = sideLater + 128
)

const (
	ownFeatures, sideFeatures = 7, 6
	// reachCodes is the number of results that reach has.
	reachCodes = 13
)

// features is the rows of weights that describe one star.
type features [ownFeatures + 2*sideFeatures]uint16

// columnView is a column with masks of its rows.
type columnView struct {
	column
	main, others uint32 // stars of the main colour, and the rest
	linked       uint32 // others that are seen to be in a group
	later        column // as it will stand when the main colour has gone
}

// neighborhood is a column and the two beside it, which is all that a network
// sees. Stars move sideways only when a column empties, so a star's fate lies
// mostly here.
type neighborhood struct{ left, own, right columnView }

func (n *neighborhood) load(columns []column, main column) {
	own := columns[1]
	n.left.load(columns[0], main, own.equalRows(columns[0]))
	n.right.load(columns[2], main, own.equalRows(columns[2]))
	n.own.load(own, main, n.left.others&own.equalRows(columns[0])|n.right.others&own.equalRows(columns[2]))
}

func (v *columnView) load(c, main column, linkedSideways uint32) {
	v.column = c
	v.main = c.stars() & c.equalRows(main)
	v.others = c.stars() &^ v.main
	v.later = c.without(v.main)
	up := c.equalRows(c.lowered())
	v.linked = v.others & (up | up<<1 | linkedSideways)
}

// describe finds the features of the star in row y of the middle column.
func (n *neighborhood) describe(f *features, y int) {
	own := &n.own
	color := solid(own.color(y))
	below, above := rowsBelow(y), ^rowsBelow(y+1)
	// Stars of the main colour stay to the end, so they are walls within a column.
	floor, ceiling := bits.Len32(own.main&below), bits.TrailingZeros32(own.main&above)
	room := rowsBelow(ceiling) &^ rowsBelow(floor)
	matches := own.equalRows(color)
	inRoom := matches & (room | own.main)
	lowest := bits.OnesCount32(own.main & below)
	laterRow := y - lowest

	f[0] = ownMatches + around(inRoom, y, 3)*4 + upTo(1, inRoom&(below>>3))*2 + upTo(1, inRoom&(above<<3))
	f[1] = ownMain + around(own.main, y, 2)*4 + upTo(3, (own.main|own.others)&above)
	f[2] = ownLinked + around(own.linked, y, 3)
	f[3] = ownDepth + upTo(9, own.others&below)*6 + upTo(5, own.main&below)
	f[4] = ownBelow + (upTo(3, own.linked&below)*6+upTo(5, own.others&^own.linked&below))*2 + around(own.linked, y, 0)
	f[5] = ownAbove + (upTo(7, own.others&above)*4+upTo(3, own.main&above))*2 + upTo(1, matches&^room)
	f[6] = ownLater + around(own.later.equalRows(color), laterRow, 2)
	n.left.describeSide(f[ownFeatures:], color, y, lowest)
	n.right.describeSide(f[ownFeatures+sideFeatures:], color, y, lowest)
}

// describeSide finds what a column offers to a star beside it, which is in row y
// and can fall as far as row lowest.
func (v *columnView) describeSide(f []uint16, color column, y, lowest int) {
	matches := v.equalRows(color)
	// The nearest match above may fall to the star, or the star to the nearest below.
	var fromAbove, toBelow uint16
	if higher := matches &^ rowsBelow(y+1); higher != 0 {
		row := bits.TrailingZeros32(higher)
		fromAbove = reach(row, y, bits.OnesCount32(v.main&rowsBelow(row)))
	}
	if lower := matches & rowsBelow(y); lower != 0 {
		toBelow = reach(y, bits.Len32(lower)-1, lowest)
	}
	height := bits.Len32(v.main | v.others)

	f[0] = sideMatches + around(matches, y, 3)
	f[1] = sideReach + fromAbove*reachCodes + toBelow
	f[2] = sideMain + around(v.main, y, 2)*6 + uint16(min(max(height-y+2, 0), 5))
	f[3] = sideLinked + around(v.linked, y, 2)*4 + around(matches, y, 1)>>1
	f[4] = sideCounts + (upTo(3, matches)*3+upTo(2, v.main))*6 + upTo(5, v.others)
	f[5] = sideLater + around(v.later.equalRows(color), y-lowest, 3)
}

// reach describes a fall between two rows by its length and by the room that it
// leaves to spare. It is 0 if the star cannot get that low.
func reach(from, to, lowest int) uint16 {
	if to < lowest {
		return 0
	}
	return uint16(1 + min(from-to-1, 3)*3 + min(to-lowest, 2))
}

func rowsBelow(y int) uint32 { return uint32(uint64(1)<<(y&63) - 1) }

// around returns the rows of a mask that are within a distance of y.
func around(mask uint32, y, distance int) uint16 {
	return uint16(uint64(mask) << distance >> (y & 63) & (2<<(2*distance) - 1))
}

// upTo counts the rows of a mask, up to a limit.
func upTo(limit int, mask uint32) uint16 { return uint16(min(bits.OnesCount32(mask), limit)) }
