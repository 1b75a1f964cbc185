package reflex

import (
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/reflex/rules"
)

func pairings() []gametest.Pairing {
	novice, average := Game().Bot(core.Novice), Game().Bot(core.Average)
	return []gametest.Pairing{
		{Name: "average against novice", First: average, Second: novice, LeastPercent: 80},
		{Name: "average against mashing", First: average, Second: gametest.Mashing(10, rules.Stop), LeastPercent: 100},
	}
}

func TestTheBetterPlayerWins(t *testing.T) {
	gametest.CheckBalance(t, Game(), rules.Contest, 20, pairings())
}

func BenchmarkBalance(b *testing.B) { gametest.BenchmarkBalance(b, Game(), rules.Contest, pairings()) }
