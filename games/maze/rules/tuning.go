package rules

import (
	_ "embed"
	"strings"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps"
)

// The tuning tables. Each has a heading, then rows of numbers; a row holds from
// the level in its first column until the next row's.
var (
	//go:embed levels.txt
	levelsText string
	//go:embed waves.txt
	wavesText string
)

// The names of the tables among a set-up's files.
const (
	levelsFile = "levels"
	wavesFile  = "waves"
)

// FruitKinds is the number of kinds of fruit.
const FruitKinds = 8

// Tuning is what changes from level to level. Speeds are percentages of 1.25
// pixels a tick, times are ticks, and counts of dots are for a maze of 244.
type Tuning struct {
	Fruit, FruitPoints                 int
	HeroSpeed, GhostSpeed, TunnelSpeed int
	BoldSpeed, ScaredSpeed             int // of hero and ghosts during fright
	Fright, Flashes                    int
	Rage                               [2]Rage
	// DotLimits is how many dots each ghost waits for in the house.
	DotLimits [4]int
	// Patience is how long the house waits for a dot before it lets a ghost out.
	Patience int
	// Waves is the lengths of scatter and chase by turns. The last chase never ends.
	Waves [7]int
}

// ease slows the hero by a quarter and the ghosts by a third, and lengthens the fright.
func (t *Tuning) ease() {
	t.HeroSpeed, t.BoldSpeed = t.HeroSpeed*3/4, t.BoldSpeed*3/4
	for _, speed := range []*int{&t.GhostSpeed, &t.TunnelSpeed, &t.ScaredSpeed, &t.Rage[0].Speed, &t.Rage[1].Speed} {
		*speed = *speed * 2 / 3
	}
	t.Fright, t.Flashes = t.Fright*4/3+2*core.Second, max(t.Flashes, 3)
}

// Rage is a speed that the red ghost takes on when few dots are left.
type Rage struct{ DotsLeft, Speed int }

type table [][]int

type tables struct{ levels, waves table }

func readTables(setup core.Setup) (t tables, err error) {
	span := func(least, most int) maps.Range { return maps.Range{Least: least, Most: most} }
	level, speed, dots, ticks := span(1, 9999), span(10, 160), span(0, classicDots), span(1, 1<<20)
	t.levels, err = readTable(setup, levelsFile, level, span(0, FruitKinds-1), span(0, 10_000),
		speed, speed, speed, speed, speed, span(0, 60), span(0, 20), dots, speed, dots, speed)
	if err != nil {
		return t, err
	}
	t.waves, err = readTable(setup, wavesFile, level, dots, dots, dots,
		ticks, ticks, ticks, ticks, ticks, ticks, ticks, ticks)
	return t, err
}

func readTable(setup core.Setup, name string, columns ...maps.Range) (table, error) {
	const maxRows = 256
	text, err := setup.File(name)
	if err != nil {
		return nil, err
	}
	lines := strings.Split(strings.TrimSpace(text), "\n")[1:]
	if len(lines) == 0 || len(lines) > maxRows {
		return nil, core.Errorf("%s: a table has from 1 to %d rows", name, maxRows)
	}
	rows := make(table, len(lines))
	for i, line := range lines {
		if rows[i], err = maps.Numbers(strings.Fields(line), columns...); err != nil {
			return nil, core.Errorf("%s: line %d: %w", name, i+2, err)
		}
	}
	return rows, nil
}

// row returns the numbers that hold at a level, without the first column.
func (t table) row(level int) []int {
	found := t[0]
	for _, row := range t {
		if row[0] <= level {
			found = row
		}
	}
	return found[1:]
}

func (t tables) tuning(level int) Tuning {
	l, w := t.levels.row(level), t.waves.row(level)
	return Tuning{
		Fruit: l[0], FruitPoints: l[1],
		HeroSpeed: l[2], GhostSpeed: l[3], TunnelSpeed: l[4], BoldSpeed: l[5], ScaredSpeed: l[6],
		Fright: l[7] * core.Second, Flashes: l[8],
		Rage:      [2]Rage{{l[9], l[10]}, {l[11], l[12]}},
		DotLimits: [4]int{0, w[0], w[1], w[2]}, Patience: w[3], Waves: [7]int(w[4:]),
	}
}
