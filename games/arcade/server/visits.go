package server

import (
	"slices"
	"sync"
	"time"

	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/term/sshd"
)

// How many sessions that were cut off are remembered, and for how long.
const (
	maxCutOff    = 4096
	cutOffMemory = 24 * time.Hour
)

// visits is the sessions with a terminal: those that are open, and those that were
// lately cut off.
type visits struct {
	mu     sync.Mutex
	open   map[*sshd.Session]store.Player
	cutOff []cutOff // oldest first
}

type cutOff struct {
	player store.Player
	args   []string
	at     time.Time
}

// begin adds a session, and reports whether it repeats the command of one that its
// player never quit. That one may still be open, on a connection that is dead.
func (v *visits) begin(session *sshd.Session, player store.Player) (reconnected bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.cutOff = slices.DeleteFunc(v.cutOff, func(c cutOff) bool {
		stale, same := time.Since(c.at) > cutOffMemory, c.player == player && slices.Equal(c.args, session.Args)
		reconnected = reconnected || same && !stale
		return same || stale
	})
	for other, its := range v.open {
		reconnected = reconnected || its == player && slices.Equal(other.Args, session.Args)
	}
	if v.open == nil {
		v.open = map[*sshd.Session]store.Player{}
	}
	v.open[session] = player
	return reconnected
}

func (v *visits) end(session *sshd.Session, wasCutOff bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if player := v.open[session]; wasCutOff && !player.IsGuest() {
		v.cutOff = append(v.cutOff[max(len(v.cutOff)-maxCutOff+1, 0):], cutOff{player, session.Args, time.Now()})
	}
	delete(v.open, session)
}

// byPlayer returns the open sessions of the players who have keys.
func (v *visits) byPlayer() map[store.Player][]*sshd.Session {
	v.mu.Lock()
	defer v.mu.Unlock()
	sessions := map[store.Player][]*sshd.Session{}
	for session, player := range v.open {
		if !player.IsGuest() {
			sessions[player] = append(sessions[player], session)
		}
	}
	return sessions
}
