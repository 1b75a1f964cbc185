// Package server puts the arcade behind SSH: it gives each visitor an account and
// a place in the hall, and keeps the host key and the list of who may enter.
package server

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade"
	"github.com/runecade/runecade/games/arcade/hall"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/term/sshd"
)

// Server is an arcade for many players. Set its fields, then call Serve.
type Server struct {
	Games   games.List
	Store   *store.Store
	HostKey ssh.Signer
	Limits  sshd.Limits
	// Solvers is how many hints and reviews may be worked out at once.
	Solvers int
	// AuthorizedKeys, if set, is the path of the only keys that may enter. It is
	// read at each login, so changes need no restart.
	AuthorizedKeys string
	Log            *slog.Logger
	// Visit runs a visitor's command line, and returns its exit status.
	Visit func(context.Context, *sshd.Session, arcade.Config) int

	hall     *hall.Hall
	thinkers chan struct{}
	visits   visits
}

var errBanned = errors.New("this key has been banned from this arcade")

// Serve runs the arcade until ctx ends and every game has been saved.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	s.hall, s.thinkers = hall.New(time.Now), make(chan struct{}, s.Solvers)
	s.Store.OnSetAside = func(path string) { s.Log.Error("damaged store set aside", "path", path) }
	daemon := &sshd.Server{HostKey: s.HostKey, Limits: s.Limits, Log: s.Log, Handle: s.handle}
	if s.AuthorizedKeys != "" {
		daemon.Authorized = s.authorized
	}
	if err := s.Store.DismissStrays(time.Now().Add(-s.Limits.Idle)); err != nil {
		s.Log.Error("guests not cleared away", "error", err)
	}
	defer s.fileMatches(true)
	ctx, stop := context.WithCancel(ctx)
	var background sync.WaitGroup
	defer background.Wait()
	defer stop()
	background.Go(func() { s.keepHouse(ctx) })
	return daemon.Serve(ctx, listener)
}

func (s *Server) authorized(key ssh.PublicKey) (options []string, ok bool) {
	keys, err := ReadAuthorizedKeys(s.AuthorizedKeys)
	if err != nil {
		s.Log.Error("nobody can log in", "error", err)
	}
	return keys.Lookup(key)
}

func (s *Server) handle(ctx context.Context, session *sshd.Session) int {
	account := s.accountOf(session)
	if account.Banned {
		session.End(errBanned)
		return 1
	}
	reconnected := false
	if session.HasTerminal {
		reconnected = s.visits.begin(session, account.Player)
		defer func() { s.visits.end(session, ctx.Err() != nil) }()
		session.Log.Info("player entered", "name", account.Name)
		defer func() {
			if err := s.Store.Dismiss(account.Player); err != nil {
				session.Log.Error("guest not cleared away", "error", err)
			}
		}()
	}
	return s.Visit(ctx, session, arcade.Config{
		Games: s.Games, Store: s.Store, Player: account.Player, Name: account.Name,
		Preferences: store.Preferences{Store: s.Store, Player: account.Player},
		Env:         session.Env, Hall: s.hall, Thinkers: s.thinkers, Reconnected: reconnected,
	})
}

// accountOf returns who a visitor is. Only one who comes to play is enrolled. If
// the store fails they still play, under a guest's name.
func (s *Server) accountOf(session *sshd.Session) store.Account {
	visitor, wish := store.NewGuest(), ""
	if session.Key == "" {
		wish = visitor.Name
	} else {
		visitor.Player = store.Player(session.Key)
	}
	var account store.Account
	var err error
	if session.HasTerminal {
		account, err = s.Store.Enrol(visitor.Player, wish)
	} else {
		account, err = s.Store.Account(visitor.Player)
	}
	if err != nil {
		session.Log.Error("no account", "error", err)
	}
	if err != nil || account.Player != visitor.Player {
		return visitor
	}
	return account
}
