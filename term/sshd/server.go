// Package sshd turns SSH connections into terminals. It offers sessions and
// nothing else: no shell, forwarding or subsystem, and it runs no program.
package sshd

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/governor"
)

// Server accepts connections. Set its fields, then call Serve.
type Server struct {
	HostKey ssh.Signer
	Limits  Limits
	// Authorized, if set, makes the server private: only the keys that it accepts
	// get in, and no guests. The options are those of the key's line in an
	// authorized_keys file, of which no-touch-required has an effect.
	Authorized func(ssh.PublicKey) (options []string, ok bool)
	// Handle serves a session and returns its exit status. It must return soon
	// after ctx ends or the terminal hangs up.
	Handle func(ctx context.Context, s *Session) int
	Log    *slog.Logger
	// Governor, if set, holds every terminal to its level. The caller runs it.
	Governor *governor.Governor
	// TrustedProxies are the peers that must begin with a header of the PROXY protocol, whose
	// address then counts as the client's. Nobody else's header is read.
	TrustedProxies []netip.Prefix

	// Counts may be read at any time.
	Counts Counts

	running sync.WaitGroup
	// awaitingHeader counts the proxies' connections whose clients are not known yet.
	awaitingHeader atomic.Int32

	config   *ssh.ServerConfig
	arrivals *arrivals
	places   *places
	// refusing counts the connections that are being refused before a key exchange.
	refusing atomic.Int32
	// refusalLog keeps a flood of connections from flooding the log.
	refusalLog rate.Sometimes
}

// Serve accepts connections until ctx ends, and returns when every session has. Closing the
// listener only keeps newcomers out.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	s.config = s.newConfig()
	s.arrivals = newArrivals(s.Limits)
	s.places = newPlaces(s.Limits)
	s.refusalLog.Interval = time.Second

	if room := connectionsWithin(maxOpenFiles()); room < s.Limits.Connections {
		s.Log.Warn("too few open files", "limit", maxOpenFiles(), "enough_for_connections", max(room, 0))
	}

	defer s.running.Wait()
	serving, stop := context.WithCancelCause(context.WithoutCancel(ctx))
	defer stop(ErrShutdown)
	keepListener := context.AfterFunc(ctx, func() { _ = listener.Close() })
	defer keepListener()

	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			<-ctx.Done()
			return nil
		}
		if err != nil { // out of file descriptors, most likely
			s.Log.Warn("accept failed", "error", err)
			time.Sleep(100 * time.Millisecond)
			continue
		}
		if s.isFromProxy(conn) {
			s.running.Go(func() { s.serveProxied(serving, conn) })
		} else {
			s.admit(serving, conn)
		}
	}
}

// admit has a connection served or refused. It does not block.
func (s *Server) admit(ctx context.Context, conn net.Conn) {
	arrival, err := s.arrivals.add(ctx, addressOf(conn))
	if err != nil {
		s.refuseAtOnce(conn, err)
		return
	}
	s.running.Go(func() { s.serveConnection(ctx, conn, arrival) })
}

// loggable returns a client's text, short and harmless to whoever reads the log.
func loggable(text string) string {
	const maxBytes = 200
	return cell.Printable(text[:min(len(text), maxBytes)])
}
