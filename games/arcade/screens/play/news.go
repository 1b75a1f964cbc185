package play

import (
	"context"
	"slices"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/screens/stage"
	"github.com/runecade/runecade/games/arcade/shell"
)

// askForNews looks for what the card says under its figures, once the run is stored and the card
// is on top: the medals that the run has earned, and a first attempt's line to share.
func (r *results) askForNews() {
	env, game := r.play.env, r.play.Game()
	if r.askedForNews || !r.ack.Finished || env.Top() != shell.Screen(r) {
		return
	}
	r.askedForNews = true
	shell.Go(env.Shell, func(ctx context.Context) ([]string, error) {
		names, _ := env.Runs.NewMedals(ctx, game.Name, r.play.handle) // the medals screen says what is wrong
		return names, nil
	}, func(names []string) {
		for _, m := range slices.Backward(game.Medals()) { // the hardest first
			if slices.Contains(names, m.Name) {
				r.medals = append(r.medals, stage.Badge{Title: m.Title, Color: screens.TierColor(m.Tier)})
			}
		}
	})
	if table := r.play.table(); table.Daily != "" && runs.CanShare(r.ack.Standing) {
		played := r.play.Run.Record
		env.Share(table, r.card.Outcome, &played, func(line string) { r.share = line })
	}
}
