package server

import (
	"context"
	"crypto/rand"
	"errors"

	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/arcade/store/sqlite"
)

// openStore readies the store, and the keeper that writes to it.
func (s *Server) openStore(ctx context.Context) (err error) {
	isNew := !files.Exists(s.Paths.Store)
	s.db = sqlite.New(s.Paths.Store)
	defer func() {
		if err != nil {
			_ = s.db.Close() // the first error is the one to report
		}
	}()
	if err := s.openFile(); err != nil {
		return err
	}
	if isNew {
		s.Log.Info("new store", "path", s.Paths.Store)
	}
	s.failures.log, s.db.OnError = s.Log, s.failures.add
	s.store = store.New(s.db)
	s.keeper = runs.NewKeeper(runs.Config{
		Store: s.store, Rulebook: s.Games.Rulebook(), Examine: s.Games.Examine, Quota: s.Quota, Seeds: s.dailySeeds(ctx),
		Spool: s.Paths.Waiting, Now: s.Now, OnSpooled: s.enrol, OnRecovery: s.failures.recovered,
	})
	return nil
}

func (s *Server) openFile() error {
	err := s.db.Open()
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

func (s *Server) hostKey(context.Context) (ssh.Signer, error) { return HostKey(s.Paths.HostKey) }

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
