// Package stars is the star-popping puzzle: its description and its words. The
// rules, the solver, the bot and the view are in the folders below, and
// docs/stars.md is the manual.
package stars

import (
	"embed"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/bot"
	"github.com/runecade/runecade/games/stars/editor"
	"github.com/runecade/runecade/games/stars/medals"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/games/stars/view"
	"github.com/runecade/runecade/maps/boards"
	"github.com/runecade/runecade/term/cell"
)

// The arcade's own screens use this message. Naming it here lets the game's
// catalogues give it their word for a level.
const _ cell.Msg = "Score {}, level {}"

//go:embed translations
var translations embed.FS

// Game returns the game's description.
func Game() *games.Game {
	return &games.Game{
		Name:  "stars",
		Alias: "popstar",
		Title: "Stars",
		Blurb: "Pop big groups of one colour",
		Help: []cell.Msg{
			"Pop two or more touching stars of one colour, and those above fall. One big group is worth far more than two small ones, so save up a colour.",
			"A board ends when no group is left. With the mouse, point to see what a group is worth and click to pop it.",
			"In Levels, reach the target to go on. A big group earns a bomb, which removes any one star; a nearly empty board earns a shuffle.",
			"A run that uses a hint, undo, redo or retry is not ranked.",
		},
		Marks:      view.Marks(),
		NewWatcher: medals.NewWatcher,
		Daily:      rules.Shower,
		Modes: map[string]games.ModeText{
			rules.Classic:  {Title: "Classic", Blurb: "One board. A group of n stars scores n x n."},
			rules.Levels:   {Title: "Levels", Blurb: "Reach a rising target, and earn bombs and shuffles.", HasLevels: true},
			rules.Timed:    {Title: "Timed", Blurb: "Two minutes, for up to six boards."},
			rules.Shower:   {Title: "Shower", Blurb: "Eight boards in four minutes. Leave few stars for a bonus.", Chart: true},
			rules.SameGame: {Title: "SameGame", Blurb: "15x15 under the standard rules: 1,000 for clearing the board."},
			rules.Race: {
				Title: "Race", Blurb: "The same three boards for all, and one clock. Top score wins.",
				Help: []cell.Msg{
					"Pop two or more touching stars of one colour, and those above fall. A group of n stars pays 5 x n x n, so save up a colour.",
					"Everyone plays the same three boards, within three minutes. Ending a board with fewer than ten stars pays up to 2,000.",
					"The highest score wins. Time that is left over pays nothing, so use about a minute for each board.",
					"You see your rivals' scores, but not their boards. There is no hint or undo, and whoever leaves comes last.",
				},
			},
			rules.Puzzles: {
				Title: "Puzzles", Blurb: "Clear each of 60 boards, in as few pops as its par.",
				Help: []cell.Msg{
					"Pop two or more touching stars of one colour. Those above fall, and empty columns close to the left. Leave no star, and the next puzzle opens.",
					"Par is the fewest pops that can clear the board. It earns three stars, one pop more earns two, and any other solution one.",
					"Undo and retry freely: they cost only the bonus for a first try. After a hint, the run earns no more stars and is not ranked.",
				},
				Worlds: []games.World{
					{Title: "Dusk", Color: cell.Purple, Levels: 12},
					{Title: "Aurora", Color: cell.Green, Levels: 12},
					{Title: "Embers", Color: cell.Orange, Levels: 12},
					{Title: "Moonrise", Color: cell.Blue, Levels: 12},
					{Title: "Midnight", Color: cell.Cyan, Levels: 12},
				},
			},
		},
		Options: map[string]games.OptionText{
			rules.ColorsOption:    {Label: "Colours"},
			rules.CloseOption:     {Label: "Close columns", Values: map[string]cell.Msg{"off": "off", "on": "on"}},
			rules.SizeOption:      {Label: "Size"},
			rules.ClearableOption: {Label: "Clearable", Blurb: "When on, every board has a line that leaves no star.", Values: map[string]cell.Msg{"off": "off", "on": "on"}},
		},
		Figures: map[string]games.FigureText{
			"left":    {Label: "Stars left"},
			"cleared": {Label: "Boards emptied"},
			"largest": {Label: "Largest group"},
			"pops":    {Label: "Groups popped"},
			"solved":  {Label: "Solved"},
			"atpar":   {Label: "Solved at par"},
		},
		Controls:     view.Controls(),
		Hints:        view.Hints(),
		Sounds:       view.Sounds(),
		Tune:         view.Tune(),
		Translations: translations,

		Rules: rules.Versions(), NewView: view.New, NewBot: newBot,
		Maps: &games.MapKind{
			Noun: "board", Shipped: boards.Shipped, Edit: editor.Open,
			Resembles: boards.Resembles, Canonical: boards.Canonical, Check: boards.Check,
		},
		Solve:   solve,
		Review:  review,
		Analyse: analyse,
		Dealt:   dealt,
	}
}

func newBot(state core.State, seat int, skill core.Skill) core.Bot {
	return bot.New(rules.RunOf(state, seat), seat, skill)
}
