package rules

import (
	"slices"

	"github.com/runecade/runecade/games/core"
)

// Versions returns every version of the rules, oldest first.
func Versions() core.Rulebook { return core.Rulebook{version1(), version2()} }

// The defaults of the options.
const usualSprint, usualDig, usualSuddenDeath = "40", "10", "2"

// version2 adds three modes and the lengths of races. It also keeps the moves of a countdown,
// guards against a late drop, and makes versus end. None of that changes what a time or a
// score is worth, so every mode keeps its tables.
func version2() *core.Ruleset {
	rules := version1()
	rules.Version = 2
	rules.Content = content2()
	rules.Verbs = Verbs()
	lengths := map[Mode]core.Option{
		Sprint: {Name: LinesOption, Values: []string{"20", usualSprint, "100"}, Default: usualSprint, Added: true},
		Dig:    {Name: LinesOption, Values: []string{usualDig, "18", "100"}, Default: usualDig, Added: true},
	}
	for i, mode := range rules.Modes {
		if option, ok := lengths[Mode(mode.Name)]; ok {
			rules.Modes[i].Options = []core.Option{option}
		}
		if Mode(mode.Name) == Versus {
			mode.Options[0].Values = []string{"beginner", "easy", "normal", "hard", "master", "machine"}
		}
	}
	rules.Modes = slices.Insert(rules.Modes, len(rules.Modes)-1,
		core.Mode{Name: string(Survival), Ranking: core.ByLongestTime, NoMaps: true},
		core.Mode{Name: string(Rally), NoMaps: true},
	)
	suddenDeath := core.Option{Name: SuddenDeathOption, Values: []string{"1", usualSuddenDeath, "4"}, Default: usualSuddenDeath}
	rules.Modes = append(rules.Modes, core.Mode{
		Name: string(Battle), Ranking: core.NoTable, MinSeats: 2, MaxSeats: core.MaxSeats, NoMaps: true,
		Options: []core.Option{suddenDeath},
	})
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
		Verbs:   Verbs()[:Aim],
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
