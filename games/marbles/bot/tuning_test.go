package bot_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/bot"
	"github.com/runecade/runecade/games/marbles/rules"
)

// These benchmarks are what the ladders are tuned by. Each round has a new seed, so
// -benchtime 20x plays 20 seeds.

// BenchmarkLevels plays each level on one life. All figures but the first are means over
// the wins.
func BenchmarkLevels(b *testing.B) {
	for _, mode := range []string{"adventure", "challenge", "five", "ring"} {
		for i, track := range rules.TrackNames(mode) {
			for _, skill := range core.Skills() {
				b.Run(fmt.Sprintf("%s/%d-%s/%v", mode, i+1, track, skill), func(b *testing.B) { tuneLevel(b, mode, i+1, skill) })
			}
		}
	}
}

func tuneLevel(b *testing.B, mode string, level int, skill core.Skill) {
	var seed uint64
	var wins, ticks, peaks, points, stars int
	for ; b.Loop(); seed++ {
		s := start(b, mode, level, seed)
		if won, peak := attempt(s, skill); won {
			wins++
			ticks += s.Clock
			peaks += peak
			points += s.Points
			stars += s.Stars
		}
	}
	b.ReportMetric(100*float64(wins)/float64(seed), "%won")
	for unit, sum := range map[string]int{"seconds": ticks / core.Second, "%peak": peaks, "points": points, "stars": stars} {
		b.ReportMetric(float64(sum)/float64(max(wins, 1)), unit)
	}
}

// BenchmarkRuns plays whole runs, and reports the levels at which they end.
func BenchmarkRuns(b *testing.B) {
	for _, mode := range []string{"adventure", "survival", "five", "ring"} {
		for _, skill := range core.Skills() {
			b.Run(fmt.Sprintf("%s/%v", mode, skill), func(b *testing.B) {
				var levels []int
				wins := 0.0
				for b.Loop() {
					s := start(b, mode, 1, uint64(len(levels)))
					outcome := playOut(s, bot.New(s, skill))
					levels = append(levels, outcome.Level)
					if outcome.Won {
						wins++
					}
				}
				b.ReportMetric(100*wins/float64(len(levels)), "%won")
				slices.Sort(levels)
				b.ReportMetric(float64(levels[0]), "lowest")
				b.ReportMetric(float64(levels[len(levels)/2]), "median")
				b.ReportMetric(float64(levels[len(levels)-1]), "highest")
			})
		}
	}
}
