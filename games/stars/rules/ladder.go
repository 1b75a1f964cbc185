package rules

import (
	"strconv"

	"github.com/runecade/runecade/games/core"
)

// ladder has a row for each level. BenchmarkLevels shows how hard they are.
var ladder = [...]struct {
	// rise is how far the target goes up, for a run begun with 3, 4, 5 or 6 colours.
	rise        [4]int
	extraColors int
}{
	{[4]int{2500, 1500, 1000, 800}, 0},
	{[4]int{2500, 1500, 1000, 700}, 0},
	{[4]int{4000, 2500, 1500, 1000}, 0},
	{[4]int{5000, 3000, 2000, 1500}, 0},
	{[4]int{6000, 3500, 2500, 1500}, 0},
	{[4]int{7500, 4500, 3000, 2000}, 0},
	{[4]int{8500, 5000, 3500, 2500}, 0},
	{[4]int{7500, 5500, 4000, 3000}, 1},
	{[4]int{8000, 6000, 4500, 3000}, 1},
	{[4]int{9000, 6500, 5000, 3500}, 1},
	{[4]int{9500, 7000, 5500, 3500}, 1},
	{[4]int{10000, 7500, 6000, 4000}, 1},
	{[4]int{11000, 8000, 6000, 4000}, 1},
	{[4]int{11000, 8000, 6500, 4000}, 1},
	{[4]int{11000, 8000, 6500, 4000}, 2},
	{[4]int{11000, 8000, 6500, 4000}, 2},
	{[4]int{11500, 8500, 6500, 4000}, 2},
	{[4]int{11500, 8500, 6500, 4000}, 2},
	{[4]int{11500, 8500, 6500, 4000}, 2},
	{[4]int{11500, 8500, 6500, 4000}, 2},
}

const fewestColors = 3

// prepare puts the level table in the set-up, so that a record outlives any
// change to it.
func prepare(setup *core.Setup) {
	if setup.Mode != Levels {
		return
	}
	colors, _ := strconv.Atoi(setup.Options[ColorsOption]) // the option has been checked
	campaign := Campaign{BombGroup: 10, ShuffleLeft: 3, MaxItems: 3}
	target, size := 0, variantOf(*setup).size
	for _, row := range ladder {
		target += row.rise[colors-fewestColors]
		campaign.Levels = append(campaign.Levels, Level{Target: scaled(target, size), Colors: colors + row.extraColors})
	}
	setup.Files = append(setup.Files, campaign.File())
}

// scaled fits a target for a hundred stars to a board of another size. A small board counts for
// more than its stars, since the bonus for emptying it stays the same.
func scaled(target int, size Size) int {
	const leastStars, step = 50, 100
	return target * max(size.W*size.H, leastStars) / 100 / step * step
}
