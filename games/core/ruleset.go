package core

import (
	"slices"
	"strconv"
	"strings"
)

// Ruleset is one version of a game's rules. Once released it never changes, so
// that every record which names it replays to the same end.
type Ruleset struct {
	Game    string
	Version int
	// Modes start with the default.
	Modes []Mode
	// Verbs names each Verb in records: lower case, no spaces.
	Verbs []string
	// Leave is the verb with which a seat gives up a match.
	Leave Verb

	// Prepare, if set, adds to Setup.Files every map and table that a new run can
	// reach. Records carry those files, so tuning them breaks no replay.
	Prepare func(*Setup)
	// Content has the [Setup.ContentHash] of every set of files that Prepare has
	// given in a release. A record with one of them is not an altered one.
	Content []Hash
	// New builds the state. The set-up has passed [Ruleset.Check], but its files may
	// come from a stranger: New refuses whatever would make the rules panic, hang
	// or cost more than the game's stated limits allow.
	New func(Setup) (State, error)
}

// Mode is one way to play a game.
type Mode struct {
	Name    string
	Ranking Ranking
	// Epoch goes up when results stop being comparable with those of the version
	// before. Each epoch has its own score tables.
	Epoch int
	// MinSeats and MaxSeats are 0 in a mode for one player. Bots take the seats in
	// which nobody sits.
	MinSeats, MaxSeats int
	// WatchDelay is how many ticks behind a live match its watchers are kept, in a mode whose
	// seats hide something from each other. Otherwise a friend could watch, and tell.
	WatchDelay int
	// MaxLevel is the highest start level; 0 means that runs start at level 1.
	MaxLevel int
	// Campaign makes the arcade remember the furthest level reached.
	Campaign bool
	// Training marks a mode for learning, which earns no medals and is not among the daily boards.
	Training bool
	// DailyLevels has the daily boards go through the start levels, one each day.
	DailyLevels bool
	// NoMaps refuses a map of the player's choice.
	NoMaps  bool
	Options []Option
}

// Ranking is what orders a mode's score table.
type Ranking uint8

// The rankings.
const (
	ByScore Ranking = iota
	ByTime          // won runs only, by their lowest "time" figure
	NoTable
	ByLongestTime // by the highest "time" figure
)

// IsTimed reports whether the ranking is by the "time" figure.
func (r Ranking) IsTimed() bool { return r == ByTime || r == ByLongestTime }

// IsMatch reports whether the mode is for several players.
func (m Mode) IsMatch() bool { return m.MinSeats > 1 }

// UsualSeats returns the seats of a game against bots in which the player has named no number.
func (m Mode) UsualSeats() int { return max(min(4, m.MaxSeats), m.MinSeats, 1) }

// Option is a choice that changes the rules, and so has its own score table.
type Option struct {
	Name    string
	Values  []string // as typed after --set
	Default string
	// Added marks an option that a released mode has gained. Its default plays as the mode did
	// before, and so keeps the mode's old tables.
	Added bool
	// Daily has the daily boards go through the Values, one each day.
	Daily bool
	// Accept, if set, says why a value that is not among Values cannot be played, or returns nil.
	Accept func(value string) error
}

// Check says why the option cannot have a value.
func (o Option) Check(value string) error {
	switch {
	case slices.Contains(o.Values, value):
		return nil
	case o.Accept != nil:
		return o.Accept(value)
	}
	return Errorf("option %s cannot be %q (it takes %s)", o.Name, value, strings.Join(o.Values, ", "))
}

// Mode returns the mode with a name.
func (r *Ruleset) Mode(name string) (Mode, bool) {
	i := slices.IndexFunc(r.Modes, func(m Mode) bool { return m.Name == name })
	if i < 0 {
		return Mode{}, false
	}
	return r.Modes[i], true
}

// AddMode inserts a mode that has a state of its own. For that mode, prepare and start take the
// place of Prepare and New. prepare may be nil.
func AddMode[S State](r *Ruleset, at int, mode Mode, prepare func(*Setup), start func(Setup) (S, error)) {
	r.Modes = slices.Insert(r.Modes, at, mode)
	others := *r
	r.Prepare = func(setup *Setup) {
		chosen := others.Prepare
		if setup.Mode == mode.Name {
			chosen = prepare
		}
		if chosen != nil {
			chosen(setup)
		}
	}
	r.New = func(setup Setup) (State, error) {
		if setup.Mode == mode.Name {
			return start(setup)
		}
		return others.New(setup)
	}
}

// Rulebook is rulesets, of one game or of several. Those of a game are in order of
// version.
type Rulebook []*Ruleset

// Versions returns the rulesets of one game.
func (b Rulebook) Versions(game string) Rulebook {
	return slices.DeleteFunc(slices.Clone(b), func(r *Ruleset) bool { return r.Game != game })
}

// Latest returns the ruleset under which new runs of a game are played.
func (b Rulebook) Latest() *Ruleset { return b[len(b)-1] }

// Find returns one version of a game's rules.
func (b Rulebook) Find(game string, version int) (*Ruleset, error) {
	versions := b.Versions(game)
	if len(versions) == 0 {
		return nil, Errorf("unknown game %.40q", game)
	}
	for _, rules := range versions {
		if rules.Version == version {
			return rules, nil
		}
	}
	known := listNames(versions, func(r *Ruleset) string { return strconv.Itoa(r.Version) })
	return nil, Errorf("unknown %s rules version %d: this runecade has %s", game, version, known)
}
