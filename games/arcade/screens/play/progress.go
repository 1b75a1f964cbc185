package play

import (
	"context"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/shell"
)

// fetchProgress gives the player's stars to a view that shows them.
func (p *Screen) fetchProgress() {
	shower, ok := p.View.(games.ProgressShower)
	if !ok {
		return
	}
	game, mode := p.Game().Name, p.Run.Mode()
	shell.Go(p.env.Shell, func(ctx context.Context) (runs.Progress, error) {
		return p.env.Runs.Progress(ctx, game, mode)
	}, func(progress runs.Progress) { shower.ShowProgress(progress.Bests) })
}
