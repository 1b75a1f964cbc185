// Package games is the contract between a game and the arcade that hosts it.
//
// A game is a [Game] value: its rules, in every released version, and how they are
// shown. Rules are frozen once released, and everything else here may change freely.
// The clock, key maps, pausing, help, scores, saving and the terminal belong to the
// host.
package games

import (
	"context"
	"io/fs"
	"iter"
	"slices"
	"strings"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/medal"
	"github.com/runecade/runecade/term/cell"
)

// Game describes one game. It is never changed once built.
type Game struct {
	Name  string // on the command line, and in its rulesets
	Alias string // a second command name
	// Rules has every version of the rules, oldest first.
	Rules core.Rulebook
	// NewView builds a picture of state, which may be at any point of a run.
	NewView func(state core.State, seat int, host Host) View
	// NewBot builds the computer player of a seat, also at any point of a run.
	NewBot func(state core.State, seat int, skill core.Skill) core.Bot

	Title cell.Msg
	Blurb cell.Msg   // one line for the menu, at most 32 columns
	Help  []cell.Msg // the rules, in short paragraphs
	// Modes, Options and Figures give the words for what the rules know by name.
	Modes   map[string]ModeText
	Options map[string]OptionText
	Figures map[string]FigureText
	// Translations holds a catalogue such as translations/zh.toml for each language
	// but English.
	Translations fs.FS
	// Marks are the things that a player must tell apart at a glance. The first
	// stands for the game in the menu.
	Marks []Mark

	// Controls gives each Control its keys.
	Controls []Binding
	Handling []Handling
	// Hints are the key-hint line, most useful first.
	Hints []Hint
	// KeyNote, if set, says in help how keys behave with or without releases.
	KeyNote func(releases bool) cell.Msg

	Sounds []Sound // every effect that the view plays
	Tune   []Sound // voices of equal length, played together in a loop

	// The rest is optional.

	// BotProtocol lets other people's bots play against a person, and ours in other programs.
	BotProtocol *BotProtocol
	// Countdown shows the board for two seconds before play goes on after a pause.
	Countdown bool
	Maps      *MapKind
	// NewWatcher builds what works out the medals of one run.
	NewWatcher func() medal.Watcher
	// Daily is the mode that the daily screen features: one whose runs take three to five
	// minutes. Without it, that is the first mode that has a table.
	Daily string
	// Solve searches, until ctx ends, for the best play of a set-up's map.
	Solve func(ctx context.Context, setup core.Setup) (Solution, error)
	// Review looks for the best play of a finished run, with bounded work on one
	// core. It is given a clone, and reports false if ctx ends first.
	Review func(ctx context.Context, finished core.State) (Review, bool)
	// Analyse is given a run's state at its start and after every change, away from the frame
	// loop. It returns nil if the run has no moves.
	Analyse func(states iter.Seq[core.State]) Analysis
	// AnalysedModes are those that Analyse takes; nil is every mode for one player.
	AnalysedModes []string
	// Dealt returns the text of the map that a new run begins on, for a game that deals its maps
	// from the seed. It must show no more than the run's first picture does.
	Dealt func(start core.State) string
	// Practice returns the set-up of an unranked run that begins at one seat's position in a
	// replay. It must hold no more than that seat could see, and so no seed.
	Practice func(state core.State, seat int) core.Setup
}

// Bot returns what builds the game's computer players of one skill.
func (g *Game) Bot(skill core.Skill) core.NewBot {
	return func(state core.State, seat int) core.Bot { return g.NewBot(state, seat, skill) }
}

// CanAnalyse reports whether the moves of a run can be reviewed.
func (g *Game) CanAnalyse(setup core.Setup) bool {
	return g.Analyse != nil && setup.Seats == 1 && (g.AnalysedModes == nil || slices.Contains(g.AnalysedModes, setup.Mode))
}

// Mark is how one kind of piece shows: colour is never the only cue.
type Mark struct {
	Color cell.Color
	Glyph cell.Glyph
}

// Handling is a number from the player's settings that the rules need, such as
// a repeat rate. The host sends it as an action with the value in A, at the
// start and whenever it changes.
type Handling struct {
	Name                    string // in the settings file
	Label                   cell.Msg
	Format                  cell.Msg // such as "{} ms"
	Verb                    core.Verb
	Default, Min, Max, Step int
	// NeedsReleases says that it has no effect unless the terminal reports key releases.
	NeedsReleases bool
}

// Solution is what the solve command prints.
type Solution struct {
	Score int      `json:"score"`
	Moves []string `json:"moves"`
}

// Review sets a player's score beside the best that a solver found.
type Review struct {
	Label       cell.Msg // what was compared, such as "Best found for this board"
	YoursLabel  cell.Msg
	Yours, Best int
	// Setup and Steps replay the best line at a pace that can be followed.
	Setup core.Setup
	Steps []core.Step
}

// List is the games of an arcade, in menu order.
type List []*Game

// Find returns the game with a name or alias, in any letter case, or nil.
func (l List) Find(name string) *Game {
	for _, game := range l {
		if name != "" && (strings.EqualFold(game.Name, name) || strings.EqualFold(game.Alias, name)) {
			return game
		}
	}
	return nil
}

// Rulebook returns every version of every game's rules.
func (l List) Rulebook() core.Rulebook {
	var all core.Rulebook
	for _, game := range l {
		all = append(all, game.Rules...)
	}
	return all
}
