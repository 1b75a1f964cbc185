package lobby

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/runecade/runecade/games/core"
)

// CodeLength is the number of letters in a room's code.
const CodeLength = 4

// ErrNoRoom says that nobody waits under a code.
var ErrNoRoom = errors.New("no room has that code")

// offerKey is how an offer is found: a room by its code, and a quick match by its mode.
type offerKey struct {
	code       string
	game, mode string
}

// offer is players who wait for a match to fill.
type offer struct {
	key     offerKey
	rules   *core.Ruleset
	setup   core.Setup
	waiting []*Visitor
}

// QuickMatch waits with whoever else wants a mode. The match shows up in [Visitor.Sit].
func (v *Visitor) QuickMatch(rules *core.Ruleset, mode string) {
	l := v.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	v.withdraw()
	key := offerKey{game: rules.Game, mode: mode}
	if l.offers[key] == nil {
		l.offers[key] = newOffer(key, rules, mode)
	}
	v.join(l.offers[key])
}

func newOffer(key offerKey, rules *core.Ruleset, mode string) *offer {
	return &offer{key: key, rules: rules, setup: rules.WithDefaults(core.Setup{Mode: mode})}
}

// OpenRoom waits for whoever is told the code that it returns.
func (v *Visitor) OpenRoom(rules *core.Ruleset, mode string) (code string) {
	l := v.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	v.withdraw()
	for code == "" || l.offers[offerKey{code: code}] != nil {
		code = randomCode()
	}
	room := newOffer(offerKey{code: code}, rules, mode)
	l.offers[room.key] = room
	v.join(room)
	return code
}

func randomCode() string {
	const letters = "BCDFGHJKLMNPRSTVWXZ" // no vowels, so no words
	code := make([]byte, CodeLength)
	for i := range code {
		code[i] = letters[rand.IntN(len(letters))]
	}
	return string(code)
}

// JoinRoom waits with whoever opened a room.
func (v *Visitor) JoinRoom(code string) error {
	l := v.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	room := l.offers[offerKey{code: strings.ToUpper(code)}]
	if room == nil || room == v.member.offer {
		return ErrNoRoom
	}
	v.withdraw()
	v.join(room)
	return nil
}

func (v *Visitor) join(o *offer) {
	v.member.offer, o.waiting = o, append(o.waiting, v)
	if len(o.waiting) < o.setup.Seats {
		return
	}
	var members []*member
	for _, visitor := range o.waiting {
		members = append(members, visitor.member)
	}
	v.lobby.startMatch(o.rules, o.setup, members, nil)
}

// Withdraw stops this session from waiting for a match.
func (v *Visitor) Withdraw() {
	v.lobby.mu.Lock()
	defer v.lobby.mu.Unlock()
	if o := v.member.offer; o != nil && slices.Contains(o.waiting, v) {
		v.withdraw()
	}
}

// withdraw stops the player from waiting, in whichever of their sessions they are.
func (v *Visitor) withdraw() { v.lobby.withdraw(v.member) }

func (l *Lobby) withdraw(m *member) {
	o := m.offer
	if o == nil {
		return
	}
	m.offer = nil
	o.waiting = slices.DeleteFunc(o.waiting, func(v *Visitor) bool { return v.member == m })
	if len(o.waiting) == 0 {
		delete(l.offers, o.key)
	}
	m.wake()
}

// IsWaiting reports whether this session waits for a match.
func (v *Visitor) IsWaiting() bool {
	v.lobby.mu.Lock()
	defer v.lobby.mu.Unlock()
	return v.member.offer != nil && slices.Contains(v.member.offer.waiting, v)
}

// Waiting returns how many wait for a quick match in a mode.
func (v *Visitor) Waiting(game, mode string) int {
	v.lobby.mu.Lock()
	defer v.lobby.mu.Unlock()
	if o := v.lobby.offers[offerKey{game: game, mode: mode}]; o != nil {
		return len(o.waiting)
	}
	return 0
}
