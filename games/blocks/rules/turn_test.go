package rules

import (
	"slices"
	"testing"

	"github.com/runecade/runecade/games/core"
)

// The Super Rotation System can also be stated as five offsets for each facing. A
// kick is then the offset of the old facing less that of the new one. The rules do
// not use this form, so it checks their tables.
var (
	facingOffsets = [4][5]Point{
		East: {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
		West: {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}},
	}
	longFacingOffsets = [4][5]Point{
		North: {{0, 0}, {-1, 0}, {2, 0}, {-1, 0}, {2, 0}},
		East:  {{0, 0}, {1, 0}, {1, 0}, {1, 1}, {1, -2}},
		South: {{0, 0}, {2, 0}, {-1, 0}, {2, -1}, {-1, -1}},
		West:  {{0, 0}, {0, 0}, {0, 0}, {0, -2}, {0, 1}},
	}
)

func turnByOffsets(f *Field, p Piece, to Facing) (turned Piece, kickTest int) {
	offsets := facingOffsets
	if p.Kind == I {
		offsets = longFacingOffsets
	}
	for i, old := range offsets[p.Facing] {
		turned = p.Moved(old.X-offsets[to][i].X, old.Y-offsets[to][i].Y)
		turned.Facing = to
		if f.Fits(turned) {
			return turned, i + 1
		}
	}
	return p, 0
}

func TestEveryKickOnRandomFields(t *testing.T) {
	type kick struct {
		long     bool
		from, to Facing
		kickTest int
	}
	seen := map[kick]bool{}
	random := core.NewRand(1, 0)
	for range 100_000 {
		field := Field{Top: 10}
		for y := range field.Top {
			// About a quarter of the cells are filled.
			field.Rows[y] = Row(random.Intn(1 << Width))
			field.Rows[y] &= Row(random.Intn(1 << Width))
		}
		p := Piece{I + Kind(random.Intn(7)), Facing(random.Intn(4)), random.Intn(Width) - 2, random.Intn(8) - 2}
		if !field.Fits(p) {
			continue
		}
		for _, by := range []Rotation{Clockwise, Anticlockwise} {
			to := (p.Facing + Facing(by)) % 4
			got, gotTest := field.Turn(p, by)
			want, wantTest := turnByOffsets(&field, p, to)
			if got != want || gotTest != wantTest {
				t.Fatalf("%v turned to %v by test %d, want %v by test %d", p, got, gotTest, want, wantTest)
			}
			seen[kick{p.Kind == I, p.Facing, to, gotTest}] = true
		}
	}
	// Two tables have eight turns each, and a turn passes one of five tests or fails.
	if want := 2 * 8 * 6; len(seen) != want {
		t.Errorf("the fields tried %d kinds of turn, want %d", len(seen), want)
	}
}

func TestSpinVerdicts(t *testing.T) {
	const overhang = "##......../#........./#.########/#..#######/"
	for name, c := range map[string]struct {
		board string
		from  Piece
		want  Clear
	}{
		"two corners":          {"#.########", Piece{T, East, 0, 0}, Clear{Lines: 1}},
		"one front corner":     {".#########", Piece{T, North, 0, 0}, Clear{Lines: 1, Spin: MiniSpin}},
		"both front corners":   {"#........./...#######/#.#######.", Piece{T, East, 0, 0}, Clear{Lines: 1, Spin: FullSpin}},
		"a triple":             {overhang + "#.########", Piece{T, North, 1, 2}, Clear{Lines: 3, Spin: FullSpin}},
		"the last kick counts": {overhang + "#..#######", Piece{T, North, 1, 2}, Clear{Lines: 2, Spin: FullSpin}},
	} {
		g := start(t, Sprint)
		g.arrange(c.board, T)
		g.p.Piece = c.from
		g.do(TurnRight, Drop)
		g.want(name, g.p.Last.Clear, c.want)
	}
}

func TestPlacementsOnAnEmptyField(t *testing.T) {
	// A facing that is w wide fits in 11 - w places.
	for kind, want := range map[Kind]int{O: 9, I: 7 + 10, S: 8 + 9, Z: 8 + 9, T: 2 * (8 + 9), J: 2 * (8 + 9), L: 2 * (8 + 9)} {
		if got := len(placements(&Field{}, kind)); got != want {
			t.Errorf("kind %d has %d placements, want %d", kind, got, want)
		}
	}
}

func TestFewestPressesByColumn(t *testing.T) {
	for leftmost, want := range map[Piece][]int{
		{Kind: O}:                {1, 2, 2, 1, 0, 1, 2, 2, 1},
		{Kind: I}:                {1, 2, 1, 0, 1, 2, 1},
		{Kind: T}:                {1, 2, 1, 0, 1, 2, 2, 1},
		{Kind: T, Facing: South}: {3, 4, 3, 2, 3, 4, 4, 3},
	} {
		var got []int
		for x := range want {
			got = append(got, FewestPresses(leftmost.Moved(x, 0)))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%v: got %v, want %v", leftmost, got, want)
		}
	}
}
