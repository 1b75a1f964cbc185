package rules

import "github.com/runecade/runecade/games/core"

const (
	// garbageDelay gives a player time to see an attack and answer it.
	garbageDelay = core.Second / 2
	// maxRise is the most rows that rise after one piece.
	maxRise = 8
)

// garbage is the rows that wait to rise under a player.
type garbage struct {
	// Incoming is how many there are. More than a field's worth are not kept.
	Incoming int

	waiting [Height]garbageRow // oldest first
	holes   core.Rand
}

type garbageRow struct {
	due        int
	hole, from uint8
}

// receive queues an attack from a seat. Its rows share one hole.
func (g *garbage) receive(rows, from, now int) {
	row := garbageRow{due: now + garbageDelay, hole: uint8(g.holes.Intn(Width)), from: uint8(from)}
	for range min(rows, len(g.waiting)-g.Incoming) {
		g.waiting[g.Incoming] = row
		g.Incoming++
	}
}

// cancel removes up to a number of the oldest rows, and returns how many went.
func (g *garbage) cancel(rows int) int {
	rows = min(rows, g.Incoming)
	g.Incoming = copy(g.waiting[:], g.waiting[rows:g.Incoming])
	return rows
}

// exchangeGarbage runs after a lock. A clear cancels waiting rows, and sends the
// rest of its attack to the target. Any other piece lets the rows that are due rise.
func (s *State) exchangeGarbage(seat int) {
	p := &s.players[seat]
	if p.Last.Lines == 0 {
		p.raiseGarbage(s.Time)
		return
	}
	attack := p.withBonus(p.Last.Attack())
	p.Last.Sent = attack - p.cancel(attack)
	if p.Last.Sent == 0 {
		return
	}
	p.Sent += p.Last.Sent
	p.Last.Target = p.Target
	target := &s.players[p.Target]
	target.receive(p.Last.Sent, seat, s.Time)
	target.lastAttacker = seat
	if p.Tactic == Random {
		p.Target = s.randomRival(seat)
	}
}

func (p *Player) raiseGarbage(now int) {
	for risen := 0; risen < maxRise && p.Incoming > 0 && p.waiting[0].due <= now; risen++ {
		row := p.waiting[0]
		p.hurtBy, p.hurtTime = int(row.from), now
		if !p.Stack.Raise(int(row.hole)) {
			p.topOut()
			return
		}
		p.cancel(1)
		p.Events |= Raised
	}
}
