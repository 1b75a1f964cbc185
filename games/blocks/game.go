// Package blocks is the falling-block game. Its rules, its computer player and its
// picture each have a package of their own.
package blocks

import (
	"embed"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/blocks/bot"
	"github.com/runecade/runecade/games/blocks/coach"
	"github.com/runecade/runecade/games/blocks/medals"
	"github.com/runecade/runecade/games/blocks/review"
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/tbp"
	"github.com/runecade/runecade/games/blocks/trainer"
	"github.com/runecade/runecade/games/blocks/training"
	"github.com/runecade/runecade/games/blocks/view"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
)

//go:embed translations
var translations embed.FS

// Game describes the game to the arcade.
func Game() *games.Game {
	game := &games.Game{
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
		Marks:      view.Marks(),
		NewWatcher: medals.NewWatcher,
		Daily:      string(rules.Rally),

		Modes: map[string]games.ModeText{
			string(rules.Marathon): {Title: "Marathon", Blurb: "Fifteen levels, ever faster. Then go on, if you dare."},
			string(rules.Sprint):   {Title: "Sprint", Blurb: "Clear the lines as fast as you can.", Pace: true},
			string(rules.Ultra):    {Title: "Ultra", Blurb: "Score all you can in two minutes."},
			string(rules.Rally): {
				Title: "Rally", Blurb: "Four minutes. Every ten lines it speeds up, and pays more.",
				Chart: true,
			},
			string(rules.Dig):      {Title: "Dig", Blurb: "Dig through the garbage, against the clock.", Pace: true},
			string(rules.Relaxed):  {Title: "Relaxed", Blurb: "Endless, and never too fast."},
			string(rules.Survival): {Title: "Survival", Blurb: "Garbage rises ever faster. How long can you last?"},
			string(rules.Versus): {
				Title: "Versus", Blurb: "Bury your rival in garbage. First to two rounds wins.",
				SkillOption: rules.RivalOption, Standing: "rounds_won",
			},
			string(rules.Battle): {
				Title: "Battle", Blurb: "Up to eight players. Pick your target, and be the last one in.",
				Standing: "knock_outs",
				Help: []cell.Msg{
					"Be the last one in. Big clears cancel the garbage in your red meter, and send the rest to your target.",
					"Aim at a rival with the target key or a click, or choose a tactic: a random rival, payback, the weakest or the leader.",
					"Each rival that you knock out makes your attacks a quarter stronger.",
				},
			},
		},
		Options: map[string]games.OptionText{
			rules.LinesOption: {Label: "Lines"},
			rules.SuddenDeathOption: {
				Label: "Sudden death", Blurb: "After this long, garbage rises for everyone, ever faster.",
				Values: map[string]cell.Msg{"1": "1 min", "2": "2 min", "4": "4 min"},
			},
			rules.RivalOption: {Label: "Rival", Values: map[string]cell.Msg{
				bot.Beginner: "beginner", bot.Easy: "easy", bot.Normal: "normal", bot.Hard: "hard", bot.Master: "master", bot.Machine: "machine",
			}},
		},
		Figures: map[string]games.FigureText{
			"time":            {Label: "Time", Format: "{T}"},
			"lines":           {Label: "Lines"},
			"pieces_per_100s": {Label: "Pieces a second", Format: "{h}"},
			"faults":          {Label: "Finesse faults"},
			"pieces":          {Label: "Pieces"},
			"rounds_won":      {Label: "Rounds won"},
			"rounds_lost":     {Label: "Rounds lost"},
			"sent":            {Label: "Garbage sent"},
			"fours":           {Label: "Four-line clears"},
			"t_spins":         {Label: "T-spins"},
			"best_combo":      {Label: "Best combo"},
			"knock_outs":      {Label: "Knock-outs"},
			"dug":             {Label: "Garbage cleared"},
			"pps":             {Label: "PPS"},
			"kpp":             {Label: "KPP"},
			"apm":             {Label: "APM"},
			"app":             {Label: "APP"},
			"vs":              {Label: "VS"},
		},
		Handling: []games.Handling{
			{
				Name: "das", Label: "Repeat delay (DAS)", Format: "{} ms", Verb: rules.SetDAS, NeedsReleases: true,
				Default: rules.DefaultDAS, Min: rules.MinDAS, Max: rules.MaxDAS, Step: 5,
			},
			{
				Name: "arr", Label: "Repeat interval (ARR)", Format: "{} ms", Verb: rules.SetARR, NeedsReleases: true,
				Default: rules.DefaultARR, Max: rules.MaxARR, Step: 1,
			},
			{
				Name: "soft_drop", Label: "Soft drop (60 is instant)", Format: "{}x", Verb: rules.SetSoftDrop, NeedsReleases: true,
				Default: rules.DefaultSoftDrop, Min: rules.MinSoftDrop, Max: rules.InstantSoftDrop, Step: 2,
			},
		},

		Controls: trainer.Controls(),
		Hints:    view.Hints(),
		KeyNote:  view.KeyNote,

		Sounds:       view.Sounds(),
		Tune:         view.Tune(),
		Translations: translations,

		Rules: training.AddTo(rules.Versions()), NewView: newView, NewBot: newBot,
		Maps:     fumenMaps(),
		Practice: training.PracticeAt,
		Analyse:  review.New,
		AnalysedModes: []string{
			string(rules.Marathon), string(rules.Sprint), string(rules.Ultra), string(rules.Dig),
			string(rules.Relaxed), string(rules.Rally), string(rules.Survival),
		},
		BotProtocol: &games.BotProtocol{
			Name: "Tetris Bot Protocol", Mode: string(rules.Versus), Serve: tbp.Serve, Farewell: tbp.Farewell,
			NewRival: func(state core.State, seat int, skill core.Skill, link games.Link) games.Rival {
				return tbp.NewRival(state.(*rules.State), seat, skill, link)
			},
		},
	}
	addTrainingText(game)
	return game
}

func newView(state core.State, seat int, host games.Host) games.View {
	switch state := state.(type) {
	case *training.Practice:
		return trainer.NewPractice(state, host)
	case *training.Drill:
		return trainer.NewDrill(state, host)
	}
	return view.New(state.(*rules.State), seat, host)
}

func newBot(state core.State, seat int, skill core.Skill) core.Bot {
	switch state := state.(type) {
	case *training.Practice:
		return coach.NewPracticeBot(state, skill)
	case *training.Drill:
		return coach.NewDrillBot(state, skill)
	}
	return bot.New(state.(*rules.State), seat, skill)
}
