package all_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/runecade/runecade/games/all"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/core"
)

func TestDailyBoardsGoThroughEveryCourse(t *testing.T) {
	first := time.Date(2027, time.December, 29, 0, 0, 0, 0, time.UTC)
	for name, courses := range map[string]int{"maze": 5, "marbles": 30} {
		game, seen := all.Games().Find(name), map[string]bool{}
		for day := range courses {
			request := runs.Request{Rules: game.Rules.Latest(), Setup: core.Setup{Mode: game.Daily}, Daily: runs.Day(first.AddDate(0, 0, day))}
			setup, err := request.Complete(runs.Seeds{})
			if err != nil {
				t.Fatal(err)
			}
			if table := runs.TableOf(request.Rules, setup, request.Daily); table != request.Table() {
				t.Errorf("a run for %v goes into %v", request.Table(), table)
			}
			seen[fmt.Sprint(setup.Level, setup.Options)] = true
		}
		if len(seen) != courses {
			t.Errorf("%s has %d courses in %d days", name, len(seen), courses)
		}
	}
}
