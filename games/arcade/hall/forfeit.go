package hall

import (
	"slices"

	"github.com/runecade/runecade/games/arcade/store"
)

// Forfeit is how a player left a match that was not over.
type Forfeit uint8

// The ways to forfeit. The zero value is none.
const (
	GaveUp Forfeit = iota + 1
	TimedOut
)

// maxMissed is how many who timed out are remembered, to be told when they return.
const maxMissed = 256

type missed struct {
	player store.Player
	rival  string
}

func (h *Hall) noteMissed(s *Seat) {
	h.missed = append(h.missed[max(len(h.missed)-maxMissed+1, 0):], missed{s.Player, s.Match.record.Players[s.rival().Number]})
}

// TakeMissed returns, once, the rival in a match that the player did not return to.
func (v *Visitor) TakeMissed() (rival string, ok bool) {
	h := v.hall
	h.mu.Lock()
	defer h.mu.Unlock()
	i := slices.IndexFunc(h.missed, func(m missed) bool { return m.player == v.Player })
	if i < 0 {
		return "", false
	}
	rival = h.missed[i].rival
	h.missed = slices.Delete(h.missed, i, i+1)
	return rival, true
}
