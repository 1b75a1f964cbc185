package stars

import (
	"slices"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/games/stars/rules"
)

// player is a bot that is only a function.
type player func(act func(core.Action))

func (p player) Play(act func(core.Action)) { p(act) }

func idler(core.State, int) core.Bot { return player(func(func(core.Action)) {}) }

// masher pops some group, never mind which, once in so many ticks.
func masher(every int) core.NewBot {
	return func(state core.State, seat int) core.Bot {
		run, ticks := rules.RunOf(state, seat), 0
		random := core.NewRand(run.Setup.Seed, 99)
		return player(func(act func(core.Action)) {
			ticks++
			if ticks%every != 0 || run.Phase != rules.Playing {
				return
			}
			moves := run.Board.Moves()
			act(rules.ActionAt(rules.Pop, moves[random.Intn(len(moves))]))
		})
	}
}

// distant is a bot whose every action arrives 150 ms late, and that waits to see it arrive.
func distant(newBot core.NewBot) core.NewBot {
	const delay = 9
	return func(state core.State, seat int) core.Bot {
		bot, wait := newBot(state, seat), 0
		var sent core.Action
		return player(func(act func(core.Action)) {
			if wait == 0 {
				bot.Play(func(action core.Action) { sent, wait = action, delay })
				return
			}
			wait--
			if wait == 0 {
				act(sent)
			}
		})
	}
}

// survey is what came of runs with the same players, by seat.
type survey struct {
	wins, meanScores []int
	meanSeconds      int
}

func newSurvey(tb testing.TB, mode string, seeds int, players ...core.NewBot) survey {
	s := survey{wins: make([]int, len(players)), meanScores: make([]int, len(players))}
	game := Game()
	for seed := range seeds {
		run := gametest.Start(tb, game, core.Setup{Mode: mode, Seats: len(players), Seed: uint64(seed)}).Clone()
		run.Simulate(func(state core.State, seat int) core.Bot { return players[seat](state, seat) }, record.MaxTicks)
		s.meanSeconds += run.Ticks
		for seat := range players {
			outcome := run.Outcome(seat)
			s.meanScores[seat] += outcome.Score
			if outcome.Won {
				s.wins[seat]++
			}
		}
	}
	s.meanSeconds /= seeds * core.Second
	for seat := range players {
		s.meanScores[seat] /= seeds
	}
	return s
}

// pairing is two players, and the least percentage of races that the first must win.
type pairing struct {
	name          string
	first, second core.NewBot
	leastPercent  int
}

func pairings() []pairing {
	novice, average, expert := Game().Bot(core.Novice), Game().Bot(core.Average), Game().Bot(core.Expert)
	return []pairing{
		{"expert against average", expert, average, 85},
		{"average against novice", average, novice, 85},
		{"average against a flood", average, masher(1), 85},
		{"average against mashing", average, masher(12), 85},
		{"novice against mashing", novice, masher(12), 30},
		{"novice against an idle seat", novice, idler, 100},
		{"a distant average against a near one", distant(average), average, 30},
	}
}

func TestTheBetterRacerUsuallyWins(t *testing.T) {
	const seeds = 20
	for _, p := range pairings() {
		if s := newSurvey(t, rules.Race, seeds, p.first, p.second); 100*s.wins[0] < p.leastPercent*seeds {
			t.Errorf("%s: %+v", p.name, s)
		}
	}
}

func TestNoSeatOfARaceHasAnEdge(t *testing.T) {

	s := newSurvey(t, rules.Race, 3, slices.Repeat([]core.NewBot{masher(12)}, core.MaxSeats)...)
	if slices.Max(s.wins) > 0 || slices.Min(s.meanScores) != slices.Max(s.meanScores) {
		t.Errorf("seats that play alike do not tie: %+v", s)
	}
	for _, skill := range core.Skills() {
		s := newSurvey(t, rules.Race, 12, slices.Repeat([]core.NewBot{Game().Bot(skill)}, 3)...)
		if slices.Min(s.wins) == 0 {
			t.Errorf("among %s bots, a seat never wins: %+v", skill, s)
		}
	}
}

func TestMashingLosesTimed(t *testing.T) {
	flood, thought := newSurvey(t, rules.Timed, 10, masher(1)), newSurvey(t, rules.Timed, 10, Game().Bot(core.Average))
	if 4*flood.meanScores[0] > 3*thought.meanScores[0] {
		t.Errorf("blind pops score %d, and an average player %d", flood.meanScores[0], thought.meanScores[0])
	}
}

// BenchmarkBalance logs who wins races. Run it with -benchtime 1x -v.
func BenchmarkBalance(b *testing.B) {
	for b.Loop() {
		for _, p := range pairings() {
			b.Logf("%s: %+v", p.name, newSurvey(b, rules.Race, 100, p.first, p.second))
		}
		for seats := 2; seats <= core.MaxSeats; seats++ {
			equals := slices.Repeat([]core.NewBot{Game().Bot(core.Average)}, seats)
			b.Logf("%d average bots: %+v", seats, newSurvey(b, rules.Race, 40*seats, equals...))
		}
	}
}
