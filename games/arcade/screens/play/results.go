package play

import (
	"context"
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/screens/stage"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// results is the screen after a run: its figures, its place, and what next.
type results struct {
	play *Screen
	card *stage.Card
	ack  runs.Ack // zero until the run is stored

	review     *games.Review
	stopReview func()

	chart *stage.Chart // nil if the mode has none

	askedForNews bool
	medals       []stage.Badge
	share        string
}

func newResults(p *Screen) *results {
	r := &results{play: p, card: stage.NewCard(p.Stage)}
	if r.wonCampaign() || p.Run.Mode().IsMatch() && r.card.Outcome.Won {
		r.card.Celebrate()
	}
	return r
}

func (r *results) wonCampaign() bool { return r.play.Run.Mode().Campaign && r.card.Outcome.Won }

func (r *results) stored(ack runs.Ack) {
	r.ack = ack
	r.askForNews()
	if ack.NewBest {
		r.card.Celebrate()
	}
	if ack.NoReplay {
		r.play.env.Alert("Storage is full, so this score was kept without its replay. Delete some to make room.")
	}
}

func (r *results) Shown() {
	r.plot()
	r.askForNews()
	review := r.play.Game().Review
	if review == nil || r.stopReview != nil || r.play.Run.Mode().IsMatch() || r.play.env.Crowded() {
		return
	}
	state := r.play.Run.State.Clone()
	r.stopReview = r.play.env.Think(func(ctx context.Context) func() {
		found, ok := review(ctx, state)
		if !ok {
			return nil
		}
		return func() { r.review = &found }
	})
}

func (r *results) Closed() {
	if r.stopReview != nil {
		r.stopReview()
	}
}

func (r *results) items() []ui.Item {
	env := r.play.env
	recording := screens.Recording{Record: r.play.Run.Record, ID: r.ack.ID}
	items := []ui.Item{
		{Label: env.Say("Play again"), Enter: r.play.restart},
		{Label: env.Say("Watch the replay"), Enter: func() { env.Nav.Watch(recording) }},
		{Label: env.Say("Export the replay"), Enter: func() { env.Nav.Export(recording) }},
	}
	if r.play.again.Mode().Campaign {
		items = slices.Insert(items, 1, ui.Item{Label: env.Say("Campaign map"), Enter: func() { env.Nav.Campaign(r.play.again) }})
	}
	items = append(items, r.solverItems()...)
	if !r.play.Run.Mode().IsMatch() {
		items = append(items, ui.Item{Label: env.Say("Scores"), Enter: func() { env.Nav.Scores(r.play.table(), r.ack.ID) }})
	}
	if !env.IsGuest() {
		items = append(items, ui.Item{Label: env.Say("Change name"), Enter: func() { env.AskName(r.renamed) }})
	}
	return append(items, ui.Item{Label: env.Say("Menu"), Enter: env.Home})
}

func (r *results) renamed() {
	env := r.play.env
	r.play.Run.Players = []string{env.Profile.Name()}
	env.Runs.RenameRun(r.play.handle, env.Profile.Name())
}

func (r *results) Handle(e input.Event) bool {
	switch env := r.play.env; {
	case env.PressedIn(r.play.Game(), e) == settings.RestartKey:
		r.play.restart()
	case env.GoesBack(e):
		env.Home()
	default:
		return r.card.Choose(e, r.items())
	}
	return true
}

func (r *results) Advance(ticks int) { r.card.Advance(ticks) }
func (r *results) Idle() int         { return r.card.Idle() }

func (r *results) Draw(c cell.Canvas) {
	summary := stage.Summary{Title: "GAME OVER", Color: cell.Red, Note: r.standing(), Items: r.items(), Chart: r.chart, Medals: r.medals, Share: r.share}
	switch {
	case r.play.Run.Mode().IsMatch():
		summary.Title, summary.Color = stage.Verdict(r.play.Run, 0)
	case r.wonCampaign():
		summary.Title, summary.Color = "CAMPAIGN COMPLETE!", cell.Green
	case r.ack.NewBest:
		summary.Title, summary.Color = "NEW BEST!", cell.Accent
	case r.card.Outcome.Won:
		summary.Title, summary.Color = "WELL PLAYED", cell.Green
	}
	if r.review != nil {
		summary.Extra = []games.Figure{{Label: r.review.Label, Format: "{}", Value: r.review.Best}}
		if r.review.Yours != r.card.Outcome.Score {
			summary.Extra = append(summary.Extra, games.Figure{Label: r.review.YoursLabel, Format: "{}", Value: r.review.Yours})
		}
	}
	r.card.Draw(c, summary)
}

// standing says where the run placed, or why it did not.
func (r *results) standing() string {
	env, place, table := r.play.env, r.ack.Place, r.play.table()
	switch {
	case r.play.outsider != nil && r.play.outsider.fault != nil:
		return env.Say("The rival program failed")
	case r.play.Game().TakesSkill(r.play.Run.Mode()):
		return env.Say("Skill of the bots: {}", screens.SkillName(r.play.Run.Skill))
	case r.ack.ID == 0:
		return ""
	case place > 0 && table.Daily != "":
		return env.Say("{}: number {} on the daily board", env.Profile.Name(), place)
	case place > 0 && table.StartLevel > 1 && r.play.LevelName() == "":
		return env.Say("{}: number {} from level {}", env.Profile.Name(), place, table.StartLevel)
	case place > 0:
		return env.Say("{}: number {} of all time", env.Profile.Name(), place)
	case r.ack.Standing == runs.Ranked:
		return env.Say("Your best stands")
	}
	return env.Say("Not ranked: {}", screens.WhyUnranked(r.ack.Standing))
}

func (r *results) Hints() []ui.Hint {
	env, game := r.play.env, r.play.Game()
	return []ui.Hint{
		env.Hint("choose", "up", "down"), env.Hint("select", "enter"),
		env.HintFor(game, settings.RestartKey, "play again"), env.HintFor(game, settings.MenuKey, "menu"),
	}
}
