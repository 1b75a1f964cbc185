package bot

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
)

const (
	// ringPatience is how many choices the bot passes up on a ring, where shots
	// are scarce and time is not.
	ringPatience = 15
	slipAngle    = 9 * degree
)

// choose returns the best shot that the bot notices, or no plan if it is better to wait.
func (b *Bot) choose() plan {
	s := b.state
	if s.Ring() && s.Busy() {
		return plan{}
	}
	var best plan
	swaps := b.chance(b.swaps)
	for stand := range s.Stands() {
		if p := b.bestFrom(stand, swaps); p.worth > best.worth {
			best = p
		}
	}
	if best.worth == 0 {
		b.skipped++
		if s.Ring() && b.skipped < ringPatience {
			return plan{}
		}
		best = b.discard()
	}
	b.skipped = 0
	b.sight.LookFrom(s, best.stand)
	bearing, _ := b.bearing(best)
	best.angle += b.stray() - bearing
	return best
}

// stray returns how far a shot goes from where it was meant to. Small errors are the
// likeliest.
func (b *Bot) stray() int {
	angle := b.random.Intn(b.aimError + 1)
	angle -= b.random.Intn(b.aimError + 1)
	if b.chance(b.slips) {
		angle += slipAngle * (2*b.random.Intn(2) - 1)
	}
	return angle
}

// bestFrom returns the best shot from one stand.
func (b *Bot) bestFrom(stand int, swaps bool) (best plan) {
	s := b.state
	consider := func(p plan) {
		if p.worth <= 0 || p.swap && !swaps && !p.boss || b.threatened(stand, p.angle) {
			return
		}
		p.stand = stand
		p.worth = max(p.worth-b.effort(p), 1)
		if p.worth > best.worth {
			best = p
		}
	}
	b.sight.LookFrom(s, stand)
	for _, t := range b.sight.Targets() {
		if b.chance(b.overlooks) {
			continue
		}
		id, opening := s.Chains[t.Chain].Balls[t.Ball].ID, b.screensBoss(t)
		consider(plan{worth: b.worth(t, s.Current, opening), ball: id, angle: t.Angle})
		consider(plan{worth: b.worth(t, s.Next, opening) - 1, ball: id, angle: t.Angle, swap: true})
	}
	if angle, ok := b.lineToCoin(stand); ok && !b.chance(b.overlooks) {
		consider(plan{worth: coinWorth, angle: angle})
	}
	if angle, ok := b.lineToBoss(); ok {
		from := s.Level.Track.Stand(stand)
		if swap := !s.Boss.Vulnerable(s.Current, from); !swap || s.Boss.Vulnerable(s.Next, from) {
			consider(plan{worth: bossWorth - 2*danger(s), boss: true, angle: angle, swap: swap})
		}
	}
	return best
}

// effort is what it costs to line a shot up, while the chain comes on.
func (b *Bot) effort(p plan) int {
	if b.state.Ring() {
		return 0
	}
	_, swing := b.way(p.angle)
	effort := max(swing, -swing) / 60
	if p.stand != b.state.Stand {
		effort += hopEffort
	}
	return effort
}

func (b *Bot) lineToCoin(stand int) (angle int, ok bool) {
	s := b.state
	if s.Coin.Left <= core.Second || s.Ring() || stand != s.Stand {
		return 0, false
	}
	angle = s.AimAt(s.Coin.At)
	t, _ := b.sight.Trace(angle)
	return angle, t.Range > s.Coin.At.Sub(s.Ray(angle).Origin).Length()-tracks.Ball
}

// discard gets rid of a useless ball: off the field if there is a way, or else
// where it splits no run.
func (b *Bot) discard() plan {
	const stride = rules.Turn / 72
	s := b.state
	b.sight.Look(s)
	targets := b.sight.Targets()
	if len(targets) == 0 {
		return plan{stand: s.Stand}
	}
	for swing := 0; swing <= rules.Turn/2; swing += stride {
		for _, angle := range [...]int{rules.Wrap(s.Angle + swing), rules.Wrap(s.Angle - swing)} {
			if _, hit := b.sight.Trace(angle); !hit && !b.threatened(s.Stand, angle) {
				return plan{worth: 1, stand: s.Stand, angle: angle}
			}
		}
	}
	choice := targets[0]
	for _, t := range targets {
		if rear, front := s.Chains[t.Chain].Run(t.Ball); rear == front {
			choice = t
		}
	}
	return plan{worth: 1, stand: s.Stand, ball: s.Chains[choice.Chain].Balls[choice.Ball].ID, angle: choice.Angle}
}
