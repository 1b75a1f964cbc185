// Package marbles is a marble shooter: a chain of coloured balls rolls along a
// curved track towards a hole, and the player shoots more into it to burst runs
// of one colour.
//
// This package is the game's description and its picture. The rules are in
// rules, the computer player in bot, and the tracks in maps/tracks.
package marbles

import (
	"embed"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/bot"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
)

// The controls. Each pair is anticlockwise, then clockwise.
const (
	turnLeft games.Control = iota
	turnRight
	nudgeLeft
	nudgeRight
	ballLeft
	ballRight
	matchLeft
	matchRight
	fire
	swap
)

// marks gives each rules.Color its hue and symbol.
var marks = [tracks.MaxColors]games.Mark{
	{Color: cell.Blue, Glyph: "●■o"},
	{Color: cell.Red, Glyph: "♥@"},
	{Color: cell.Yellow, Glyph: "★•*"},
	{Color: cell.Green, Glyph: "♣&"},
	{Color: cell.Purple, Glyph: "▲V"},
	{Color: cell.Grey, Glyph: "◆♦#"},
}

//go:embed translations
var translations embed.FS

// Game describes marbles to the arcade.
func Game() *games.Game {
	return &games.Game{
		Name:  "marbles",
		Alias: "zuma",
		Title: "Marbles",
		Blurb: "Shoot the chain, burst the runs",
		Help: []cell.Msg{
			"Shoot balls into the chain. Three or more of a colour burst. Fill the bar to stop new balls, then clear the rest before they reach the hole.",
			"A gap with matching ends pulls shut and may burst again. Quick bursts make a combo. Streaks, coins and shots through gaps pay extra.",
			"Burst a marked ball for its power: bomb (!), slow (~), reverse (<) or accuracy (+).",
			"Point and click, or right-click to swap. The keys that pick a ball keep the aim on it as it rolls.",
		},
		Marks: marks[:],
		Modes: map[string]games.ModeText{
			"adventure": {Title: "Adventure", Blurb: "Track after track, ever faster and with more colours."},
			"survival":  {Title: "Survival", Blurb: "One life, and the balls never stop coming."},
			"five":      {Title: "Five", Blurb: "It takes five in a row to burst."},
			"ring":      {Title: "Ring", Blurb: "Clear a circling chain before your shots run out."},
		},
		Figures: map[string]games.FigureText{
			"burst":    {Label: "Balls burst"},
			"combo":    {Label: "Best combo"},
			"streak":   {Label: "Best streak"},
			"accuracy": {Label: "Shots that burst", Format: "{}%"},
			"gaps":     {Label: "Gap shots"},
			"coins":    {Label: "Coins"},
			"time":     {Label: "Time", Format: "{t}"},
		},
		Controls: []games.Binding{
			turnLeft:   {Name: "left", Label: "Turn left", Keys: []string{"left"}},
			turnRight:  {Name: "right", Label: "Turn right", Keys: []string{"right"}},
			nudgeLeft:  {Name: "fine_left", Label: "Nudge left", Keys: []string{"z", ",", "shift+left"}},
			nudgeRight: {Name: "fine_right", Label: "Nudge right", Keys: []string{"x", ".", "shift+right"}},
			ballLeft:   {Name: "ball_left", Label: "Previous ball", Keys: []string{"a"}},
			ballRight:  {Name: "ball_right", Label: "Next ball", Keys: []string{"d"}},
			matchLeft:  {Name: "match_left", Label: "Previous match", Keys: []string{"up", "w"}},
			matchRight: {Name: "match_right", Label: "Next match", Keys: []string{"down", "s"}},
			fire:       {Name: "fire", Label: "Fire", Keys: []string{"space", "enter"}},
			swap:       {Name: "swap", Label: "Swap balls", Keys: []string{"tab", "c"}},
		},
		Hints: []games.Hint{
			{Controls: []games.Control{turnLeft, turnRight}, Label: "turn"},
			{Controls: []games.Control{fire}, Label: "fire"},
			{Controls: []games.Control{matchLeft, matchRight}, Label: "match"},
			{Controls: []games.Control{swap}, Label: "swap"},
			{Controls: []games.Control{ballLeft, ballRight}, Label: "ball"},
			{Controls: []games.Control{nudgeLeft, nudgeRight}, Label: "nudge"},
		},
		Sounds:       sounds(),
		Tune:         tune(),
		Translations: translations,

		Rules: rules.Versions(),
		NewView: func(state core.State, _ int, host games.Host) games.View {
			return newView(state.(*rules.State), host)
		},
		NewBot: func(state core.State, _ int) core.Bot { return bot.New(state.(*rules.State)) },
		Maps:   &games.MapKind{Noun: "track", Shipped: tracks.Shipped, Resembles: tracks.Resembles, Canonical: tracks.Canonical, Check: tracks.Check},
	}
}
