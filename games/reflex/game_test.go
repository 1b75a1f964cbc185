package reflex

import (
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/reflex/rules"
)

func TestConformance(t *testing.T) {
	withMark := func(mark int) core.State {
		state := rules.New(core.Setup{Seats: 1})
		state.Players[0].Mark = mark
		return state
	}
	gametest.Run(t, Game(), gametest.Lookalikes{"hit": withMark(0), "miss": withMark(1)})
}
