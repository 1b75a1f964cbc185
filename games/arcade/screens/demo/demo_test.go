package demo

import (
	"testing"

	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/core"
)

func TestItPausesAndHandsOver(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	screen, err := New(b.Env, b.RequestFor("maze", core.Setup{Mode: "random"}), core.Expert)
	b.Check(err)
	b.Push(screen)
	b.Advance(10)
	b.Press("p")
	b.Advance(10)
	if screen.show.Run.Ticks != 10 || b.Idle() != core.Never || len(b.Stored()) > 0 {
		t.Errorf("it is at tick %d, and sleeps for %d", screen.show.Run.Ticks, b.Idle())
	}
	b.Press("enter")
	b.WantWent("start maze random")
}
