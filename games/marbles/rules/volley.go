package rules

import (
	"slices"

	"github.com/runecade/runecade/games/core"
)

// WarningTicks is how long a volley takes to arrive, and so how long it can be blocked.
const WarningTicks = 4 * core.Second

const (
	// A combo sends comboBalls for each of its steps, up to longestAttack steps.
	comboBalls, longestAttack = 3, 3
	gapBalls                  = 3
	coinBalls                 = 2
	// rushSpeed is how fast the balls of a volley come out of the mouth.
	rushSpeed = 5 * perSecond
)

// Volley is balls on their way to a player's track.
type Volley struct {
	Balls int
	// Left is the ticks until they arrive.
	Left int
}

// Threat returns how many balls are on their way to a side.
func (side *Side) Threat() (balls int) {
	for _, volley := range side.Incoming {
		balls += volley.Balls
	}
	return balls
}

// attackOf returns how many balls an event is worth.
func attackOf(e Event) int {
	switch e.Kind {
	case Matched:
		return comboBalls * min(e.N, longestAttack)
	case GapShot:
		return gapBalls * e.N
	case CoinTaken:
		return coinBalls
	}
	return 0
}

// answerBursts spends what the last tick earned on blocking, and returns the balls that are
// left to send. A plain burst sends nothing, but it does block one ball.
func (side *Side) answerBursts() (sent int) {
	board := side.Board
	for _, e := range board.Events {
		attack := attackOf(e)
		defence := attack
		if e.Kind == Matched {
			defence = max(attack, 1)
		}
		blocked := side.block(defence)
		if blocked > 0 {
			board.emit(Event{Kind: Blocked, At: e.At, N: blocked})
		}
		if attack > blocked {
			sent += attack - blocked
			board.emit(Event{Kind: Sent, At: e.At, Color: e.Color, N: attack - blocked})
		}
	}
	side.Sent += sent
	return sent
}

// block takes up to so many balls from the volleys that are due first.
func (side *Side) block(most int) (blocked int) {
	for blocked < most && len(side.Incoming) > 0 {
		first := &side.Incoming[0]
		balls := min(first.Balls, most-blocked)
		first.Balls -= balls
		blocked += balls
		if first.Balls == 0 {
			side.Incoming = slices.Delete(side.Incoming, 0, 1)
		}
	}
	side.Blocked += blocked
	return blocked
}

func (side *Side) receive(balls int) {
	if balls > 0 {
		side.Incoming = append(side.Incoming, Volley{balls, WarningTicks})
		side.Board.emit(Event{Kind: Threatened, N: balls})
	}
}

// tickIncoming brings the volleys nearer. One that arrives shoves the chain on by its length.
func (side *Side) tickIncoming() {
	for i := range side.Incoming {
		side.Incoming[i].Left--
	}
	if len(side.Incoming) == 0 || side.Incoming[0].Left > 0 {
		return
	}
	balls, chain := side.Incoming[0].Balls, &side.Board.Chains[0]
	side.Incoming = slices.Delete(side.Incoming, 0, 1)
	chain.Rush += balls * diameter
	side.Board.emit(Event{Kind: Arrived, At: chain.Curve.At(chain.Curve.Mouth + diameter), N: balls})
}

// rush drives a chain while a volley comes out of its mouth. Nothing that stalls a chain stops this.
func (s *State) rush(c *Chain) {
	c.Speed = min(c.Rush, rushSpeed)
	c.Rush -= c.Speed
	c.push(c.Speed)
	if c.Rush == 0 {
		c.Speed = s.Level.Speed
	}
}
