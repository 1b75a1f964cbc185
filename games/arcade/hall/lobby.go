package hall

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/runecade/runecade/games/core"
)

// offer is a visitor waiting for an opponent: anyone, or whoever has the code.
type offer struct {
	host  *Visitor
	game  *core.Ruleset
	setup core.Setup
	code  string
}

// ErrNoRoom says that nobody waits under a code.
var ErrNoRoom = errors.New("no room has that code")

// CodeLength is the number of letters in a room code.
const CodeLength = 4

// QuickMatch pairs the visitor with whoever has waited longest, or waits. Either
// way the match shows up in [Visitor.Seat].
func (v *Visitor) QuickMatch(game *core.Ruleset, setup core.Setup) {
	v.hall.mu.Lock()
	defer v.hall.mu.Unlock()
	if !v.accept(func(o *offer) bool { return o.code == "" && o.game == game }) {
		v.hall.offers = append(v.hall.offers, &offer{v, game, setup, ""})
	}
}

// OpenRoom waits for whoever is told the code that it returns.
func (v *Visitor) OpenRoom(game *core.Ruleset, setup core.Setup) string {
	h := v.hall
	h.mu.Lock()
	defer h.mu.Unlock()
	for {
		const letters = "BCDFGHJKLMNPRSTVWXZ" // no vowels, so no words
		var code [CodeLength]byte
		for i := range code {
			code[i] = letters[rand.IntN(len(letters))]
		}
		if !slices.ContainsFunc(h.offers, func(o *offer) bool { return o.code == string(code[:]) }) {
			h.offers = append(h.offers, &offer{v, game, setup, string(code[:])})
			return string(code[:])
		}
	}
}

// JoinRoom starts a match with whoever opened a room.
func (v *Visitor) JoinRoom(code string) error {
	v.hall.mu.Lock()
	defer v.hall.mu.Unlock()
	if !v.accept(func(o *offer) bool { return code != "" && strings.EqualFold(o.code, code) }) {
		return ErrNoRoom
	}
	return nil
}

// accept starts a match on the first suitable offer from another player.
func (v *Visitor) accept(suits func(*offer) bool) bool {
	h := v.hall
	i := slices.IndexFunc(h.offers, func(o *offer) bool { return o.host.Player != v.Player && suits(o) })
	if i < 0 {
		return false
	}
	o := h.offers[i]
	h.offers = slices.Delete(h.offers, i, i+1)
	h.startMatch(o.game, o.setup, [2]*Visitor{o.host, v})
	return true
}

// Withdraw stops waiting for an opponent.
func (v *Visitor) Withdraw() {
	h := v.hall
	h.mu.Lock()
	defer h.mu.Unlock()
	h.offers = slices.DeleteFunc(h.offers, func(o *offer) bool { return o.host == v })
}

// Waiting returns how many others wait for a quick match.
func (v *Visitor) Waiting() int {
	v.hall.mu.Lock()
	defer v.hall.mu.Unlock()
	waiting := 0
	for _, o := range v.hall.offers {
		if o.code == "" && o.host.Player != v.Player {
			waiting++
		}
	}
	return waiting
}
