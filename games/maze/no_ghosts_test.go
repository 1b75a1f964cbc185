package maze

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/games/maze/rules"
)

func TestAMazeWithoutGhostsPlays(t *testing.T) {
	for _, mode := range []string{rules.ModeArcade, rules.ModeStudy} {
		p := gametest.Start(t, Game(), core.Setup{Mode: mode, Map: &core.File{Name: "lane", Text: "######\n#.o P#\n######\n"}})
		p.Wait(6 * core.Second)
		for _, p.Look = range gametest.Looks() {
			if picture := p.Text(); p.State.Outcome(0).Level != 2 || !strings.Contains(picture, "lane") {
				t.Fatalf("%s: %+v\n%s", mode, p.State.Outcome(0), picture)
			}
		}
	}
}
