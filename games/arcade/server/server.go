// Package server puts the arcade behind SSH: it gives each visitor an account and a place in the
// lobby, and keeps the host key and the list of who may enter.
package server

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/cluster"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/lobby"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/term/governor"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/sshd"
)

// sharedArt is how much of the games' pictures is kept ready for all visitors.
const sharedArt = 128 << 20

// Server is an arcade for many players. Set its fields, then call Open and Serve.
type Server struct {
	Games  games.List
	Paths  files.Paths
	Limits sshd.Limits
	Quota  runs.Quota
	// Database, if set, is the URL of a PostgreSQL database that is used in place of Paths.Store and
	// Paths.HostKey.
	Database string
	// Solvers is how many hints and reviews may be worked out at once.
	Solvers int
	// AuthorizedKeys, if set, is the path of the only keys that may enter. It is read at each
	// login, so changes need no restart.
	AuthorizedKeys string
	// NATS, if set, is the URL through which this node reaches the others.
	NATS string
	Log  *slog.Logger
	// Command runs what a visitor put after "ssh HOST", and returns its exit status.
	Command func(context.Context, *Visit) int
	// Now is the clock of daily boards and matches, if that is not [time.Now].
	Now func() time.Time
	// TrustedProxies must say whose connections they pass on, by the PROXY protocol.
	TrustedProxies []netip.Prefix
	// Monitor, if set, is where the metrics and the health check are served.
	Monitor net.Listener
	// Ready, if set, is called once nothing else can keep the server from serving.
	Ready func() error
	// Drain, if set, has the server take no more visitors, and stop when their matches have ended
	// or DrainTime has passed.
	Drain     <-chan Drain
	DrainTime time.Duration
	// AwaitPredecessor, if set, returns when the process that this one replaces has ended.
	AwaitPredecessor func(context.Context) error

	// HostKey is set by Open.
	HostKey ssh.Signer
	// Governor tells how much the server is holding back.
	Governor governor.Governor

	db          io.Closer
	store       *store.Store
	keeper      *runs.Keeper
	lobby       *lobby.Lobby
	node        *cluster.Node // nil on a server that works alone
	schema      *settings.Schema
	solverSlots chan struct{}
	daemon      *sshd.Server
	draining    atomic.Bool
	inLobby     sync.Map // has each *Visit as a key
	visits      visits
	newcomers   sync.Map // the name of each player whose account waits to be stored, by ID
	changes     changes
	failures    failureLog
}

// Open readies the store and the keys. A server that cannot read its accounts must not start, as
// bans and names would not hold.
func (s *Server) Open(ctx context.Context) (err error) {
	if s.AuthorizedKeys != "" {
		if _, err := ReadAuthorizedKeys(s.AuthorizedKeys); err != nil {
			return err
		}
	}
	if err := s.openStore(ctx); err != nil {
		return err
	}
	s.HostKey, err = s.hostKey(ctx)
	if err == nil && s.NATS != "" {
		err = s.dialCluster()
	}
	if err != nil {
		_ = s.db.Close() // the first error is the one to report
	}
	return err
}

// Serve runs the arcade until ctx ends or a drain does, and every game has been saved.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	scene.SetCacheSize(sharedArt)
	s.schema, s.solverSlots = settings.NewSchema(s.Games), make(chan struct{}, s.Solvers)
	if err := s.openLobby(ctx); err != nil {
		return errors.Join(err, s.closeStore())
	}
	s.daemon = &sshd.Server{
		HostKey: s.HostKey, Limits: s.Limits, Log: s.Log, Handle: s.handle, Governor: &s.Governor, TrustedProxies: s.TrustedProxies,
	}
	if s.AuthorizedKeys != "" {
		s.daemon.Authorized = s.authorized
	}
	s.resumeStore(ctx)
	stopMonitor := s.startMonitor()
	defer stopMonitor()
	if s.Ready != nil {
		if err := s.Ready(); err != nil {
			s.closeLobby()
			return errors.Join(err, s.closeStore())
		}
	}

	var background sync.WaitGroup
	background.Go(func() {
		s.awaitDrain(ctx, listener, stopMonitor)
		stop()
	})
	background.Go(func() { s.followPredecessor(ctx) })
	background.Go(func() { s.answerCalls(ctx) })
	background.Go(func() { s.followModeration(ctx) })
	background.Go(func() { s.Governor.Run(ctx, s.Log) })
	err := s.daemon.Serve(ctx, listener)
	stop()
	background.Wait()
	s.closeLobby()
	return errors.Join(err, s.closeStore())
}

func (s *Server) authorized(key ssh.PublicKey) (options []string, ok bool) {
	keys, err := ReadAuthorizedKeys(s.AuthorizedKeys)
	if err != nil {
		s.Log.Error("nobody can log in", "error", err.Error())
	}
	return keys.Lookup(key)
}
