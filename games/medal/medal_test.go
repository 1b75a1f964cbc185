package medal_test

import (
	"slices"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/medal"
	"github.com/runecade/runecade/games/record"
	tally "github.com/runecade/runecade/games/record/recordtest"
)

// watcher has a medal for 10 points, and one for 20 in a race. A large size is the easier.
type watcher struct{ score int }

func (w *watcher) Observe(state core.State, seat int) { w.score = state.Outcome(seat).Score }

func (w *watcher) Highest(setup core.Setup) medal.Tier {
	if setup.Options["size"] == "large" {
		return medal.Bronze
	}
	return medal.Gold
}

func (w *watcher) Medals() []medal.Medal {
	score := func() int { return w.score }
	return []medal.Medal{
		{Name: "ten", Goal: 10, Measure: score},
		{Name: "twenty", Tier: medal.Gold, Modes: []string{"race"}, Goal: 20, Measure: score},
	}
}

func TestWhichRunsEarnMedals(t *testing.T) {
	both, ten := []string{"ten", "twenty"}, []string{"ten"}
	for name, c := range map[string]struct {
		change func(*record.Run)
		want   []string
	}{
		"a person's":           {func(*record.Run) {}, both},
		"a bot's":              {func(r *record.Run) { r.Players = nil }, nil},
		"one taken over":       {func(r *record.Run) { r.TakenOver = true }, nil},
		"one on a chosen map":  {func(r *record.Run) { r.Setup.Map = &core.File{} }, nil},
		"one with other files": {func(r *record.Run) { r.Setup.Files = nil }, nil},
		"an easier one":        {func(r *record.Run) { r.Setup.Options["size"] = "large" }, ten},
		"one of another mode":  {func(r *record.Run) { r.Setup.Mode = "points" }, ten},
		"one helped half way":  {func(r *record.Run) { r.Apply(core.Action{Verb: tally.Cheat}) }, ten},
	} {
		run := tally.Play(tally.Start(t, core.Setup{Mode: "race"}), 10, 5)
		c.change(run)
		tally.Play(run, 10, 5, tally.Lose)
		if got := medal.Earned(medal.Examine(run.Record, 0, &watcher{})); !slices.Equal(got, c.want) {
			t.Errorf("%s run earns %v, want %v", name, got, c.want)
		}
	}
}

func TestProgressIsTheFurthestThatARunCame(t *testing.T) {
	run := tally.Play(tally.Play(tally.Start(t, core.Setup{Mode: "race"}), 14, 1), -9, 1)
	want := []core.Feat{{Medal: "ten", Progress: 10, Earned: true}, {Medal: "twenty", Progress: 14}}
	if got := medal.Examine(run.Record, 0, &watcher{}); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
