package play

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/core"
)

func TestAfterAPauseTheRunWaitsForACountdown(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	p := begin(b, b.RequestFor("maze", core.Setup{}))
	b.WantGone("GET READY")
	ticks := p.Run.Ticks
	b.Press("p")
	b.Advance(10 * core.Second)
	b.Press("p")
	b.Want("GET READY 3", "Dots left")
	b.Advance(p.Idle())
	b.Want("GET READY 2")

	b.Press("p", "p") // another pause starts it again
	b.Press("up", "right")
	b.Advance(counts*countTicks - 1)
	b.Want("GET READY 1")
	if p.Run.Ticks != ticks || len(p.Run.Steps) > 0 {
		t.Fatalf("the run went from tick %d to %d, with %v", ticks, p.Run.Ticks, p.Run.Steps)
	}
	b.Advance(5)
	b.WantGone("GET READY")
	steps := p.Run.Steps
	if p.Run.Ticks != ticks+4 || len(steps) != 1 || steps[0].Tick != ticks || p.Run.Rules.Verbs[steps[0].Verb] != "right" {
		t.Errorf("the run went from tick %d to %d, with %v", ticks, p.Run.Ticks, steps)
	}
}

func TestTheCountdownLeavesNoHalfOfAFigure(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	begin(b, b.RequestFor("marbles", core.Setup{}))
	b.Press("p", "p")
	top, _, _ := strings.Cut(b.Text(), "\n")
	if strings.TrimSpace(top) != "GET READY 3" {
		t.Errorf("the top row is %q", top)
	}
}

func TestAKeyWithNoControlSkipsAnIntermission(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	p := begin(b, b.RequestFor("maze", core.Setup{Level: 2, Map: &core.File{Name: "corridor", Text: "######\n#..P #\n######\n"}}))
	b.Press("x")
	b.Advance(4 * core.Second)
	b.Want("Any key skips")
	b.Press("x")
	if p.Run.Outcome(0).Level != 3 || len(p.Run.Steps) != 1 {
		t.Errorf("it is level %d, after %v", p.Run.Outcome(0).Level, p.Run.Steps)
	}
}
