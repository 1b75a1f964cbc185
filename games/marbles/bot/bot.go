// Package bot plays marbles within a person's limits: it takes a moment to
// choose, turns no faster than a held key, fires well under three times a
// second, and does not aim perfectly.
package bot

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
)

const (
	// restTicks pass between a shot and the choice of the next.
	restTicks = core.Second * 3 / 5
	// turnTicks pass between two looks at the aim, which keeps the record short.
	turnTicks = 4
	// aimError is the most by which a shot strays from the plan.
	aimError = rules.Turn / 180
	// ringPatience is how many choices the bot passes up on a ring, where shots
	// are scarce and time is not.
	ringPatience = 15
)

// Bot is a computer player.
type Bot struct {
	state  *rules.State
	sight  rules.Sight
	random core.Rand
	wait   int
	// plan is the shot being lined up, if its worth is above 0.
	plan    plan
	skipped int // choices passed up in a row
}

// plan is a shot at a ball. If ball is 0, it is a shot at a fixed angle.
type plan struct {
	worth int
	swap  bool
	ball  int // its ID
	angle int // from the ball's bearing, if there is a ball
}

// New returns a bot for a run.
func New(state *rules.State) *Bot {
	return &Bot{state: state, random: core.NewRand(0, 0), wait: restTicks}
}

// Play implements [core.Bot].
func (b *Bot) Play(act func(core.Action)) {
	s := b.state
	b.wait--
	if b.wait > 0 {
		return
	}
	b.wait = turnTicks
	if !s.CanFire() || s.Clock < core.Second {
		b.plan = plan{}
		return
	}
	b.sight.Look(s)
	if b.plan.worth == 0 {
		b.plan = b.choose()
		if b.plan.worth == 0 {
			b.wait = restTicks
		} else if b.plan.swap {
			act(core.Action{Verb: rules.Swap})
		}
		return
	}
	bearing, exposed := b.sight.Bearing(b.plan.ball)
	if b.plan.ball != 0 && !exposed {
		b.plan = plan{}
		return
	}
	const reach = turnTicks * rules.TurnSpeed
	swing := rules.Swing(s.Angle, bearing+b.plan.angle)
	angle := rules.Wrap(s.Angle + min(max(swing, -reach), reach))
	action := core.Action{Verb: rules.Aim, A: int32(angle)}
	if -reach <= swing && swing <= reach {
		action.Verb = rules.Fire
		b.plan = plan{}
		b.wait = restTicks
	}
	act(action)
}

// choose returns the best shot with either ball, or no plan if it is better to
// wait.
func (b *Bot) choose() plan {
	s := b.state
	if s.Ring() && s.Busy() {
		return plan{}
	}
	var best plan
	consider := func(p plan) {
		// Turning takes time, in which the chain comes on.
		if p.worth > 0 && !s.Ring() {
			swing := rules.Swing(s.Angle, p.angle)
			p.worth = max(p.worth-max(swing, -swing)/60, 1)
		}
		if p.worth > best.worth {
			best = p
		}
	}
	targets := b.sight.Targets()
	for _, t := range targets {
		id := s.Chains[t.Chain].Balls[t.Ball].ID
		consider(plan{worth: worth(s, t, s.Current), ball: id, angle: t.Angle})
		consider(plan{worth: worth(s, t, s.Next) - 1, ball: id, angle: t.Angle, swap: true})
	}
	if s.Coin.Left > core.Second && !s.Ring() {
		toCoin := s.Coin.At.Sub(s.Level.Track.Shooter)
		if t, _ := b.sight.Trace(rules.AngleOf(toCoin)); t.Range > toCoin.Length()-tracks.Ball {
			consider(plan{worth: coinWorth, angle: t.Angle})
		}
	}
	if best.worth == 0 && len(targets) > 0 {
		b.skipped++
		if s.Ring() && b.skipped < ringPatience {
			return plan{}
		}
		best = b.discard(targets)
	}
	if bearing, ok := b.sight.Bearing(best.ball); ok {
		best.angle -= bearing
	}
	best.angle += b.random.Intn(2*aimError+1) - aimError
	b.skipped = 0
	return best
}

// discard gets rid of a useless ball: off the field if there is a way, or else
// where it splits no run.
func (b *Bot) discard(targets []rules.Target) plan {
	const stride = rules.Turn / 72
	s := b.state
	for swing := 0; swing <= rules.Turn/2; swing += stride {
		for _, angle := range [...]int{rules.Wrap(s.Angle + swing), rules.Wrap(s.Angle - swing)} {
			if _, hit := b.sight.Trace(angle); !hit {
				return plan{worth: 1, angle: angle}
			}
		}
	}
	choice := targets[0]
	for _, t := range targets {
		if rear, front := s.Chains[t.Chain].Run(t.Ball); rear == front {
			choice = t
		}
	}
	return plan{worth: 1, ball: s.Chains[choice.Chain].Balls[choice.Ball].ID, angle: choice.Angle}
}
