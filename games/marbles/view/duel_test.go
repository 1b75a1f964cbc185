package view

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/marbles/rules"
)

// startDuel returns a duel just after its countdown, seen from the second seat.
func startDuel(t *testing.T) (*gametest.Player, *rules.Duel) {
	t.Helper()
	g := game()
	g.NewView = func(s core.State, seat int, host games.Host) games.View { return NewDuel(s.(*rules.Duel), seat, host) }
	p := gametest.Start(t, g, core.Setup{Mode: rules.DuelMode, Seed: 3, Options: map[string]string{rules.TrackOption: "arena"}})
	p.Show(1)
	p.Look.Rich = false
	p.Wait(rules.CountdownTicks + 1)
	p.Draw(80, 23)
	return p, p.State.(*rules.Duel)
}

// distantHost holds a view's actions back, as the way to a match's owner does.
type distantHost struct {
	*gametest.Player
	underWay []core.Step
}

const roundTrip = 9

func (h *distantHost) Act(action core.Action) {
	h.underWay = append(h.underWay, core.Step{Tick: h.Ticks + roundTrip, Action: action})
}

func (h *distantHost) wait(ticks int) {
	for range ticks {
		h.Wait(1)
		for ; len(h.underWay) > 0 && h.underWay[0].Tick <= h.Ticks; h.underWay = h.underWay[1:] {
			h.Player.Act(h.underWay[0].Action)
		}
	}
}

func TestLateEchoesNeverMoveTheAim(t *testing.T) {
	p, duel := startDuel(t)
	host := &distantHost{Player: p}
	p.View = NewDuel(duel, 1, host)
	d := p.View.(*duelView)
	angle := d.aim.angle
	for range 12 {
		p.Press(turnRight)
		angle = rules.Wrap(angle + turnStep)
		host.wait(7)
		if d.aim.angle != angle {
			t.Fatalf("the aim is %d, and the player put it at %d", d.aim.angle, angle)
		}
	}
	p.Press(fire)
	host.wait(roundTrip)
	if shots := duel.Sides[1].Board.Shots; len(shots) != 1 || shots[0].Direction != rules.Direction(angle) {
		t.Errorf("the shots are %v", shots)
	}
	if d.aim.lag != roundTrip {
		t.Errorf("the aim line allows for %d ticks of lag", d.aim.lag)
	}
}

func TestAClickInADuelHitsTheBallUnderIt(t *testing.T) {
	for _, size := range [][2]int{{54, 12}, {80, 23}, {120, 39}, {240, 66}} {
		p, duel := startDuel(t)
		p.Draw(size[0], size[1])
		d, chain := p.View.(*duelView), &duel.Sides[1].Board.Chains[0]
		const ball = 6
		col, row := project(d.camera, chain.Curve.At(chain.Balls[ball].Pos)).Cell()
		chain.Speed = 0
		p.View.Input(games.Input{Kind: games.Point, X: col, Y: row})
		p.Draw(size[0], size[1])
		if d.marked != chain.Balls[ball].ID {
			t.Errorf("at %v the pointer is on ball %d, and the aim on %d", size, chain.Balls[ball].ID, d.marked)
		}
	}
}

func TestVolleysShowOnTheirOwnSide(t *testing.T) {
	p, duel := startDuel(t)
	duel.Sides[0].Incoming = []rules.Volley{{Balls: 7, Left: core.Second}}
	duel.Sides[1].Incoming = []rules.Volley{{Balls: 3, Left: 2 * core.Second}, {Balls: 2, Left: 4 * core.Second}}
	for _, p.Look = range gametest.Looks() {
		top, _, _ := strings.Cut(p.Text(), "\n")
		own, rival, _ := strings.Cut(top, "one")
		if !strings.Contains(own, "You") || !strings.Contains(own, "+5 in 2s") || !strings.Contains(rival, "+7 in 1s") {
			t.Errorf("the top line is %q", top)
		}
	}
}

func TestTheRivalsNameIsWholeWhileNoVolleyWaits(t *testing.T) {
	p, _ := startDuel(t)
	name := strings.Repeat("W", longestName)
	p.Names = []string{name, name}
	if top, _, _ := strings.Cut(p.Text(), "\n"); !strings.Contains(top, name) {
		t.Errorf("the top line is %q", top)
	}
}

func TestTheLosersChainDrainsAndThePictureRests(t *testing.T) {
	p, duel := startDuel(t)
	duel.Sides[0].Incoming = []rules.Volley{{Balls: 60, Left: 1}}
	for !p.Over() {
		p.Wait(1)
	}
	balls := len(duel.Sides[0].Board.Chains[0].Balls)
	p.Wait(4 * core.Second)
	d := p.View.(*duelView)
	if text := p.Text(); !strings.Contains(text, "VICTORY") || len(d.rival.state.Chains[0].Balls) > 0 || d.Idle() != core.Never {
		t.Errorf("Idle is %d with:\n%s", d.Idle(), text)
	}
	if len(duel.Sides[0].Board.Chains[0].Balls) != balls {
		t.Error("the view changed the duel")
	}
	p.Show(0)
	if text := p.Text(); !strings.Contains(text, "DEFEAT") {
		t.Errorf("the loser sees:\n%s", text)
	}
}
