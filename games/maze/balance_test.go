package maze

import (
	"slices"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/maze/hunt"
	"github.com/runecade/runecade/maps/mazes"
)

// camping runs like an average bot, but as a ghost stirs only while it sees the runner.
func camping(state core.State, seat int) core.Bot {
	s, bot := state.(*hunt.State), newBot(state, seat, core.Average)
	return gametest.BotFunc(func(act func(core.Action)) {
		if s.Sees(seat, s.Runner.Pos) {
			bot.Play(act)
		}
	})
}

func pairings() []gametest.Pairing {
	novice, average, expert := Game().Bot(core.Novice), Game().Bot(core.Average), Game().Bot(core.Expert)
	const up, left, down, right = core.Verb(mazes.Up), core.Verb(mazes.Left), core.Verb(mazes.Down), core.Verb(mazes.Right)
	return []gametest.Pairing{
		{Name: "expert against average", First: expert, Second: average, LeastPercent: 75},
		{Name: "average against novice", First: average, Second: novice, LeastPercent: 75},
		{Name: "average against idle", First: average, Second: gametest.Idle, LeastPercent: 75},
		{Name: "average against one key", First: average, Second: gametest.Mashing(1, up), LeastPercent: 75},
		{Name: "average against mashing", First: average, Second: gametest.Mashing(6, up, left, down, right), LeastPercent: 75},
	}
}

func TestTheBetterPlayerWins(t *testing.T) {
	gametest.CheckBalance(t, Game(), hunt.Mode, 4, pairings())
}

func TestAHuntIsPlayableOverASlowLink(t *testing.T) {
	average := Game().Bot(core.Average)
	if s := gametest.PlaySeries(t, Game(), hunt.Mode, 6, gametest.Late(average), average); 2*s.MeanScore[0] < s.MeanScore[1] {
		t.Errorf("the player with the slow link scores under half as much: %+v", s)
	}
}

func TestNoSeatHasAnEdge(t *testing.T) {
	average := Game().Bot(core.Average)
	s := gametest.PlaySeries(t, Game(), hunt.Mode, 12, average, average, average, average)
	if 3*slices.Min(s.MeanScore) < 2*slices.Max(s.MeanScore) { // so few matches show only a gross edge
		t.Errorf("the seats scored %v", s.MeanScore)
	}
	if s.MeanSeconds < 120 || s.MeanSeconds > 300 {
		t.Errorf("a match lasts %d s", s.MeanSeconds)
	}
}

func BenchmarkBalance(b *testing.B) {
	average := Game().Bot(core.Average)
	gametest.BenchmarkBalance(b, Game(), hunt.Mode, append(pairings(),
		gametest.Pairing{Name: "late average against average", First: gametest.Late(average), Second: average},
		gametest.Pairing{Name: "average against camping", First: average, Second: camping},
	))
}
