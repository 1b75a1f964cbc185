package play

import (
	"context"

	"github.com/runecade/runecade/games/arcade/screens/stage"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

func (p *Screen) hasChart() bool { return p.Game().Modes[p.Run.Setup.Mode].Chart }

func (p *Screen) hasPace() bool { return p.Game().Modes[p.Run.Setup.Mode].Pace }

// fetchBestRecord reads the player's best run while it is still that: this one may replace it.
func (p *Screen) fetchBestRecord() {
	table := p.table()
	shell.Go(p.env.Shell, func(ctx context.Context) (*record.Record, error) {
		best, _ := p.env.Runs.BestRecord(ctx, table) // without it, the chart has one run
		return best, nil
	}, func(best *record.Record) {
		p.bestRecord = best
		if best != nil && p.hasPace() {
			p.playBestRun(*best)
		}
	})
}

// playBestRun gives the view the end of the best run, to measure its pace against.
func (p *Screen) playBestRun(best record.Record) {
	shell.Go(p.env.Shell, func(context.Context) (core.State, error) {
		var end core.State // a record that cannot be played sets no pace
		if run, err := best.Resume(); err == nil {
			end = run.State
		}
		return end, nil
	}, func(end core.State) { p.BestState = end })
}

// plot gives the card its chart, which is blank until both runs have been played through.
func (r *results) plot() {
	if r.chart != nil || !r.play.hasChart() {
		return
	}
	r.chart = &stage.Chart{}
	yours, best := r.play.Run.Record, r.play.bestRecord
	shell.Go(r.play.env.Shell, func(ctx context.Context) (*stage.Chart, error) {
		// A record that cannot be played has no scores, and is left out.
		chart := &stage.Chart{Every: core.Second}
		chart.Yours, _ = yours.Scores(ctx, chart.Every)
		if best != nil {
			chart.Best, _ = best.Scores(ctx, chart.Every)
		}
		return chart, nil
	}, func(chart *stage.Chart) { r.chart = chart })
}
