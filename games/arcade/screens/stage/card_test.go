package stage_test

import (
	"testing"

	"github.com/runecade/runecade/games/arcade/screens/screentest"
	"github.com/runecade/runecade/games/arcade/screens/stage"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term"
	"github.com/runecade/runecade/term/cell"
)

func TestFireworksGoOffOverTheLastPictureAndEnd(t *testing.T) {
	b := screentest.New(t, screentest.Options{Caps: &term.Caps{Depth: cell.TrueColor, Charset: cell.Unicode}})
	card := stage.NewCard(stage.New(b.Shell, b.Begin(b.RequestFor("maze", core.Setup{})).Run, 0, nil))
	draw := func() *cell.Grid {
		var grid cell.Grid
		card.Draw(grid.Begin(120, 40, b.Look(nil)), stage.Summary{Title: "NEW BEST!", Color: cell.Accent})
		return &grid
	}
	card.Celebrate()
	card.Advance(core.Second)
	during := draw()
	card.Advance(10 * core.Second)
	after := draw()
	if card.Idle() != core.Never {
		t.Error("the fireworks go on")
	}
	lit, kept := 0, 0
	for i, c := range during.Cells() {
		if c != after.Cells()[i] {
			lit++
		} else if x := i % during.W; c.Rune != ' ' && x < 25 { // left of the card
			kept++
		}
	}
	if lit < 50 || kept < 50 {
		t.Errorf("%d cells are lit, and %d of the picture are kept", lit, kept)
	}
}
