package maze

import (
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/maze/hunt"
)

func BenchmarkGame(b *testing.B) { gametest.Benchmark(b, Game()) }

// BenchmarkHunt has the most lights.
func BenchmarkHunt(b *testing.B) {
	gametest.BenchmarkFrames(b, Game(), core.Setup{Mode: hunt.Mode, Seats: hunt.MaxSeats, Seed: 2})
}
