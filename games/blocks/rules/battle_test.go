package rules

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
)

// startWith starts a run of the latest rules, and waits for its first piece.
func startWith(t *testing.T, requested core.Setup) table {
	t.Helper()
	setup, err := Versions().Latest().Complete(requested)
	if err != nil {
		t.Fatal(err)
	}
	s, err := New(setup)
	if err != nil {
		t.Fatal(err)
	}
	g := table{s, s.Player(0), t}
	g.wait(g.Wait)
	return g
}

func startBattle(t *testing.T) table { return startWith(t, core.Setup{Mode: string(Battle), Seats: 4}) }

func (g table) act(seat int, verb core.Verb) { g.Apply(core.Action{Verb: verb, Seat: uint8(seat)}) }

func (g table) bury(seat int) {
	for !g.Player(seat).Eliminated {
		g.act(seat, Drop)
	}
}

func (g table) places() (places [4]int) {
	for seat := range places {
		places[seat] = g.Outcome(seat).Place
	}
	return places
}

func TestAttacksGoWhereTheyAreAimed(t *testing.T) {
	g := startBattle(t)
	g.set(Aim, 2)
	for _, senseless := range []int32{0, -1, 4} {
		g.set(Aim, senseless)
	}
	g.set(SetTactic, int32(Chosen)+1)
	g.clearLines(4)
	g.want("incoming", [3]int{g.Player(1).Incoming, g.Player(2).Incoming, g.Player(3).Incoming}, [3]int{0, 4, 0})
	g.want("target after the attack", g.p.Target, 2)
	g.act(2, Resign)
	g.want("still aimed at a seat that left", g.p.Target == 2 || g.p.Tactic == Chosen, false)
}

func TestTactics(t *testing.T) {
	for tactic, want := range map[Tactic]int{Payback: 3, Weakest: 2, Leader: 3} {
		g := startBattle(t)
		g.Player(2).Stack.Raise(0)
		g.Player(3).Sent, g.p.lastAttacker = 5, 3
		g.set(SetTactic, int32(tactic))
		g.want("target", g.p.Target, want)
	}
	g, targets := startBattle(t), map[int]bool{}
	for range 30 {
		g.clearLines(4)
		targets[g.p.Last.Target] = true
	}
	g.want("random targets", len(targets) == 3 && !targets[0], true)
}

func TestKnockOutsAreCreditedAndRewarded(t *testing.T) {
	for wait, want := range map[int]int{0: 1, creditTicks + 1: 0} {
		g := startBattle(t)
		g.clearLines(4)
		g.wait(garbageDelay)
		g.act(1, Drop)
		g.Player(1).hurtTime -= wait
		g.bury(1)
		g.want("knock-outs", g.p.KnockOuts, want)
		g.p.Chained, g.p.combo = false, 0
		g.clearLines(4)
		g.want("rows sent by the next four", g.p.Last.Sent, 4+want)
	}
}

func TestPlacesInABattle(t *testing.T) {
	g := startBattle(t)
	g.bury(1)
	g.want("places", g.places(), [4]int{1, 4, 1, 1})
	g.wait(1)
	g.act(1, Resign)
	g.act(3, Resign)
	g.want("places once one has left", g.places(), [4]int{1, 3, 1, 4})
	g.wait(5)
	g.bury(0)
	g.want("places at the end", g.places(), [4]int{2, 3, 1, 4})
	g.want("over and won", g.Over() && g.Outcome(2).Won, true)
	g.want("time of the first out", g.Outcome(1).Figure("time"), 0)
}

// Sweeping the fields every five seconds is better than any player could do.
func TestRisingGarbageEndsEveryRun(t *testing.T) {
	for _, mode := range []Mode{Survival, Versus, Battle} {
		g := startWith(t, core.Setup{Mode: string(mode)})
		for g.Phase == Playing && g.Time < 120*minute {
			g.Tick()
			for seat := range g.Players() {
				if g.Time%(5*core.Second) == 0 && g.Phase == Playing {
					g.Player(seat).Stack = Stack{}
				}
			}
		}
		g.want(string(mode)+" goes on", g.Phase == Playing, false)
	}
}

func TestARowRisesWhenAndWhereItSays(t *testing.T) {
	g := startWith(t, core.Setup{Mode: string(Survival)})
	before := core.Never
	for row := range 8 {
		left, whole := g.NextRise()
		hole := g.NextHole()
		g.wait(left - 1)
		g.want("rows a tick early", g.p.Stack.GarbageRows(), row)
		g.wait(1)
		g.want("the new row", g.p.Stack.Rows[0], FullRow&^(1<<hole))
		g.want("sooner than the last", whole < before, true)
		before = whole
	}
}

func TestARisePushesThePieceAndTopsOut(t *testing.T) {
	g := startWith(t, core.Setup{Mode: string(Survival)})
	g.arrange("", O)
	g.do(Floor)
	g.p.pushUp(0)
	g.want("piece", g.low(), Point{4, 1})
	g.arrange(strings.Repeat("#........./", Visible), O)
	g.p.pushUp(0)
	g.want("stage", g.p.Stage, Out)
}
