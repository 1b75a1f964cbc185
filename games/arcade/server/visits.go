package server

import (
	"slices"
	"sync"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/term/sshd"
)

// How many players who were cut off are remembered, and for how long.
const (
	maxCutOff    = 4096
	cutOffMemory = 24 * time.Hour
)

// visits is the sessions with a terminal: those that are open, and the last of each player that
// was cut off.
type visits struct {
	mu     sync.Mutex
	open   map[account.ID][]*sshd.Session
	cutOff map[account.ID]cutOff
}

type cutOff struct {
	args []string
	at   time.Time
}

// add reports whether a session repeats the command of one that its player never quit. That one
// may still be open, on a connection that is dead.
func (v *visits) add(player account.ID, session *sshd.Session) (reconnected bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.open == nil {
		v.open, v.cutOff = map[account.ID][]*sshd.Session{}, map[account.ID]cutOff{}
	}
	if last, ok := v.cutOff[player]; ok && slices.Equal(last.args, session.Args) {
		reconnected = time.Since(last.at) < cutOffMemory
		delete(v.cutOff, player)
	}
	for _, other := range v.open[player] {
		reconnected = reconnected || slices.Equal(other.Args, session.Args)
	}
	v.open[player] = append(v.open[player], session)
	return reconnected
}

func (v *visits) remove(player account.ID, session *sshd.Session, wasCutOff bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.open[player] = slices.DeleteFunc(v.open[player], func(other *sshd.Session) bool { return other == session })
	if len(v.open[player]) > 0 { // a newer session has taken over
		return
	}
	delete(v.open, player)
	if !wasCutOff || player.IsGuest() {
		return
	}
	if len(v.cutOff) >= maxCutOff {
		clear(v.cutOff)
	}
	v.cutOff[player] = cutOff{session.Args, time.Now()}
}

func (v *visits) of(player account.ID) []*sshd.Session {
	v.mu.Lock()
	defer v.mu.Unlock()
	return slices.Clone(v.open[player])
}

// end ends a player's sessions, but for one.
func (v *visits) end(player account.ID, except *sshd.Session, reason error) {
	for _, session := range v.of(player) {
		if session != except {
			session.End(reason)
		}
	}
}

// outside returns a key's sessions under any account but the one that it opens.
func (v *visits) outside(key account.Key) (found []*sshd.Session) {
	v.mu.Lock()
	defer v.mu.Unlock()
	for player, sessions := range v.open {
		for _, session := range sessions {
			if session.Key == key.Fingerprint && player != key.Player {
				found = append(found, session)
			}
		}
	}
	return found
}
