package lobby

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/ladder"
	"github.com/runecade/runecade/games/arcade/room"
)

const (
	// Two players are paired if their ratings are closer than the greater of their deviations
	// and a margin, which widens for as long as the earlier of them waits.
	firstMargin     = 100
	marginPerSecond = 25

	pairEvery = time.Second / 2
	// invitedFor is how long the ticket of someone who was invited may linger in their node's roster.
	invitedFor = 3 * time.Second
)

// Ticket is a player who waits for a quick match.
type Ticket struct {
	Node       string
	ID         account.ID
	Name       string
	Game, Mode string
	Rating     ladder.Rating
	Since      time.Time

	visitor *Visitor // nil on another node
}

type queue struct {
	tickets map[account.ID]*Ticket
	invited map[account.ID]time.Time // when each player of another node was invited
}

func newQueue() queue { return queue{map[account.ID]*Ticket{}, map[account.ID]time.Time{}} }

func (q queue) list() (tickets []Ticket) {
	for _, ticket := range q.tickets {
		tickets = append(tickets, *ticket)
	}
	return tickets
}

// Search waits for an opponent, in place of any earlier search of the player's. The client is
// summoned when there is one.
func (v *Visitor) Search(game, mode string, rating ladder.Rating) (Ticket, error) {
	l := v.lobby
	ticket := Ticket{l.peers.Node(), v.ID(), v.Name(), game, mode, rating, l.config.Now(), v}
	l.mu.Lock()
	if l.draining {
		l.mu.Unlock()
		return ticket, ErrDraining
	}
	l.stopSearching(v.ID())
	l.queue.tickets[v.ID()] = new(ticket)
	l.mu.Unlock()
	l.peers.Changed()
	l.Pair()
	return ticket, nil
}

// Searching returns this session's ticket, if it has one.
func (v *Visitor) Searching() (ticket Ticket, ok bool) {
	v.lobby.mu.Lock()
	defer v.lobby.mu.Unlock()
	if t := v.lobby.queue.tickets[v.ID()]; t != nil && t.visitor == v {
		return *t, true
	}
	return Ticket{}, false
}

// StopSearching withdraws this session's ticket.
func (v *Visitor) StopSearching() {
	l := v.lobby
	l.mu.Lock()
	ticket := l.queue.tickets[v.ID()]
	mine := ticket != nil && ticket.visitor == v
	if mine {
		l.stopSearching(v.ID())
	}
	l.mu.Unlock()
	if mine {
		l.peers.Changed()
	}
}

// stopSearching needs the lock.
func (l *Lobby) stopSearching(id account.ID) {
	if ticket := l.queue.tickets[id]; ticket != nil {
		delete(l.queue.tickets, id)
		ticket.visitor.client.Wake()
	}
}

// tickets returns those of every node, oldest first.
func (l *Lobby) tickets() []Ticket {
	tickets := l.queue.list()
	for _, roster := range l.others {
		for _, ticket := range roster.Offers.Tickets {
			if _, invited := l.queue.invited[ticket.ID]; !invited {
				tickets = append(tickets, ticket)
			}
		}
	}
	slices.SortFunc(tickets, func(a, b Ticket) int { return cmp.Or(a.Since.Compare(b.Since), cmp.Compare(a.ID, b.ID)) })
	return tickets
}

func (l *Lobby) keepPairing() {
	ticker := time.NewTicker(pairEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			l.sweep()
			l.Pair()
		case <-l.ctx.Done():
			return
		}
	}
}

func (l *Lobby) sweep() {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := l.config.Now()
	l.guesses.sweep(now)
	l.forgetStranded(func(s stranding) bool { return now.Sub(s.at) >= strandedFor })
	maps.DeleteFunc(l.queue.invited, func(_ account.ID, at time.Time) bool { return now.Sub(at) >= invitedFor })
}

// Pair opens a room for each two who suit each other. Every node works out the same pairs, and
// acts on those whose earlier ticket is its own.
func (l *Lobby) Pair() {
	var invitations []func()
	l.mu.Lock()
	now := l.config.Now()
	for _, pair := range pairs(l.tickets(), now) {
		first, second := pair[0], pair[1]
		if first.visitor == nil || l.draining {
			continue
		}
		door := l.open(room.Quick, "", room.Plan{Game: first.Game, Mode: first.Mode}, first.member(), second.member())
		l.summon(first, door)
		if second.visitor != nil {
			l.summon(second, door)
		} else {
			l.queue.invited[second.ID] = now
			invitations = append(invitations, func() { l.peers.Invite(second, door) })
		}
	}
	l.mu.Unlock()
	for _, invite := range invitations {
		invite()
	}
}

func (t Ticket) member() room.Member { return room.Member{ID: t.ID, Name: t.Name, Rating: t.Rating} }

// pairs gives each ticket in turn the closest of the later ones that suits it.
func pairs(tickets []Ticket, now time.Time) (found [][2]Ticket) {
	for len(tickets) > 0 {
		first, best := tickets[0], -1
		tickets = tickets[1:]
		for i, other := range tickets {
			if first.suits(other, now) && (best < 0 || first.gap(other) < first.gap(tickets[best])) {
				best = i
			}
		}
		if best >= 0 {
			second := tickets[best]
			found = append(found, [2]Ticket{first, second})
			tickets = slices.DeleteFunc(tickets, func(t Ticket) bool { return t.ID == first.ID || t.ID == second.ID })
		}
	}
	return found
}

func (t Ticket) gap(other Ticket) float64 { return math.Abs(t.Rating.Value - other.Rating.Value) }

func (t Ticket) suits(later Ticket, now time.Time) bool {
	margin := firstMargin + marginPerSecond*now.Sub(t.Since).Seconds()
	return t.Game == later.Game && t.Mode == later.Mode && t.ID != later.ID &&
		t.gap(later) <= margin+max(t.Rating.Deviation, later.Rating.Deviation)
}

// Invite summons a player to a room on another node, if they still wait with that ticket. If
// not, they decline, so that their opponent can search again at once.
func (l *Lobby) Invite(ticket Ticket, door Door) {
	l.mu.Lock()
	own := l.queue.tickets[ticket.ID]
	waits := own != nil && own.Since.Equal(ticket.Since)
	if waits {
		l.summon(*own, door)
	}
	l.mu.Unlock()
	if waits {
		l.peers.Changed()
	} else {
		l.quit(l.ctx, door, ticket.ID)
	}
}

func (l *Lobby) summon(ticket Ticket, door Door) {
	ticket.visitor.client.Summon(door) // first, so that the session never finds itself with neither
	delete(l.queue.tickets, ticket.ID)
}
