// Package hall is where the visitors to one server meet: who is playing what,
// live feeds for watchers, and matches between two people.
package hall

import (
	"slices"
	"sync"
	"time"

	"github.com/runecade/runecade/games/arcade/store"
)

// Hall is everyone who is online. One lock guards it and its matches: what is
// done under it is a few assignments.
type Hall struct {
	now      func() time.Time
	mu       sync.Mutex
	visitors []*Visitor
	offers   []*offer
	matches  []*Match
}

// New returns an empty hall that goes by a clock.
func New(now func() time.Time) *Hall { return &Hall{now: now} }

// Client is a visitor's session. Both methods are called from other goroutines.
type Client interface {
	// Wake says that there is something new to show. It must not block.
	Wake()
	// Yield pauses and saves the game, since its player has connected again, and
	// returns a channel that closes when that is done.
	Yield() <-chan struct{}
}

// Visitor is one session in the hall.
type Visitor struct {
	Player store.Player

	hall   *Hall
	client Client
	card   Card
}

// Card is what the hall shows of a visitor.
type Card struct {
	Visitor   *Visitor
	Name      string
	Watchable bool
	Feed      *Feed // nil when not playing
}

// Enter adds a visitor. First it has that player's other sessions save their
// games, for one of them may be a dead connection that still lingers.
func (h *Hall) Enter(player store.Player, client Client) *Visitor {
	v := &Visitor{Player: player, hall: h, client: client}
	h.mu.Lock()
	others := slices.DeleteFunc(slices.Clone(h.visitors), func(o *Visitor) bool { return o.Player != player })
	h.visitors = append(h.visitors, v)
	h.mu.Unlock()

	timeout := time.After(5 * time.Second)
	for _, other := range others {
		select {
		case <-other.client.Yield():
		case <-timeout:
			return v
		}
	}
	return v
}

// Leave removes the visitor.
func (v *Visitor) Leave() {
	v.Withdraw()
	h := v.hall
	h.mu.Lock()
	defer h.mu.Unlock()
	h.visitors = slices.DeleteFunc(h.visitors, func(o *Visitor) bool { return o == v })
	h.sweep()
}

// Show sets what the hall shows of the visitor.
func (v *Visitor) Show(name string, watchable bool, feed *Feed) {
	v.hall.mu.Lock()
	defer v.hall.mu.Unlock()
	v.card = Card{v, name, watchable, feed}
}

// Card returns what the hall shows of the visitor.
func (v *Visitor) Card() Card {
	v.hall.mu.Lock()
	defer v.hall.mu.Unlock()
	card := v.card
	// A match is private if either of its players wants it so.
	for _, m := range v.hall.matches {
		if card.Feed == &m.Feed {
			for _, seat := range m.seats {
				card.Watchable = card.Watchable && seat.watchable()
			}
		}
	}
	return card
}

// Others returns the cards of everyone else, in order of arrival.
func (v *Visitor) Others() []Card {
	v.hall.mu.Lock()
	visitors := slices.Clone(v.hall.visitors)
	v.hall.mu.Unlock()
	var cards []Card
	for _, other := range visitors {
		if card := other.Card(); other != v && card.Visitor != nil {
			cards = append(cards, card)
		}
	}
	return cards
}
