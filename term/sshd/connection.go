package sshd

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"slices"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"github.com/runecade/runecade/term/cell"
)

const (
	burstSeconds = 5
	// closingTime is what sessions get to restore their terminals at shutdown.
	closingTime = 3 * time.Second
	keyField    = "key"
	workBurst   = 2 * time.Second
)

// connection is one client that has logged in.
type connection struct {
	*Server
	ssh *ssh.ServerConn
	log *slog.Logger
	// opens is its address's; work counts microseconds.
	opens, work *rate.Limiter
	// lastUsed is when watch last saw a session running.
	lastUsed time.Time

	mu       sync.Mutex
	sessions []*Session
}

// throttled slows a connection's input down before anything is spent on it.
type throttled struct {
	net.Conn
	limiter *rate.Limiter
}

func (t throttled) Read(p []byte) (int, error) {
	n, err := t.Conn.Read(p[:min(len(p), 1+t.limiter.Burst()/burstSeconds/4)])
	time.Sleep(t.limiter.ReserveN(time.Now(), n).Delay())
	return n, err
}

func newLimiter(perSecond int) *rate.Limiter {
	return rate.NewLimiter(rate.Limit(perSecond), burstSeconds*perSecond)
}

func (s *Server) config() *ssh.ServerConfig {
	config := &ssh.ServerConfig{
		ServerVersion: serverVersion,
		MaxAuthTries:  12,
		// This is also called for keys that are only offered, so it grants nothing.
		PublicKeyCallback: func(_ ssh.ConnMetadata, key ssh.PublicKey) (*ssh.Permissions, error) {
			if s.Authorized != nil && !s.Authorized(plainKey(key)) {
				return nil, errors.New("key not authorized")
			}
			return &ssh.Permissions{}, nil
		},
		VerifiedPublicKeyCallback: func(_ ssh.ConnMetadata, key ssh.PublicKey, _ *ssh.Permissions, _ string) (*ssh.Permissions, error) {
			return &ssh.Permissions{Extensions: map[string]string{keyField: ssh.FingerprintSHA256(plainKey(key))}}, nil
		},
	}
	if s.Authorized == nil { // asking no questions lets guests in without a prompt
		config.KeyboardInteractiveCallback = func(ssh.ConnMetadata, ssh.KeyboardInteractiveChallenge) (*ssh.Permissions, error) {
			return &ssh.Permissions{}, nil
		}
	}
	config.AddHostKey(s.HostKey)
	return config
}

// plainKey looks through a certificate, which is renewed, to its key, which is not.
func plainKey(key ssh.PublicKey) ssh.PublicKey {
	if certificate, ok := key.(*ssh.Certificate); ok {
		return certificate.Key
	}
	return key
}

func (s *Server) serveConnection(ctx context.Context, raw net.Conn, opens *rate.Limiter) {
	hangUp := func() { _ = raw.Close() } // only this frees a blocked write
	defer hangUp()
	log := s.Log.With("address", raw.RemoteAddr().String())

	if opens.Wait(ctx) != nil { // before any cryptography
		return
	}
	timeout, stopOnShutdown := time.AfterFunc(s.Limits.Handshake, hangUp), context.AfterFunc(ctx, hangUp)
	conn, channels, requests, err := ssh.NewServerConn(throttled{raw, newLimiter(s.Limits.BytesPerSecond)}, s.config())
	timeout.Stop()
	stopOnShutdown()
	if err != nil {
		log.Info("no login", "error", loggable(err.Error()))
		return
	}
	go ssh.DiscardRequests(requests) // refuses forwarding

	c := &connection{Server: s, ssh: conn, opens: opens, lastUsed: time.Now()}
	c.work = rate.NewLimiter(rate.Limit(s.Limits.WorkPercent)*1e6/100, int(workBurst.Microseconds()))
	c.log = log.With("user", loggable(conn.User()), "key", conn.Permissions.Extensions[keyField])
	closed := make(chan struct{})
	var running sync.WaitGroup
	defer running.Wait()
	defer close(closed)
	running.Go(func() {
		c.watch(ctx, closed)
		hangUp()
	})
	for offer := range channels {
		if session, requests := c.accept(ctx, offer); session != nil {
			running.Go(func() { c.serveSession(session, requests) })
		}
	}
}

// loggable returns a client's text, short and harmless to whoever reads the log.
func loggable(text string) string { return cell.Printable(text[:min(len(text), 200)]) }

func (c *connection) accept(ctx context.Context, offer ssh.NewChannel) (*Session, <-chan *ssh.Request) {
	// A refusal that cannot be sent is a connection that is closing anyway.
	closing := c.opens.Wait(ctx) != nil
	if offer.ChannelType() != "session" {
		_ = offer.Reject(ssh.Prohibited, "this server offers games only")
		return nil, nil
	}
	if len(c.snapshot()) >= c.Limits.Channels || closing {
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

func (c *connection) forget(session *Session) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sessions = slices.DeleteFunc(c.sessions, func(s *Session) bool { return s == session })
}

func (c *connection) snapshot() []*Session {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.sessions)
}

// watch returns when the connection should be closed.
//
// A link that dies sends no word, and TCP takes minutes to notice. So the client
// is asked for a sign of life all the time, and games pause when it gives none.
func (c *connection) watch(ctx context.Context, closed <-chan struct{}) {
	beat := time.NewTicker(min(time.Second, c.Limits.Silence/10, c.Limits.Handshake/4, c.Limits.Idle/4))
	defer beat.Stop()
	answered := make(chan struct{}, 1)
	var asked time.Time // zero unless an answer is due
	for {
		select {
		case <-closed:
			return
		case <-ctx.Done():
			select { // clients hang up when their sessions end
			case <-closed:
			case <-time.After(closingTime):
			}
			return
		case <-answered:
			asked = time.Time{}
		case now := <-beat.C:
			if asked.IsZero() {
				asked = now
				go func() {
					_, _, _ = c.ssh.SendRequest("keepalive@openssh.com", true, nil) // a refusal is an answer too
					answered <- struct{}{}
				}()
			}
		}
		if reason := c.inspect(asked); reason != "" {
			c.log.Info("closing", "reason", reason)
			return
		}
	}
}

func (c *connection) inspect(asked time.Time) (reasonToClose string) {
	overdue := func(since time.Time, limit time.Duration) bool { return !since.IsZero() && time.Since(since) > limit }
	for _, session := range c.snapshot() {
		state := session.check(overdue(asked, c.Limits.Silence/10))
		switch {
		case overdue(state.writing, c.Limits.Silence):
			return "takes no output"
		case overdue(state.unused, c.Limits.Handshake): // what it is sent would pile up unread
			return "holds a channel that it does not use"
		case !state.unused.IsZero():
			continue
		case overdue(state.lastInput, c.Limits.Idle):
			session.End(errIdle)
		}
		c.lastUsed = time.Now()
	}
	switch {
	case overdue(asked, c.Limits.Silence):
		return "does not answer"
	case overdue(c.lastUsed, c.Limits.Handshake):
		return "asks for nothing"
	}
	return ""
}
