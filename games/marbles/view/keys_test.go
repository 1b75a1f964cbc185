package view

import (
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/marbles/rules"
)

// keyTowards returns the one key that brings a fixed shooter's aim nearest to an angle.
func keyTowards(from, to int) games.Control {
	swing := rules.Swing(from, to)
	way := games.Control(0)
	if swing > 0 {
		way = 1
	}
	switch size := max(swing, -swing); {
	case size > rules.Turn/4+swingStep/2:
		return hop
	case size > swingStep/2:
		return swingLeft + way
	case size > turnStep/2:
		return turnLeft + way
	}
	return nudgeLeft + way
}

func TestAFewTapsReachAnyBall(t *testing.T) {
	const nearEnough = 5 * degree / 2 // a ball at the far side of the field spans 6 degrees
	p, _, v := rolledIn(t, core.Setup{})
	for _, p.HasReleases = range []bool{false, true} {
		for goal := 0; goal < rules.Turn; goal += 7 {
			v.aim.set(0)
			for taps := 0; max(rules.Swing(v.aim.angle, goal), rules.Swing(goal, v.aim.angle)) > nearEnough; taps++ {
				if taps == 6 {
					t.Fatalf("six taps came to %d, not %d", v.aim.angle, goal)
				}
				p.Press(keyTowards(v.aim.angle, goal))
			}
		}
	}
}

type refuser struct{ *gametest.Player }

func (refuser) Assist(func()) {}

func TestFindingABallIsAnAssist(t *testing.T) {
	for _, control := range []games.Control{ballLeft, matchRight} {
		p, s, v := rolledIn(t, core.Setup{})
		v.host = refuser{p}
		p.Press(control)
		if v.aim.lock != 0 || s.Assisted {
			t.Error("the key helped a player who said no")
		}
		v.host = p
		p.Press(control)
		if v.aim.lock == 0 || !s.Outcome(0).Assisted {
			t.Error("the key did not help, or left the run ranked")
		}
	}
}

func TestVersionOneFindsABallWithoutAskingOrANewVerb(t *testing.T) {
	first := game()
	first.Rules = first.Rules[:1]
	p := gametest.Start(t, first, core.Setup{})
	v := p.View.(*view)
	v.host = refuser{p}
	p.Wait(3 * core.Second)
	p.Press(hop, ballLeft)
	for _, step := range p.Steps {
		if step.Verb > rules.Swap {
			t.Errorf("recorded the verb %d", step.Verb)
		}
	}
	if v.aim.lock == 0 {
		t.Error("no ball was found")
	}
}

func TestKeysSlideTheSameWayOnBothSidesOfARailAndStopAtItsEnd(t *testing.T) {
	p, s, v := rolledIn(t, core.Setup{Level: 24})
	for range 2 {
		before := s.Ray(v.aim.angle)
		p.Press(hop, turnLeft)
		if after := s.Ray(v.aim.angle); after.Origin.X >= before.Origin.X || after.Direction.Y != -before.Direction.Y {
			t.Errorf("went from %v to %v", before, after)
		}
	}
	p.Press(swingRight, swingRight, swingRight, swingRight)
	if at := s.Ray(v.aim.angle).Origin; at != s.Level.Track.Rail {
		t.Errorf("stopped at %v", at)
	}
}

func TestADodgeAtTheLastMomentCounts(t *testing.T) {
	p, s, _ := rolledIn(t, core.Setup{Level: 30})
	for s.Boss.Strike.Left != 4 {
		p.Wait(1)
	}
	p.Press(nudgeLeft, swingLeft) // too soon after the first for a record of its own
	p.Wait(4)
	if s.Stunned > 0 {
		t.Error("the shooter was stunned where it no longer was")
	}
}

func TestAClickOnAPadHopsThere(t *testing.T) {
	p, s, v := rolledIn(t, core.Setup{Level: 31})
	col, row := project(v.camera, s.Level.Track.Pads[0]).Cell()
	p.View.Input(games.Input{Kind: games.Click, X: col, Y: row})
	p.Wait(rules.HopTicks)
	if s.Stand != 1 || len(s.Shots) > 0 {
		t.Errorf("on stand %d with %d shots", s.Stand, len(s.Shots))
	}
}
