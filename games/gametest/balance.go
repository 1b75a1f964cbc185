package gametest

import (
	"fmt"
	"slices"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// Lag is the round trip of a slow link in ticks: 150 ms.
const Lag = 9

// BotFunc is a bot that is only a function.
type BotFunc func(act func(core.Action))

// Play implements [core.Bot].
func (f BotFunc) Play(act func(core.Action)) { f(act) }

// Idle is a player who never acts.
func Idle(core.State, int) core.Bot { return BotFunc(func(func(core.Action)) {}) }

// Mashing returns a player who uses any of some verbs, on average once in so many ticks.
func Mashing(every int, verbs ...core.Verb) core.NewBot {
	return func(_ core.State, seat int) core.Bot {
		random := core.NewRand(1, uint64(seat))
		return BotFunc(func(act func(core.Action)) {
			if random.Intn(every) == 0 {
				act(core.Action{Verb: verbs[random.Intn(len(verbs))]})
			}
		})
	}
}

// Late returns a player whose actions arrive after the [Lag], and who does not allow for that.
func Late(player core.NewBot) core.NewBot {
	return func(state core.State, seat int) core.Bot {
		bot, now := player(state, seat), 0
		var underWay []core.Step
		return BotFunc(func(act func(core.Action)) {
			now++
			for ; len(underWay) > 0 && underWay[0].Tick <= now; underWay = underWay[1:] {
				act(underWay[0].Action)
			}
			bot.Play(func(action core.Action) { underWay = append(underWay, core.Step{Tick: now + Lag, Action: action}) })
		})
	}
}

// Series is what came of some runs with the same players.
type Series struct {
	// PercentWon and MeanScore are by seat.
	PercentWon, MeanScore []int
	MeanSeconds           int
}

// PlaySeries plays a mode to its end once for each seed, with a player for each seat.
func PlaySeries(tb testing.TB, game *games.Game, mode string, seeds int, players ...core.NewBot) Series {
	tb.Helper()
	s := Series{PercentWon: make([]int, len(players)), MeanScore: make([]int, len(players))}
	for seed := range uint64(seeds) {
		run := Begin(tb, game, core.Setup{Mode: mode, Seats: len(players), Seed: seed})
		run.Simulate(func(state core.State, seat int) core.Bot { return players[seat](state, seat) }, record.MaxTicks)
		s.MeanSeconds += run.Ticks
		for seat := range players {
			outcome := run.Outcome(seat)
			s.MeanScore[seat] += outcome.Score
			if outcome.Won {
				s.PercentWon[seat] += 100
			}
		}
	}
	s.MeanSeconds /= seeds * core.Second
	for seat := range players {
		s.PercentWon[seat] /= seeds
		s.MeanScore[seat] /= seeds
	}
	return s
}

// Pairing is two players, and the least percentage of their matches that the first must win.
type Pairing struct {
	Name          string
	First, Second core.NewBot
	LeastPercent  int
}

// CheckBalance fails unless the first player of each pairing wins often enough.
func CheckBalance(t *testing.T, game *games.Game, mode string, seeds int, pairings []Pairing) {
	t.Helper()
	for _, p := range pairings {
		if s := PlaySeries(t, game, mode, seeds, p.First, p.Second); s.PercentWon[0] < p.LeastPercent {
			t.Errorf("%s: the first should win %d%% or more: %+v", p.Name, p.LeastPercent, s)
		}
	}
}

// BenchmarkBalance reports the series of each pairing, and of average bots at every number of
// seats. -benchtime gives the number of seeds, such as 100x.
func BenchmarkBalance(b *testing.B, game *games.Game, mode string, pairings []Pairing) {
	measure := func(name string, players ...core.NewBot) {
		b.Run(name, func(b *testing.B) {
			s := PlaySeries(b, game, mode, b.N, players...)
			b.ReportMetric(float64(s.MeanSeconds), "s/match")
			for seat := range players {
				b.ReportMetric(float64(s.PercentWon[seat]), fmt.Sprint("%-won-", seat))
				b.ReportMetric(float64(s.MeanScore[seat]), fmt.Sprint("score-", seat))
			}
		})
	}
	for _, p := range pairings {
		measure(p.Name, p.First, p.Second)
	}
	match, _ := game.Rules.Latest().Mode(mode)
	for seats := match.MinSeats; seats <= match.MaxSeats; seats++ {
		measure(fmt.Sprint(seats, " equals"), slices.Repeat([]core.NewBot{game.Bot(core.Average)}, seats)...)
	}
}
