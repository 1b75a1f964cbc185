package stars

import (
	"slices"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/stars/rules"
)

// masher pops some group, never mind which, once in so many ticks.
func masher(every int) core.NewBot {
	return func(state core.State, seat int) core.Bot {
		run, ticks := rules.RunOf(state, seat), 0
		random := core.NewRand(run.Setup.Seed, 99)
		return gametest.BotFunc(func(act func(core.Action)) {
			ticks++
			if ticks%every != 0 || run.Phase != rules.Playing {
				return
			}
			moves := run.Board.Moves()
			act(rules.ActionAt(rules.Pop, moves[random.Intn(len(moves))]))
		})
	}
}

// late returns a bot whose actions arrive over a slow link, and that waits to see each arrive.
func late(newBot core.NewBot) core.NewBot {
	return func(state core.State, seat int) core.Bot {
		bot, wait := newBot(state, seat), 0
		var sent core.Action
		return gametest.BotFunc(func(act func(core.Action)) {
			if wait == 0 {
				bot.Play(func(action core.Action) { sent, wait = action, gametest.Lag })
				return
			}
			wait--
			if wait == 0 {
				act(sent)
			}
		})
	}
}

func pairings() []gametest.Pairing {
	novice, average, expert := Game().Bot(core.Novice), Game().Bot(core.Average), Game().Bot(core.Expert)
	return []gametest.Pairing{
		{Name: "expert against average", First: expert, Second: average, LeastPercent: 85},
		{Name: "average against novice", First: average, Second: novice, LeastPercent: 85},
		{Name: "average against a flood", First: average, Second: masher(1), LeastPercent: 85},
		{Name: "average against mashing", First: average, Second: masher(12), LeastPercent: 85},
		{Name: "novice against mashing", First: novice, Second: masher(12), LeastPercent: 30},
		{Name: "novice against idle", First: novice, Second: gametest.Idle, LeastPercent: 100},
		{Name: "late average against average", First: late(average), Second: average, LeastPercent: 30},
	}
}

func TestTheBetterPlayerWins(t *testing.T) {
	gametest.CheckBalance(t, Game(), rules.Race, 20, pairings())
}

func TestNoSeatHasAnEdge(t *testing.T) {
	s := gametest.PlaySeries(t, Game(), rules.Race, 3, slices.Repeat([]core.NewBot{masher(12)}, core.MaxSeats)...)
	if slices.Max(s.PercentWon) > 0 || slices.Min(s.MeanScore) != slices.Max(s.MeanScore) {
		t.Errorf("seats that play alike do not tie: %+v", s)
	}
	for _, skill := range core.Skills() {
		s := gametest.PlaySeries(t, Game(), rules.Race, 12, slices.Repeat([]core.NewBot{Game().Bot(skill)}, 3)...)
		if slices.Min(s.PercentWon) == 0 {
			t.Errorf("among %s bots, a seat never wins: %+v", skill, s)
		}
	}
}

func TestMashingLosesTimed(t *testing.T) {
	flood := gametest.PlaySeries(t, Game(), rules.Timed, 10, masher(1))
	thought := gametest.PlaySeries(t, Game(), rules.Timed, 10, Game().Bot(core.Average))
	if 4*flood.MeanScore[0] > 3*thought.MeanScore[0] {
		t.Errorf("blind pops score %d, and an average player %d", flood.MeanScore[0], thought.MeanScore[0])
	}
}

func BenchmarkBalance(b *testing.B) { gametest.BenchmarkBalance(b, Game(), rules.Race, pairings()) }
