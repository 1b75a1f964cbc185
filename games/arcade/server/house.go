package server

import (
	"context"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"time"

	"github.com/runecade/runecade/games/arcade/hall"
	"github.com/runecade/runecade/games/arcade/store"
)

// roundEvery is how soon a ban or a removed name, which another process writes,
// reaches live sessions.
const roundEvery = 2 * time.Second

// keepHouse does what no one session is there to do, until ctx ends.
func (s *Server) keepHouse(ctx context.Context) {
	ticker := time.NewTicker(roundEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			s.moderate()
			s.fileMatches(false)
		}
	}
}

func (s *Server) moderate() {
	sessions := s.visits.byPlayer()
	if len(sessions) == 0 {
		return
	}
	accounts, _ := s.Store.AccountsOf(slices.Collect(maps.Keys(sessions))) // a failing store is logged where it matters
	for _, account := range accounts {
		s.hall.Rename(account.Player, account.Name)
		if account.Banned {
			for _, session := range sessions[account.Player] {
				session.End(errBanned)
			}
		}
	}
}

// fileMatches gives players who were not there at the end of a match their copy.
func (s *Server) fileMatches(closing bool) {
	for _, match := range s.hall.TakeUnfiled(closing) {
		if err := s.file(match); err != nil {
			s.Log.Error("match not saved", "key", match.Seat.Player, "error", err)
		}
	}
}

func (s *Server) file(match hall.Unfiled) (err error) {
	if match.Seat.Player.IsGuest() {
		return nil
	}
	defer func() { // a panic in the rules may be why its players dropped out
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	run, err := match.Record.Resume()
	if err != nil {
		return err
	}
	snap := store.SnapSeat(run, match.Seat.Number)
	snap.Finished = true // even if it was cut short: it cannot be continued
	_, err = s.Store.Save(match.Seat.Ticket(match.Record), snap)
	return err
}
