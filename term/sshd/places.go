package sshd

import (
	"context"
	"net/netip"
	"slices"
	"sync"
	"time"
)

// claimEvery is how often a connection that waits for a place looks again.
const claimEvery = 50 * time.Millisecond

// places bounds the connections that have logged in.
//
// A link that dies sends no word, so its connection still has a place when its player
// is back. That place is kept for its owner, who may take it over once the old
// connection has proved silent.
type places struct {
	limits Limits

	mu        sync.Mutex
	taken     int
	byAddress map[netip.Addr]int
	byOwner   map[owner][]*connection
}

// owner is a key, or else all the guests of one address, who cannot be told apart.
type owner struct {
	key      string
	guestsOf netip.Addr
}

func (c *connection) owner() owner {
	if c.key == "" {
		return owner{guestsOf: c.from.address}
	}
	return owner{key: c.key}
}

func newPlaces(limits Limits) *places {
	return &places{limits: limits, byAddress: map[netip.Addr]int{}, byOwner: map[owner][]*connection{}}
}

// claim finds a connection a place, or returns why there is none. It waits for as long
// as one of its owner's connections may yet prove silent.
func (p *places) claim(ctx context.Context, c *connection) error {
	began := time.Now()
	for {
		displaced, worthWaiting, err := p.tryClaim(c, began)
		if displaced != nil {
			displaced.close(reasonDisplaced)
		}
		if !worthWaiting {
			return err
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(claimEvery):
		}
	}
}

func (p *places) tryClaim(c *connection, began time.Time) (displaced *connection, worthWaiting bool, err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if err := p.checkRoom(c.from.address); err != nil {
		suspects := p.suspects(c, began)
		dead := slices.IndexFunc(suspects, func(old *connection) bool { return old.silent.Load() })
		if dead < 0 {
			return nil, len(suspects) > 0, err
		}
		displaced = suspects[dead]
		p.remove(displaced)
	}
	if c.key != "" {
		for _, old := range p.byOwner[c.owner()] {
			old.keyReturned.Store(&began)
		}
	}
	p.taken++
	p.byAddress[c.from.address]++
	p.byOwner[c.owner()] = append(p.byOwner[c.owner()], c)
	return displaced, false, nil
}

func (p *places) checkRoom(address netip.Addr) error {
	switch {
	case p.taken >= p.limits.Connections:
		return errFull
	case p.addressIsFull(address):
		return errAddressFull
	}
	return nil
}

func (p *places) addressIsFull(address netip.Addr) bool {
	return p.byAddress[address] >= p.limits.PerAddress
}

// suspects returns the connections of c's owner whose place would do for c, and from
// which nothing has been heard since a time.
func (p *places) suspects(c *connection, since time.Time) []*connection {
	var suspects []*connection
	for _, old := range p.byOwner[c.owner()] {
		makesRoom := old.from.address == c.from.address || !p.addressIsFull(c.from.address)
		if makesRoom && old.link.lastHeard().Before(since) {
			suspects = append(suspects, old)
		}
	}
	return suspects
}

// release frees a connection's place, if it still has one.
func (p *places) release(c *connection) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if slices.Contains(p.byOwner[c.owner()], c) {
		p.remove(c)
	}
}

func (p *places) remove(c *connection) {
	owner, address := c.owner(), c.from.address
	p.taken--
	p.byAddress[address]--
	if p.byAddress[address] == 0 {
		delete(p.byAddress, address)
	}
	p.byOwner[owner] = without(p.byOwner[owner], c)
	if len(p.byOwner[owner]) == 0 {
		delete(p.byOwner, owner)
	}
}
