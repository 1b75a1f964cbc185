package all_test

import (
	"testing"

	"github.com/runecade/runecade/games/all"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// BenchmarkExamine works out the medals of each game's featured daily run.
func BenchmarkExamine(b *testing.B) {
	list := all.Games()
	for _, game := range list {
		b.Run(game.Name, func(b *testing.B) {
			rules := game.Rules.Latest()
			setup, err := rules.Complete(core.Setup{Mode: game.Daily, Seed: 1})
			if err != nil {
				b.Fatal(err)
			}
			run, err := record.Start(rules, setup, "Ada")
			if err != nil {
				b.Fatal(err)
			}
			run.Simulate(game.Bot(core.Average), record.MaxTicks)
			for b.Loop() {
				list.Examine(run.Record, 0)
			}
		})
	}
}
