package rules

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/mazes"
)

// Versions returns every version of the rules, oldest first.
func Versions() core.Rulebook { return core.Rulebook{version1(), version2()} }

// version2 reads a maze as canonical text, where version 1 reads the player's own. It
// adds the easy pace and the intermissions, and packages rush and hunt add their modes.
func version2() *core.Ruleset {
	rules := version1()
	rules.Version = 2
	rules.Content = content2()
	for i := range rules.Modes {
		rules.Modes[i].Options = append(rules.Modes[i].Options, Pace())
	}
	return rules
}

// Pace returns the option that slows the game.
func Pace() core.Option {
	return core.Option{Name: OptionPace, Values: []string{"normal", PaceEasy}, Default: "normal", Added: true}
}

func version1() *core.Ruleset {
	const topLevel = 21 // the last that differs from the one before
	options := []core.Option{{Name: OptionQuirk, Values: []string{"on", "off"}, Default: "on"}}
	return &core.Ruleset{
		Game:    "maze",
		Version: 1,
		Modes: []core.Mode{
			{Name: ModeArcade, MaxLevel: topLevel, Options: options},
			{Name: ModeRandom, MaxLevel: topLevel, Options: options, NoMaps: true},
			{Name: ModeStudy, MaxLevel: topLevel, Options: options, Ranking: core.NoTable},
		},
		Verbs:   []string{mazes.Up: "up", mazes.Left: "left", mazes.Down: "down", mazes.Right: "right"},
		Prepare: Prepare,
		Content: []core.Hash{
			0xa550453863cf47d1, 0xfe9d2663131443fb, // arcade
			0xdc7906a6ce4a8a26,                     // random
			0x7fdbfff4fd5fea1a, 0xc2f629129765c36d, // study
		},
		New: func(setup core.Setup) (core.State, error) { return New(setup) },
	}
}
