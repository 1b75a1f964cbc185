package server

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/arcade/store/postgres"
	"github.com/runecade/runecade/games/arcade/store/sqlite"
)

// copyPrefix begins the name of the folder in which a migration works.
const copyPrefix = "runecade-migrating-"

// Migrate moves the arcade in some files to an empty database. It works on a copy, to which it adds
// the host key and whatever waits to be saved, so the files stay as they are.
func Migrate(ctx context.Context, list games.List, from files.Paths, to *postgres.DB) ([]postgres.Imported, error) {
	isUnused := func() error { return sqlite.CheckUnused(from.Store) }
	if _, err := os.Stat(from.Store); err != nil {
		return nil, err
	}
	if err := isUnused(); err != nil {
		return nil, err
	}
	folder, err := os.MkdirTemp(filepath.Dir(from.Store), copyPrefix)
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder) //nolint:errcheck // it holds only copies
	copies := files.Paths{Store: filepath.Join(folder, "runecade.db"), Waiting: filepath.Join(folder, "waiting")}
	if err := sqlite.Backup(ctx, from.Store, copies.Store); err != nil {
		return nil, err
	}
	if files.Exists(from.Waiting) {
		if err := os.CopyFS(copies.Waiting, os.DirFS(from.Waiting)); err != nil {
			return nil, err
		}
	}
	s := &Server{Games: list, Paths: copies, Log: slog.New(slog.DiscardHandler)}
	if err := s.openStore(ctx); err != nil {
		return nil, err
	}
	err = errors.Join(s.keeper.Seeds.Err, s.storeHostKey(ctx, from.HostKey), s.keeper.SaveSpooled(), s.unspoolSettings(), s.keeper.Close())
	var imported []postgres.Imported
	if err == nil {
		imported, err = to.Import(ctx, s.db.(*sqlite.DB), isUnused)
	}
	if err := errors.Join(err, s.db.Close()); err != nil {
		return nil, err
	}
	removeCopies(filepath.Dir(from.Store))
	return imported, nil
}

// removeCopies clears away what killed migrations left. Each holds every account, and the host key.
func removeCopies(folder string) {
	entries, _ := os.ReadDir(folder) // the arcade has moved in any case
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), copyPrefix) {
			_ = os.RemoveAll(filepath.Join(folder, entry.Name()))
		}
	}
}

// storeHostKey does nothing for an arcade that has never been served, and so has no key.
func (s *Server) storeHostKey(ctx context.Context, path string) error {
	if !files.Exists(path) {
		return nil
	}
	if _, err := HostKey(path); err != nil {
		return err
	}
	key, err := os.ReadFile(path)
	if err == nil {
		_, err = s.store.Remember(ctx, store.HostKey, string(key))
	}
	return err
}
