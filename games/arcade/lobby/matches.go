package lobby

import (
	"math/rand/v2"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/match"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// maxMissed is how many players who timed out are remembered, to be told when they return.
const maxMissed = 1024

// place is a player's seat in their latest match.
type place struct {
	match  *matchFeed
	number int
}

// startMatch needs the lock. For a rematch, earlier has the players of the match before.
func (l *Lobby) startMatch(rules *core.Ruleset, setup core.Setup, members []*member, earlier []match.Player) {
	players, names := make([]match.Player, len(members)), make([]string, len(members))
	copy(players, earlier)
	for i, m := range members {
		players[i].ID, names[i] = m.id, *m.name.Load()
		l.withdraw(m)
	}
	run, err := newRun(rules, setup, names)
	if err != nil {
		l.MatchFailed(err)
		return
	}
	feed := &matchFeed{members: members}
	feed.Match = match.New(run, players, l.Now, match.Events{Ended: l.matchEnded, Failed: l.MatchFailed, Rematch: l.rematch})
	for i, m := range members {
		l.places[m.id] = place{feed, i}
		m.wake()
	}
	l.matches.Go(func() {
		feed.Run(l.ctx)
		l.mu.Lock()
		defer l.mu.Unlock()
		for _, player := range players {
			if l.places[player.ID].match == feed {
				delete(l.places, player.ID)
			}
		}
	})
}

func newRun(rules *core.Ruleset, requested core.Setup, names []string) (*record.Run, error) {
	requested.Seed = rand.Uint64N(core.SeedRange)
	setup, err := rules.Complete(requested)
	if err != nil {
		return nil, err
	}
	return record.Start(rules, setup, names...)
}

func (l *Lobby) matchEnded(m *match.Match, run *record.Run, players []match.Player) {
	var ids []account.ID
	l.mu.Lock()
	for _, player := range players {
		ids = append(ids, player.ID)
		if player.Forfeit == match.TimedOut {
			if len(l.missed) == maxMissed {
				clear(l.missed)
			}
			l.missed[player.ID] = true
		}
	}
	l.mu.Unlock()
	l.SaveMatch(run, ids, m.SetRunID)
}

func (l *Lobby) rematch(m *match.Match, players []match.Player) {
	last := m.Read().Record
	l.mu.Lock()
	defer l.mu.Unlock()
	var members []*member
	for _, player := range players {
		if l.members[player.ID] == nil {
			return
		}
		members = append(members, l.members[player.ID])
	}
	l.startMatch(last.Rules, last.Setup, members, players)
}

// Sit takes the player's seat in a match that they have to go to, or back to, and shows others
// that match until stand is called. A seat that another session of theirs holds passes to this
// one. With no such match the seat is nil.
func (v *Visitor) Sit() (seat match.Seat, stand func()) {
	l := v.lobby
	l.mu.Lock()
	p, ok := l.places[v.member.id]
	l.mu.Unlock()
	if ok {
		seat = p.match.Sit(p.number, v.client.Wake)
	}
	if seat == nil {
		return nil, nil
	}
	p.match.setMember(p.number, v.member)
	v.show(p.match)
	return seat, func() { v.stopShowing(p.match) }
}

// GiveUp gives up any match that a player is in.
func (l *Lobby) GiveUp(id account.ID) {
	l.mu.Lock()
	p, ok := l.places[id]
	l.mu.Unlock()
	if ok {
		p.match.GiveUp(p.number)
	}
}

// TakeMissed reports, once, that the player lost a match by not returning to it.
func (v *Visitor) TakeMissed() bool {
	l := v.lobby
	l.mu.Lock()
	defer l.mu.Unlock()
	missed := l.missed[v.member.id]
	delete(l.missed, v.member.id)
	return missed
}
