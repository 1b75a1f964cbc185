package search

import (
	"math/bits"

	"github.com/runecade/runecade/games/blocks/rules"
)

const (
	// openTop is the highest stack over which a new piece can turn and move freely.
	openTop = rules.Visible - 3
	// inBoard is the rows at which a whole piece is in the board.
	inBoard = 1<<(boardRows-4) - 1
)

// positions is a set of positions of one kind of piece: a set of rows for each facing and column.
// Columns are taken modulo 16, so that those beyond either wall are among the six spare ones.
type positions [4][16]uint32

// movement is what limits the placements of a piece.
type movement struct {
	instant   bool // gravity
	dropsOnly bool // no tucks and no spins
}

// generator finds placements. It moves the piece in all the rows of a column at once.
type generator struct {
	movement
	kind    rules.Kind
	fits    positions
	reached positions
	waiting positions // reached, and not yet moved on from
	work    uint64    // a bit for each facing and column that has positions waiting
	turned  positions // reached by a turn
	kicked  positions // reached by a turn's last test
	found   []spot
}

// generate returns every placement that a piece can reach, each with its best spin. The result
// is good until the next call.
func (g *generator) generate(b *board, from rules.Piece) []spot {
	g.kind = from.Kind
	g.found = g.found[:0]
	g.findFits(b)
	low, _ := from.Bounds()
	if low.Y >= boardRows || g.fits[from.Facing][low.X]>>low.Y&1 == 0 {
		return nil
	}
	if g.kind == rules.T {
		g.turned, g.kicked = positions{}, positions{}
	}
	if top := b.top(); g.instant || top > min(low.Y-2, openTop) {
		g.reached, g.waiting = positions{}, positions{}
		g.reach(from.Facing, low.X, 1<<low.Y)
		g.flood()
	} else if covered := g.dropFromSky(); !g.dropsOnly && (covered || g.kind == rules.T) {
		g.waiting = g.reached
		g.work = 0x03ff_03ff_03ff_03ff
		g.flood()
	}
	g.collect(b)
	return g.found
}

func (g *generator) findFits(b *board) {
	for facing := range g.fits {
		s := &shapes[g.kind][facing]
		if int(s.twin) != facing {
			g.fits[facing] = g.fits[s.twin]
			continue
		}
		fits := &g.fits[facing]
		*fits = [16]uint32{}
		c := &s.cells
		for x := range width - s.width + 1 {
			fits[x] = inBoard &^ (b[x+c[0].X]>>(c[0].Y&3) | b[x+c[1].X]>>(c[1].Y&3) | b[x+c[2].X]>>(c[2].Y&3) | b[x+c[3].X]>>(c[3].Y&3))
		}
	}
}

// dropFromSky reaches all that a straight drop does. It reports whether the piece fits anywhere else.
func (g *generator) dropFromSky() (covered bool) {
	var rest uint32
	for facing := range g.fits {
		for x, fits := range g.fits[facing][:width] {
			open := fits &^ rowsBelow(bits.Len32(inBoard&^fits))
			g.reached[facing][x] = open
			rest |= fits &^ open
		}
	}
	return rest != 0
}

// reach adds some positions that fit, and those to which they fall.
func (g *generator) reach(facing rules.Facing, x int, rows uint32) {
	facing, x = facing&3, x&15
	fits, known := g.fits[facing][x], g.reached[facing][x]
	rows &^= known
	if rows == 0 {
		return
	}
	for fallen := rows; fallen != 0; rows |= fallen {
		fallen = fallen >> 1 & fits &^ known
	}
	if g.instant {
		rows &^= fits << 1
		if rows == 0 {
			return
		}
	}
	g.reached[facing][x] |= rows
	g.waiting[facing][x] |= rows
	g.work |= 1 << (int(facing)*16 + x)
}

// flood moves and turns the piece from every waiting position, until there is nowhere new.
func (g *generator) flood() {
	for g.work != 0 {
		next := bits.TrailingZeros64(g.work)
		g.work &= g.work - 1
		facing, x := rules.Facing(next>>4&3), next&15
		rows := g.waiting[facing][x]
		g.waiting[facing][x] = 0
		if rows == 0 {
			continue
		}
		for _, side := range [...]int{(x - 1) & 15, (x + 1) & 15} {
			if fresh := rows & g.fits[facing][side] &^ g.reached[facing][side]; fresh != 0 {
				g.reach(facing, side, fresh)
			}
		}
		turns := &shapes[g.kind&7][facing].turns
		g.turn(&turns[0], x, rows)
		g.turn(&turns[1], x, rows)
	}
}

// turn turns the piece in some rows of a column. Those that fail a test go on to the next.
func (g *generator) turn(t *turn, x int, rows uint32) {
	to := t.to & 3
	for test := 0; test < len(t.kicks) && rows != 0; test++ {
		kick := &t.kicks[test]
		column := (x + kick.X) & 15
		// What leaves by the floor comes in at the top, where nothing fits.
		passed := bits.RotateLeft32(rows, kick.Y) & g.fits[to][column]
		rows &^= bits.RotateLeft32(passed, -kick.Y)
		g.turned[to][column] |= passed
		if test == len(t.kicks)-1 {
			g.kicked[to][column] |= passed
		}
		if passed&^g.reached[to][column] != 0 {
			g.reach(to, column, passed)
		}
	}
}

// collect lists the reached positions in which the piece rests.
func (g *generator) collect(b *board) {
	for facing := rules.West; facing <= rules.West; facing-- {
		s := &shapes[g.kind][facing]
		for x := range width - s.width + 1 {
			if s.twin != facing {
				g.reached[s.twin][x] |= g.reached[facing][x]
				continue
			}
			resting := g.reached[facing][x] &^ (g.fits[facing][x] << 1) & (1<<rules.Visible - 1)
			if g.kind == rules.T && resting&g.turned[facing][x] != 0 {
				mini, full := g.spins(b, facing, x)
				g.add(facing, x, resting&full, rules.FullSpin)
				g.add(facing, x, resting&mini, rules.MiniSpin)
				resting &^= mini | full
			}
			g.add(facing, x, resting, rules.NoSpin)
		}
	}
}

func (g *generator) add(facing rules.Facing, x int, rows uint32, spin rules.Spin) {
	for ; rows != 0; rows &= rows - 1 {
		g.found = append(g.found, newSpot(g.kind, facing, x, bits.TrailingZeros32(rows), spin))
	}
}

// spins returns the rows of a column in which a T has come to a spin.
func (g *generator) spins(b *board, facing rules.Facing, x int) (mini, full uint32) {
	inset := shapes[rules.T][facing].inset
	// Each side of the piece's box, with a bit for the row at its bottom.
	side := func(x int) uint32 {
		if x < 0 || x >= width {
			return ^uint32(0)
		}
		return b[x]<<inset.Y | uint32(inset.Y)
	}
	left, right := side(x-inset.X), side(x-inset.X+2)
	// Clockwise from the top left, so corners n and n+1 flank the point in facing n.
	corners := [4]uint32{left >> 2, right >> 2, right, left}
	front1, front2, back1, back2 := corners[facing], corners[(facing+1)%4], corners[(facing+2)%4], corners[(facing+3)%4]
	spun := g.turned[facing][x] & (front1&front2&(back1|back2) | back1&back2&(front1|front2))
	full = spun & (front1&front2 | g.kicked[facing][x])
	return spun &^ full, full
}

// Entered returns a new piece where it is when it can first be steered.
func Entered(f *rules.Field, kind rules.Kind) rules.Piece {
	p := rules.Spawn(kind)
	if f.Fits(p) && f.Fits(p.Moved(0, -1)) {
		p.Y--
	}
	return p
}

// generateNew is generate for a piece that has yet to enter.
func (g *generator) generateNew(b *board, kind rules.Kind) []spot {
	if b.top() < rules.Visible {
		return g.generate(b, rules.Spawn(kind).Moved(0, -1))
	}
	f := b.field()
	return g.generate(b, Entered(&f, kind))
}

// Placements returns every placement that a piece can reach without half turns, and without
// locking wholly above the visible field. Each has the best spin that it can have.
func Placements(f *rules.Field, from rules.Piece) []Placement {
	b := boardOf(f)
	var all []Placement
	for _, s := range new(generator).generate(&b, from) {
		all = append(all, s.placement())
	}
	return all
}
