package gametest

import (
	"bytes"
	"slices"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// survey is the runs of one skill, with a seed each.
type survey []*record.Run

func newSurvey(tb testing.TB, game *games.Game, mode string, skill core.Skill, seeds uint64, ticks int) (s survey) {
	for seed := range seeds {
		run := Begin(tb, game, core.Setup{Mode: mode, Seed: seed})
		run.Simulate(game.Bot(skill), ticks)
		s = append(s, run)
	}
	return s
}

// sorted returns a measure of each run, from the least to the greatest.
func (s survey) sorted(measure func(*record.Run) int) (values []int) {
	for _, run := range s {
		values = append(values, measure(run))
	}
	slices.Sort(values)
	return values
}

func (s survey) median(measure func(*record.Run) int) int { return s.sorted(measure)[len(s)/2] }

func scoreOf(run *record.Run) int { return run.Outcome(0).Score }

// CheckSkills fails unless, within some ticks of a mode, a novice scores, each skill scores
// a tenth more than the one below it, and a seed gives the same run twice.
func CheckSkills(t *testing.T, game *games.Game, mode string, ticks int) {
	t.Helper()
	const seeds = 9
	weaker := 0
	for _, skill := range core.Skills() {
		runs := newSurvey(t, game, mode, skill, seeds, ticks)
		score := runs.median(scoreOf)
		if score <= weaker+weaker/10 {
			t.Errorf("%s: the median score of %s is %d, and that of the skill below it %d", mode, skill, score, weaker)
		}
		weaker = score
		if again := newSurvey(t, game, mode, skill, 1, ticks); !bytes.Equal(again[0].Text(), runs[0].Text()) {
			t.Errorf("%s: %s plays one seed in two ways", mode, skill)
		}
	}
}

// BenchmarkSkills reports how each skill does in each mode, with 50 seeds and up to 20 minutes
// for each: the score at three percentiles, the median level and length, and the share won.
func BenchmarkSkills(b *testing.B, game *games.Game) {
	const seeds, ticks = 50, 20 * 60 * core.Second
	for _, mode := range game.Rules.Latest().Modes {
		for _, skill := range core.Skills() {
			b.Run(mode.Name+"/"+skill.String(), func(b *testing.B) {
				var runs survey
				for b.Loop() {
					runs = newSurvey(b, game, mode.Name, skill, seeds, ticks)
				}
				scores := runs.sorted(scoreOf)
				b.ReportMetric(float64(scores[seeds/10]), "score-p10")
				b.ReportMetric(float64(scores[seeds/2]), "score-p50")
				b.ReportMetric(float64(scores[seeds*9/10]), "score-p90")
				b.ReportMetric(float64(runs.median(func(run *record.Run) int { return run.Outcome(0).Level })), "level")
				b.ReportMetric(float64(runs.median(func(run *record.Run) int { return run.Ticks })/core.Second), "seconds")
				won := slices.DeleteFunc(runs, func(run *record.Run) bool { return !run.Outcome(0).Won })
				b.ReportMetric(float64(100*len(won)/seeds), "%-won")
			})
		}
	}
}
