package bot

import (
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
)

// What shots are worth, on a scale where a plain burst is about 130.
const (
	growWorth    = 30 // lengthening a run that does not yet burst
	burstWorth   = 100
	ballWorth    = 10
	comboWorth   = 80
	gapWorth     = 70
	powerWorth   = 50
	coinWorth    = 140
	bossWorth    = 320
	openingWorth = 60 // a burst that opens a way to the boss
	hopEffort    = 15
)

// worth rates a shot of a colour at a target. It is 0 unless the shot joins a
// run of its own colour.
func (b *Bot) worth(t rules.Target, color rules.Color, opening bool) int {
	s := b.state
	c := &s.Chains[t.Chain]
	if c.Balls[t.Ball].Color != color || c.Balls[t.Ball].Slide > 0 {
		return 0
	}
	rear, front := c.Run(t.Ball)
	count := front - rear + 2
	// The nearer a run is to the hole, the sooner it has to go.
	urgency := 0
	if !s.Ring() {
		urgency = tracks.Share(c.Balls[front].Pos, 20+c.Danger(), c.Curve.Length)
	}
	if count < s.Level.Match {
		return growWorth + ballWorth*count + urgency/2
	}
	total := burstWorth + ballWorth*count + urgency
	if b.threads {
		total += gapWorth * b.sight.Gaps(t)
	}
	if opening {
		total += openingWorth
	}
	for _, ball := range c.Balls[rear : front+1] {
		if ball.Power != rules.NoPower {
			total += powerWorth
		}
	}
	// Follow the combo: each gap with matching ends pulls shut, and may burst too.
	for b.plans && rear > 0 && front+1 < len(c.Balls) && c.Balls[rear-1].Color == c.Balls[front+1].Color {
		behind, _ := c.Run(rear - 1)
		_, beyond := c.Run(front + 1)
		count = rear - behind + beyond - front
		if count < s.Level.Match {
			return total + growWorth
		}
		total += comboWorth + ballWorth*count
		rear, front = behind, beyond
	}
	return total
}

// danger returns how near the worst chain is to its hole, from 0 to 100.
func danger(s *rules.State) (worst int) {
	for i := range s.Chains {
		worst = max(worst, s.Chains[i].Danger())
	}
	return worst
}
