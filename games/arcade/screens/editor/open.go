// Package editor is the map editor, and the list of maps that leads to it. It knows no game: each
// supplies its picture and its commands as a [games.Editor].
package editor

import (
	"context"
	"slices"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/shelf"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/ui"
)

// Env is what the editor's screens work with.
type Env struct {
	screens.Env
	Shelf shelf.Shelf
}

// opened is a map that is ready to be edited.
type opened struct {
	file   shelf.Map // its text is the one that is saved, or ""
	editor games.Editor
	// unsaved is the work that was left in a draft, or nil.
	unsaved games.Draft
	copyOf  string // the name of a shipped map
	unnamed bool   // the name is one that the player did not choose
}

// Open puts the editor of a map on top, with any unsaved work on it. A shipped map is copied. For one
// with no game the player is asked which, and one with no name is new. leave closes the editor.
func Open(env Env, m shelf.Map, leave func()) {
	if m.Game == nil {
		askKind(env, func(game *games.Game) {
			m.Game = game
			Open(env, m, leave)
		})
		return
	}
	if err := m.Game.Maps.CheckEditable(); err != nil {
		env.Complain(err)
		return
	}
	shell.Open(env.Shell, func(ctx context.Context) (opened, error) {
		defer env.Worked(time.Now())
		return load(ctx, env, m)
	}, func(o opened) { env.Push(newScreen(env, o, leave)) })
}

func askKind(env Env, chosen func(*games.Game)) {
	var items []ui.Item
	for _, game := range env.Games {
		if game.Maps != nil && game.Maps.Edit != nil {
			item := screens.GameItem(game, env.SayOf(game, "A {} for {}", game.Maps.Noun, game.Title))
			item.Enter = func() {
				env.Back()
				chosen(game)
			}
			items = append(items, item)
		}
	}
	env.Push(&dialog{sh: env.Shell, title: "NEW MAP", items: func() []ui.Item { return items }})
}

func load(ctx context.Context, env Env, m shelf.Map) (o opened, err error) {
	known, err := shelf.All(ctx, env.Games, env.Shelf)
	if err != nil {
		return o, err
	}
	drafts, err := env.Shelf.Drafts(ctx)
	if err != nil {
		return o, err
	}
	o.file = m
	switch {
	case m.Name == "":
		o.file, o.unnamed = env.Shelf.New(m.Game, shelf.FreeName(append(known, drafts...), string(m.Game.Maps.Noun))), true
	case !m.Own: // a draft for the same game does not take the name, so that editing the map again brings it back
		others := slices.DeleteFunc(slices.Clone(drafts), func(draft shelf.Map) bool { return draft.Game == m.Game })
		o.file, o.unnamed, o.copyOf = env.Shelf.New(m.Game, shelf.FreeName(append(known, others...), m.Name)), true, m.Name
	case m.Path == "":
		o.file = env.Shelf.New(m.Game, m.Name)
	}
	o.file.Draft = false
	o.file.Text, err = env.Shelf.Read(ctx, o.file)
	if err != nil {
		return o, err
	}
	text := o.file.Text
	if o.copyOf != "" {
		o.file.Text, text = "", m.Text
	}
	o.editor, err = m.Game.Maps.Edit(text)
	switch i := slices.IndexFunc(drafts, o.file.Is); {
	case i >= 0 && drafts[i].Game == m.Game:
		return o.withDraft(drafts[i])
	case i >= 0 && o.file.Text == "": // the first change would overwrite the only copy of another game's map
		return o, core.Errorf("there is already a map called %s", o.file.Name)
	}
	return o, core.InFile(o.file.Name, err)
}

func (o opened) withDraft(draft shelf.Map) (opened, error) {
	restored, err := draft.Game.Maps.Edit(draft.Text)
	if err != nil {
		return o, core.InFile(draft.Name, err)
	}
	if o.editor == nil { // what is saved is no longer a map, and must not be overwritten
		o.file.Text = ""
		o.editor, err = draft.Game.Maps.Edit("")
	}
	o.unsaved = restored.Draft()
	return o, err
}

// OfferDraft asks whether to go on with unsaved work, if there is some and the player has not gone
// on to another screen.
func OfferDraft(env Env) {
	top := env.Top()
	shell.Go(env.Shell, func(ctx context.Context) ([]shelf.Map, error) {
		drafts, _ := env.Shelf.Drafts(ctx) // the list of maps says what is wrong
		return drafts, nil
	}, func(drafts []shelf.Map) {
		if len(drafts) == 0 || env.Top() != top || env.Opening() {
			return
		}
		env.Ask(shell.Question{
			Title: "UNSAVED WORK", Yes: "Go on with it", No: "Later",
			Text:  env.Say("Your changes to the map {} were not saved. They are kept under Maps.", drafts[0].Name),
			OnYes: func() { Open(env, drafts[0], env.Back) },
		})
	})
}
