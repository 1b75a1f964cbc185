package lobby

import (
	"context"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/room"
)

// Connect goes through a door. wake, which must not block, is called when the link has news.
func (l *Lobby) Connect(ctx context.Context, door Door, entrant room.Entrant, wake func()) (room.Link, error) {
	if door.Node != l.peers.Node() {
		return l.peers.Connect(ctx, door, entrant, wake)
	}
	link := l.Link(door, entrant, wake)
	if err := link.Read().End.Err(); err != nil {
		link.Close()
		return nil, err
	}
	return link, nil
}

// Link goes through a door of this node. If that is refused, the link has ended and says why.
func (l *Lobby) Link(door Door, entrant room.Entrant, wake func()) room.Link {
	l.mu.Lock()
	r, broadcast := l.rooms[door.Room], l.broadcastOf(door.Player)
	l.mu.Unlock()
	switch {
	case r != nil:
		return r.Enter(entrant, wake)
	case broadcast != nil:
		return broadcast.watch(wake)
	}
	return nowhere{}
}

// nowhere is the link through a door that has gone.
type nowhere struct{}

func (nowhere) Do(room.Command)  {}
func (nowhere) Read() room.State { return room.State{End: room.Closed} }
func (nowhere) Close()           {}

// Watch goes through a door as a spectator.
func (v *Visitor) Watch(ctx context.Context, door Door) (room.Link, error) {
	entrant := v.entrant()
	entrant.Spectator = true
	return v.lobby.Connect(ctx, door, entrant, v.client.Wake)
}

// stay is a session's link as a member of a room.
type stay struct {
	room.Link
	visitor *Visitor
	door    Door
}

// Join makes the visitor a member of a room, and ends any search for an opponent.
func (v *Visitor) Join(ctx context.Context, door Door) (room.Link, error) {
	l := v.lobby
	link, err := l.Connect(ctx, door, v.entrant(), v.client.Wake)
	if err != nil {
		return nil, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.stopSearching(v.ID())
	v.stay = &stay{link, v, door}
	return v.stay, nil
}

func (s *stay) Close() {
	s.Link.Close()
	s.visitor.lobby.mu.Lock()
	defer s.visitor.lobby.mu.Unlock()
	if s.visitor.stay == s {
		s.visitor.stay = nil
	}
}

// GiveUp gives up any match that a player is in.
func (l *Lobby) GiveUp(ctx context.Context, id account.ID) {
	if door, found := l.RoomExpecting(id); found {
		l.quit(ctx, door, id)
	}
}

// quit enters a room in a member's name, only to leave it.
func (l *Lobby) quit(ctx context.Context, door Door, id account.ID) {
	if link, err := l.Connect(ctx, door, room.Entrant{ID: id}, func() {}); err == nil { // or the room is gone
		link.Do(room.Command{Kind: room.Leave})
		link.Close()
	}
}
