package reflex

import (
	"testing"

	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/reflex/rules"
)

func TestConformance(t *testing.T) {
	gametest.Run(t, Game(), gametest.Lookalikes{"hit": &rules.State{}, "miss": &rules.State{Mark: 1}})
}
