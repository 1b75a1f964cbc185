// Package runs keeps what people play: saved games, scores, replays and daily boards.
//
// The policy is plain functions: [Judge] says what ranks and what is kept, and the
// [Library] of each player says what they may see. A [Store] only stores. A [Keeper]
// writes to it in the background, and holds on to whatever cannot be written yet.
package runs

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/core"
)

// Table names a score table. Only runs that are comparable share one.
type Table struct {
	Game, Mode string
	Epoch      int
	StartLevel int    // 0 if damage has left it unknown
	Options    string // "name=value", sorted and separated by spaces
	Daily      string // a UTC date, or "" for all time
}

// TableOf returns the table for a set-up, whose defaults may be left out.
func TableOf(rules *core.Ruleset, setup core.Setup, daily string) Table {
	setup = rules.WithDefaults(setup)
	mode, _ := rules.Mode(setup.Mode) // an unknown mode has no runs
	for _, option := range mode.Options {
		if option.Added && setup.Options[option.Name] == option.Default {
			delete(setup.Options, option.Name)
		}
	}
	var options []string
	for _, name := range slices.Sorted(maps.Keys(setup.Options)) {
		options = append(options, name+"="+setup.Options[name])
	}
	return Table{rules.Game, setup.Mode, mode.Epoch, setup.Level, strings.Join(options, " "), daily}
}

// OptionValues returns the table's options by name.
func (t Table) OptionValues() map[string]string {
	values := map[string]string{}
	for option := range strings.FieldsSeq(t.Options) {
		name, value, _ := strings.Cut(option, "=")
		values[name] = value
	}
	return values
}

// ModeIn returns the table's mode, as the latest rules of its epoch have it.
func (t Table) ModeIn(rulebook core.Rulebook) core.Mode {
	for _, rules := range slices.Backward(rulebook) {
		if mode, ok := rules.Mode(t.Mode); ok && rules.Game == t.Game && mode.Epoch == t.Epoch {
			return mode
		}
	}
	return core.Mode{Name: t.Mode}
}

// Standing says whether a run ranks, and if not, why.
type Standing string

// The standings, as stored and as printed.
const (
	Ranked       Standing = "ranked"
	ChosenSeed   Standing = "chosen-seed"
	CustomMap    Standing = "custom-map"
	UnrankedMode Standing = "unranked-mode"
	Assisted     Standing = "assisted"
	Previewed    Standing = "previewed"
	GoalMissed   Standing = "goal-missed"
	LaterAttempt Standing = "later-attempt"
	DailyClosed  Standing = "daily-closed"
	SecondEnding Standing = "second-ending"
	GuestDaily   Standing = "guest-daily"
)

// State is how far a stored run has come.
type State string

// The states, as stored.
const (
	// Saved runs are offered to be continued.
	Saved State = "saved"
	// Restarted runs were left for a new game. Later ones take their place.
	Restarted State = "restarted"
	// SetAside runs are not offered first, and stay until their player deletes them.
	SetAside State = "set-aside"
	Finished State = "finished"
)

// Entry is a stored run, without its record.
type Entry struct {
	ID int64
	Table
	core.Outcome
	Player   account.ID
	Name     string
	Seat     int
	Seats    int
	Seed     uint64
	MapName  string // of the map that the player chose, if any
	State    State
	Standing Standing
	// Best says that this is its player's best run in its table.
	Best    bool
	Ticks   int
	Updated time.Time
}

// CanRank reports whether the run is unfinished, and would rank if it were.
func (e Entry) CanRank() bool { return e.State != Finished && e.Standing == Ranked }

// Totals are a player's lifetime figures in one mode.
type Totals struct {
	Runs, Ticks int
	Score       int64
	// Level is the furthest level that was reached by playing.
	Level int
}
