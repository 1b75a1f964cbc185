// Package blocks is the falling-block game: its description, keys and picture.
// The rules and the computer player are in its two folders.
package blocks

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/blocks/bot"
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/term/cell"
)

// Game describes the game to the arcade.
func Game() *games.Game {
	return &games.Game{
		Name:  "blocks",
		Alias: "tetris",
		Title: "Blocks",
		Blurb: "Stack the pieces, clear the rows",
		Help: []cell.Msg{
			"Fill a row to clear it. One to four rows score 100, 300, 500 or 800, times the level. If the stack reaches the top, you lose.",
			"The shadow shows where the piece will land. Hold keeps a piece for later, once a drop.",
			"Turn a T into a tight slot for a T-spin. Fours and T-spins back to back score half as much again. Clears in a row make a combo.",
			"In versus, big clears send garbage, or cancel what the red meter has coming.",
		},
		// A piece is told by its shape; its colour only makes that quicker.
		Marks: []games.Mark{
			{Color: hues[rules.L], Glyph: "▙L"}, {Color: hues[rules.J], Glyph: "▟J"},
			{Color: hues[rules.S], Glyph: "▞S"}, {Color: hues[rules.Z], Glyph: "▚Z"},
			{Color: hues[rules.T], Glyph: "┻T"}, {Color: hues[rules.I], Glyph: "┃I"},
			{Color: hues[rules.O], Glyph: "■O"},
		},

		Modes: modes(),
		Options: []games.Option{{
			Name: rules.RivalOption, Label: "Rival", Modes: []string{string(rules.Versus)},
			Values: []cell.Msg{bot.Easy, bot.Normal, bot.Hard}, Default: bot.Normal,
		}},
		Handling: []games.Handling{
			{
				Name: "das", Label: "Repeat delay (DAS)", Format: "{} ms", Verb: rules.SetDAS,
				Default: rules.DefaultDAS, Min: rules.MinDAS, Max: rules.MaxDAS, Step: 10,
			},
			{
				Name: "arr", Label: "Repeat interval (ARR)", Format: "{} ms", Verb: rules.SetARR,
				Default: rules.DefaultARR, Max: rules.MaxARR, Step: 3,
			},
			{
				Name: "soft_drop", Label: "Soft drop (60 is instant)", Format: "{}x", Verb: rules.SetSoftDrop,
				Default: rules.DefaultSoftDrop, Min: rules.MinSoftDrop, Max: rules.InstantSoftDrop, Step: 2,
			},
		},

		Verbs:    rules.Verbs(),
		Controls: bindings(),
		Hints:    hints(),
		KeyNote:  keyNote,

		Sounds:       sounds(),
		Tune:         tune(),
		Translations: map[string]cell.Catalog{"zh": chinese()},

		RulesVersion: 1,
		Prepare:      rules.Prepare,
		New:          func(setup games.Setup) (games.State, error) { return rules.New(setup) },
		NewView: func(state games.State, seat int, host games.Host) games.View {
			return newView(state.(*rules.State), seat, host)
		},
		NewBot: func(state games.State, seat int) games.Bot { return bot.New(state.(*rules.State), seat) },
		Resign: rules.Resign,
	}
}

func modes() []games.Mode {
	return []games.Mode{
		{Name: string(rules.Marathon), Title: "Marathon", Blurb: "Fifteen levels, ever faster. Then go on, if you dare.", MaxLevel: 15},
		{Name: string(rules.Sprint), Title: "Sprint", Blurb: "Clear 40 lines as fast as you can.", Race: true},
		{Name: string(rules.Ultra), Title: "Ultra", Blurb: "Score all you can in two minutes."},
		{Name: string(rules.Dig), Title: "Dig", Blurb: "Dig through ten rows of garbage, against the clock.", Race: true},
		{Name: string(rules.Relaxed), Title: "Relaxed", Blurb: "Endless, and never too fast.", MaxLevel: 10},
		{Name: string(rules.Versus), Title: "Versus", Blurb: "Bury your rival in garbage. First to two rounds wins.", Versus: true, Unranked: true},
	}
}
