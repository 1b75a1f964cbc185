package rules

import (
	"slices"

	"github.com/runecade/runecade/games/core"
)

// version2 adds the puzzles, three colours, and boards of any size that may be built clearable. It
// reads a board as canonical text, where version 1 reads the player's own.
func version2() *core.Ruleset {
	rules := version1()
	rules.Version = 2
	levels, _ := rules.Mode(Levels)
	rules.Modes = append(rules.Modes, core.Mode{Name: Shower, Options: slices.Clone(levels.Options)})
	clearable := core.Option{Name: ClearableOption, Values: []string{"off", "on"}, Default: "off", Added: true}
	for i := range rules.Modes {
		mode := &rules.Modes[i]
		colors := &mode.Options[0]
		colors.Values = slices.Concat([]string{"3"}, colors.Values)
		mode.Options = append(mode.Options, sizeOption(mode.Name), clearable)
	}
	rules.Modes = append(rules.Modes, core.Mode{Name: Puzzles, MaxLevel: PuzzleCount, Campaign: true, NoMaps: true})
	rules.Prepare = func(setup *core.Setup) {
		prepare(setup)
		if setup.Mode == Puzzles {
			setup.Files = append(setup.Files, core.File{Name: problemsFile, Text: shippedProblems})
		}
	}
	return rules
}
