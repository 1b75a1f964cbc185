// Package screens holds what the arcade's screens share. Each screen is a package below it,
// and reaches the others only through a [Navigator]. None knows whether it runs on this
// computer or on a server.
package screens

import (
	"cmp"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

// Env is what every screen works with.
type Env struct {
	*shell.Shell
	Runs    *runs.Library
	Profile Profile
	Nav     Navigator
}

// Navigator opens screens.
type Navigator interface {
	// Start, Continue and TakeOver replace whatever is above the menu with a game.
	Start(runs.Request)
	Continue(id int64)
	// TakeOver goes on from a run that the player has seen, unranked.
	TakeOver(*record.Run)
	// OpenReplay shows a stored run, and Watch one that is at hand.
	OpenReplay(id int64)
	Watch(Recording)
	// Review steps through a run's moves beside a solver's, in a game that can analyse them.
	Review(record.Record)
	// Export puts a replay where the player can get at it, and says where that is.
	Export(Recording)
	// Help shows a game's rules beside some keys or, for nil, beside the game's own.
	Help(game *games.Game, mode string, keys []KeyHelp)
	// Scores shows a table, and points out the run with an ID unless that is 0.
	Scores(table runs.Table, id int64)
	// Campaign shows the map of a campaign, whose levels start with the request's options.
	Campaign(runs.Request)
	Settings()
}

// Recording is a record as one of its seats saw it.
type Recording struct {
	Record record.Record
	Seat   int
	ID     int64 // its number in the store, or 0
}

// KeyHelp says what some keys do.
type KeyHelp struct {
	Label cell.Msg
	Keys  []string
}

// Profile is the player's name and account.
type Profile interface {
	Name() string
	// Rename calls done if it works, and otherwise says why it did not.
	Rename(name string, done func())
	// DeleteAll removes everything that is stored about the player, and ends the session.
	DeleteAll()
}

// IsGuest reports whether the player has no account, and so no name of their own.
func (env Env) IsGuest() bool { return env.Runs.Player().IsGuest() }

// GameOf returns the game of a record.
func (env Env) GameOf(r record.Record) *games.Game { return env.Games.Find(r.Rules.Game) }

// AskName lets the player change their name, and then calls done.
func (env Env) AskName(done func()) {
	env.AskText(shell.Prompt{
		Title: "YOUR NAME",
		Field: ui.Field{Text: env.Profile.Name(), Width: settings.NameWidth},
		Submit: func(text string) {
			name, err := settings.CleanName(text)
			if err != nil || name == "" {
				env.Alert("Type a name first.")
				return
			}
			env.Profile.Rename(name, func() {
				env.Back()
				done()
			})
		},
	})
}

// WhyUnranked puts a standing other than ranked into a few words.
func WhyUnranked(standing runs.Standing) cell.Msg {
	return cmp.Or(map[runs.Standing]cell.Msg{
		runs.ChosenSeed: "chosen seed", runs.CustomMap: "chosen map", runs.Assisted: "assisted",
		runs.Previewed: "seen ahead", runs.GoalMissed: "not completed", runs.LaterAttempt: "later attempt",
		runs.DailyClosed: "board closed", runs.SecondEnding: "second ending", runs.GuestDaily: "guest",
	}[standing], "free play")
}

var ordinals = [core.MaxSeats + 1]cell.Msg{1: "1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"}

// Ordinal names a place in a match. A stored one may be damaged, and then has no name.
func Ordinal(place int) cell.Msg {
	if place < 0 || place >= len(ordinals) {
		return ""
	}
	return ordinals[place]
}

// PlaceOf says how a seat stands in a match, as in "2nd of 4 players".
func (env Env) PlaceOf(place, seats int) string {
	return env.Say("{} of {} players", Ordinal(place), seats)
}

// SkillName returns the word for how well bots play.
func SkillName(skill core.Skill) cell.Msg {
	return [...]cell.Msg{core.Novice: "novice", core.Average: "average", core.Expert: "expert"}[skill]
}

// LevelNameOf returns the title that stands instead of the number of a stored run's level, or "".
func LevelNameOf(game *games.Game, e runs.Entry) cell.Msg {
	if e.MapName != "" {
		return ""
	}
	return game.LevelName(e.ModeIn(game.Rules), e.StartLevel)
}

// WithOptions adds to a name the options of a table that differ from the usual.
func (env Env) WithOptions(name string, game *games.Game, table runs.Table) string {
	values := table.OptionValues()
	for _, option := range table.ModeIn(game.Rules).Options {
		if value := values[option.Name]; value != "" && value != option.Default {
			text := game.Options[option.Name]
			name = env.SayOf(game, "{}, {} {}", name, text.Label, text.Value(value))
		}
	}
	return name
}

// GameItem returns a row of a list that bears a game's mark.
func GameItem(game *games.Game, label string) ui.Item {
	return ui.Item{Label: label, Mark: game.Marks[0].Glyph, MarkColor: game.Marks[0].Color}
}
