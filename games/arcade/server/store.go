package server

import (
	"context"
	"crypto/rand"
	"encoding/pem"
	"errors"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/arcade/store/postgres"
	"github.com/runecade/runecade/games/arcade/store/sqlite"
)

// gather is how often the games in progress are written, in one transaction. With the time between
// a game's saves and that of a commit, it must stay within the 3 seconds of play that a kill may lose.
const gather = time.Second

// database is what both kinds have.
type database interface {
	store.Database
	Close() error
}

// openStore readies the store, and the keeper that writes to it.
func (s *Server) openStore(ctx context.Context) error {
	open := s.openFile
	if s.Database != "" {
		open = s.openDatabase
	}
	db, err := open()
	if err != nil {
		return err
	}
	s.db, s.store, s.failures.log = db, store.New(db), s.Log
	s.keeper = runs.NewKeeper(runs.Config{
		Store: s.store, Rulebook: s.Games.Rulebook(), Examine: s.Games.Examine, Quota: s.Quota, Seeds: s.dailySeeds(ctx),
		Spool: s.Paths.Waiting, Gather: gather, Now: s.Now, OnSpooled: s.enrol, OnRecovery: s.failures.recovered,
	})
	return nil
}

func (s *Server) openDatabase() (database, error) {
	db, err := postgres.New(s.Database)
	if err != nil {
		return nil, err
	}
	if err := db.Open(); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	db.OnError = func(e *postgres.Error) { s.failures.add(e.Name, e.Cause, e.Detail) }
	return db, nil
}

func (s *Server) openFile() (database, error) {
	isNew := !files.Exists(s.Paths.Store)
	db := sqlite.New(s.Paths.Store)
	if err := s.checkFile(db); err != nil {
		_ = db.Close() // the first error is the one to report
		return nil, err
	}
	if isNew {
		s.Log.Info("new store", "path", s.Paths.Store)
	}
	db.OnError = func(e *sqlite.Error) { s.failures.add(e.Path, e.Cause, e.Detail) }
	return db, nil
}

func (s *Server) checkFile(db *sqlite.DB) error {
	err := db.Open()
	if err == nil {
		err = sqlite.CheckAccounts(s.Paths.Store)
	}
	if errors.Is(err, sqlite.ErrDamaged) || errors.Is(err, sqlite.ErrForeign) {
		return errors.Join(err, errors.New("the server cannot read its accounts, so it has not started and has changed nothing"),
			errors.New(`run "runecade serve check" to salvage the store, or "runecade serve restore FILE" to put a backup in its place`))
	}
	return err
}

// dailySeeds reads the server's secret, which it makes at the first start.
func (s *Server) dailySeeds(ctx context.Context) (seeds runs.Seeds) {
	seeds.Secret, seeds.Err = s.store.Recall(ctx, store.DailySecret)
	if seeds.Err == nil && seeds.Secret == "" {
		seeds.Secret, seeds.Err = s.store.Remember(ctx, store.DailySecret, rand.Text())
	}
	if seeds.Err == nil {
		seeds.PublicUntil, seeds.Err = s.store.Recall(ctx, store.PublicDailiesUntil)
	}
	return seeds
}

// hostKey returns the key in the server's file or, with a database, the one that the first node put there.
func (s *Server) hostKey(ctx context.Context) (ssh.Signer, error) {
	if s.Database == "" {
		return HostKey(s.Paths.HostKey)
	}
	offered, err := newHostKey()
	if err != nil {
		return nil, err
	}
	kept, err := s.store.Remember(ctx, store.HostKey, string(pem.EncodeToMemory(offered)))
	if err != nil {
		return nil, err
	}
	return ssh.ParsePrivateKey([]byte(kept))
}

// resumeStore takes up what earlier processes left undone.
func (s *Server) resumeStore(ctx context.Context) {
	if err := s.keeper.SaveSpooled(); err != nil {
		s.Log.Error("waiting results not read", "error", err.Error())
	}
	if err := s.unspoolSettings(); err != nil {
		s.Log.Error("waiting results not read", "error", err.Error())
	}
	s.dismissStrayGuests(ctx)
}

// closeStore saves what is left, or has it wait for the next start.
func (s *Server) closeStore() error {
	if unsaved := errors.Join(s.keeper.Close(), s.spoolSettings()); unsaved != nil {
		s.Log.Error("not saved", "error", unsaved.Error())
	}
	return s.db.Close()
}

// enrol stores an account in the background, unless the player has one.
func (s *Server) enrol(id account.ID, name string) {
	if id == account.Local { // whoever plays at the server's own terminal shares its spool
		return
	}
	s.newcomers.Store(id, name)
	s.keeper.Defer(id, "enrol", func(ctx context.Context) error {
		err := account.Enrol(ctx, s.store, account.Account{ID: id, Name: name})
		if err == nil {
			s.newcomers.Delete(id)
		}
		return err
	})
}
