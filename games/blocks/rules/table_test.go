package rules

import (
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
)

// table is a run being played by a test, with seat 0 at hand.
type table struct {
	*State
	p *Player
	t *testing.T
}

// begin starts a run, and leaves it in its countdown if it has one.
func begin(t *testing.T, mode Mode, level int, seed uint64) table {
	t.Helper()
	setup := core.Setup{Mode: string(mode), Level: level, Seed: seed}
	Prepare(&setup)
	s, err := New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return table{s, s.Player(0), t}
}

// start returns a run with its first piece in play.
func start(t *testing.T, mode Mode) table {
	t.Helper()
	g := begin(t, mode, 1, 1)
	g.wait(g.Wait)
	return g
}

func (g table) do(verbs ...core.Verb) {
	for _, verb := range verbs {
		g.Apply(core.Action{Verb: verb})
	}
}

func (g table) set(verb core.Verb, value int32) { g.Apply(core.Action{Verb: verb, A: value}) }

func (g table) wait(ticks int) {
	for range ticks {
		g.Tick()
	}
}

// arrange sets a stack, and spawns a piece over it.
func (g table) arrange(board string, kind Kind) {
	g.p.Stack = stackOf(board)
	g.p.spawn(kind)
}

func (g table) want(what string, got, want any) {
	g.t.Helper()
	if got != want {
		g.t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// low returns the falling piece's lowest column and row.
func (g table) low() Point {
	low, _ := g.p.Piece.Bounds()
	return low
}

// clearLines drops an upright I that completes a number of rows, and waits for
// the next piece.
func (g table) clearLines(lines int) {
	g.arrange("#........./"+strings.Repeat("#########./", lines), I)
	g.do(TurnRight, WallRight, Drop)
	g.wait(g.p.ClearLeft)
}

// stackOf reads rows, top first, with "/" between them and "#" for a block.
func stackOf(board string) (s Stack) {
	rows := strings.FieldsFunc(board, func(r rune) bool { return r == '/' })
	slices.Reverse(rows)
	for y, row := range rows {
		for x, mark := range row {
			if mark == '#' {
				s.Rows[y] |= 1 << x
				s.Kinds[y][x], s.Top = J, y+1
			}
		}
	}
	return s
}
