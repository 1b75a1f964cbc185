package cluster

import (
	"cmp"
	"context"
	"crypto/rand"
	"sync"
	"time"

	"github.com/runecade/runecade/games/arcade/lobby"
	"github.com/runecade/runecade/games/arcade/room"
)

// call goes from a session's node to its room's. One with nothing else set says only that the
// session is still there.
type call struct {
	Link    string
	Serial  int
	Open    *opening      `json:",omitzero"`
	Command *room.Command `json:",omitzero"`
	Close   bool          `json:",omitzero"`
}

type opening struct {
	Door    lobby.Door
	Entrant room.Entrant
}

// remoteLink is a [room.Link] to a room on another node. It reads from its own copy of the state.
type remoteLink struct {
	node      *Node
	id, owner string
	spectator bool
	wake      func()
	// answered is closed when the first whole state has come, or the link has ended.
	answered chan struct{}

	mu             sync.Mutex
	calls, updates int
	heard          time.Time
	building       room.State // which becomes the state when its last part has come
	state          room.State
	keepAlive      *time.Timer
}

// Connect implements [lobby.Peers].
func (n *Node) Connect(ctx context.Context, door lobby.Door, entrant room.Entrant, wake func()) (room.Link, error) {
	l := &remoteLink{
		node: n, id: rand.Text(), owner: door.Node, spectator: entrant.Spectator, wake: wake,
		answered: make(chan struct{}), heard: time.Now(),
	}
	n.mu.Lock()
	n.remotes[l.id] = l
	n.mu.Unlock()
	answered := l.answered
	l.mu.Lock()
	l.call(call{Open: &opening{door, entrant}})
	l.keepAlive = time.AfterFunc(beat, l.beat)
	l.mu.Unlock()

	var err error
	select {
	case <-answered:
		err = l.Read().End.Err()
	case <-ctx.Done():
		err = ctx.Err()
	}
	if err != nil {
		l.Close()
		return nil, err
	}
	return l, nil
}

// call needs the lock.
func (l *remoteLink) call(c call) {
	if l.state.End == 0 {
		l.calls++
		c.Link, c.Serial = l.id, l.calls
		l.node.send(l.owner, message{Call: &c})
	}
}

func (l *remoteLink) beat() {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case l.state.End != 0:
	case time.Since(l.heard) >= silence:
		l.end(room.Cut)
	default:
		l.call(call{})
		l.keepAlive.Reset(beat)
	}
}

func (l *remoteLink) end(why room.End) {
	l.state.End = why
	l.announce()
}

// announce wakes whoever waits for the link.
func (l *remoteLink) announce() {
	if l.answered != nil {
		close(l.answered)
		l.answered = nil
	}
	l.wake()
}

func (n *Node) deliver(u *update) {
	n.mu.Lock()
	l := n.remotes[u.Link]
	n.mu.Unlock()
	if l != nil {
		l.receive(u)
	}
}

func (l *remoteLink) receive(u *update) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.state.End != 0 {
		return
	}
	l.updates++
	l.heard = time.Now()
	if u.Serial != l.updates || u.applyTo(&l.building, l.node.Rulebook) != nil {
		l.end(room.Cut)
		return
	}
	if u.More {
		return
	}
	if u.End != 0 { // which shows the room that this node is alive
		l.call(call{Close: true})
	}
	l.state = l.building
	// A player's own screen knows when the passing of time is worth drawing.
	if u.isNews() || l.spectator || l.answered != nil {
		l.announce()
	}
}

func (l *remoteLink) Do(command room.Command) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.call(call{Command: &command})
}

func (l *remoteLink) Read() room.State {
	l.mu.Lock()
	defer l.mu.Unlock()
	state := l.state
	state.Now = state.Now.Add(time.Since(l.heard))
	return state
}

func (l *remoteLink) Close() {
	l.node.mu.Lock()
	delete(l.node.remotes, l.id)
	l.node.mu.Unlock()
	l.mu.Lock()
	defer l.mu.Unlock()
	select {
	case <-l.node.stopping:
		l.call(call{Command: &room.Command{Kind: room.Fault}})
	default:
	}
	l.call(call{Close: true})
	l.keepAlive.Stop()
	l.state.End = cmp.Or(l.state.End, room.Left)
}
