package sshd

import (
	"context"
	"maps"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// sweepEvery is how often the addresses that have left are forgotten.
const sweepEvery = 10 * time.Second

// arrivals bounds the connections that have no place yet. They are counted apart from
// those that have one, because only a login shows whose dead connection can make room.
type arrivals struct {
	limits Limits

	mu        sync.Mutex
	waiting   []*arrival // oldest first
	sources   map[netip.Addr]*source
	lastSweep time.Time
}

// source is what one address is using.
type source struct {
	address     netip.Addr
	opens       *rate.Limiter
	connections int        // with a place or without
	waiting     []*arrival // oldest first
}

// arrival is a connection on its way to a place.
type arrival struct {
	from  *source
	since time.Time
	// ctx ends when the connection must give up.
	ctx    context.Context
	cancel context.CancelFunc
}

func newArrivals(limits Limits) *arrivals {
	return &arrivals{limits: limits, sources: map[netip.Addr]*source{}}
}

func peerOf(conn net.Conn) netip.Addr {
	remote, _ := netip.ParseAddrPort(conn.RemoteAddr().String()) // anything but TCP counts as one address
	return remote.Addr().Unmap().WithZone("")
}

// addressOf returns the address that a connection's limits go by.
func addressOf(conn net.Conn) netip.Addr {
	address := peerOf(conn)
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}

// add counts a new connection in, or returns why it is refused.
func (a *arrivals) add(ctx context.Context, address netip.Addr) (*arrival, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.sweep()
	from := a.sources[address]
	if from == nil {
		from = &source{address: address, opens: a.limits.newOpensLimiter()}
	}
	if !a.makeRoom(from.waiting, a.limits.PerAddress) {
		return nil, errAddressBusy
	}
	if !a.makeRoom(a.waiting, a.limits.Connections) {
		return nil, errBusy
	}
	newcomer := &arrival{from: from, since: time.Now()}
	newcomer.ctx, newcomer.cancel = context.WithCancel(ctx)
	a.sources[address] = from
	a.waiting = append(a.waiting, newcomer)
	from.waiting = append(from.waiting, newcomer)
	from.connections++
	return newcomer, nil
}

// makeRoom reports whether one more may wait. If need be it drops a login that has
// stalled, so that connections which say nothing cannot keep the door shut.
func (a *arrivals) makeRoom(waiting []*arrival, limit int) bool {
	if len(waiting) < limit {
		return true
	}
	if len(waiting) == 0 || time.Since(waiting[0].since) < a.limits.stalledAfter() {
		return false
	}
	a.drop(waiting[0])
	return true
}

func (a *arrivals) drop(gone *arrival) {
	gone.cancel()
	a.waiting = without(a.waiting, gone)
	gone.from.waiting = without(gone.from.waiting, gone)
}

// placed notes that a connection has stopped waiting.
func (a *arrivals) placed(arrival *arrival) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.drop(arrival)
}

// closed notes that a connection has ended, whether or not it had a place.
func (a *arrivals) closed(arrival *arrival) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.drop(arrival)
	arrival.from.connections--
}

// sweep forgets the addresses that have no connection and their whole burst back.
func (a *arrivals) sweep() {
	if time.Since(a.lastSweep) < sweepEvery {
		return
	}
	a.lastSweep = time.Now()
	maps.DeleteFunc(a.sources, func(_ netip.Addr, s *source) bool {
		return s.connections == 0 && s.opens.Tokens() >= float64(s.opens.Burst())
	})
}

func without[T comparable](list []T, unwanted T) []T {
	return slices.DeleteFunc(list, func(item T) bool { return item == unwanted })
}
