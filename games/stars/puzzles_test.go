package stars

import (
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/stars/rules"
)

func TestTheBotSolvesEveryPuzzleAtPar(t *testing.T) {
	p := gametest.Start(t, Game(), core.Setup{Mode: rules.Puzzles})
	p.OnChange = nil
	p.Simulate(3600 * core.Second)
	if got := p.Outcome(0); !got.Won || got.Figure("atpar") != rules.PuzzleCount {
		t.Errorf("%+v", got)
	}
}
