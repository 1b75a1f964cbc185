// Package sshd turns SSH connections into terminals. It offers sessions and
// nothing else: no shell, forwarding or subsystem, and it runs no program.
package sshd

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"net"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"
)

// Limits bound what visitors can take.
type Limits struct {
	Connections int // in all
	PerAddress  int // an IPv6 /64 counts as one address
	Channels    int // open at once on one connection
	// Handshake is the time to log in, and then to ask for something. It includes a
	// person's checking the host key and typing a passphrase.
	Handshake time.Duration
	// Idle is how long a session lasts without input.
	Idle time.Duration
	// Silence is how long a connection may go without answering, or without taking
	// output, before it is closed. After a tenth of it, its sessions are told.
	Silence       time.Duration
	Width, Height int // a larger window gets a picture of this size
	// BytesPerSecond slows a connection's input down; KeysPerSecond ends a session.
	// Both allow a burst of five seconds' worth.
	BytesPerSecond, KeysPerSecond int
	// OpensPerSecond slows down an address's new connections and sessions, after a
	// burst that is enough to fill its PerAddress. A slow command counts as several.
	OpensPerSecond int
	// WorkPercent is the share of one core that a connection's games and pictures may
	// take, after a burst of two seconds' work.
	WorkPercent int
}

// DefaultLimits are well above what people do, and within a small server's means.
func DefaultLimits() Limits {
	return Limits{
		Connections: 400, PerAddress: 32, Channels: 2,
		Handshake: time.Minute, Idle: 30 * time.Minute, Silence: 30 * time.Second,
		Width: 320, Height: 100, BytesPerSecond: 64 << 10, KeysPerSecond: 150,
		OpensPerSecond: 50, WorkPercent: 10,
	}
}

// Server accepts connections. Set its fields, then call Serve.
type Server struct {
	HostKey ssh.Signer
	Limits  Limits
	// Authorized, if set, makes the server private: only the keys that it accepts
	// get in, and no guests.
	Authorized func(ssh.PublicKey) bool
	// Handle serves a session and returns its exit status. It must return soon
	// after ctx ends or the terminal hangs up.
	Handle func(ctx context.Context, s *Session) int
	Log    *slog.Logger

	mu       sync.Mutex
	open     int
	from     map[netip.Addr]*source
	refusing int
	// refusals keeps a flood of connections from flooding the log.
	refusals rate.Sometimes
}

// source is what one address is using.
type source struct {
	connections int
	opens       *rate.Limiter
}

// ErrShutdown is why sessions end when Serve's context does.
var ErrShutdown = errors.New("the server is shutting down")

// Serve accepts connections until ctx ends. It returns when every session has.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	sessions, stop := context.WithCancelCause(context.WithoutCancel(ctx))
	s.from, s.refusals.Interval = map[netip.Addr]*source{}, time.Second
	var running sync.WaitGroup
	defer running.Wait()
	defer stop(ErrShutdown)
	defer context.AfterFunc(ctx, func() { _ = listener.Close() })()
	for {
		conn, err := listener.Accept()
		switch {
		case errors.Is(err, net.ErrClosed):
			return nil
		case err != nil: // out of file descriptors, most likely
			s.Log.Warn("accept failed", "error", err)
			time.Sleep(100 * time.Millisecond)
			continue
		}
		from, refusal := s.admit(origin(conn))
		if refusal != "" {
			s.refuse(conn, refusal)
			continue
		}
		running.Go(func() {
			defer s.release(from)
			s.serveConnection(sessions, conn, from.opens)
		})
	}
}

func origin(conn net.Conn) netip.Addr {
	address, _ := netip.ParseAddrPort(conn.RemoteAddr().String()) // anything but TCP counts as one address
	addr := address.Addr().Unmap()
	if prefix, err := addr.Prefix(64); err == nil && addr.Is6() {
		return prefix.Addr()
	}
	return addr
}

func (s *Server) admit(address netip.Addr) (from *source, refusal string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	// An address is remembered until it has its whole burst back.
	maps.DeleteFunc(s.from, func(_ netip.Addr, o *source) bool {
		return o.connections == 0 && o.opens.Tokens() >= float64(o.opens.Burst())
	})
	switch from = s.from[address]; {
	case s.open >= s.Limits.Connections:
		return nil, "the arcade is full; try again in a few minutes"
	case from == nil:
		from = &source{opens: rate.NewLimiter(rate.Limit(s.Limits.OpensPerSecond), 2*s.Limits.PerAddress+s.Limits.OpensPerSecond)}
		s.from[address] = from
	case from.connections >= s.Limits.PerAddress:
		return nil, "the arcade is full for your address: too many connections from it"
	}
	s.open++
	from.connections++
	return from, ""
}

func (s *Server) release(from *source) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.open--
	from.connections--
}
