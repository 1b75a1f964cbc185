package play

import (
	"context"

	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/screens/stage"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/ui"
)

// solverItems returns the choices of a game that has a solver. All are there from the start, so
// that no row moves.
func (r *results) solverItems() (items []ui.Item) {
	env, game, run := r.play.env, r.play.Game(), r.play.Run
	if game.CanAnalyse(run.Setup) {
		items = append(items, ui.Item{Label: env.Say("Review the moves"), Enter: func() { env.Nav.Review(run.Record) }})
	}
	if game.Review == nil || run.Mode().Campaign { // there, playing again is already a retry
		return items
	}
	if !run.Mode().IsMatch() {
		items = append(items, r.bestLineItem())
	}
	label, level := env.Say("Retry the same board"), run.Setup.Level
	switch last := r.card.Outcome.Level; {
	case game.Modes[run.Setup.Mode].HasLevels:
		label, level = env.Say("Retry level {}", last), last
	case last > level, run.Mode().IsMatch():
		label = env.Say("Retry the same boards")
	}
	return append(items, ui.Item{Label: label, Enter: func() { r.retry(level) }})
}

func (r *results) bestLineItem() ui.Item {
	item := ui.Item{Label: r.play.env.Say("Show the best line")}
	if r.review != nil && len(r.review.Steps) > 0 {
		item.Enter = r.showBestLine
	}
	return item
}

// retry takes the run over where it came to a level.
func (r *results) retry(level int) {
	env, played := r.play.env, r.play.Run.Record
	shell.Open(env.Shell, func(ctx context.Context) (*record.Run, error) {
		run, err := played.Rewind()
		if err != nil {
			return nil, err
		}
		for moment := range run.Moments(played.Steps, played.Ticks) {
			if ctx.Err() != nil || moment.State.Outcome(0).Level >= level {
				break
			}
		}
		return run, ctx.Err()
	}, env.Nav.TakeOver)
}

func (r *results) showBestLine() {
	steps := r.review.Steps
	r.play.env.Nav.Watch(screens.Recording{Record: record.Record{
		Rules: r.play.Run.Rules, Setup: r.review.Setup, TakenOver: true,
		Steps: steps, Ticks: steps[len(steps)-1].Tick + stage.LongestEnding,
	}})
}
