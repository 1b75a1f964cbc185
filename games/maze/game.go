// Package maze is the maze chase: its description, and its picture at every size
// of window. The rules are in package rules, and the computer player in bot.
package maze

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/maze/bot"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
)

// topLevel is the last level that differs from the one before.
const topLevel = 21

// Game describes the maze chase.
func Game() *games.Game {
	return &games.Game{
		Name: "maze", Alias: "pacman",
		Title: "Maze", Blurb: "Eat the dots, outwit the ghosts",
		Help: []cell.Msg{
			"Steer Nib to every dot. Press a turn early: it is kept until the way opens, and cutting the corner gains ground.",
			"Ember follows you, Vesper aims ahead of you, Rime closes in from the other side, and Tuck shies away when near. Now and then they all make for their corners.",
			"A big dot scares them: eat them for 200, 400, 800 and 1,600 before they stop flashing. Tunnels slow only ghosts.",
			"Fruit comes twice a level. You win an extra life at 10,000 points.",
		},
		Marks: marks(),
		Modes: []games.Mode{
			{Name: rules.ModeArcade, Title: "Arcade", Blurb: "Six mazes in turn, and ghosts that keep getting faster", MaxLevel: topLevel},
			{Name: rules.ModeRandom, Title: "Random", Blurb: "A new maze for every level", MaxLevel: topLevel, NoMaps: true},
			{Name: rules.ModeStudy, Title: "Study", Blurb: "See each ghost's mode, target and next turns", MaxLevel: topLevel, Unranked: true},
		},
		Options: []games.Option{
			{Name: rules.OptionQuirk, Label: "Ghost quirk", Values: []cell.Msg{"on", "off"}, Default: "on"},
		},
		// Verbs and controls are both numbered as directions are.
		Verbs: []string{mazes.Up: "up", mazes.Left: "left", mazes.Down: "down", mazes.Right: "right"},
		Controls: []games.Binding{
			mazes.Up:    {Name: "up", Label: "Go up", Keys: []string{"up", "w", "k"}},
			mazes.Left:  {Name: "left", Label: "Go left", Keys: []string{"left", "a", "h"}},
			mazes.Down:  {Name: "down", Label: "Go down", Keys: []string{"down", "s", "j"}},
			mazes.Right: {Name: "right", Label: "Go right", Keys: []string{"right", "d", "l"}},
		},
		Hints: []games.Hint{{Label: "steer", Controls: []games.Control{
			games.Control(mazes.Left), games.Control(mazes.Up), games.Control(mazes.Down), games.Control(mazes.Right),
		}}},
		Sounds: sounds(), Tune: tune(),
		Translations: map[string]cell.Catalog{"zh": chinese()},

		RulesVersion: 1,
		Prepare:      rules.Prepare,
		New:          func(setup games.Setup) (games.State, error) { return rules.New(setup) },
		NewView:      func(state games.State, _ int, host games.Host) games.View { return newView(state.(*rules.State), host) },
		NewBot:       func(state games.State, _ int) games.Bot { return bot.New(state.(*rules.State)) },
		Maps:         mazes.Kind(),
	}
}

func marks() []games.Mark {
	marks := []games.Mark{{Color: heroColor, Glyph: lifeGlyph}}
	for _, ghost := range cast {
		marks = append(marks, games.Mark{Color: ghost.color, Glyph: ghost.initial})
	}
	return marks
}
