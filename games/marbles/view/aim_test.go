package view

import (
	"math"
	"slices"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
)

func TestAShotGoesWhereThePointerIs(t *testing.T) {
	for _, size := range [][2]int{{44, 21}, {80, 23}, {131, 50}} {
		p, s, v := rolledIn(t, core.Setup{})
		p.Draw(size[0], size[1])
		for _, want := range [][2]float64{{1, 1}, {18, 2}, {15, 10}, {3, 7}} {
			col, row := v.camera.Point(want[0], want[1]).Cell()
			p.View.Input(games.Input{Kind: games.Click, X: col, Y: row})
			shot, crossed := s.Shots[len(s.Shots)-1], false
			for along := 0; along < tracks.Width; along += tracks.Step {
				x, y := project(v.camera, shot.At(along)).Cell()
				crossed = crossed || x == col && y == row
			}
			if !crossed {
				t.Errorf("at %v, a shot at %d,%d missed that cell", size, col, row)
			}
			p.Wait(20)
		}
	}
}

func TestPointingIsCheapInTheRecord(t *testing.T) {
	p, _, v := rolledIn(t, core.Setup{})
	for i := range 10 * core.Second {
		p.View.Input(games.Input{Kind: games.Point, X: i % 80, Y: 2})
		p.Wait(i % 10 / 9)
	}
	if len(p.Steps) == 0 || len(p.Steps) > core.Second/recordTicks+1 {
		t.Errorf("a second of pointing made %d steps", len(p.Steps))
	}
	p.View.Input(games.Input{Kind: games.Point, X: 0, Y: 12})
	if swing := rules.Swing(rules.Turn/2, v.aim.angle); swing < -2*degree || swing > 2*degree {
		t.Errorf("the aim is %d, not to the left", v.aim.angle)
	}
}

func TestTurningKeys(t *testing.T) {
	p, _, v := rolledIn(t, core.Setup{})
	turned := func(do func()) int {
		before := v.aim.angle
		do()
		return rules.Swing(before, v.aim.angle)
	}
	if got := turned(func() { p.Press(turnRight, turnRight, nudgeLeft) }); got != 9*degree {
		t.Errorf("two turns and a nudge back came to %d", got)
	}
	repeated := turned(func() {
		for range 12 {
			p.View.Input(games.Input{Kind: games.Repeat, Control: turnLeft})
		}
	})
	p.HasReleases = true
	held := turned(func() {
		p.View.Input(games.Input{Kind: games.Press, Control: turnLeft})
		p.Wait(holdTicks + core.Second/2)
		p.View.Input(games.Input{Kind: games.Release, Control: turnLeft})
		p.Wait(core.Second)
	})
	if held > -100*degree || math.Abs(float64(held-repeated)) > 15*degree {
		t.Errorf("half a second turned by %d with releases, and %d without", held, repeated)
	}
}

func TestKeysStepFromBallToBallAndStayOnIt(t *testing.T) {
	p, s, v := rolledIn(t, core.Setup{})
	locked := func() int {
		return slices.IndexFunc(s.Chains[0].Balls, func(b rules.Ball) bool { return b.ID == v.aim.lock })
	}
	p.Press(ballRight)
	for _, control := range []games.Control{ballRight, ballRight, ballRight, ballLeft, ballLeft} {
		before := locked()
		p.Press(control)
		if before < 0 || locked() != before+direction(control) {
			t.Fatalf("stepped from ball %d to %d", before, locked())
		}
	}
	p.Wait(3 * core.Second)
	id := v.aim.lock
	p.Press(fire)
	for len(s.Shots) > 0 {
		p.Wait(1)
	}
	slot := slices.IndexFunc(s.Chains[0].Balls, func(b rules.Ball) bool { return b.Slide > 0 })
	if v.aim.lock != id || slot != locked()-1 && slot != locked()+1 {
		t.Errorf("the shot went in at %d, not beside %d", slot, locked())
	}
	for range 6 {
		p.Press(matchRight)
		if s.Chains[0].Balls[locked()].Color != s.Current {
			t.Fatalf("ball %d is no match", locked())
		}
	}
}
