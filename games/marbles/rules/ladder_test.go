package rules

import (
	"fmt"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/tracks"
)

// randomLadder puts any boss on any track, and favours the ends of each number's range.
func randomLadder(random *core.Rand) []core.File {
	files := tracks.Compacted()
	var rows []string
	for range 3 {
		row := files[random.Intn(len(files))].Name
		for _, column := range columns {
			values := []int{column.Least, column.Most, column.Least + random.Intn(column.Most-column.Least+1)}
			row += fmt.Sprint(" ", values[random.Intn(len(values))])
		}
		rows = append(rows, row)
	}
	return append([]core.File{{Name: ladderFile, Text: strings.Join(rows, "\n")}}, files...)
}

// A replay brings its own ladder, which may be anything that can be read.
func TestChainsStayWithinTheirTracksOnAnyLadder(t *testing.T) {
	modes := version2().Modes
	for seed := range 80 {
		random := core.NewRand(uint64(seed), 2)
		setup := core.Setup{Rules: 2, Mode: modes[seed%len(modes)].Name, Level: 1 + random.Intn(3), Files: randomLadder(&random)}
		s, err := New(setup)
		if err != nil {
			t.Fatal(err)
		}
		for tick := 0; tick < 60*core.Second && !s.Over(); tick++ {
			if random.Intn(15) == 0 {
				s.Apply(flail(s, &random))
			}
			s.Tick()
			for _, c := range s.Chains {
				if most := c.Curve.Length/diameter + 100; len(c.Balls) > most {
					t.Fatalf("at tick %d a chain has %d balls in %s on\n%s", tick, len(c.Balls), setup.Mode, setup.Files[0].Text)
				}
			}
		}
	}
}
