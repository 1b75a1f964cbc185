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
	"time"

	"golang.org/x/crypto/ssh"
)

// Limits bound what visitors can take.
type Limits struct {
	Connections int // in all
	PerAddress  int // an IPv6 /64 counts as one address
	Channels    int // open at once on one connection
	// Handshake is the time to log in, and then to ask for something.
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
}

// DefaultLimits are well above what people do, and within a small server's means.
func DefaultLimits() Limits {
	return Limits{
		Connections: 400, PerAddress: 32, Channels: 2,
		Handshake: 20 * time.Second, Idle: 30 * time.Minute, Silence: 30 * time.Second,
		Width: 320, Height: 100, BytesPerSecond: 64 << 10, KeysPerSecond: 150,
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
	from     map[netip.Addr]int
	refusing int
}

// ErrShutdown is why sessions end when Serve's context does.
var ErrShutdown = errors.New("the server is shutting down; your game is saved")

// Serve accepts connections until ctx ends. It returns when every session has.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	sessions, stop := context.WithCancelCause(context.WithoutCancel(ctx))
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
		from := origin(conn)
		if refusal := s.admit(from); refusal != "" {
			s.refuse(conn, refusal)
			continue
		}
		running.Go(func() {
			defer s.release(from)
			s.serveConnection(sessions, conn)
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

func (s *Server) admit(from netip.Addr) (refusal string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.open >= s.Limits.Connections:
		return "the arcade is full; try again in a few minutes"
	case s.from[from] >= s.Limits.PerAddress:
		return "the arcade is full for your address: too many connections from it"
	case s.from == nil:
		s.from = map[netip.Addr]int{}
	}
	s.open++
	s.from[from]++
	return ""
}

func (s *Server) release(from netip.Addr) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.open--
	if s.from[from]--; s.from[from] == 0 {
		delete(s.from, from)
	}
}
