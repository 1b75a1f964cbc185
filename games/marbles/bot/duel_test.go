package bot

import (
	"slices"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
)

// duellist builds the player of a seat.
type duellist func(duel *rules.Duel, seat int) core.Bot

type playFunc func(act func(core.Action))

func (f playFunc) Play(act func(core.Action)) { f(act) }

func skilled(skill core.Skill) duellist {
	return func(duel *rules.Duel, seat int) core.Bot { return NewDuellist(duel, seat, skill) }
}

// late has a player's actions arrive after 150 ms.
func late(player duellist) duellist {
	const delay = 9
	return func(duel *rules.Duel, seat int) core.Bot {
		bot := player(duel, seat)
		var underWay []core.Step
		return playFunc(func(act func(core.Action)) {
			bot.Play(func(a core.Action) { underWay = append(underWay, core.Step{Tick: duel.Clock + delay, Action: a}) })
			for ; len(underWay) > 0 && underWay[0].Tick <= duel.Clock; underWay = underWay[1:] {
				act(underWay[0].Action)
			}
		})
	}
}

func idle(*rules.Duel, int) core.Bot { return playFunc(func(func(core.Action)) {}) }

// blind fires as fast as it can, and turns by a step between shots.
func blind(step int) duellist {
	return func(duel *rules.Duel, _ int) core.Bot {
		return playFunc(func(act func(core.Action)) {
			act(core.Action{Verb: rules.Fire, A: int32(rules.Wrap(rules.Turn*3/4 + duel.Clock*step))})
		})
	}
}

// series is the result of duels with one seed each, for the player in the first seat.
type series struct {
	wins, sent int
	seconds    []int // sorted
}

func playSeries(tb testing.TB, seeds int, players ...duellist) (result series) {
	tb.Helper()
	for seed := range seeds {
		setup, err := rules.Versions().Latest().Complete(core.Setup{Mode: rules.DuelMode, Seed: uint64(seed)})
		if err != nil {
			tb.Fatal(err)
		}
		duel, err := rules.NewDuel(setup)
		if err != nil {
			tb.Fatal(err)
		}
		bots := []core.Bot{players[0](duel, 0), players[1](duel, 1)}
		for !duel.Over() {
			for seat, bot := range bots {
				bot.Play(func(a core.Action) {
					a.Seat = uint8(seat)
					duel.Apply(a)
				})
			}
			duel.Tick()
		}
		if duel.Outcome(0).Won {
			result.wins++
		}
		result.sent += duel.Sides[0].Sent
		result.seconds = append(result.seconds, duel.Clock/core.Second)
	}
	slices.Sort(result.seconds)
	return result
}

var novice, average, expert = skilled(core.Novice), skilled(core.Average), skilled(core.Expert)

// pairings have the least and the most percent of duels that the first player should win.
var pairings = []struct {
	name          string
	first, second duellist
	least, most   int
	slow          bool // and so left to the benchmark
}{
	{"novices", novice, novice, 25, 75, false},
	{"averages", average, average, 25, 75, true},
	{"experts", expert, expert, 25, 75, true},
	{"expert-average", expert, average, 75, 100, false},
	{"average-novice", average, novice, 75, 100, false},
	{"late-average", late(average), average, 20, 75, false},
	{"late-expert", late(expert), expert, 15, 75, true},
	{"idle", idle, average, 0, 0, false},
	{"one-key", blind(0), average, 0, 0, false},
	{"spinning", blind(rules.TurnSpeed), average, 0, 0, false},
}

func TestDuelsAreFairAndTheBetterPlayerWins(t *testing.T) {
	const seeds = 8
	for _, p := range pairings {
		if p.slow {
			continue
		}
		if share := 100 * playSeries(t, seeds, p.first, p.second).wins / seeds; share < p.least || share > p.most {
			t.Errorf("%s: the first player won %d%%, and should win from %d%% to %d%%", p.name, share, p.least, p.most)
		}
	}
}

// BenchmarkDuels plays each pairing with as many seeds as -benchtime says, such as 100x.
func BenchmarkDuels(b *testing.B) {
	for _, p := range pairings {
		b.Run(p.name, func(b *testing.B) {
			result := playSeries(b, b.N, p.first, p.second)
			b.ReportMetric(float64(100*result.wins/b.N), "%-won")
			b.ReportMetric(float64(result.sent/b.N), "sent")
			b.ReportMetric(float64(result.seconds[b.N/10]), "seconds-p10")
			b.ReportMetric(float64(result.seconds[b.N/2]), "seconds-p50")
			b.ReportMetric(float64(result.seconds[b.N*9/10]), "seconds-p90")
		})
	}
}
