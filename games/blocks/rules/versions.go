package rules

import (
	"slices"

	"github.com/runecade/runecade/games/core"
)

// Versions returns every version of the rules, oldest first.
func Versions() core.Rulebook { return core.Rulebook{version1(), version2()} }

// version2 adds the rally, before the mode for two.
func version2() *core.Ruleset {
	rules := version1()
	rules.Version = 2
	rules.Modes = slices.Insert(rules.Modes, len(rules.Modes)-1, core.Mode{Name: string(Rally), NoMaps: true})
	return rules
}

func version1() *core.Ruleset {
	rival := core.Option{Name: RivalOption, Values: []string{"easy", "normal", "hard"}, Default: "normal"}
	return &core.Ruleset{
		Game:    "blocks",
		Version: 1,
		Modes: []core.Mode{
			{Name: string(Marathon), MaxLevel: 15, NoMaps: true},
			{Name: string(Sprint), Ranking: core.ByTime, NoMaps: true},
			{Name: string(Ultra), NoMaps: true},
			{Name: string(Dig), Ranking: core.ByTime, NoMaps: true},
			{Name: string(Relaxed), MaxLevel: 10, NoMaps: true},
			{Name: string(Versus), Ranking: core.NoTable, MinSeats: 2, MaxSeats: 2, NoMaps: true, Options: []core.Option{rival}},
		},
		Verbs:   Verbs(),
		Leave:   Resign,
		Prepare: Prepare,
		Content: []core.Hash{
			0xe67d76d9211672a1, // marathon
			0x5400471ac9d38da2, // sprint
			0xceb3cdda39f58739, // ultra
			0xbf232242c0f2fbe5, // dig
			0x218570130b59bb24, // relaxed
			0x70855529281fcb54, // versus
		},
		New: func(setup core.Setup) (core.State, error) { return New(setup) },
	}
}
