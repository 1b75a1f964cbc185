package games

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/runecade/runecade/term/cell"
)

// Setup is everything that a run starts from.
type Setup struct {
	Mode    string
	Seed    uint64
	Level   int
	Options map[string]string // a value for each option of the mode
	// Map is the map that the player chose, if any.
	Map *File
	// Files are the shipped maps and tuning tables that [Game.Prepare] added.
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
	return "", fmt.Errorf("the set-up has no file %q", name)
}

// Complete turns a player's wishes into the set-up of a new run: it fills in
// the defaults, checks the result, and embeds the game's files.
func (g *Game) Complete(s Setup) (Setup, error) {
	if s.Mode == "" {
		s.Mode = g.Modes[0].Name
	}
	if s.Level == 0 {
		s.Level = 1
	}
	wished := s.Options
	s.Options = map[string]string{}
	for _, o := range g.Options {
		if o.AppliesTo(s.Mode) {
			s.Options[o.Name] = string(o.Default)
		}
	}
	maps.Copy(s.Options, wished)
	if err := g.Check(s); err != nil {
		return Setup{}, err
	}
	s.Files = nil
	if g.Prepare != nil {
		g.Prepare(&s)
	}
	return s, nil
}

// Check reports whether the game offers a set-up's mode, level, options and
// choice of map.
func (g *Game) Check(s Setup) error {
	mode, ok := g.Mode(s.Mode)
	switch top := max(mode.MaxLevel, 1); {
	case !ok:
		return fmt.Errorf("%s has no mode %q (it has %s)", g.Name, s.Mode,
			listed(g.Modes, func(m Mode) string { return m.Name }))
	case s.Level != 1 && top == 1:
		return fmt.Errorf("%s %s always starts at level 1", g.Name, s.Mode)
	case s.Level < 1 || s.Level > top:
		return fmt.Errorf("%s %s starts at a level from 1 to %d, not %d", g.Name, s.Mode, top, s.Level)
	case s.Map != nil && (g.Maps == nil || mode.NoMaps):
		return fmt.Errorf("%s %s takes no map", g.Name, s.Mode)
	}
	offered := g.OptionsOf(s.Mode)
	for _, name := range slices.Sorted(maps.Keys(s.Options)) {
		if !slices.ContainsFunc(offered, func(o Option) bool { return o.Name == name }) {
			return fmt.Errorf("%s %s has no option %q (it has %s)", g.Name, s.Mode, name,
				listed(offered, func(o Option) string { return o.Name }))
		}
	}
	for _, o := range offered {
		if value := s.Options[o.Name]; !slices.Contains(o.Values, cell.Msg(value)) {
			return fmt.Errorf("option %s cannot be %q (it takes %s)", o.Name, value,
				listed(o.Values, func(v cell.Msg) string { return string(v) }))
		}
	}
	return nil
}

// OptionsOf returns the options that can be set in a mode.
func (g *Game) OptionsOf(mode string) []Option {
	return slices.DeleteFunc(slices.Clone(g.Options), func(o Option) bool { return !o.AppliesTo(mode) })
}

func listed[T any](items []T, name func(T) string) string {
	if len(items) == 0 {
		return "none"
	}
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return strings.Join(names, ", ")
}
