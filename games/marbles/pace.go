package marbles

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
)

// pace keeps the output within what a slow link can carry. Nearly all of it goes
// on moving the chains, so when many balls move fast they are shown in longer
// and fewer steps. Shots, aim and effects keep their full rate.
type pace struct {
	// chains are the chains as last shown, until the tick due.
	chains []rules.Chain
	due    int
	// stride is the distance in which balls step. Those that step in the same
	// frame share the bytes that set their colours.
	stride int
}

func (p *pace) update(s *rules.State, now, scale int) {
	const (
		jostle = tracks.Ball * 3 / 2 / core.Second // what shots add to a chain's speed
		flood  = 120 * tracks.Ball / core.Second   // balls times speed
		throng = 60                                // balls
	)
	if now < p.due {
		return
	}
	if len(p.chains) != len(s.Chains) {
		p.chains = make([]rules.Chain, len(s.Chains))
	}
	balls := 0
	for i, c := range s.Chains {
		c.Balls = append(p.chains[i].Balls[:0], c.Balls...)
		p.chains[i] = c
		balls += len(c.Balls)
	}
	p.stride = tracks.Ball / scale / 2
	// A larger window is a choice of picture over bytes.
	if scale <= usualScale && balls*(s.Level.Speed+jostle) > flood {
		p.stride *= 2
		p.due = now + frameTicks*(2+min(balls/throng, 1))
	}
}

// hurry shows the chains afresh in the next frame.
func (p *pace) hurry() { p.due = 0 }
