package daily

import (
	"context"
	"slices"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/ui"
)

// shareRow is the row of the list that shares.
func (d *Screen) shareRow() int { return 2*len(d.games) + 2 }

// shareItem returns the row that makes a line for each of the chosen boards that is done.
func (d *Screen) shareItem() ui.Item {
	var done []runs.Entry
	for _, game := range d.games {
		attempt := d.attempts[requestFor(game, d.modeOf(game), d.day).Table()]
		if attempt != nil && attempt.Run != nil && attempt.Run.State == runs.Finished && runs.CanShare(attempt.Run.Standing) {
			done = append(done, *attempt.Run)
		}
	}
	item := ui.Item{Label: d.env.Say("Share today's results")}
	if len(done) > 0 {
		item.Enter = func() {
			d.shared = nil
			d.share(done)
		}
	}
	return item
}

// share makes the lines of some runs, one after another.
func (d *Screen) share(done []runs.Entry) {
	if len(done) == 0 {
		d.env.Tell("These lines are printed when you quit, ready to copy.")
		return
	}
	run := done[0]
	shell.Go(d.env.Shell, func(ctx context.Context) (*record.Record, error) {
		var played *record.Record
		if replay, err := d.env.Runs.Replay(ctx, run.ID); err == nil { // the line can do without
			played = &replay.Claim.Record
		}
		return played, nil
	}, func(played *record.Record) {
		d.env.Share(run.Table, run.Outcome, played, func(line string) {
			if !slices.Contains(d.shared, line) {
				d.shared = append(d.shared, line)
			}
			d.share(done[1:])
		})
	})
}
