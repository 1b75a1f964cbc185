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

type garbageRow struct{ hole, due int }

// receive queues an attack. Its rows share one hole.
func (g *garbage) receive(rows, now int) {
	row := garbageRow{g.holes.Intn(Width), now + garbageDelay}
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
// rest of its attack to the rival. Any other piece lets the rows that are due rise.
func (p *Player) exchangeGarbage(rival *Player, now int) {
	if p.Last.Lines > 0 {
		attack := p.Last.Attack()
		p.Last.Sent = attack - p.cancel(attack)
		if p.Last.Sent > 0 {
			p.Sent += p.Last.Sent
			rival.receive(p.Last.Sent, now)
		}
		return
	}
	for risen := 0; risen < maxRise && p.Incoming > 0 && p.waiting[0].due <= now; risen++ {
		if !p.Stack.Raise(p.waiting[0].hole) {
			p.topOut()
			return
		}
		p.cancel(1)
		p.Events |= Raised
	}
}

// addDigRows fills the bottom of the field for a dig. No hole is straight above another.
func (p *Player) addDigRows(rows int) {
	hole := p.holes.Intn(Width)
	for range rows {
		p.Stack.Raise(hole)
		hole = (hole + 1 + p.holes.Intn(Width-1)) % Width
	}
}
