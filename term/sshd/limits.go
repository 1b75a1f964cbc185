package sshd

import (
	"time"

	"golang.org/x/time/rate"

	"github.com/runecade/runecade/term/governor"
)

// burstSeconds is how many seconds' worth of input may come at once.
const burstSeconds = 5

// Limits bound what visitors can take.
type Limits struct {
	// Connections may be logged in at once, and PerAddress of them from one address or
	// IPv6 /64. As many again may be logging in, so that everyone can reconnect at once.
	Connections, PerAddress int
	// Channels may be open at once on one connection.
	Channels int
	// Handshake is the time to log in, and then to ask for something. It includes a
	// person's checking the host key and typing a passphrase. When too many are logging
	// in, one that has used a tenth of it gives way to a newcomer.
	Handshake time.Duration
	// Idle is how long a session lasts without input.
	Idle time.Duration
	// Silence is how long a connection may go without answering, or without taking
	// output, before it is closed. After a tenth of it the connection counts as silent:
	// its sessions are told, and its player's next connection may displace it.
	Silence time.Duration
	// Width and Height are the size of the picture that a larger window gets.
	Width, Height int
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
		Connections:    defaultConnections(governor.Cores(), maxOpenFiles()),
		PerAddress:     100,
		Channels:       2,
		Handshake:      time.Minute,
		Idle:           30 * time.Minute,
		Silence:        30 * time.Second,
		Width:          320,
		Height:         100,
		BytesPerSecond: 64 << 10,
		KeysPerSecond:  150,
		OpensPerSecond: 50,
		WorkPercent:    10,
	}
}

// defaultConnections is what a computer can be expected to hold. Past a few cores, memory and the
// store may give out first, so the host has to ask for more.
func defaultConnections(cores, openFiles int) int {
	const perCore, mostCores = 550, 8
	return max(min(perCore*min(cores, mostCores), connectionsWithin(openFiles)), 1)
}

// connectionsWithin returns how many connections a limit on open files allows, with as many again
// logging in, and some files left for everything else.
func connectionsWithin(openFiles int) int {
	const spare = 200
	return (openFiles - spare) / 2
}

// silentAfter is how long nothing must come from a connection for it to count as silent.
func (l Limits) silentAfter() time.Duration { return l.Silence / 10 }

// keepaliveAfter is how long a connection may be quiet before it is asked for a sign of life.
func (l Limits) keepaliveAfter() time.Duration { return l.silentAfter() / 3 }

// stalledAfter is how long a login is safe from having to give way.
func (l Limits) stalledAfter() time.Duration { return l.Handshake / 10 }

func newInputLimiter(perSecond int) *rate.Limiter {
	return rate.NewLimiter(rate.Limit(perSecond), burstSeconds*perSecond)
}

// newOpensLimiter's burst allows a connection and a session for each place of an address.
func (l Limits) newOpensLimiter() *rate.Limiter {
	return rate.NewLimiter(rate.Limit(l.OpensPerSecond), 2*l.PerAddress+l.OpensPerSecond)
}

// workBurst is how much work a connection may do before it is held to its share.
const workBurst = 2 * time.Second

// newWorkLimiter counts microseconds of work.
func (l Limits) newWorkLimiter() *rate.Limiter {
	return rate.NewLimiter(rate.Limit(l.WorkPercent)*1e6/100, int(workBurst.Microseconds()))
}
