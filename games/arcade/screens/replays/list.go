// Package replays lists the player's saved games and replays, and plays a replay.
package replays

import (
	"cmp"
	"context"
	"slices"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

const (
	// pageRows is how many runs are read at a time.
	pageRows    = 100
	firstRunRow = 2
)

// List shows either the runs that can be continued, or those that can be watched.
type List struct {
	env      screens.Env
	finished bool
	entries  []runs.Entry
	loaded   bool
	limit    int
	list     ui.List
	cancel   func()
	// rows are the items for a window of one width, kept because there may be thousands.
	rows      []ui.Item
	rowsWidth int
}

// NewList returns the list of unfinished runs.
func NewList(env screens.Env) *List { return &List{env: env, limit: pageRows, cancel: func() {}} }

// Shown implements [shell.Shower].
func (l *List) Shown() {
	filter, limit := runs.Filter{Unfinished: true}, l.limit
	if l.finished {
		filter = runs.Filter{State: runs.Finished}
	}
	l.cancel()
	l.cancel = shell.Go(l.env.Shell, func(ctx context.Context) ([]runs.Entry, error) {
		return l.env.Runs.List(ctx, filter, limit)
	}, func(entries []runs.Entry) {
		if !l.loaded && len(entries) > 0 {
			l.list.At = firstRunRow
		}
		l.entries = slices.DeleteFunc(entries, func(e runs.Entry) bool { return l.env.Games.Find(e.Game) == nil })
		l.loaded, l.rows = true, nil
	})
}

func (l *List) flip(int) {
	*l = List{env: l.env, finished: !l.finished, limit: pageRows, cancel: l.cancel}
	l.Shown()
}

// readOn gets more runs when the cursor nears the end, so that none is out of reach.
func (l *List) readOn() {
	if len(l.entries) == l.limit && l.list.At > l.limit-pageRows/4 {
		l.limit += pageRows
		l.Shown()
	}
}

func (l *List) items() []ui.Item {
	if l.rows == nil || l.rowsWidth != l.env.W {
		l.rows, l.rowsWidth = l.makeItems(), l.env.W
	}
	return l.rows
}

func (l *List) makeItems() []ui.Item {
	env := l.env
	kind, open := cell.Msg("Unfinished"), env.Nav.Continue
	if l.finished {
		kind, open = "Replays", env.Nav.OpenReplay
	}
	items := []ui.Item{{Label: env.Say("Show"), Value: env.Say(kind), Step: l.flip}, {}}
	for _, e := range l.entries {
		game := env.Games.Find(e.Game)
		row := screens.GameItem(game, l.describe(e))
		result := game.Describe(e.ModeIn(game.Rules), e.Outcome)[0]
		row.Value, row.Enter = env.SayOf(game, result.Format, result.Value), func() { open(e.ID) }
		if env.W >= 72 {
			played := cmp.Or(e.Figure("time"), e.Ticks) // a game's own clock leaves out its countdown
			row.Value += ui.PadLeft(env.Look(nil), env.Say("{t}", played), 9) + e.Updated.Format("  2006-01-02 15:04")
		}
		items = append(items, row)
	}
	if l.loaded && len(l.entries) == 0 {
		items = append(items, ui.Item{Label: env.Say("Nothing here yet.")})
	}
	return items
}

// describe tells a run from others of its mode.
func (l *List) describe(e runs.Entry) string {
	env, game := l.env, l.env.Games.Find(e.Game)
	text := env.Title(game, e.Mode)
	switch {
	case e.Seats > 1:
		return env.WithOptions(env.Say("{}, {}", text, env.PlaceOf(e.Place, e.Seats)), game, e.Table)
	case e.Daily != "":
		text = env.Say("{}, daily", text)
	case e.MapName != "":
		text = env.Say("{}, {}", text, env.Look(nil).Truncate(e.MapName, 12))
	}
	if name := screens.LevelNameOf(game, e); name != "" {
		text = env.SayOf(game, "{}, {}", text, name)
	} else if e.Level > 1 {
		text = env.SayOf(game, "{}, level {}", text, e.Level)
	}
	return env.WithOptions(text, game, e.Table)
}

// Handle implements [shell.Screen].
func (l *List) Handle(e input.Event) bool {
	row := l.list.At - firstRunRow
	onRun := row >= 0 && row < len(l.entries)
	switch {
	case onRun && shell.IsPress(e, "x", "delete"):
		l.askDelete(l.entries[row])
	case onRun && shell.IsPress(e, "v"):
		l.view(l.entries[row])
	case l.env.GoesBack(e):
		l.env.Back()
	case l.list.Handle(e, l.items()):
		l.readOn()
	case shell.IsPress(e, "left", "right", "tab"):
		l.flip(1)
	default:
		return false
	}
	return true
}

func (l *List) view(e runs.Entry) {
	open := func() { l.env.Nav.OpenReplay(e.ID) }
	if !e.CanRank() {
		open()
		return
	}
	l.env.Ask(shell.Question{
		Title: "PLAY UNRANKED?", Yes: "Watch it, unranked", No: "Keep it ranked", OnYes: open,
		Text: l.env.Say("A replay lets you see what comes next, so this game would no longer rank."),
	})
}

func (l *List) askDelete(e runs.Entry) {
	env := l.env
	text := cell.Msg("{}: this saved game will be gone for good.")
	if l.finished {
		text = "{}: this replay and its score will be gone for good."
	}
	env.Ask(shell.Question{Title: "DELETE?", Text: env.Say(text, l.describe(e)), Yes: "Delete", No: "Keep", OnYes: func() {
		shell.Open(env.Shell, func(ctx context.Context) (struct{}, error) {
			return struct{}{}, env.Runs.Delete(ctx, e.ID)
		}, func(struct{}) { l.Shown() })
	}})
}

// Draw implements [shell.Screen].
func (l *List) Draw(c cell.Canvas) {
	l.list.Draw(ui.Page(c, "SAVED GAMES AND REPLAYS"), l.items(), true)
}

// Hints implements [shell.Screen].
func (l *List) Hints() []ui.Hint {
	env := l.env
	if l.finished {
		return []ui.Hint{env.Hint("watch", "enter"), env.Hint("delete", "x"), env.Hint("unfinished", "tab"), env.BackHint()}
	}
	return []ui.Hint{env.Hint("continue", "enter"), env.Hint("watch", "v"), env.Hint("delete", "x"), env.Hint("replays", "tab"), env.BackHint()}
}
