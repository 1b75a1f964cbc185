// Package daily offers today's boards.
package daily

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// Screen has a row for each game, with the mode whose board it would play. That is the
// game's featured mode, until the player chooses another.
type Screen struct {
	env   screens.Env
	games games.List          // those that have boards
	modes map[*games.Game]int // an index into rankedModes
	list  ui.List
	scene scene.Scene

	askedFor     string // the open days when the store was last asked
	day          string // "" until the store has answered
	streak       int
	attempts     map[runs.Table]*runs.Attempt
	finishedDays []string
	shared       []string // lines to paste into a chat
}

// New returns the screen.
func New(env screens.Env) *Screen {
	d := &Screen{env: env, modes: map[*games.Game]int{}}
	for _, game := range env.Games {
		if modes := rankedModes(game); len(modes) > 0 {
			d.games = append(d.games, game)
			d.modes[game] = max(slices.IndexFunc(modes, func(m core.Mode) bool { return m.Name == game.Daily }), 0)
		}
	}
	return d
}

func (d *Screen) modeOf(game *games.Game) core.Mode { return rankedModes(game)[d.modes[game]] }

// blurb says what a game's row would play.
func (d *Screen) blurb(game *games.Game) string {
	return d.env.SayOf(game, game.Modes[d.modeOf(game).Name].Blurb)
}

func rankedModes(game *games.Game) []core.Mode {
	return slices.DeleteFunc(slices.Clone(game.Rules.Latest().Modes), func(m core.Mode) bool { return m.Ranking == core.NoTable || m.Training })
}

func requestFor(game *games.Game, mode core.Mode, day string) runs.Request {
	return runs.Request{Rules: game.Rules.Latest(), Setup: core.Setup{Mode: mode.Name}, Daily: day}
}

func openDays(now time.Time) []string {
	return slices.Compact([]string{runs.OldestOpenDay(now), runs.Day(now)})
}

// Shown implements [shell.Shower].
func (d *Screen) Shown() {
	env, days := d.env, openDays(d.env.Runs.Now())
	d.askedFor = strings.Join(days, " ")
	var finished []string
	shell.Go(env.Shell, func(ctx context.Context) (map[runs.Table]*runs.Attempt, error) {
		// Without a store the boards can still be played, and saving says what is wrong.
		finished, _ = env.Runs.FinishedDays(ctx)
		attempts := map[runs.Table]*runs.Attempt{}
		for _, game := range env.Games {
			for _, mode := range rankedModes(game) {
				for _, day := range days {
					table := requestFor(game, mode, day).Table()
					attempts[table], _ = env.Runs.FirstAttempt(ctx, table)
				}
			}
		}
		return attempts, nil
	}, func(attempts map[runs.Table]*runs.Attempt) {
		d.day, d.attempts, d.shared = days[len(days)-1], attempts, nil
		d.finishedDays, d.streak = finished, runs.Streak(finished, env.Runs.Now())
	})
}

// Advance implements [shell.Animated]. It follows midnight, and the close of yesterday's boards.
func (d *Screen) Advance(int) {
	if d.askedFor != strings.Join(openDays(d.env.Runs.Now()), " ") {
		d.day = "" // so that no key starts a board that was not shown
		d.Shown()
	}
}

// Idle implements [shell.Animated]. The days change on the minute.
func (d *Screen) Idle() int { return (60 - d.env.Runs.Now().Second()) * core.Second }

func (d *Screen) items() []ui.Item {
	if d.day == "" {
		return nil
	}
	var items []ui.Item
	for _, game := range d.games {
		modes := rankedModes(game)
		mode := modes[d.modes[game]]
		row := screens.GameItem(game, d.env.SayOf(game, game.Title))
		row.Value = d.env.SayOf(game, game.Modes[mode.Name].Title)
		row.Step = func(by int) { d.modes[game] = ui.Cycle(d.modes[game], by, len(modes)) }
		var status ui.Item
		status, row.Enter = d.status(game, mode)
		status.Label = "  " + status.Label
		if mode.Name == game.Daily {
			status.Label = d.env.Say("{} (featured)", status.Label)
		}
		items = append(items, row, status)
	}
	return append(items, ui.Item{}, ui.Item{Label: d.env.Say("Today's scores"), Enter: func() {
		game := d.games[0]
		d.env.Nav.Scores(requestFor(game, d.modeOf(game), d.day).Table(), 0)
	}}, d.shareItem())
}

// status says how the player stands on a board, and returns what Enter does about it.
func (d *Screen) status(game *games.Game, mode core.Mode) (ui.Item, func()) {
	env, request := d.env, requestFor(game, mode, d.day)
	yesterday := d.attempts[requestFor(game, mode, runs.OldestOpenDay(env.Runs.Now())).Table()]
	attempt := d.attempts[request.Table()]
	switch {
	case attempt == nil && yesterday != nil && yesterday.Run != nil && yesterday.Run.CanRank():
		return ui.Item{Label: env.Say("Continue yesterday's board"), Color: cell.Orange}, func() { env.Nav.Continue(yesterday.Run.ID) }
	case attempt == nil:
		return ui.Item{Label: env.Say("Not played yet")}, func() { env.Nav.Start(request) }
	case attempt.Run == nil:
		return ui.Item{Label: env.Say("Practice only")}, func() { env.Nav.Start(request) }
	case attempt.Run.State == runs.Finished:
		figure := game.Describe(mode, attempt.Run.Outcome)[0]
		done := env.Say("Done: {}", env.SayOf(game, figure.Format, figure.Value))
		return ui.Item{Label: done, Color: cell.Green}, func() { env.Nav.Scores(attempt.Run.Table, attempt.Run.ID) }
	}
	return ui.Item{Label: env.Say("Continue"), Color: cell.Orange}, func() { env.Nav.Continue(attempt.Run.ID) }
}

// Handle implements [shell.Screen].
func (d *Screen) Handle(e input.Event) bool { return d.env.HandleList(e, &d.list, d.items()) }

// Hints implements [shell.Screen].
func (d *Screen) Hints() []ui.Hint {
	env := d.env
	return []ui.Hint{env.Hint("select", "enter"), env.Hint("choose", "up", "down"), env.Hint("mode", "left", "right"), env.BackHint()}
}
