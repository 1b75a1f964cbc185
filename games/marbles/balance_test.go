package marbles

import (
	"slices"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/marbles/rules"
)

// spinning fires as fast as it can, and turns by a step in each tick.
func spinning(step int) core.NewBot {
	return func(state core.State, _ int) core.Bot {
		return gametest.BotFunc(func(act func(core.Action)) {
			act(core.Action{Verb: rules.Fire, A: int32(rules.Wrap(rules.Turn*3/4 + state.(*rules.Duel).Clock*step))})
		})
	}
}

func pairings() []gametest.Pairing {
	novice, average, expert := Game().Bot(core.Novice), Game().Bot(core.Average), Game().Bot(core.Expert)
	return []gametest.Pairing{
		{Name: "expert against average", First: expert, Second: average, LeastPercent: 75},
		{Name: "average against novice", First: average, Second: novice, LeastPercent: 75},
		{Name: "average against idle", First: average, Second: gametest.Idle, LeastPercent: 100},
		{Name: "average against one key", First: average, Second: spinning(0), LeastPercent: 100},
		{Name: "average against spinning", First: average, Second: spinning(rules.TurnSpeed), LeastPercent: 100},
		{Name: "late average against average", First: gametest.Late(average), Second: average, LeastPercent: 20},
	}
}

func TestTheBetterPlayerWins(t *testing.T) {
	gametest.CheckBalance(t, Game(), rules.DuelMode, 8, pairings())
}

func TestNoSeatHasAnEdge(t *testing.T) {
	novice := Game().Bot(core.Novice)
	if s := gametest.PlaySeries(t, Game(), rules.DuelMode, 8, novice, novice); slices.Min(s.PercentWon) < 25 {
		t.Errorf("equal players are not evenly matched: %+v", s)
	}
}

func BenchmarkBalance(b *testing.B) { gametest.BenchmarkBalance(b, Game(), rules.DuelMode, pairings()) }
