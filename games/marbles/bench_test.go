package marbles

import (
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
)

func BenchmarkGame(b *testing.B) { gametest.Benchmark(b, Game()) }

// BenchmarkLastLevel has the longest and fastest chain.
func BenchmarkLastLevel(b *testing.B) {
	gametest.BenchmarkFrames(b, Game(), core.Setup{Level: 39, Seed: 7})
}

// BenchmarkBoss has the largest figure that moves.
func BenchmarkBoss(b *testing.B) {
	gametest.BenchmarkFrames(b, Game(), core.Setup{Level: 30, Seed: 7})
}

// BenchmarkDuel has two boards.
func BenchmarkDuel(b *testing.B) {
	gametest.BenchmarkFrames(b, Game(), core.Setup{Mode: "duel", Seed: 7})
}
