package lobby

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/room"
)

// CodeLength is the number of letters in a room's code.
const CodeLength = 5

// Why a room cannot be opened or found.
var (
	ErrNoRoom   = errors.New("no room has that code")
	ErrGuessing = errors.New("too many wrong codes; wait a minute")
	ErrDraining = errors.New("this server is stopping, and starts no more matches; connect again")
)

// Listing is what is known of a room outside it.
type Listing struct {
	Door       Door
	Code       string `json:",omitzero"`
	Kind       room.Kind
	Owner      string `json:",omitzero"`
	Game, Mode string
	Playing    bool
	// People are its members but for bots. Expected are those of them who have a match to go
	// on with, or have dropped out.
	People   int
	Expected []account.ID `json:",omitzero"`
}

func (l *Lobby) listingOf(s *room.Summary) Listing {
	listing := Listing{
		Door: Door{Node: l.peers.Node(), Room: s.ID}, Code: s.Code, Kind: s.Kind,
		Game: s.Plan.Game, Mode: s.Plan.Mode, Playing: s.Phase == room.Playing,
	}
	if owner := s.Owner(); owner != nil {
		listing.Owner = owner.Name
	}
	for _, m := range s.Members {
		if m.IsBot() {
			continue
		}
		listing.People++
		if !m.AwaySince.IsZero() || listing.Playing && s.SeatOf(m.ID) >= 0 {
			listing.Expected = append(listing.Expected, m.ID)
		}
	}
	return listing
}

// Offers returns the rooms and tickets of this node.
func (l *Lobby) Offers() Offers {
	l.mu.Lock()
	defer l.mu.Unlock()
	return Offers{Rooms: l.ownListings(), Tickets: l.queue.list()}
}

func (l *Lobby) ownListings() []Listing {
	listings := make([]Listing, 0, len(l.rooms))
	for _, r := range l.rooms {
		if listing := l.listingOf(r.Latest()); listing.People > 0 {
			listings = append(listings, listing)
		}
	}
	return listings
}

func (l *Lobby) listings() []Listing {
	listings := l.ownListings()
	for _, roster := range l.others {
		listings = append(listings, roster.Offers.Rooms...)
	}
	return listings
}

func (l *Lobby) findRoom(matches func(Listing) bool) (door Door, found bool) {
	listings := l.listings()
	if i := slices.IndexFunc(listings, matches); i >= 0 {
		return listings[i].Door, true
	}
	return Door{}, false
}

func (l *Lobby) findCode(code string) (door Door, found bool) {
	return l.findRoom(func(listing Listing) bool { return listing.Code == code && code != "" })
}

func (l *Lobby) ownRooms() []*room.Room {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Collect(maps.Values(l.rooms))
}

// open needs the lock.
func (l *Lobby) open(kind room.Kind, code string, plan room.Plan, first ...room.Member) Door {
	r := room.New(&l.config, kind, code, plan, first...)
	id := r.Latest().ID
	l.rooms[id] = r
	l.running.Go(func() {
		r.Run(l.ctx)
		l.mu.Lock()
		defer l.mu.Unlock()
		delete(l.rooms, id)
	})
	return Door{Node: l.peers.Node(), Room: id}
}

// OpenRoom opens a private room, which the visitor will own once they have joined it.
func (v *Visitor) OpenRoom(plan room.Plan) (Door, error) {
	l := v.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.draining {
		return Door{}, ErrDraining
	}
	for {
		code := randomCode()
		if _, taken := l.findCode(code); !taken {
			return l.open(room.Private, code, plan, room.Member{ID: v.ID(), Name: v.Name()}), nil
		}
	}
}

func randomCode() string {
	const letters = "BCDFGHJKLMNPRSTVWXZ" // no vowels, so no words
	code := make([]byte, CodeLength)
	for i := range code {
		code[i] = letters[rand.IntN(len(letters))]
	}
	return string(code)
}

// FindRoom is [Lobby.FindRoom] for the visitor.
func (v *Visitor) FindRoom(code string) (Door, error) { return v.lobby.FindRoom(v.entrant(), code) }

// FindRoom returns the room that has a code, however that is typed.
func (l *Lobby) FindRoom(who room.Entrant, code string) (Door, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	now, guessers := l.config.Now(), []string{who.Address, string(who.ID)}
	if !l.guesses.allow(now, guessers) {
		return Door{}, ErrGuessing
	}
	door, found := l.findCode(strings.ToUpper(strings.Join(strings.Fields(code), "")))
	if !found {
		l.guesses.miss(now, guessers)
		return Door{}, ErrNoRoom
	}
	return door, nil
}

// RoomExpecting returns a room to which a player has to go back.
func (l *Lobby) RoomExpecting(id account.ID) (door Door, found bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.findRoom(func(listing Listing) bool { return slices.Contains(listing.Expected, id) })
}

// RoomToReturnTo is [Lobby.RoomExpecting] for the visitor.
func (v *Visitor) RoomToReturnTo() (door Door, found bool) { return v.lobby.RoomExpecting(v.ID()) }
