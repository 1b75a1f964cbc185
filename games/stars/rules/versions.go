package rules

import (
	"slices"

	"github.com/runecade/runecade/games/core"
)

// Versions returns every version of the rules, oldest first.
func Versions() core.Rulebook { return core.Rulebook{version1(), version2()} }

// version2 adds the shower, the puzzles, the race, three colours, and boards of any size that may be
// built clearable. It limits the boards of a Timed run. It reads a board as canonical text, where version 1
// reads the player's own.
func version2() *core.Ruleset {
	rules := version1()
	rules.Version = 2
	rules.Content = content2()
	levels, _ := rules.Mode(Levels)
	rules.Modes = append(rules.Modes, core.Mode{Name: Shower, Options: slices.Clone(levels.Options)})
	clearable := core.Option{Name: ClearableOption, Values: []string{"off", "on"}, Default: "off", Added: true}
	for i := range rules.Modes {
		mode := &rules.Modes[i]
		colors := &mode.Options[0]
		colors.Values = slices.Concat([]string{"3"}, colors.Values)
		mode.Options = append(mode.Options, sizeOption(mode.Name), clearable)
		if mode.Name == Timed {
			mode.Epoch = 1
		}
	}
	rules.Modes = append(rules.Modes, core.Mode{Name: Puzzles, MaxLevel: PuzzleCount, Campaign: true, NoMaps: true})
	rules.Prepare = func(setup *core.Setup) {
		prepare(setup)
		if setup.Mode == Puzzles {
			setup.Files = append(setup.Files, core.File{Name: problemsFile, Text: shippedProblems})
		}
	}
	core.AddMode(rules, len(rules.Modes), core.Mode{
		Name: Race, Ranking: core.NoTable, MinSeats: 2, MaxSeats: core.MaxSeats, NoMaps: true,
		WatchDelay: RaceTimeLimit / RaceBoards, // by then a rival has all but done with the board on show
		Options:    []core.Option{rules.Modes[0].Options[0]},
	}, prepare, NewMatch)
	rules.Verbs, rules.Leave = append(rules.Verbs, "leave"), Leave
	return rules
}

func version1() *core.Ruleset {
	colors := core.Option{Name: ColorsOption, Values: []string{"4", "5", "6"}, Default: "5"}
	closing := core.Option{Name: CloseOption, Values: []string{"off", "on"}, Default: "off"}
	return &core.Ruleset{
		Game:    "stars",
		Version: 1,
		Modes: []core.Mode{
			{Name: Classic, Options: []core.Option{colors, closing}},
			{Name: Levels, Options: []core.Option{colors}},
			{Name: Timed, Options: []core.Option{colors}},
			{Name: SameGame, Options: []core.Option{colors}},
		},
		Verbs:   Verbs(),
		Prepare: prepare,
		Content: []core.Hash{
			0x5f5e041538964ef3, 0x36247c674a6a3cb2, 0x5148cf1faff9a56c, // levels
		},
		New: func(setup core.Setup) (core.State, error) { return New(setup) },
	}
}
