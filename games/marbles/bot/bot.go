// Package bot plays marbles within a person's limits: it takes a moment to
// choose, overlooks some shots, turns no faster than a held key, and does not aim
// perfectly. How far each limit goes depends on its skill.
package bot

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
)

// turnTicks pass between two looks at the aim, which keeps the record short.
const turnTicks = 4

// Bot is a computer player.
type Bot struct {
	limits
	state  *rules.State
	sight  rules.Sight
	random core.Rand
	wait   int
	// aim is where it last pointed the shooter. In a duel that may not have reached the state yet.
	aim int
	// plan is the shot being lined up, if its worth is above 0.
	plan    plan
	skipped int // choices passed up in a row
}

// plan is a shot at a ball or at the boss, or else at a fixed angle.
type plan struct {
	worth int
	swap  bool
	stand int
	ball  int // its ID
	boss  bool
	angle int // from the bearing of the ball or the boss
	// dodge says that it only moves, and does not fire.
	dodge bool
}

// New returns a bot for a run.
func New(state *rules.State, skill core.Skill) *Bot {
	return &Bot{limits: skills[skill], state: state, random: core.NewRand(0, 0), wait: turnTicks, aim: state.Angle}
}

// NewDuellist returns a bot for a seat of a duel. Each seat makes its own mistakes.
func NewDuellist(duel *rules.Duel, seat int, skill core.Skill) *Bot {
	const firstStream = 1 << 32 // the rules number theirs from 0
	b := New(duel.Sides[seat].Board, skill)
	b.random = core.NewRand(duel.Seed, firstStream+uint64(seat))
	b.wait += max(-duel.Clock, 0)
	return b
}

// Play implements [core.Bot].
func (b *Bot) Play(act func(core.Action)) {
	s := b.state
	if !s.Duelling {
		b.aim = s.Angle
	}
	if s.Boss.Strike.Left == rules.StrikeTicks-b.reactTicks && b.threatened(s.Stand, s.Angle) {
		b.begin(b.dodge(), act)
		b.wait = turnTicks
	}
	b.wait--
	if b.wait > 0 {
		return
	}
	b.wait = turnTicks
	switch {
	case !s.CanFire() || s.Clock < 2*core.Second || s.Stunned > 0:
		b.plan = plan{}
	case b.plan.worth == 0:
		b.begin(b.choose(), act)
	default:
		b.pursue(act)
	}
}

// begin takes up a plan.
func (b *Bot) begin(p plan, act func(core.Action)) {
	b.plan = p
	if p.worth == 0 {
		b.wait = b.restTicks
		return
	}
	if p.swap {
		act(core.Action{Verb: rules.Swap})
	}
	if p.stand != b.state.Stand {
		act(core.Action{Verb: rules.Hop, A: int32(p.stand)})
		b.wait = rules.HopTicks
	}
}

// pursue turns towards the plan's aim, and fires when it gets there.
func (b *Bot) pursue(act func(core.Action)) {
	s := b.state
	b.sight.Look(s)
	bearing, exposed := b.bearing(b.plan)
	if !exposed {
		b.plan = plan{}
		return
	}
	goal, reach := rules.Wrap(bearing+b.plan.angle), turnTicks*b.turnSpeed
	from, swing := b.way(goal)
	action := core.Action{Verb: rules.Aim, A: int32(rules.Wrap(from + min(max(swing, -reach), reach)))}
	if -reach <= swing && swing <= reach {
		if !b.plan.dodge {
			action.Verb = rules.Fire
			b.wait = b.restTicks
		}
		b.plan = plan{}
	}
	b.aim = int(action.A)
	act(action)
}

// bearing returns the angle from which a plan's own is measured.
func (b *Bot) bearing(p plan) (angle int, exposed bool) {
	switch {
	case p.boss:
		return b.sight.BossBearing(), true
	case p.ball != 0:
		return b.sight.Bearing(p.ball)
	}
	return 0, true
}

// way returns where a turn to an aim starts, and how far it goes. On a rail one key
// faces the other side.
func (b *Bot) way(to int) (from, swing int) {
	from = b.aim
	if b.state.Level.Track.Slides() && rules.FacesUp(from) != rules.FacesUp(to) {
		from = rules.Mirror(from)
	}
	return from, rules.Swing(from, to)
}

func (b *Bot) chance(percent int) bool { return b.random.Intn(100) < percent }
