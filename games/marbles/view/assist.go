package view

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
)

// assist finds a ball for the player, at the cost of the run's rank. A duel has no such help.
func (v *view) assist(way int, match bool) {
	if v.state.Duelling {
		return
	}
	if v.state.AimsFreely() || v.state.Assisted {
		v.step(way, match)
		return
	}
	v.host.Assist(func() {
		v.host.Act(core.Action{Verb: rules.Assist})
		v.step(way, match)
	})
}

// step locks the aim on the next ball that a shot can reach or, to match, on the
// next run of the shooter's colour.
func (v *view) step(way int, match bool) {
	s, a := v.state, &v.aim
	v.sight.Look(s)
	leaves := func(rules.Target) bool { return true }
	if from, ok := v.sight.Trace(a.angle); ok {
		rear, front := from.Ball, from.Ball
		if match {
			rear, front = s.Chains[from.Chain].Run(from.Ball)
		}
		leaves = func(t rules.Target) bool { return t.Chain != from.Chain || t.Ball < rear || t.Ball > front }
	}
	var nearest rules.Target
	id, least := 0, rules.Turn
	for _, t := range v.sight.Targets() {
		ball := &s.Chains[t.Chain].Balls[t.Ball]
		if swing := rules.Wrap((t.Angle - a.angle) * way); swing < least && leaves(t) && (!match || ball.Color == s.Current) {
			nearest, id, least = t, ball.ID, swing
		}
	}
	if bearing, ok := v.sight.Bearing(id); ok {
		a.set(nearest.Angle)
		a.lock, a.offset = id, nearest.Angle-bearing
	}
}
