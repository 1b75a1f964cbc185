package medals_test

import (
	"slices"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/games/medal/medaltest"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/maps/tracks"
)

// lanes crosses above the shooter three times, first at y=1, and nearest to it last.
const lanes = `{"shooter": [10, 9], "paths": [{"points": [[1, 1], [6, 1], [12, 1], [16, 1], [17, 2], [16, 3],
	[12, 3], [6, 3], [3, 3], [2, 4], [3, 5], [6, 5], [12, 5], [18, 5]]}]}`

// above is the distance along the first lane that is straight above the shooter.
const above = 9 * tracks.Ball

// lay stops the chain, and replaces it with balls of some colours. The first is at a distance.
func lay(s *rules.State, from int, colors ...rules.Color) {
	s.Level.Speed, s.Shut = 0, true
	chain := &s.Chains[0]
	*chain = rules.Chain{Curve: chain.Curve}
	for i, color := range colors {
		chain.Balls = append(chain.Balls, rules.Ball{ID: -1 - i, Pos: from + i*tracks.Ball, Color: color})
	}
}

// shoot fires a ball of colour 0 straight up.
func shoot(run *record.Run) {
	run.State.(*rules.State).Current = 0
	run.Apply(core.Action{Verb: rules.Fire, A: rules.Turn * 3 / 4})
	medaltest.Wait(run, 4*core.Second)
}

// bursts bursts a pair some times, in front of a ball that stays.
func bursts(count int) func(*record.Run) {
	return func(run *record.Run) {
		for range count {
			lay(run.State.(*rules.State), above-tracks.Ball, 1, 0, 0)
			shoot(run)
		}
	}
}

// mirror bursts the pair of colour 0 in a chain, whose other colours then meet.
func mirror(colors ...rules.Color) func(*record.Run) {
	return func(run *record.Run) {
		lay(run.State.(*rules.State), above-slices.Index(colors, 0)*tracks.Ball, colors...)
		shoot(run)
		medaltest.Wait(run, 4*core.Second)
	}
}

// throughGaps bursts a pair behind gaps in some of the nearer lanes.
func throughGaps(lanes int) func(*record.Run) {
	return func(run *record.Run) {
		s := run.State.(*rules.State)
		lay(s, above, 0, 0)
		chain := &s.Chains[0]
		for pos := above + 4*tracks.Ball; lanes > 0; pos += tracks.Ball / 8 {
			if x := chain.Curve.At(pos).X; x > 10*tracks.Ball-tracks.Ball/4 && x < 10*tracks.Ball+tracks.Ball/4 {
				chain.Balls = append(chain.Balls, rules.Ball{Pos: pos - 2*tracks.Ball, Color: 1}, rules.Ball{Pos: pos + 2*tracks.Ball, Color: 2})
				pos, lanes = pos+4*tracks.Ball, lanes-1
			}
		}
		shoot(run)
	}
}

// clearsFrom lets a ball come some percent of the way to the hole, and then clears the level.
func clearsFrom(percent int) func(*record.Run) {
	return func(run *record.Run) {
		s := run.State.(*rules.State)
		lay(s, s.Chains[0].Curve.Length/100*percent, 1)
		run.Tick()
		lay(s, above, 0, 0)
		shoot(run)
	}
}

// rated clears a level at once, with some points on it.
func rated(points int) func(*record.Run) {
	return func(run *record.Run) {
		s := run.State.(*rules.State)
		lay(s, 0)
		s.Points = points
		run.Tick()
	}
}

// Where they can be, the plays are under version 1 of the rules, which no tuning will change.
func TestMedals(t *testing.T) {
	game := marbles.Game()
	onLanes := core.Setup{Rules: 1, Map: &core.File{Text: lanes}}
	mode := func(name string) core.Setup { return core.Setup{Rules: 1, Mode: name} }
	bot := func(seconds int) func(*record.Run) { return medaltest.Bot(game, core.Expert, seconds) }
	medaltest.Check(t, game, []medaltest.Play{
		{Name: "four bursts", Setup: onLanes, Do: bursts(4), Misses: "streak combo gap coin clear powers"},
		{Name: "fourteen bursts", Setup: onLanes, Do: bursts(14), Earns: "streak", Misses: "long-streak"},
		{Name: "fifteen bursts", Setup: onLanes, Do: bursts(15), Earns: "long-streak"},
		{Name: "three colours meet", Setup: onLanes, Do: mirror(2, 1, 0, 0, 1, 1, 2, 2), Earns: "combo", Misses: "long-combo"},
		{Name: "four colours meet", Setup: onLanes, Do: mirror(3, 2, 1, 0, 0, 1, 1, 2, 2, 3, 3), Earns: "long-combo"},
		{Name: "one gap", Setup: onLanes, Do: throughGaps(1), Earns: "gap", Misses: "two-gaps"},
		{Name: "two gaps", Setup: onLanes, Do: throughGaps(2), Earns: "two-gaps"},
		{Name: "a safe level", Setup: onLanes, Do: clearsFrom(85), Earns: "clear", Misses: "recovery par ring five"},
		{Name: "a close one", Setup: onLanes, Do: clearsFrom(95), Earns: "recovery"},
		{Name: "a long adventure", Setup: mode("adventure"), Do: bot(400), Earns: "coin powers par", Misses: "survival"},
		{Name: "a quick, rich level", Do: rated(1_000_000), Earns: "stars", Misses: "boss"},
		{Name: "a quick, poor level", Do: rated(0), Earns: "clear", Misses: "stars"},
		{Name: "the first boss", Setup: core.Setup{Level: 10}, Do: bot(200), Earns: "boss", Misses: "last-boss"},
		{Name: "the last boss", Setup: core.Setup{Level: 40}, Do: bot(600), Earns: "last-boss"},
		{Name: "a whole challenge", Setup: core.Setup{Mode: "challenge"}, Do: bot(190), Earns: "multiplier", Misses: "recovery"},
		{Name: "a minute's challenge", Setup: core.Setup{Mode: "challenge"}, Do: bot(60), Misses: "multiplier"},
		{Name: "ring", Setup: mode("ring"), Do: bot(120), Earns: "ring"},
		{Name: "five", Setup: mode("five"), Do: bot(400), Earns: "five"},
		{Name: "a long survival", Setup: mode("survival"), Do: bot(300), Earns: "survival"},
		{Name: "a short survival", Setup: mode("survival"), Do: bot(20), Misses: "survival"},
	})
}
