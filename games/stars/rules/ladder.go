package rules

import (
	"strconv"

	"github.com/runecade/runecade/games/core"
)

// ladder has a row for each level. BenchmarkLevels shows how hard they are.
var ladder = [...]struct {
	// rise is how far the target goes up, for a run begun with 4, 5 or 6 colours.
	rise        [3]int
	extraColors int
}{
	{[3]int{1500, 1000, 800}, 0},
	{[3]int{1500, 1000, 700}, 0},
	{[3]int{2500, 1500, 1000}, 0},
	{[3]int{3000, 2000, 1500}, 0},
	{[3]int{3500, 2500, 1500}, 0},
	{[3]int{4500, 3000, 2000}, 0},
	{[3]int{5000, 3500, 2500}, 0},
	{[3]int{5500, 4000, 3000}, 1},
	{[3]int{6000, 4500, 3000}, 1},
	{[3]int{6500, 5000, 3500}, 1},
	{[3]int{7000, 5500, 3500}, 1},
	{[3]int{7500, 6000, 4000}, 1},
	{[3]int{8000, 6000, 4000}, 1},
	{[3]int{8000, 6500, 4000}, 1},
	{[3]int{8000, 6500, 4000}, 2},
	{[3]int{8000, 6500, 4000}, 2},
	{[3]int{8500, 6500, 4000}, 2},
	{[3]int{8500, 6500, 4000}, 2},
	{[3]int{8500, 6500, 4000}, 2},
	{[3]int{8500, 6500, 4000}, 2},
}

const fewestColors = 4

// prepare puts the level table in the set-up, so that a record outlives any
// change to it.
func prepare(setup *core.Setup) {
	if setup.Mode != Levels {
		return
	}
	colors, _ := strconv.Atoi(setup.Options[ColorsOption]) // the option has been checked
	campaign := Campaign{BombGroup: 10, ShuffleLeft: 3, MaxItems: 3}
	target := 0
	for _, row := range ladder {
		target += row.rise[colors-fewestColors]
		campaign.Levels = append(campaign.Levels, Level{Target: target, Colors: colors + row.extraColors})
	}
	setup.Files = append(setup.Files, campaign.File())
}
