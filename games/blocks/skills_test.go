package blocks

import (
	"testing"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
)

func TestSkillsAreInOrder(t *testing.T) {
	gametest.CheckSkills(t, Game(), string(rules.Ultra), 60*core.Second)
}

func BenchmarkSkills(b *testing.B) { gametest.BenchmarkSkills(b, Game()) }
