package medals_test

import (
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles"
	"github.com/runecade/runecade/games/medal/medaltest"
	"github.com/runecade/runecade/games/record"
)

func TestMedals(t *testing.T) {
	game := marbles.Game()
	var plays []medaltest.Play
	for _, m := range game.Rules.Latest().Modes {
		for _, sk := range []core.Skill{core.Novice, core.Expert} {
			plays = append(plays, medaltest.Play{Name: m.Name + sk.String(), Setup: core.Setup{Mode: m.Name}, Do: medaltest.Bot(game, sk, 500)})
		}
	}
	_ = record.MaxSteps
	medaltest.Check(t, game, plays)
}
