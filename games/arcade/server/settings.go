package server

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/core"
)

// change is a new value of one of a visitor's settings.
type change struct {
	Player account.ID
	Name   string // for an account that is not stored yet either
	Path   string
	Value  any
}

// changes holds those that the store has not taken yet. They count at the player's next login,
// so that one who has said no to watchers is not shown.
type changes struct {
	mu      sync.Mutex
	waiting map[account.ID]map[string]*change // by path
}

func (all *changes) add(c *change) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.waiting == nil {
		all.waiting = map[account.ID]map[string]*change{}
	}
	if all.waiting[c.Player] == nil {
		all.waiting[c.Player] = map[string]*change{}
	}
	all.waiting[c.Player][c.Path] = c
}

// remove leaves a later change of the same setting.
func (all *changes) remove(c *change) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.waiting[c.Player][c.Path] == c {
		delete(all.waiting[c.Player], c.Path)
	}
	if len(all.waiting[c.Player]) == 0 {
		delete(all.waiting, c.Player)
	}
}

func (all *changes) of(player account.ID) []*change {
	all.mu.Lock()
	defer all.mu.Unlock()
	return slices.Collect(maps.Values(all.waiting[player]))
}

// lasting leaves out those of guests, who never come back.
func (all *changes) lasting() (found []*change) {
	all.mu.Lock()
	defer all.mu.Unlock()
	for player, byPath := range all.waiting {
		if !player.IsGuest() {
			found = slices.AppendSeq(found, maps.Values(byPath))
		}
	}
	return found
}

func (s *Server) saveSetting(c *change) {
	s.changes.add(c)
	s.keeper.Defer(c.Player, "set "+c.Path, func(ctx context.Context) error {
		err := s.store.EditSettings(ctx, c.Player, func(text string) string { return s.withChange(text, c) })
		if err == nil {
			s.changes.remove(c)
		}
		return err
	})
}

func (s *Server) withChange(text string, c *change) string {
	edited, err := settings.Edit(text, c.Path, c.Value)
	if err != nil { // trying again would not help
		s.Log.Warn("setting not saved", "key", string(c.Player), "error", err.Error())
		return text
	}
	return edited
}

// settingsSpool is a gob because that keeps the type of each value.
func (s *Server) settingsSpool() string { return filepath.Join(s.Paths.Waiting, "settings.gob") }

// spoolSettings leaves the changes that still wait for the next start.
func (s *Server) spoolSettings() error {
	waiting := s.changes.lasting()
	if len(waiting) == 0 {
		return nil
	}
	var data bytes.Buffer
	if err := errors.Join(gob.NewEncoder(&data).Encode(waiting), files.MakeFolderFor(s.settingsSpool())); err != nil {
		return err
	}
	return files.Replace(s.settingsSpool(), data.Bytes())
}

// unspoolSettings removes the file at once, so that it can never undo a later change.
func (s *Server) unspoolSettings() error {
	data, err := os.ReadFile(s.settingsSpool())
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	var waiting []*change
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(&waiting); err != nil {
		return core.InFile(s.settingsSpool(), err)
	}
	for _, c := range waiting {
		s.enrol(c.Player, c.Name)
	}
	for _, c := range waiting { // after every enrolment, since a second one moves the first back
		s.saveSetting(c)
	}
	return os.Remove(s.settingsSpool())
}
