package server

import (
	"context"
	"errors"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/shelf"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps"
)

// The limits on what one account holds. The largest maze takes 40 KB.
const (
	maxMaps     = 50
	maxDrafts   = 10
	maxMapBytes = 64 << 10
)

// accountShelf keeps a visitor's maps in the store, so no name of theirs is ever that of a file.
// A guest's go when the guest does.
type accountShelf struct {
	server *Server
	player account.ID
}

func (s accountShelf) Maps(ctx context.Context) ([]shelf.Map, error)   { return s.list(ctx, false) }
func (s accountShelf) Drafts(ctx context.Context) ([]shelf.Map, error) { return s.list(ctx, true) }

func (s accountShelf) list(ctx context.Context, drafts bool) (found []shelf.Map, err error) {
	rows, err := s.server.store.Maps(ctx, s.player, drafts)
	for _, row := range rows {
		if game := s.server.Games.Find(row.Game); game != nil && game.Maps != nil {
			found = append(found, shelf.Map{Game: game, File: core.File{Name: row.Name, Text: row.Text}, Own: true, Draft: drafts})
		}
	}
	return found, err
}

func (accountShelf) New(game *games.Game, name string) shelf.Map {
	return shelf.Map{Game: game, File: core.File{Name: name}, Own: true}
}

func (s accountShelf) Read(ctx context.Context, m shelf.Map) (string, error) {
	row, err := s.server.store.Map(ctx, s.player, m.Name)
	if row == nil {
		return "", err
	}
	return row.Text, nil
}

func (s accountShelf) Save(ctx context.Context, m shelf.Map, over string) error {
	return s.put(ctx, m, false, func(facts store.MapFacts) error {
		switch {
		case facts.Stored != over:
			return shelf.ErrChanged
		case facts.Others >= maxMaps:
			return core.Errorf("an account holds at most %d maps; delete one to make room", maxMaps)
		}
		return nil
	})
}

func (s accountShelf) SaveDraft(ctx context.Context, m shelf.Map) error {
	return s.put(ctx, m, true, func(facts store.MapFacts) error {
		if facts.Others >= maxDrafts {
			return core.Errorf("an account holds unsaved work on at most %d maps; save or delete some", maxDrafts)
		}
		return nil
	})
}

func (s accountShelf) put(ctx context.Context, m shelf.Map, draft bool, judge func(store.MapFacts) error) error {
	if err := maps.CheckSize(m.Text, maxMapBytes); err != nil {
		return err
	}
	if err := s.server.keeper.Flush(ctx, s.player); err != nil { // the account may be waiting to be stored
		return err
	}
	row := store.Map{Name: m.Name, Game: m.Game.Name, Draft: draft, Text: m.Text}
	return s.server.store.PutMap(ctx, s.player, row, func(facts store.MapFacts) error {
		switch {
		case !facts.HasAccount:
			return errDeleted
		case facts.Growth > 0 && s.server.Quota.IsUsedUp(facts.PlayerBytes, facts.TotalBytes):
			return errors.New("storage is full; delete maps, saved games or replays to make room")
		}
		return judge(facts)
	})
}

func (s accountShelf) RemoveDraft(ctx context.Context, m shelf.Map) error {
	return s.server.store.DeleteMap(ctx, s.player, m.Name, true)
}

func (s accountShelf) Remove(ctx context.Context, m shelf.Map) error {
	return s.server.store.DeleteMap(ctx, s.player, m.Name, false)
}
