package lobby

import (
	"cmp"
	"slices"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/room"
)

// Hall is what visitors are shown of the whole arcade. It is shared, and must not be changed.
type Hall struct {
	// People are in order of arrival.
	People []Presence
	// Rooms has the open ones, in order of code.
	Rooms []Listing
	// Waiting counts those who wait for a quick match, by game.
	Waiting map[string]int

	madeAt time.Time
}

// Presence is what the hall shows of a player. It is that of their newest session, since an
// older one may be a dead connection.
type Presence struct {
	ID    account.ID
	Name  string
	Since time.Time
	// Game and Mode are what they play, if anything. Watching begins at Door.
	Game, Mode string `json:",omitzero"`
	Door       Door   `json:",omitzero"`
	Hidden     bool   `json:",omitzero"`
	Waiting    bool   `json:",omitzero"` // for an opponent
}

// Hall returns the arcade as it stood within the last half second. One serves every visitor,
// so that a look costs the same however many are online.
func (l *Lobby) Hall() Hall {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := l.config.Now()
	if now.Sub(l.hall.madeAt) < time.Second/2 {
		return l.hall
	}
	hall := Hall{People: l.ownPeople(), Waiting: map[string]int{}, madeAt: now}
	for _, roster := range l.others {
		hall.People = append(hall.People, roster.People...)
	}
	hall.People = newestOfEach(hall.People)
	l.showMatches(hall.People)
	for _, listing := range l.listings() {
		if listing.Kind == room.Open {
			hall.Rooms = append(hall.Rooms, listing)
		}
	}
	slices.SortFunc(hall.Rooms, func(a, b Listing) int { return cmp.Compare(a.Code, b.Code) })
	for _, ticket := range l.tickets() {
		hall.Waiting[ticket.Game]++
	}
	l.hall = hall
	return hall
}

// Hall is [Lobby.Hall].
func (v *Visitor) Hall() Hall { return v.lobby.Hall() }

// newestOfEach puts people in order of arrival, and lists one who is on two nodes once.
func newestOfEach(people []Presence) []Presence {
	slices.SortFunc(people, func(a, b Presence) int { return cmp.Or(b.Since.Compare(a.Since), cmp.Compare(b.ID, a.ID)) })
	seen := make(map[account.ID]bool, len(people))
	people = slices.DeleteFunc(people, func(p Presence) bool {
		again := seen[p.ID]
		seen[p.ID] = true
		return again
	})
	slices.Reverse(people)
	return people
}

// showMatches says what those who are in rooms play. Only their room's node knows.
func (l *Lobby) showMatches(people []Presence) {
	byDoor := map[Door]Listing{}
	for _, listing := range l.listings() {
		byDoor[listing.Door] = listing
	}
	for i, p := range people {
		if listing := byDoor[p.Door]; listing.Playing {
			people[i].Game, people[i].Mode = listing.Game, listing.Mode
		}
	}
}

// People returns those who are on this node.
func (l *Lobby) People() []Presence {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.ownPeople()
}

func (l *Lobby) ownPeople() []Presence {
	people := make([]Presence, 0, len(l.members))
	for id, m := range l.members {
		p := Presence{ID: id, Name: *m.name.Load(), Since: m.since, Hidden: !m.watchable.Load(), Waiting: l.queue.tickets[id] != nil}
		switch session := m.sessions[len(m.sessions)-1]; {
		case session.stay != nil:
			p.Door = session.stay.door
		case session.broadcast != nil:
			p.Door = Door{Node: l.peers.Node(), Player: id}
			p.Game, p.Mode = session.broadcast.game, session.broadcast.mode
		}
		people = append(people, p)
	}
	return people
}
