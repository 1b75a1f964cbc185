package online

import (
	"context"
	"slices"
	"strings"

	"github.com/runecade/runecade/games/arcade/ladder"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// How much of a ladder, and of a history, is shown.
const rungsShown, matchesShown = 10, 50

// ladders shows one game's ladder, and under it the player's matches in that game.
type ladders struct {
	env      Env
	contests []contest
	at       int
	page     *ladderPage // nil until it is read
	list     ui.List
	cancel   func()
}

type ladderPage struct {
	rungs   []ladder.Rung
	history []ladder.Match
}

func newLadders(env Env) *ladders {
	return &ladders{env: env, contests: quickContests(env.Games), list: ui.List{StopsAtEnds: true}, cancel: func() {}}
}

func (l *ladders) Shown() {
	env, game := l.env, l.contests[l.at].game.Name
	l.cancel()
	l.cancel = shell.Go(env.Shell, func(ctx context.Context) (*ladderPage, error) {
		rungs, own, err := env.Ladders.Ladder(ctx, game, env.Visitor.ID(), rungsShown)
		if err != nil {
			return nil, err
		}
		if own != nil && own.Place > len(rungs) {
			rungs = append(rungs, *own)
		}
		history, err := env.Ladders.History(ctx, env.Visitor.ID(), game, matchesShown)
		return &ladderPage{rungs, history}, err
	}, func(page *ladderPage) { l.page = page })
}

func (l *ladders) items() []ui.Item {
	env, game := l.env, l.contests[l.at].game
	items := []ui.Item{{Label: env.Say("Game"), Value: env.SayOf(game, game.Title), Step: func(by int) {
		l.at, l.page = ui.Cycle(l.at, by, len(l.contests)), nil
		l.Shown()
	}}}
	if l.page == nil {
		return items
	}
	items = append(items, ui.Item{Label: env.Say("Ladder (? is provisional)"), Value: env.Say("won, played, rating"), Color: cell.Accent})
	for _, rung := range l.page.rungs {
		items = append(items, l.rungItem(rung))
	}
	if len(l.page.rungs) == 0 {
		items = append(items, ui.Item{Label: env.Say("Quick matches between accounts are rated. There has been none yet.")})
	}
	if len(l.page.history) > 0 {
		items = append(items, ui.Item{}, ui.Item{Label: env.Say("Your matches"), Color: cell.Accent})
	}
	for _, played := range l.page.history {
		items = append(items, l.matchItem(played))
	}
	return items
}

func (l *ladders) rungItem(rung ladder.Rung) ui.Item {
	env := l.env
	pad := func(text string, width int) string { return ui.PadLeft(env.Look(nil), text, width) }
	rating := ratingText(rung.Value, rung.Provisional())
	if !rung.Provisional() {
		rating += " "
	}
	item := ui.Item{
		Label: pad(env.Say("{}", rung.Place), 4) + "  " + rung.Name, Color: cell.Text,
		Value: pad(env.Say("{}", rung.Wins), 6) + pad(env.Say("{}", rung.Matches), 8) + pad(rating, 8),
	}
	if rung.Player == env.Visitor.ID() {
		item.Mark, item.MarkColor, item.Color = "★*", cell.Yellow, cell.Yellow
		item.Label = item.Label[len("  "):]
	}
	return item
}

func (l *ladders) matchItem(played ladder.Match) ui.Item {
	env := l.env
	var rivals []string
	for seat, s := range played.Seats {
		if s.Bot {
			s.Name = env.Say("Bot")
		}
		if seat != played.Seat && !slices.Contains(rivals, s.Name) {
			rivals = append(rivals, s.Name)
		}
	}
	item := ui.Item{Enter: func() { env.Tell("That replay is not stored.") }}
	item.Value, item.Color = l.resultOf(played)
	if played.Change != nil {
		item.Value += " " + signed(played.Change.Before, played.Change.After)
	}
	const labelWidth = 52
	item.Label = env.Look(nil).Truncate(played.Ended.UTC().Format("2006-01-02 15:04  ")+strings.Join(rivals, ", "), labelWidth)
	if played.Replay != 0 {
		item.Enter = func() { env.Nav.OpenReplay(played.Replay) }
	}
	return item
}

func (l *ladders) resultOf(played ladder.Match) (string, cell.Color) {
	env, place := l.env, played.Seats[played.Seat].Place
	equals := 0
	for _, s := range played.Seats {
		if s.Place == place {
			equals++
		}
	}
	switch {
	case place == 0:
		return env.Say("stopped"), cell.Dim
	case place == 1 && equals == 1:
		return env.Say("won"), cell.Green
	case place == 1:
		return env.Say("drawn"), cell.Text
	case len(played.Seats) == 2:
		return env.Say("lost"), cell.Red
	}
	return env.Say("place {} of {}", place, len(played.Seats)), cell.Text
}

func (l *ladders) Handle(e input.Event) bool { return l.env.HandleList(e, &l.list, l.items()) }
func (l *ladders) Draw(c cell.Canvas)        { l.list.Draw(ui.Page(c, "LADDERS"), l.items(), true) }

func (l *ladders) Hints() []ui.Hint {
	env := l.env
	return []ui.Hint{env.Hint("change", "left", "right"), env.Hint("choose", "up", "down"), env.Hint("watch", "enter"), env.BackHint()}
}
