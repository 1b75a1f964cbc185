package editor

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/shelf"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// List is the screen of the player's maps and the shipped ones.
type List struct {
	env  Env
	rows []row
	list ui.List
}

// row is a map, or else a heading or the row that makes a new map.
type row struct {
	shelf.Map
	title   cell.Msg // of a shipped map
	unsaved bool     // it has a draft
	heading cell.Msg
}

// NewList returns the list of maps.
func NewList(env Env) *List { return &List{env: env, rows: []row{{}}} }

// Shown implements [shell.Shower].
func (l *List) Shown() {
	var rows []row
	// The editor may have left writes behind.
	inTurn(l.env.Shell, func() error {
		ctx := context.Background()
		maps, mapsErr := shelf.All(ctx, l.env.Games, l.env.Shelf)
		drafts, draftsErr := l.env.Shelf.Drafts(ctx)
		rows = arrange(maps, drafts)
		return errors.Join(mapsErr, draftsErr)
	}, func(err error) {
		if err != nil {
			l.env.Complain(err)
		}
		chosen := l.chosen()
		l.rows = rows
		if i := slices.IndexFunc(rows, func(r row) bool { return r.Game == chosen.Game && r.Is(chosen.Map) }); i >= 0 {
			l.list.At = i
		}
	})
}

func arrange(maps, drafts []shelf.Map) []row {
	var own, shipped []row
	for _, draft := range drafts {
		if !slices.ContainsFunc(maps, draft.Is) {
			own = append(own, row{Map: draft, unsaved: true})
		}
	}
	for _, m := range maps {
		if m.Own {
			own = append(own, row{Map: m, unsaved: slices.ContainsFunc(drafts, m.Is)})
		} else {
			shipped = append(shipped, row{Map: m, title: m.Game.Maps.TitleOf(m.File)})
		}
	}
	if len(own) > 0 {
		own = slices.Insert(own, 0, row{heading: " "}, row{heading: "Your maps"})
	}
	return slices.Concat([]row{{}}, own, []row{{heading: " "}, {heading: "Shipped maps"}}, shipped)
}

func (l *List) chosen() row { return l.rows[min(l.list.At, len(l.rows)-1)] }

// label gives the name that commands know a map by, and its title where that says more.
func (l *List) label(r row) string {
	title := l.env.SayOf(r.Game, r.title)
	if title == "" || strings.EqualFold(title, r.Name) {
		return r.Name
	}
	return r.Name + " (" + title + ")"
}

func (l *List) items() (items []ui.Item) {
	const nameWidth = 40
	env := l.env
	for _, r := range l.rows {
		item := ui.Item{Label: env.Say(r.heading)}
		switch {
		case r.Game != nil:
			item = screens.GameItem(r.Game, shorten(env.Look(nil), l.label(r), nameWidth))
			item.Value, item.NoHover = env.SayOf(r.Game, r.Game.Maps.Noun), true
			item.Enter = func() { Open(env, r.Map, env.Back) }
			if r.Game.Maps.Edit == nil {
				item.Enter = func() { l.play(r.Map) }
			}
			if r.unsaved {
				item.Value, item.Color = env.SayOf(r.Game, "{}, with unsaved work", r.Game.Maps.Noun), cell.Orange
			}
		case r.heading == "":
			item = ui.Item{Label: env.Say("New map"), Mark: "+", MarkColor: cell.Accent, Enter: l.create}
		}
		items = append(items, item)
	}
	return items
}

func (l *List) create() { Open(l.env, shelf.Map{}, l.env.Back) }

// Handle implements [shell.Screen].
func (l *List) Handle(e input.Event) bool {
	switch chosen := l.chosen(); {
	case shell.IsPress(e, "n"):
		l.create()
	case shell.IsPress(e, "p") && chosen.Game != nil:
		l.play(chosen.Map)
	case shell.IsPress(e, "x", "delete") && chosen.Own:
		l.askToDelete(chosen.Map)
	default:
		return l.env.HandleList(e, &l.list, l.items())
	}
	return true
}

func (l *List) play(m shelf.Map) {
	l.env.Nav.Start(runs.Request{Rules: m.Game.Rules.Latest(), Setup: core.Setup{Mode: m.Game.ModeForMaps(), Map: &m.File}})
}

func (l *List) askToDelete(m shelf.Map) {
	question := shell.Question{Title: "DELETE THIS MAP?", Yes: "Delete it", No: "Keep it", Text: l.env.Say("{} cannot be brought back.", m.Name)}
	if m.Draft { // it may be of a file that is not on the shelf
		question.Text = l.env.Say("Your unsaved work on {} cannot be brought back.", m.Name)
	}
	question.OnYes = func() {
		l.env.Write(func() error {
			err := l.env.Shelf.RemoveDraft(context.Background(), m)
			if err != nil || m.Draft {
				return err
			}
			return l.env.Shelf.Remove(context.Background(), m)
		})
		l.Shown()
	}
	l.env.Ask(question)
}

// Draw implements [shell.Screen].
func (l *List) Draw(c cell.Canvas) {
	inside := ui.Inset(ui.Page(c, "MAPS"), 1)
	rows := inside.H - 1
	if l.env.IsGuest() {
		rows--
		inside.TextCenter(inside.H-1, c.T("A guest's maps are not kept after the visit."), ui.Strong(cell.Orange))
	}
	l.list.Draw(inside.Sub(0, 1, inside.W, rows), l.items(), true)
}

// Hints implements [shell.Screen].
func (l *List) Hints() []ui.Hint {
	env := l.env
	switch chosen := l.chosen(); {
	case chosen.Own:
		return []ui.Hint{env.Hint("edit", "enter"), env.Hint("play", "p"), env.Hint("new", "n"), env.Hint("delete", "x"), env.BackHint()}
	case chosen.Game != nil:
		return []ui.Hint{env.Hint("edit a copy", "enter"), env.Hint("play", "p"), env.Hint("new", "n"), env.BackHint()}
	}
	return []ui.Hint{env.Hint("select", "enter"), env.BackHint()}
}
