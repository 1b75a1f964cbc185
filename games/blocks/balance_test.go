package blocks

import (
	"fmt"
	"slices"
	"testing"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/record"
)

func skilled(skill core.Skill) core.NewBot { return Game().Bot(skill) }

// habit is a stupid strategy.
type habit func(act func(core.Action))

func (h habit) Play(act func(core.Action)) { h(act) }

// habits returns the stupid strategies by name.
func habits() map[string]core.NewBot {
	pressing := func(oneIn int, verbs ...core.Verb) core.NewBot {
		return func(state core.State, seat int) core.Bot {
			random := core.NewRand(state.(*rules.State).Seed, uint64(seat))
			return habit(func(act func(core.Action)) {
				if random.Intn(oneIn) == 0 {
					act(core.Action{Verb: verbs[random.Intn(len(verbs))]})
				}
			})
		}
	}
	return map[string]core.NewBot{
		"idle":     pressing(core.Never, rules.Left),
		"dropping": pressing(30, rules.Drop),
		"stalling": pressing(25, rules.TurnRight, rules.Left, rules.Right, rules.Hold),
		"mashing":  pressing(4, rules.Left, rules.Right, rules.WallLeft, rules.WallRight, rules.TurnRight, rules.Hold, rules.Drop),
	}
}

// late returns a bot whose actions arrive 150 ms after it makes them. Like a person, it knows
// what it has pressed: it looks at the field as that will be.
func late(skill core.Skill) core.NewBot {
	const delay = 9
	return func(state core.State, seat int) core.Bot {
		live, expected := state.(*rules.State), state.Clone().(*rules.State)
		bot := Game().NewBot(expected, seat, skill)
		var pending []core.Step
		now := 0
		return habit(func(act func(core.Action)) {
			now++
			for len(pending) > 0 && pending[0].Tick <= now {
				act(pending[0].Action)
				pending = pending[1:]
			}
			expected.Phase, expected.Time = live.Phase, live.Time
			copy(expected.Players(), live.Players())
			for _, step := range pending {
				expected.Apply(step.Action)
			}
			bot.Play(func(action core.Action) {
				action.Seat = uint8(seat)
				expected.Apply(action)
				pending = append(pending, core.Step{Tick: now + delay, Action: action})
			})
		})
	}
}

// playOut plays a run to its end, with a player for each seat.
func playOut(tb testing.TB, mode rules.Mode, seed int, players ...core.NewBot) *record.Run {
	run := gametest.Start(tb, Game(), core.Setup{Mode: string(mode), Seats: len(players), Seed: uint64(seed)}).Clone()
	run.Simulate(func(state core.State, seat int) core.Bot { return players[seat](state, seat) }, record.MaxTicks)
	return run
}

func TestStupidStrategiesLoseABattle(t *testing.T) {
	for name, stupid := range habits() {
		if run := playOut(t, rules.Battle, 1, stupid, skilled(core.Average)); run.Outcome(0).Place != 2 {
			t.Errorf("%s did not lose", name)
		}
	}
}

func TestTheBetterPlayerWinsABattleOverASlowLink(t *testing.T) {
	for seed := range 3 {
		if run := playOut(t, rules.Battle, seed, late(core.Average), skilled(core.Novice)); !run.Outcome(0).Won {
			t.Errorf("seed %d: the novice won", seed)
		}
	}
}

func TestStupidStrategiesDoNotSurvive(t *testing.T) {
	lasts := func(player core.NewBot) int { return playOut(t, rules.Survival, 1, player).Outcome(0).Figure("time") }
	average := lasts(skilled(core.Average))
	for name, stupid := range habits() {
		if ticks := lasts(stupid); ticks >= average || ticks > 90*core.Second {
			t.Errorf("%s lasts %d ticks, and an average player %d", name, ticks, average)
		}
	}
}

// BenchmarkBalance reports each seat's share of first places, and the seconds that a run lasts.
func BenchmarkBalance(b *testing.B) {
	measure := func(name string, mode rules.Mode, players ...core.NewBot) {
		b.Run(string(mode)+"/"+name, func(b *testing.B) {
			wins, ticks, seed := make([]int, len(players)), 0, 0
			for b.Loop() {
				seed++
				state := playOut(b, mode, seed, players...).State.(*rules.State)
				ticks += state.Time
				if state.Winner != rules.Nobody {
					wins[state.Winner]++
				}
			}
			b.ReportMetric(float64(ticks)/core.Second/float64(seed), "s/run")
			for seat, won := range wins {
				b.ReportMetric(100*float64(won)/float64(seed), fmt.Sprintf("%%seat%d", seat))
			}
		})
	}
	average := skilled(core.Average)
	for seats := 2; seats <= core.MaxSeats; seats++ {
		measure(fmt.Sprint(seats, " seats"), rules.Battle, slices.Repeat([]core.NewBot{average}, seats)...)
	}
	measure("skills", rules.Battle, skilled(core.Novice), average, skilled(core.Expert))
	measure("novice", rules.Battle, skilled(core.Novice), average)
	measure("late", rules.Battle, late(core.Average), average)
	for name, stupid := range habits() {
		measure(name, rules.Battle, stupid, average)
		measure(name, rules.Survival, stupid)
	}
	for _, skill := range core.Skills() {
		measure(skill.String(), rules.Survival, skilled(skill))
	}
}
