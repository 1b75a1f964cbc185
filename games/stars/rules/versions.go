package rules

import "github.com/runecade/runecade/games/core"

// Versions returns every version of the rules, oldest first.
func Versions() core.Rulebook { return core.Rulebook{version1(), version2()} }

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
