package stars

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/replay"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/stars/bot"
	"github.com/runecade/runecade/games/stars/rules"
)

func BenchmarkGame(b *testing.B) { gametest.Benchmark(b, Game()) }

// BenchmarkThinking measures the solver's uses in play, on fresh boards.
func BenchmarkThinking(b *testing.B) {
	for _, size := range []int{10, 15, 30} {
		luck := games.NewRand(1, 0)
		board := rules.RandomBoard(&luck, size, 5)
		p := gametest.Start(b, Game(), games.Setup{Mode: rules.SameGame, Map: &games.File{Text: board.String()}})
		state := p.State.(*rules.State)
		b.Run(fmt.Sprint("hint/", size), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				bot.NewPlan(b.Context(), state.Puzzle)
			}
		})
		b.Run(fmt.Sprint("review/", size), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				review(b.Context(), state)
			}
		})
		b.Run(fmt.Sprint("bot/", size), func(b *testing.B) {
			var longest time.Duration
			for b.Loop() { // levels has the items too
				run := gametest.Start(b, Game(), games.Setup{Mode: rules.Levels, Map: p.Setup.Map}).Clone()
				for bots := run.Bots(0); !run.Over(); run.Tick() {
					began := time.Now()
					bots.Play()
					longest = max(longest, time.Since(began))
				}
			}
			b.ReportMetric(longest.Seconds()*1000, "ms-longest-tick")
		})
	}
}

// BenchmarkLevels logs how many of 100 seeds pass each level: for the bot, and
// for a player who never looks ahead.
func BenchmarkLevels(b *testing.B) {
	players := map[string]func(*replay.Run){"bot": func(run *replay.Run) { run.Simulate(replay.MaxTicks) }, "greedy": playGreedily}
	for _, colors := range Game().Options[0].Values {
		for name, play := range players {
			b.Run(fmt.Sprintf("%s/%s", name, colors), func(b *testing.B) {
				var passes [len(ladder)]int
				for seed := range uint64(100) {
					options := map[string]string{rules.ColorsOption: string(colors)}
					run := gametest.Start(b, Game(), games.Setup{Mode: rules.Levels, Seed: seed, Options: options}).Clone()
					play(run)
					outcome := run.State.Outcome()
					for level := range passes {
						if outcome.Won || level+1 < outcome.Level {
							passes[level]++
						}
					}
				}
				b.Log(passes)
			})
		}
	}
}

func playGreedily(run *replay.Run) {
	s := run.State.(*rules.State)
	size := func(p rules.Point) int {
		group := s.Board.Group(p)
		return group.Len()
	}
	for ; !run.Over(); run.Tick() {
		switch s.Phase {
		case rules.Playing:
			largest := slices.MaxFunc(s.Board.Moves(), func(a, b rules.Point) int { return size(a) - size(b) })
			run.Apply(rules.ActionAt(rules.Pop, largest))
		case rules.Stuck:
			run.Apply(bot.UseItem(s))
		}
	}
}
