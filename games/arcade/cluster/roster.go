package cluster

import (
	"time"

	"github.com/runecade/runecade/games/arcade/lobby"
)

// announceGap keeps a busy node from doing nothing but describe its rooms.
const announceGap = 100 * time.Millisecond

// peer is another node, as it was last heard.
type peer struct {
	roster lobby.Roster
	heard  time.Time
}

// Changed implements [lobby.Peers].
func (n *Node) Changed() {
	select {
	case n.changed <- struct{}{}:
	default:
	}
}

// keepAnnouncing sends the whole roster every beat, and the offers whenever they change.
func (n *Node) keepAnnouncing() {
	beats := time.NewTicker(beat)
	defer beats.Stop()
	for withPeople := true; ; {
		offers := n.lobby.Offers()
		m := message{Offers: &offers}
		if withPeople {
			m.People = n.lobby.People()
			n.forgetSilent()
		}
		n.publish(envelope{everyone, m}) // not by the outbox, where keys would wait while it is encoded
		select {
		case <-time.After(announceGap):
		case <-n.ctx.Done():
		}
		select {
		case <-beats.C:
			withPeople = true
		case <-n.changed:
			withPeople = false
		case <-n.ctx.Done():
			return
		}
	}
}

func (n *Node) hear(m message) {
	n.mu.Lock()
	defer n.mu.Unlock()
	p := n.peers[m.From]
	if p == nil {
		p = &peer{}
		n.peers[m.From] = p
		n.Log.Info("node joined", "node", m.From)
		n.Changed() // it may have just started, and know nothing
	}
	p.heard, p.roster.Offers = time.Now(), *m.Offers
	if m.People != nil {
		p.roster.People = m.People
	}
	n.lobby.SetRoster(m.From, new(p.roster))
}

func (n *Node) forgetSilent() {
	n.mu.Lock()
	defer n.mu.Unlock()
	for name, p := range n.peers {
		if time.Since(p.heard) >= silence {
			n.Log.Warn("node silent", "node", name)
			n.remove(name)
		}
	}
}

func (n *Node) forget(name string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.Log.Info("node left", "node", name)
	n.remove(name)
}

func (n *Node) remove(name string) {
	delete(n.peers, name)
	n.lobby.SetRoster(name, nil)
}
