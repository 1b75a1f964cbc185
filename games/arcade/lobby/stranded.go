package lobby

import (
	"maps"
	"slices"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
)

// strandedFor is how long the players of a node that has gone are remembered.
const strandedFor = time.Hour

// stranding is what a player was doing when their node was last heard. It may be dead, or only
// out of reach.
type stranding struct {
	node string
	at   time.Time
	Interruption
}

// Interruption is what another node has left unfinished for a player.
type Interruption struct {
	// Game says that they were playing alone, and Match that their match has gone with its node.
	Game, Match bool
}

// strand remembers a node's players. Those who are here find out for themselves.
func (l *Lobby) strand(node string, roster *Roster) {
	lost := map[account.ID]Interruption{}
	for _, p := range roster.People {
		lost[p.ID] = Interruption{Game: p.Game != ""}
	}
	for _, listing := range roster.Offers.Rooms {
		for _, id := range listing.Expected {
			lost[id] = Interruption{Match: listing.Playing}
		}
	}
	now := l.config.Now()
	for id, interruption := range lost {
		if l.members[id] == nil {
			l.stranded[id] = stranding{node, now, interruption}
		}
	}
}

func (l *Lobby) forgetStranded(matches func(stranding) bool) {
	maps.DeleteFunc(l.stranded, func(_ account.ID, s stranding) bool { return matches(s) })
}

// takeInterruption counts a game on a node that is still listed, as a player may be back before
// its death is noticed.
func (l *Lobby) takeInterruption(id account.ID) Interruption {
	interruption := l.stranded[id].Interruption
	delete(l.stranded, id)
	if l.isElsewhere(func(p Presence) bool { return p.ID == id && p.Game != "" }) {
		interruption.Game = true
	}
	return interruption
}

func (l *Lobby) isElsewhere(matches func(Presence) bool) bool {
	for _, roster := range l.others {
		if slices.ContainsFunc(roster.People, matches) {
			return true
		}
	}
	return false
}
