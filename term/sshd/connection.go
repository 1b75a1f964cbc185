package sshd

import (
	"context"
	"log/slog"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"github.com/runecade/runecade/term/governor"
)

// connection is one client that has logged in.
type connection struct {
	limits   Limits
	handle   func(context.Context, *Session) int
	log      *slog.Logger
	governor *governor.Governor // may be nil
	counts   *Counts

	link   *link
	ssh    *ssh.ServerConn
	offers <-chan ssh.NewChannel
	from   *source
	key    string // empty for a guest
	work   *rate.Limiter

	// silent says that the client has stopped answering.
	silent atomic.Bool
	// keyReturned is when the same key last logged in on another connection.
	keyReturned atomic.Pointer[time.Time]
	closing     sync.Once

	mu       sync.Mutex
	sessions []*Session
	// forgotten has a token after a session has been taken off the list.
	forgotten chan struct{}
}

func (s *Server) serveConnection(ctx context.Context, conn net.Conn, arrival *arrival) {
	defer s.arrivals.closed(arrival)
	link := newLink(conn, s.Limits.BytesPerSecond)
	defer link.hangUp()
	keepLink := context.AfterFunc(arrival.ctx, link.hangUp)

	c, err := s.logIn(link, arrival)
	if err != nil {
		if !isHealthCheck(conn) {
			s.Log.Info("no login", "address", conn.RemoteAddr().String(), "error", loggable(err.Error()))
		}
		return
	}
	if err := s.places.claim(arrival.ctx, c); err != nil {
		s.refuseAfterLogin(ctx, c, err)
		return
	}
	defer s.places.release(c)
	s.Counts.Logins.Add(1)
	s.Counts.Connections.Add(1)
	defer s.Counts.Connections.Add(-1)
	keepLink()
	s.arrivals.placed(arrival)
	c.serve(ctx)
}

func (s *Server) logIn(link *link, arrival *arrival) (*connection, error) {
	if err := arrival.from.opens.Wait(arrival.ctx); err != nil { // before any cryptography
		return nil, err
	}
	timeout := time.AfterFunc(s.Limits.Handshake, link.hangUp)
	defer timeout.Stop()
	conn, offers, requests, err := ssh.NewServerConn(link, s.config)
	if err != nil {
		return nil, err
	}
	go ssh.DiscardRequests(requests) // refuses forwarding

	key := conn.Permissions.Extensions[keyField]
	return &connection{
		limits:   s.Limits,
		handle:   s.Handle,
		governor: s.Governor,
		counts:   &s.Counts,
		log:      s.Log.With("address", link.RemoteAddr().String(), "key", key),
		link:     link,
		ssh:      conn,
		offers:   offers,
		from:     arrival.from,
		key:      key,
		work:     s.Limits.newWorkLimiter(),

		forgotten: make(chan struct{}, 1),
	}, nil
}

// serve returns when the connection has closed and its sessions have ended.
func (c *connection) serve(ctx context.Context) {
	var running sync.WaitGroup
	defer running.Wait()
	closed := make(chan struct{})
	defer close(closed)
	running.Go(func() { c.watch(ctx, closed) })
	for offer := range c.offers {
		if session, requests := c.accept(ctx, offer); session != nil {
			running.Go(func() {
				defer c.forget(session)
				session.serve(requests)
			})
		}
	}
}

// accept returns the session that an offer opens, or nil.
func (c *connection) accept(ctx context.Context, offer ssh.NewChannel) (*Session, <-chan *ssh.Request) {
	// A refusal that cannot be sent is a connection that is closing anyway.
	if c.from.opens.Wait(ctx) != nil {
		_ = offer.Reject(ssh.ResourceShortage, ErrShutdown.Error())
		return nil, nil
	}
	if offer.ChannelType() != "session" {
		_ = offer.Reject(ssh.Prohibited, "this server offers games only")
		return nil, nil
	}
	if !c.awaitRoom() {
		_ = offer.Reject(ssh.ResourceShortage, "too many sessions on this connection")
		return nil, nil
	}
	channel, requests, err := offer.Accept()
	if err != nil {
		return nil, nil
	}
	session := newSession(ctx, c, channel)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sessions = append(c.sessions, session)
	return session, requests
}

// awaitRoom reports whether another session may open. One that the client has seen close may
// not have been forgotten yet, so that is given a moment.
func (c *connection) awaitRoom() bool {
	const windingUp = time.Second
	timeout := time.After(windingUp)
	for len(c.openSessions()) >= c.limits.Channels {
		select {
		case <-c.forgotten:
		case <-timeout:
			return false
		}
	}
	return true
}

func (c *connection) forget(session *Session) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sessions = without(c.sessions, session)
	select {
	case c.forgotten <- struct{}{}:
	default:
	}
}

func (c *connection) openSessions() []*Session {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.sessions)
}

// close hangs up, which ends every session with ErrGone, and logs why.
func (c *connection) close(reason string) {
	c.closing.Do(func() {
		c.link.hangUp()
		c.log.Info("closing", "reason", reason)
	})
}
