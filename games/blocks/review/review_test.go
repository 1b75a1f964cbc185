package review_test

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/blocks"
	"github.com/runecade/runecade/games/blocks/review"
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/term/cell"
)

func reviewOf(t *testing.T, p *gametest.Player) games.Analysis {
	t.Helper()
	run, err := p.Rewind()
	if err != nil {
		t.Fatal(err)
	}
	return review.New(func(yield func(core.State) bool) {
		for moment := range run.Moments(p.Steps, p.Ticks) {
			if !yield(moment.State) {
				return
			}
		}
	})
}

func TestFaultsAndSlowPiecesAreFound(t *testing.T) {
	p := gametest.Start(t, blocks.Game(), core.Setup{Mode: string(rules.Sprint), Seed: 1})
	p.Wait(p.State.(*rules.State).Wait)
	if reviewOf(t, p) != nil {
		t.Error("a run with no piece has a review")
	}
	place := func(deciding, steering int, verbs ...core.Verb) {
		p.Wait(deciding)
		for _, verb := range verbs {
			p.Act(core.Action{Verb: verb})
		}
		p.Wait(steering)
		p.Act(core.Action{Verb: rules.Drop})
	}
	place(15, 15, rules.WallRight)
	place(30, 15, rules.Left, rules.Left, rules.Left, rules.Left)
	place(90, 30, rules.Right)

	r, grid := reviewOf(t, p), &cell.Grid{}
	shows := func(texts ...string) {
		t.Helper()
		r.Draw(grid.Begin(80, 23, &p.Look))
		for _, text := range texts {
			if !strings.Contains(grid.String(), text) || grid.Clipped > 0 {
				t.Errorf("no %q, or text is cut off, in\n%s", text, grid)
			}
		}
	}
	shows("Piece 1 of 3", "No finesse fault", "0.50 s", "0.25 s", "69%")
	r.Follow()
	shows("Piece 2 of 3", "Finesse fault", "Pressed: left ×4", "Enough: left wall")
	r.ShowCostliest()
	shows("Piece 3 of 3", "2.00 s", "1.50 s")

	for _, look := range gametest.Looks() {
		for _, size := range [][2]int{{0, 0}, {20, 9}, {40, 21}, {64, 22}, {240, 66}} {
			r.Draw(grid.Begin(size[0], size[1], &look))
		}
	}
}
