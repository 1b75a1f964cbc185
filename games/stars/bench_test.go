package stars

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/games/stars/bot"
	"github.com/runecade/runecade/games/stars/rules"
)

func BenchmarkGame(b *testing.B) { gametest.Benchmark(b, Game()) }

// BenchmarkThinking measures the solver's uses in play, on fresh boards.
func BenchmarkThinking(b *testing.B) {
	for _, size := range []int{10, 15, 30} {
		luck := core.NewRand(1, 0)
		board := rules.Size{W: size, H: size}.Random(&luck, 5)
		p := gametest.Start(b, Game(), core.Setup{Mode: rules.SameGame, Map: &core.File{Text: board.String()}})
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
				run := gametest.Begin(b, Game(), core.Setup{Mode: rules.Levels, Map: p.Setup.Map})
				for bots := run.Bots(Game().Bot(core.Expert), 0); !run.Over(); run.Tick() {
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
	players := map[string]func(*record.Run){"bot": func(run *record.Run) { run.Simulate(Game().Bot(core.Expert), record.MaxTicks) }, "greedy": playGreedily}
	for _, colors := range rules.Versions().Latest().Modes[0].Options[0].Values {
		for name, play := range players {
			b.Run(fmt.Sprintf("%s/%s", name, colors), func(b *testing.B) {
				passes := make([]int, len(gametest.Start(b, Game(), core.Setup{Mode: rules.Levels}).State.(*rules.State).Campaign.Levels))
				for seed := range uint64(100) {
					options := map[string]string{rules.ColorsOption: colors}
					run := gametest.Begin(b, Game(), core.Setup{Mode: rules.Levels, Seed: seed, Options: options})
					play(run)
					outcome := run.State.Outcome(0)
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

func playGreedily(run *record.Run) {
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
