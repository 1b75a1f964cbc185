package marbles

import (
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/marbles/rules"
)

func TestSkillsAreInOrder(t *testing.T) {
	gametest.CheckSkills(t, Game(), rules.ChallengeMode, 60*core.Second)
}

func BenchmarkSkills(b *testing.B) { gametest.BenchmarkSkills(b, Game()) }
