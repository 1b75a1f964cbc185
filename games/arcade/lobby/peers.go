package lobby

import (
	"context"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/room"
)

// Peers is the other nodes of an arcade. Only Connect may block.
type Peers interface {
	// Node names this node.
	Node() string
	// Changed says that the lobby's [Offers] should be sent round again.
	Changed()
	// Connect has another node call [Lobby.Link].
	Connect(ctx context.Context, door Door, entrant room.Entrant, wake func()) (room.Link, error)
	// Invite has another node call [Lobby.Invite].
	Invite(ticket Ticket, door Door)
	// Pause has every other node call [Lobby.Pause].
	Pause(account.ID)
}

// Door leads to a room or, with no room, to the game that one player plays alone.
type Door struct {
	Node   string
	Room   string     `json:",omitzero"`
	Player account.ID `json:",omitzero"`
}

// Roster is what one node holds.
type Roster struct {
	People []Presence
	Offers Offers
}

// Offers is the part of a roster that others need to hear of at once.
type Offers struct {
	Rooms   []Listing
	Tickets []Ticket
}

// SetRoster says what another node holds or, with nil, that it is gone.
func (l *Lobby) SetRoster(node string, roster *Roster) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch known := l.others[node]; {
	case roster == nil && known != nil:
		l.strand(node, known)
		delete(l.others, node)
	case roster != nil && known == nil:
		l.forgetStranded(func(s stranding) bool { return s.node == node })
	}
	if roster != nil {
		l.others[node] = roster
	}
}

// alone is the peers of a server that has none.
type alone struct{}

func (alone) Node() string        { return "" }
func (alone) Changed()            {}
func (alone) Invite(Ticket, Door) {}
func (alone) Pause(account.ID)    {}

func (alone) Connect(context.Context, Door, room.Entrant, func()) (room.Link, error) {
	return nil, room.Closed.Err()
}
