// Package marbles is a marble shooter: a chain of coloured balls rolls along a
// curved track towards a hole, and the player shoots more into it to burst runs
// of one colour.
//
// This package is the game's description. The rules are in rules, the picture in
// view, the computer player in bot, and the tracks in maps/tracks.
package marbles

import (
	"embed"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/bot"
	"github.com/runecade/runecade/games/marbles/editor"
	"github.com/runecade/runecade/games/marbles/medals"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/games/marbles/view"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
)

// The arcade's own screens use this message. Naming it here lets the game's
// catalogues give it their word for a level.
const _ cell.Msg = "Score {}, level {}"

//go:embed translations
var translations embed.FS

var duelHelp = []cell.Msg{
	"You and your rival have the same track and the same balls. Three or more of a colour burst. The first whose chain reaches the hole loses, and the chains speed up every 30 seconds.",
	"Combos, shots through gaps and coins send balls to your rival. Balls sent to you wait above your track for four seconds. Any burst blocks one of them, and an attack blocks as many as it would send.",
}

// Game describes marbles to the arcade.
func Game() *games.Game {
	return &games.Game{
		Name:  "marbles",
		Alias: "zuma",
		Title: "Marbles",
		Blurb: "Shoot the chain, burst the runs",
		Help: []cell.Msg{
			"Shoot balls into the chain. Three or more of a colour burst. Fill the bar to stop new balls, then clear the rest before they reach the hole.",
			"A gap with matching ends pulls shut, and may burst again for a combo. Streaks, coins and shots through gaps pay extra. Marked balls have powers: bomb (!), slow (~), reverse (<) and accuracy (+).",
			"A level earns a star for clearing it, one for par and one for its points. The keys that pick a ball or a match aim for you, and make the run unranked.",
		},
		Marks:      view.Marks(),
		NewWatcher: medals.NewWatcher,
		Daily:      rules.ChallengeMode,
		Modes: map[string]games.ModeText{
			rules.AdventureMode: {Title: "Adventure", Blurb: "Four worlds, forty levels and four bosses.", Worlds: view.Campaign(rules.AdventureMode)},
			rules.ChallengeMode: {Title: "Challenge", Blurb: "Three minutes on one track. Raise the multiplier.", Levels: view.TrackTitles(rules.ChallengeMode)},
			rules.SurvivalMode:  {Title: "Survival", Blurb: "One life, and the balls never stop coming."},
			rules.FiveMode:      {Title: "Five", Blurb: "It takes five in a row to burst."},
			rules.RingMode:      {Title: "Ring", Blurb: "Clear a circling chain before your shots run out."},
			rules.DuelMode:      {Title: "Duel", Blurb: "Combos and gap shots send balls to your rival.", Help: duelHelp, Standing: "sent"},
		},
		Options: map[string]games.OptionText{
			rules.TrackOption: {Label: "Track", Values: map[string]cell.Msg{rules.AnyTrack: "Any", "arena": "Arena", "vault": "Vault", "zigzag": "Zigzag"}},
		},
		Figures: map[string]games.FigureText{
			"stars":      {Label: "Stars"},
			"multiplier": {Label: "Multiplier"},
			"burst":      {Label: "Balls burst"},
			"combo":      {Label: "Best combo"},
			"streak":     {Label: "Best streak"},
			"accuracy":   {Label: "Shots that burst", Format: "{}%"},
			"gaps":       {Label: "Gap shots"},
			"sent":       {Label: "Balls sent"},
			"blocked":    {Label: "Balls blocked"},
			"coins":      {Label: "Coins"},
			"time":       {Label: "Time", Format: "{t}"},
		},
		Controls:     view.Controls(),
		Hints:        view.Hints(),
		KeyNote:      view.KeyNote,
		Sounds:       view.Sounds(),
		Tune:         view.Tune(),
		Translations: translations,
		Countdown:    true,

		Rules: rules.Versions(), NewView: newView, NewBot: newBot,
		Maps: &games.MapKind{
			Noun: "track", Shipped: tracks.Shipped, Title: trackTitle,
			Resembles: tracks.Resembles, Canonical: tracks.Canonical, Check: tracks.Check, Edit: editor.Open,
		},
	}
}

func newView(state core.State, seat int, host games.Host) games.View {
	if duel, ok := state.(*rules.Duel); ok {
		return view.NewDuel(duel, seat, host)
	}
	return view.New(state.(*rules.State), host)
}

func newBot(state core.State, seat int, skill core.Skill) core.Bot {
	if duel, ok := state.(*rules.Duel); ok {
		return bot.NewDuellist(duel, seat, skill)
	}
	return bot.New(state.(*rules.State), skill)
}

func trackTitle(text string) cell.Msg {
	track, err := tracks.Parse(text)
	if err != nil {
		return ""
	}
	return cell.Msg(track.Title)
}
