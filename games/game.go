// Package games is the contract between a game and the arcade that hosts it.
//
// A game is a [Game] value: a description in plain data, and three
// constructors. They make its rules (a [State]), its picture (a [View]) and its
// computer player (a [Bot]). The clock, key maps, pausing, help, scores, saving
// and the terminal belong to the host.
package games

import (
	"context"
	"slices"

	"github.com/runecade/runecade/term/cell"
)

// Game describes one game. It is never changed once built.
type Game struct {
	Name  string // on the command line and in records
	Alias string // a second command name
	Title cell.Msg
	Blurb cell.Msg   // one line for the menu, at most 32 columns
	Help  []cell.Msg // the rules, in short paragraphs
	// Marks are the things that a player must tell apart at a glance. The first
	// stands for the game in the menu.
	Marks []Mark

	Modes    []Mode // the first is the default
	Options  []Option
	Handling []Handling

	// Verbs names each Verb in records: lower case, no spaces.
	Verbs []string
	// Controls gives each Control its keys.
	Controls []Binding
	// Hints are the key-hint line, most useful first.
	Hints []Hint
	// KeyNote, if set, says in help how keys behave with or without releases.
	KeyNote func(releases bool) cell.Msg

	Sounds []Sound // every effect that the view plays
	Tune   []Sound // voices of equal length, played together in a loop
	// Translations holds a catalogue for each language tag but English.
	Translations map[string]cell.Catalog

	// RulesVersion names the rules in records. A record must replay to the same
	// end for ever, so tuning belongs in Setup.Files.
	RulesVersion int
	// Prepare, if set, adds to Setup.Files every map and table that the run can
	// reach. It is called once, for a new run.
	Prepare func(*Setup)
	// New builds the rules. The set-up has passed [Game.Check], but its files may
	// come from a stranger: New refuses whatever would make the rules panic, hang
	// or cost more than the game's stated limits allow.
	New func(Setup) (State, error)
	// NewView builds a picture of state, which may be at any point of a run.
	NewView func(state State, seat int, host Host) View
	// NewBot builds a player for state, which may be at any point of a run.
	NewBot func(state State, seat int) Bot

	// The rest is optional.

	Maps *MapKind
	// Resign is the verb with which a seat gives up a two-seat match.
	Resign Verb
	// Solve searches, until ctx ends, for the best play of a set-up's map.
	Solve func(ctx context.Context, setup Setup) (Solution, error)
	// Review looks for the best play of a finished run, with bounded work on one
	// core. It is given a clone, and reports false if ctx ends first.
	Review func(ctx context.Context, finished State) (Review, bool)
}

// Mark is how one kind of piece shows: colour is never the only cue.
type Mark struct {
	Color cell.Color
	Glyph cell.Glyph
}

// Mode is one way to play a game.
type Mode struct {
	Name  string
	Title cell.Msg
	Blurb cell.Msg // at most two lines of 32 columns
	// MaxLevel is the highest start level; 0 means that runs start at level 1.
	MaxLevel int
	// Campaign makes the arcade remember the furthest level reached.
	Campaign bool
	// Race ranks won runs by their lowest "time" figure, not by score.
	Race     bool
	Unranked bool
	// Versus gives the mode two seats. Seat 1 is the bot's unless a person sits
	// there.
	Versus bool
	// NoMaps refuses a map of the player's choice.
	NoMaps bool
}

// HasTable reports whether the mode's runs can rank.
func (m Mode) HasTable() bool { return !m.Unranked && !m.Versus }

// Option is a choice that changes the rules, and so has its own score table.
type Option struct {
	Name    string
	Label   cell.Msg
	Values  []cell.Msg // as typed after --set, and translated in the menu
	Default cell.Msg
	Modes   []string // where it applies; nil is everywhere
}

// AppliesTo reports whether the option can be set in a mode.
func (o Option) AppliesTo(mode string) bool { return o.Modes == nil || slices.Contains(o.Modes, mode) }

// Handling is a number from the player's settings that the rules need, such as
// a repeat rate. The host sends it as an action with the value in A, at the
// start and whenever it changes.
type Handling struct {
	Name                    string // in the settings file
	Label                   cell.Msg
	Format                  cell.Msg // such as "{} ms"
	Verb                    Verb
	Default, Min, Max, Step int
}

// MapKind describes the map files that a game plays.
type MapKind struct {
	Noun    string        // "maze"
	Shipped func() []File // by bare name, such as "garden"
	// Resembles scores from 0 to 100 how much a text, faulty or not, looks like
	// this kind of map.
	Resembles func(text string) int
	// Check returns a map's faults, joined by errors.Join, or nil.
	Check func(text string) error
}

// Solution is what the solve command prints.
type Solution struct {
	Score int      `json:"score"`
	Moves []string `json:"moves"`
}

// Review sets a player's score beside the best that a solver found.
type Review struct {
	Label       cell.Msg // what was compared, such as "Best found for this board"
	Yours, Best int
	// Setup and Steps replay the best line at a pace that can be followed.
	Setup Setup
	Steps []Step
}

// Mode returns the mode with a name.
func (g *Game) Mode(name string) (Mode, bool) {
	i := slices.IndexFunc(g.Modes, func(m Mode) bool { return m.Name == name })
	if i < 0 {
		return Mode{}, false
	}
	return g.Modes[i], true
}

// List is the games of an arcade, in menu order.
type List []*Game

// Find returns the game with a name or alias, or nil.
func (l List) Find(name string) *Game {
	for _, g := range l {
		if name != "" && (g.Name == name || g.Alias == name) {
			return g
		}
	}
	return nil
}
