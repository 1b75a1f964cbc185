package mazes

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/runecade/runecade/games/core"
)

// checkPlayable checks what the rules rely on in any maze.
func checkPlayable(t rapid.TB, m *Maze) {
	t.Helper()
	walked, haunted := m.flood([]Point{m.Hero}, func(t Tile) bool { return t.Ground == Floor }), m.Distances(m.Hero)
	dots := 0
	for i, tile := range m.Tiles {
		if (tile.Ground == Floor) != (walked[i] != Far) || tile.Food != Nothing && tile.Ground != Floor {
			t.Fatalf("%v is %+v, at distance %d", m.Point(i), tile, walked[i])
		}
		if tile.Food != Nothing {
			dots++
		}
	}
	if dots == 0 || dots != m.Dots || len(m.Ghosts) > MaxGhosts {
		t.Fatalf("%d dots counted as %d, and %d ghosts", dots, m.Dots, len(m.Ghosts))
	}
	for _, p := range m.Ghosts {
		if haunted[m.Index(p)] == Far {
			t.Fatalf("the ghost at %v is shut in", p)
		}
	}
}

// checkDesign checks what we promise of our own mazes.
func checkDesign(t *testing.T, text string) {
	t.Helper()
	m, err := Parse(text)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	checkPlayable(t, m)
	energizers, tunnels := 0, 0
	for _, p := range m.Find(Floor) {
		exits := 0
		for d := range Dirs {
			if m.Open(p, d) {
				exits++
			}
		}
		switch {
		case exits < 2:
			t.Fatalf("a dead end at %v:\n%s", p, text)
		case m.At(p) != m.At(Point{m.W - 1 - p.X, p.Y}):
			t.Fatalf("%v differs from its reflection:\n%s", p, text)
		case m.Open(p, Right) && p.Y%streetPitch != 1:
			t.Fatalf("the corridor at %v would make the folds uneven:\n%s", p, text)
		case m.At(p).Food == Energizer:
			energizers++
		case m.At(p).Tunnel:
			tunnels++
		}
	}
	if m.W != 28 || m.H != 31 || len(m.Ghosts) != 4 || energizers != 4 || tunnels == 0 || len(m.Find(House)) == 0 {
		t.Fatalf("something is missing:\n%s", text)
	}
}

func TestShipped(t *testing.T) {
	if len(Shipped()) < 6 {
		t.Errorf("only %d mazes", len(Shipped()))
	}
	for _, file := range Shipped() {
		checkDesign(t, file.Text)
	}
}

func TestGenerated(t *testing.T) {
	const seeds = 300
	distinct, all := map[string]bool{}, sha256.New()
	for seed := range uint64(seeds) {
		random := core.NewRand(seed, 0)
		text := Generate(&random)
		checkDesign(t, text)
		distinct[text] = true
		all.Write([]byte(text))
	}
	if len(distinct) != seeds {
		t.Errorf("%d seeds gave %d mazes", seeds, len(distinct))
	}
	if got := fmt.Sprintf("%.8x", all.Sum(nil)); got != "0d733d7af4ff21c1" {
		t.Errorf("the generator has changed (%s), so old records will not replay", got)
	}
}

func FuzzGenerate(f *testing.F) {
	f.Add(uint64(1), uint64(2))
	f.Fuzz(func(t *testing.T, seed, stream uint64) {
		random := core.NewRand(seed, stream)
		checkDesign(t, Generate(&random))
	})
}
