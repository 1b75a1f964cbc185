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
	unfiled  []Unfiled
	missed   []missed // oldest first
}

// New returns an empty hall that goes by a clock.
func New(now func() time.Time) *Hall { return &Hall{now: now} }

// Client is a visitor's session. Its methods are called from other goroutines.
type Client interface {
	// Wake says that there is something new to show. It must not block.
	Wake()
	// Yield pauses and saves the game, since its player has connected again, and
	// returns a channel that closes when that is done.
	Yield() <-chan struct{}
	// Renamed says that the player's name has been changed from elsewhere. It must
	// not block.
	Renamed(name string)
}

// Visitor is one session in the hall.
type Visitor struct {
	Player store.Player

	hall   *Hall
	client Client
	card   Card
	// previewed is when it was last let run a preview.
	previewed time.Time
}

// Card is what the hall shows of a visitor.
type Card struct {
	Visitor   *Visitor
	Name      string
	Watchable bool
	Feed      *Feed // nil when not playing
	Waiting   bool  // for an opponent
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

// Rename tells a player's sessions and matches the name that the player has now.
func (h *Hall) Rename(player store.Player, name string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, v := range h.visitors {
		if v.Player == player && v.card.Name != name {
			v.card.Name = name
			v.client.Renamed(name)
		}
	}
	for _, m := range h.matches {
		for i, s := range m.seats {
			if s.Player == player && m.record.Players[i] != name {
				m.record.Players = slices.Clone(m.record.Players) // others are reading the old one
				m.record.Players[i] = name
			}
		}
	}
}

// Previews is how many visitors at once have a bot playing in their menu. It costs
// as much as a game, and most who sit in the menu are not looking.
const Previews = 8

// MayPreview reports whether the visitor's menu may run its bot for another frame.
// One that stops asking gives its turn up.
func (v *Visitor) MayPreview() bool {
	h := v.hall
	h.mu.Lock()
	defer h.mu.Unlock()
	now := h.now()
	running := func(o *Visitor) bool { return now.Sub(o.previewed) < time.Second }
	if !running(v) {
		others := 0
		for _, o := range h.visitors {
			if running(o) {
				others++
			}
		}
		if others >= Previews {
			return false
		}
	}
	v.previewed = now
	return true
}

// Show sets what the hall shows of the visitor.
func (v *Visitor) Show(name string, feed *Feed) {
	v.hall.mu.Lock()
	defer v.hall.mu.Unlock()
	v.card = Card{Visitor: v, Name: name, Watchable: v.card.Watchable, Feed: feed}
}

// AllowWatching says whether others may watch any of this player's sessions.
func (v *Visitor) AllowWatching(allow bool) {
	v.hall.mu.Lock()
	defer v.hall.mu.Unlock()
	for _, session := range v.hall.visitors {
		if session.Player == v.Player {
			session.card.Watchable = allow
		}
	}
}

// Card returns what the hall shows of the visitor.
func (v *Visitor) Card() Card {
	v.hall.mu.Lock()
	defer v.hall.mu.Unlock()
	return v.shownCard()
}

func (v *Visitor) shownCard() Card {
	card := v.card
	for _, m := range v.hall.matches {
		if card.Feed == &m.Feed && m.private() {
			card.Watchable = false
		}
	}
	card.Waiting = slices.ContainsFunc(v.hall.offers, func(o *offer) bool { return o.host == v })
	return card
}

// Others returns a card for each other player, in order of arrival. It is that of
// their newest session, since an older one may be a dead connection.
func (v *Visitor) Others() []Card {
	v.hall.mu.Lock()
	defer v.hall.mu.Unlock()
	var cards []Card
	seen := map[store.Player]bool{v.Player: true}
	for _, other := range slices.Backward(v.hall.visitors) {
		if other.card.Visitor != nil && !seen[other.Player] {
			seen[other.Player] = true
			cards = append(cards, other.shownCard())
		}
	}
	slices.Reverse(cards)
	return cards
}
