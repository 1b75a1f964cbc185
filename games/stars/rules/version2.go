package rules

import (
	"slices"

	"github.com/runecade/runecade/games/core"
)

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
	rules.Modes = append(rules.Modes, core.Mode{
		Name: Race, Ranking: core.NoTable, MinSeats: 2, MaxSeats: core.MaxSeats, NoMaps: true,
		WatchDelay: RaceTimeLimit / RaceBoards, // by then a rival has all but done with the board on show
		Options:    []core.Option{rules.Modes[0].Options[0]},
	})
	rules.Verbs, rules.Leave = append(rules.Verbs, "leave"), Leave
	rules.New = func(setup core.Setup) (core.State, error) {
		if setup.Mode == Race {
			return NewMatch(setup)
		}
		return New(setup)
	}
	rules.Prepare = func(setup *core.Setup) {
		prepare(setup)
		if setup.Mode == Puzzles {
			setup.Files = append(setup.Files, core.File{Name: problemsFile, Text: shippedProblems})
		}
	}
	return rules
}
