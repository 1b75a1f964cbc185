// Package reflex is the smallest whole game: you stop a moving light on a mark. It is not in
// the arcade. Copy it to start a new game, as docs/adding-a-game.md describes.
package reflex

import (
	"embed"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/reflex/bot"
	"github.com/runecade/runecade/games/reflex/rules"
	"github.com/runecade/runecade/games/reflex/view"
	"github.com/runecade/runecade/term/cell"
)

//go:embed translations
var translations embed.FS

// Game describes the game to the arcade.
func Game() *games.Game {
	return &games.Game{
		Name:  "reflex",
		Rules: rules.Versions(),
		NewView: func(state core.State, seat int, host games.Host) games.View {
			return view.New(state.(*rules.State), seat, host)
		},
		NewBot: func(state core.State, seat int, skill core.Skill) core.Bot {
			return bot.New(state.(*rules.State), seat, skill)
		},

		Title: "Reflex",
		Blurb: "Stop the light on the mark",
		Modes: map[string]games.ModeText{
			rules.Classic: {Title: "Classic", Blurb: "You have ten tries, and a minute."},
			rules.Contest: {Title: "Contest", Blurb: "Everyone has the same ten marks. The most hits win."},
		},
		Translations: translations,
		Marks:        []games.Mark{{Color: cell.Cyan, Glyph: "●o"}},
		Controls:     []games.Binding{view.Stop: {Name: "stop", Label: "Stop", Keys: []string{"space"}}},
		Hints:        []games.Hint{{Controls: []games.Control{view.Stop}, Label: "stop"}},
	}
}
