package sshd

import (
	"context"
	"time"
)

// closingTime is what a client gets to read its last words and hang up.
const closingTime = 3 * time.Second

const reasonDisplaced = "is silent, and a new connection has taken its place"

// watch holds a connection to its time limits, until it is closed.
//
// A link that dies sends no word, and TCP takes minutes to notice. So a client that
// is quiet is asked for a sign of life, and games pause when it gives none.
func (c *connection) watch(ctx context.Context, closed <-chan struct{}) {
	keepalive := keepalive{conn: c, answered: make(chan struct{}, 1)}
	beat := c.limits.keepaliveAfter()
	timer := time.NewTimer(0)
	defer timer.Stop()
	lastUsed := time.Now()
	for {
		select {
		case <-closed:
			return
		case <-ctx.Done():
			c.hangUpSoon(closed)
			return
		case <-keepalive.answered:
			keepalive.asked = time.Time{}
		case <-timer.C:
		}
		silence := keepalive.check()
		c.silent.Store(silence >= c.limits.silentAfter())
		if c.checkSessions() {
			lastUsed = time.Now()
		}
		switch {
		case silence > c.limits.Silence:
			c.close("does not answer")
		case c.isDisplaced():
			c.close(reasonDisplaced)
		case overdue(lastUsed, c.limits.Handshake):
			c.close("asks for nothing")
		}
		timer.Reset(min(beat-silence%beat, time.Second, c.limits.Handshake/4, c.limits.Idle/4))
	}
}

// hangUpSoon leaves the sessions time to restore their terminals. A client hangs up by
// itself when they have ended.
func (c *connection) hangUpSoon(closed <-chan struct{}) {
	select {
	case <-closed:
	case <-time.After(closingTime):
		c.link.hangUp()
	}
}

// isDisplaced reports whether the connection is what its player's newer one replaces.
// One that has been heard since that login is a second window, and may fall silent
// like any other.
func (c *connection) isDisplaced() bool {
	returned := c.keyReturned.Load()
	return c.silent.Load() && returned != nil && c.link.lastHeard().Before(*returned)
}

// checkSessions holds the sessions to their limits, and reports whether any is running.
func (c *connection) checkSessions() (inUse bool) {
	for _, session := range c.openSessions() {
		session.setSilent(c.silent.Load())
		since := session.currentActivity()
		switch {
		case overdue(since.writing, c.limits.Silence):
			c.close("takes no output")
		case overdue(since.unused, c.limits.Handshake): // what it is sent would pile up unread
			c.close("holds a channel that it does not use")
		case overdue(since.lastInput, c.limits.Idle):
			session.End(ErrIdle)
		}
		inUse = inUse || since.unused.IsZero()
	}
	return inUse
}

func overdue(since time.Time, limit time.Duration) bool {
	return !since.IsZero() && time.Since(since) > limit
}

// keepalive asks a quiet client for signs of life.
type keepalive struct {
	conn     *connection
	answered chan struct{}
	asked    time.Time // zero unless an answer is due
}

// check asks if it is time to, and returns how long the client has been silent.
func (k *keepalive) check() time.Duration {
	quiet, after := time.Since(k.conn.link.lastHeard()), k.conn.limits.keepaliveAfter()
	if quiet < after {
		return quiet
	}
	if k.asked.IsZero() {
		k.asked = time.Now()
		go k.ask()
	}
	// If a busy server asked late, that is not held against the client.
	return min(quiet, after+time.Since(k.asked))
}

// ask blocks until the answer comes. A refusal is an answer too, and an error is a connection
// that has closed.
func (k *keepalive) ask() {
	if _, _, err := k.conn.ssh.SendRequest("keepalive@openssh.com", true, nil); err == nil {
		k.answered <- struct{}{}
	}
}
