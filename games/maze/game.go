// Package maze describes the maze chase. Its rules are in package rules, its picture
// in view, and its computer player in bot.
package maze

import (
	"embed"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/bot"
	"github.com/runecade/runecade/games/maze/editor"
	"github.com/runecade/runecade/games/maze/hunt"
	"github.com/runecade/runecade/games/maze/medals"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/games/maze/rush"
	"github.com/runecade/runecade/games/maze/view"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
)

// The arcade's own screens use this message. Naming it here lets the game's
// catalogues give it their word for a level.
const _ cell.Msg = "Score {}, level {}"

//go:embed translations
var translations embed.FS

// Game describes the maze chase.
func Game() *games.Game {
	return &games.Game{
		Name: "maze", Alias: "pacman",
		Title: "Maze", Blurb: "Eat the dots, outwit the ghosts",
		Help: []cell.Msg{
			"Steer Nib to every dot, with keys or by clicking. Press a turn early: it is kept until the way opens, and cutting the corner gains ground.",
			"Ember follows you, Vesper aims ahead of you, Rime closes in from the other side, and Tuck shies away when near. Now and then they all make for their corners.",
			"A big dot scares them: eat them for 200, 400, 800 and 1,600 before they stop flashing. Tunnels slow only ghosts.",
			"Fruit comes twice a level. You win an extra life at 10,000 points.",
		},
		Marks:      view.Marks(),
		NewWatcher: medals.NewWatcher,
		Daily:      rush.Mode,
		Modes: map[string]games.ModeText{
			rules.ModeArcade: {Title: "Arcade", Blurb: "Six mazes in turn, and ghosts that keep getting faster."},
			rush.Mode: {Title: "Rush", Blurb: "Five minutes, and a train of ghosts to eat.", Chart: true, Help: []cell.Msg{
				"Eat every dot of one half, and a fruit appears on the other. Eat that, and the first half is refilled with new walls.",
				"Sleepers wake as you pass, and follow your trail. Do not stop, turn back or cross the train.",
				"A big dot makes the whole train edible: turn round! Each ghost pays 100 more than the last, so leave big dots until the train is long.",
				"Dots grow in worth and the game speeds up, until you lose a life.",
			}},
			hunt.Mode: {Title: "Hunt", Blurb: "One runs, and the rest hunt in the dark.", Help: []cell.Msg{
				"One player runs as Nib, and scores by eating. The others are ghosts. Catch Nib to score and to run next. The first to the target wins.",
				"A ghost sees only what its light reaches. Every four seconds, and whenever it eats more than a dot, Nib makes a splash that all can see.",
				"Ghosts get faster as a run goes on. A big dot lets Nib eat them. Anyone can take the fruit, which widens a ghost's light.",
				"With fewer than four players, wisps hunt and see for the ghost who is furthest behind.",
			}},
			rules.ModeRandom: {Title: "Random", Blurb: "A new maze for every level."},
			rules.ModeStudy:  {Title: "Study", Blurb: "See each ghost's mode, target and next turns."},
		},
		Options: map[string]games.OptionText{
			rules.OptionQuirk: {
				Label: "Ghost quirk", Blurb: "When you face up, Vesper and Rime also aim to your left",
				Values: map[string]cell.Msg{"off": "off", "on": "on"},
			},
			rules.OptionPace: {
				Label: "Pace", Blurb: "Easy is slower, and has score tables of its own",
				Values: map[string]cell.Msg{"normal": "normal", rules.PaceEasy: "easy"},
			},
			hunt.OptionTarget: {Label: "Target", Blurb: "The score that wins. Each 1,000 adds a minute to the clock"},
			rush.OptionCourse: {Label: "Course", Blurb: "Each has its own walls, sleepers and score table", Values: map[string]cell.Msg{
				"orchard": "Orchard", "speedway": "Speedway", "cascade": "Cascade", "coil": "Coil", "dormitory": "Dormitory",
			}},
		},
		Figures: map[string]games.FigureText{
			"cleared": {Label: "Mazes cleared"},
			"dots":    {Label: "Dots eaten"},
			"ghosts":  {Label: "Ghosts eaten"},
			"fruit":   {Label: "Fruit eaten"},
			"train":   {Label: "Longest train eaten"},
			"refills": {Label: "Refills"},
			"catches": {Label: "Catches"},
			"runs":    {Label: "Turns as Nib"},
			"deaths":  {Label: "Lives lost"},
		},
		Controls: view.Controls(), Hints: view.Hints(),
		Sounds: view.Sounds(), Tune: view.Tune(),
		Translations: translations,
		Countdown:    true,

		Rules: hunt.AddTo(rush.AddTo(rules.Versions())), NewView: newView, NewBot: newBot,
		Maps: &games.MapKind{
			Noun: "maze", Shipped: mazes.Shipped, Title: mazeTitle, Edit: editor.Open,
			Resembles: mazes.Resembles, Canonical: mazes.Canonical, Check: mazes.Check,
		},
	}
}

// mazeTitle returns the title of a shipped maze, or "".
func mazeTitle(text string) cell.Msg {
	for _, file := range mazes.Shipped() {
		if file.Text == text {
			return view.Titles[file.Name]
		}
	}
	return ""
}

func newView(state core.State, seat int, host games.Host) games.View {
	switch state := state.(type) {
	case *rush.State:
		return view.NewRush(state, host)
	case *hunt.State:
		return view.NewHunt(state, seat, host)
	}
	return view.New(state.(*rules.State), host)
}

func newBot(state core.State, seat int, skill core.Skill) core.Bot {
	switch state := state.(type) {
	case *rush.State:
		return bot.NewRush(state, skill)
	case *hunt.State:
		return bot.NewHunt(state, seat, skill)
	}
	return bot.New(state.(*rules.State), skill)
}
