package core

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Setup is everything that a run starts from.
type Setup struct {
	// Rules is the version of the ruleset. Versions share their code, and branch on
	// this where they differ.
	Rules   int
	Mode    string
	Seats   int
	Seed    uint64
	Level   int
	Options map[string]string // a value for each option of the mode
	// Map is the map that the player chose, if any.
	Map *File
	// Files are the shipped maps and tuning tables that [Ruleset.Prepare] added.
	Files []File
}

// File is a named text, with "\n" line ends.
type File struct{ Name, Text string }

// File returns the text of one of the set-up's Files.
func (s Setup) File(name string) (string, error) {
	for _, f := range s.Files {
		if f.Name == name {
			return f.Text, nil
		}
	}
	return "", Errorf("the set-up has no file %q", name)
}

// Hash is the first 64 bits of a SHA-256 sum.
type Hash uint64

// ContentHash identifies the set-up's mode together with its Files.
func (s Setup) ContentHash() Hash {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q", s.Mode, s.Files))
	return Hash(binary.BigEndian.Uint64(sum[:]))
}

// Complete turns what a player asked for into the set-up of a new run: it fills in
// the defaults, checks the result, and embeds the game's files.
func (r *Ruleset) Complete(requested Setup) (Setup, error) {
	s := r.WithDefaults(requested)
	if err := r.Check(s); err != nil {
		return Setup{}, err
	}
	s.Files = nil
	if r.Prepare != nil {
		r.Prepare(&s)
	}
	return s, nil
}

// WithDefaults fills in what a set-up leaves out, apart from its files.
func (r *Ruleset) WithDefaults(requested Setup) Setup {
	s := requested
	s.Rules = r.Version
	s.Mode = cmp.Or(s.Mode, r.Modes[0].Name)
	mode, _ := r.Mode(s.Mode) // Check reports an unknown one
	s.Seats = cmp.Or(s.Seats, mode.MinSeats, 1)
	s.Level = cmp.Or(s.Level, 1)
	s.Options = map[string]string{}
	for _, option := range mode.Options {
		s.Options[option.Name] = option.Default
	}
	maps.Copy(s.Options, requested.Options)
	return s
}

// OnDay returns the set-up of a daily board, with the level and the options whose turn it is.
// Days count from 0.
func (r *Ruleset) OnDay(requested Setup, day int) Setup {
	s := r.WithDefaults(requested)
	mode, _ := r.Mode(s.Mode) // Check reports an unknown one
	if mode.DailyLevels {
		s.Level = 1 + day%mode.MaxLevel
	}
	for _, option := range mode.Options {
		if option.Daily {
			s.Options[option.Name] = option.Values[day%len(option.Values)]
		}
	}
	return s
}

// Check reports whether the rules offer a set-up's mode, seats, level, options and
// choice of map.
func (r *Ruleset) Check(s Setup) error {
	mode, ok := r.Mode(s.Mode)
	topLevel := max(mode.MaxLevel, 1)
	minSeats, maxSeats := max(mode.MinSeats, 1), max(mode.MaxSeats, 1)
	switch {
	case !ok:
		return Errorf("%s has no mode %q (it has %s)", r.Game, s.Mode, listNames(r.Modes, func(m Mode) string { return m.Name }))
	case s.Seats != 1 && maxSeats == 1:
		return Errorf("%s %s is for one player, not %d", r.Game, s.Mode, s.Seats)
	case s.Seats != minSeats && minSeats == maxSeats:
		return Errorf("%s %s has %d seats, not %d", r.Game, s.Mode, minSeats, s.Seats)
	case s.Seats < minSeats || s.Seats > maxSeats:
		return Errorf("%s %s has %d to %d seats, not %d", r.Game, s.Mode, minSeats, maxSeats, s.Seats)
	case s.Level != 1 && topLevel == 1:
		return Errorf("%s %s always starts at level 1", r.Game, s.Mode)
	case s.Level < 1 || s.Level > topLevel:
		return Errorf("%s %s starts at a level from 1 to %d, not %d", r.Game, s.Mode, topLevel, s.Level)
	case s.Map != nil && mode.NoMaps:
		return Errorf("%s %s takes no map", r.Game, s.Mode)
	}
	return r.checkOptions(mode, s.Options)
}

func (r *Ruleset) checkOptions(mode Mode, values map[string]string) error {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if len(mode.Options) == 0 {
			return Errorf("%s %s has no option %q (it has none)", r.Game, mode.Name, name)
		}
		if !slices.ContainsFunc(mode.Options, func(o Option) bool { return o.Name == name }) {
			known := listNames(mode.Options, func(o Option) string { return o.Name })
			return Errorf("%s %s has no option %q (it has %s)", r.Game, mode.Name, name, known)
		}
	}
	for _, option := range mode.Options {
		if err := option.Check(values[option.Name]); err != nil {
			return err
		}
	}
	return nil
}

// IsShipped reports whether a set-up's files are ones that a release gave to new
// runs. A record with other files can hold, and still prove nothing about the game
// that everyone else plays.
func (r *Ruleset) IsShipped(s Setup) bool {
	if slices.Contains(r.Content, s.ContentHash()) {
		return true
	}
	fresh, err := r.Complete(s)
	return err == nil && slices.Equal(fresh.Files, s.Files)
}

func listNames[T any](items []T, name func(T) string) string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return strings.Join(names, ", ")
}
