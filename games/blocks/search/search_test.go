package search

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
)

// fieldOf reads rows from the top down.
func fieldOf(rows ...string) rules.Field {
	f := rules.Field{Top: len(rows)}
	for i, row := range rows {
		for x, c := range row {
			f.Rows[len(rows)-1-i] |= rules.Row(one(c == '#')) << x
		}
	}
	return f
}

// positionOf has the first of some pieces in play, and the rest to come.
func positionOf(f rules.Field, pieces string) Position {
	var kinds []rules.Kind
	for _, letter := range pieces {
		kinds = append(kinds, rules.Kind(strings.IndexRune(" IOTSZJL", letter)))
	}
	return Position{Field: f, Piece: Entered(&f, kinds[0]), Next: kinds[1:]}
}

// randomField returns a stack full of caves, which may reach above the visible field.
func randomField(random *core.Rand) rules.Field {
	var b board
	top, density := 1+random.Intn(23), 20+random.Intn(50)
	for x := range b {
		for y := range max(top-random.Intn(6), 0) {
			b[x] |= uint32(one(random.Intn(100) < density)) << y
		}
	}
	f := b.field()
	f.Collapse()
	return f
}

// reachable finds the best spin of every placement, one position at a time, by the rules alone.
func reachable(f *rules.Field, from rules.Piece, instant bool) map[rules.Piece]rules.Spin {
	best, seen := map[rules.Piece]rules.Spin{}, map[rules.Piece]bool{}
	var visit func(p rules.Piece, kickTest int)
	visit = func(p rules.Piece, kickTest int) {
		if !f.Fits(p) {
			return
		}
		if instant && f.Land(p) != p {
			p, kickTest = f.Land(p), 0
		}
		if low, _ := p.Bounds(); f.Land(p) == p && low.Y < rules.Visible {
			best[p.Canonical()] = max(best[p.Canonical()], f.Spin(p, kickTest))
		}
		if seen[p] {
			return
		}
		seen[p] = true
		visit(p.Moved(-1, 0), 0)
		visit(p.Moved(1, 0), 0)
		visit(p.Moved(0, -1), 0)
		visit(f.Turn(p, rules.Clockwise))
		visit(f.Turn(p, rules.Anticlockwise))
	}
	visit(from, 0)
	return best
}

func TestGeneratesWhatTheRulesReach(t *testing.T) {
	random := core.NewRand(1, 0)
	var g generator
	var spins [3]int
	for i := range 1500 {
		f := randomField(&random)
		b := boardOf(&f)
		from := Entered(&f, rules.Kind(1+i%7))
		if i%5 == 0 {
			from = f.Land(from)
		}
		g.instant = i%4 == 0
		got := map[rules.Piece]rules.Spin{}
		spots := g.generate(&b, from)
		for _, s := range spots {
			p := s.placement()
			got[p.Piece] = p.Spin
			spins[p.Spin]++
			if i%8 > 1 && p.Spin == rules.NoSpin {
				continue
			}
			keys, ok := Route(&f, from, p, g.instant)
			if end := Follow(&f, from, keys, g.instant); !ok || spotOf(end) != s {
				t.Fatalf("field %d: no route to %v", i, p)
			}
		}
		if want := reachable(&f, from, g.instant); !maps.Equal(got, want) || len(spots) != len(want) {
			t.Fatalf("field %d, from %v:\ngot  %v\nwant %v", i, from, got, want)
		}
	}
	if spins[rules.MiniSpin] < 25 || spins[rules.FullSpin] < 25 {
		t.Errorf("the fields had too few spins to tell: %v", spins)
	}
}

func TestPerfectClear(t *testing.T) {
	opener := fieldOf("###.....##", "###....###", "###...####", "###....###")
	for _, c := range []struct {
		field  rules.Field
		pieces string
		held   rules.Kind
		moves  int
	}{
		{rules.Field{}, "OOOOO", rules.None, 5},
		{rules.Field{}, "OOSOOO", rules.None, 5},
		{rules.Field{}, "OOOO", rules.O, 5},
		{rules.Field{}, "IIJJ", rules.O, 5},
		{rules.Field{}, "OOSSOOO", rules.None, 0},
		{rules.Field{}, "IOTSZJLIOTS", rules.None, 10},
		{opener, "ITJLO", rules.None, 4},
		{opener, "OOOO", rules.None, 0},
	} {
		p := positionOf(c.field, c.pieces)
		p.Held = c.held
		moves, err := PerfectClear(t.Context(), p, 50_000_000)
		if len(moves) != c.moves || errors.Is(err, ErrNoPerfectClear) != (c.moves == 0) {
			t.Errorf("%s: %d moves, %v", c.pieces, len(moves), err)
		}
		f := c.field
		for _, m := range moves {
			steering := m.Keys[one(m.Hold) : len(m.Keys)-1]
			f.Place(Follow(&f, Entered(&f, m.Piece.Kind), steering, false).Piece)
			f.Collapse()
		}
		if err == nil && f.Top > 0 {
			t.Errorf("%s: the keys leave %v", c.pieces, f)
		}
	}
}

func TestPerfectClearStops(t *testing.T) {
	p := positionOf(rules.Field{}, "SZSZSZSZSZO")
	if _, err := PerfectClear(t.Context(), p, 1000); !errors.Is(err, ErrGaveUp) {
		t.Errorf("at its limit: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := PerfectClear(ctx, p, 1<<30); !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: %v", err)
	}
}

func TestBestSpinsTheHeldPieceToCancelGarbage(t *testing.T) {
	p := positionOf(fieldOf("####......", "###...####", "####.#####"), "OSZJLI")
	p.Held, p.Incoming = rules.T, 12
	m, ok := Best(t.Context(), p, Attack(), 50)
	if c := p.Play(m.Placement); !ok || m.Keys[0] != rules.Hold || c.Spin != rules.FullSpin || c.Lines != 2 {
		t.Errorf("%+v makes %+v", m, c)
	}
}

func TestBestKeepsToTheHoldsRules(t *testing.T) {
	for _, p := range []Position{{HoldUsed: true}, {NoHold: true}} {
		p.Field = fieldOf("#########.", "#########.", "#########.", "#########.")
		p.Piece, p.Held = Entered(&p.Field, rules.S), rules.I
		if m, ok := Best(t.Context(), p, Attack(), 50); !ok || m.Hold {
			t.Errorf("%+v", m)
		}
	}
}

func TestSlicesChangeNothingAndTheBeamIsKept(t *testing.T) {
	p := positionOf(rules.Field{}, "TIOSZJLSLOTJIZ")
	whole, sliced := NewEngine(Attack(), 16), NewEngine(Attack(), 16)
	var costs []int64
	for range 7 {
		seen, before := p, whole.Nodes
		seen.Next = p.Next[:rules.Previews]
		whole.Set(seen)
		whole.Think(1 << 30)
		sliced.Set(seen)
		for sliced.Think(7) {
			continue
		}
		if !slices.Equal(whole.lines, sliced.lines) {
			t.Fatalf("%v and %v", whole.Choices(3), sliced.Choices(3))
		}
		costs = append(costs, whole.Nodes-before)
		p.Play(whole.Choices(1)[0])
	}
	if slices.Max(costs[1:]) > costs[0]*2/3 {
		t.Errorf("the moves took %v nodes", costs)
	}
}
