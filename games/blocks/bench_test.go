package blocks

import (
	"testing"

	"github.com/runecade/runecade/games/gametest"
)

func BenchmarkGame(b *testing.B) { gametest.Benchmark(b, Game()) }
