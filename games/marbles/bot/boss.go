package bot

import (
	"github.com/runecade/runecade/games/marbles/rules"
)

// bossArc is about how far to each side of its middle a boss can be hit.
const bossArc = 9 * degree

// lineToBoss returns the middle of the widest arc over which shots reach the boss.
func (b *Bot) lineToBoss() (angle int, ok bool) {
	if b.state.Boss.Kind == rules.NoBoss {
		return 0, false
	}
	bearing, width, widest := b.sight.BossBearing(), 0, 0
	for aside := -bossArc; aside <= bossArc; aside += degree {
		width++
		if t, _ := b.sight.Trace(rules.Wrap(bearing + aside)); !t.Boss {
			width = 0
		}
		if width > widest {
			angle, widest = rules.Wrap(bearing+aside-width*degree/2), width
		}
	}
	return angle, widest > 3
}

// screensBoss reports whether a ball is in the way of a shot at the boss.
func (b *Bot) screensBoss(t rules.Target) bool {
	swing := rules.Swing(t.Angle, b.sight.BossBearing())
	return b.state.Boss.Kind != rules.NoBoss && max(swing, -swing) < 2*bossArc
}

// threatened reports whether the bot has noticed a strike that would catch it on a stand
// with an aim.
func (b *Bot) threatened(stand, aim int) bool {
	s := b.state
	strike := s.Boss.Strike
	if strike.Left == 0 || strike.Left > rules.StrikeTicks-b.reactTicks {
		return false
	}
	at := s.Level.Track.Stand(stand)
	if s.Level.Track.Slides() {
		at = s.Ray(aim).Origin
	}
	return at.Near(strike.To, rules.StrikeReach*5/4)
}

// dodge returns a plan that hops to the next pad, or slides towards the middle of the rail.
func (b *Bot) dodge() plan {
	const slide = 25 * degree
	s := b.state
	p := plan{worth: 1, dodge: true, stand: (s.Stand + 1) % s.Stands(), angle: s.Angle}
	if s.Level.Track.Slides() {
		p.angle += slide
		if s.Angle%(rules.Turn/2) > rules.Turn/4 {
			p.angle -= 2 * slide
		}
	}
	return p
}
