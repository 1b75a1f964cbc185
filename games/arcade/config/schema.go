// Package config is a player's settings: what can be set, how the TOML file is
// read, and how one value is changed in it without disturbing the rest.
package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
)

// The paths of the general settings.
const (
	Name          = "name"
	Language      = "language"
	Theme         = "theme"
	Color         = "color"
	Glyphs        = "glyphs"
	Detail        = "detail"
	ReducedMotion = "reduced_motion"
	Sound         = "sound"
	EffectsVolume = "effects_volume"
	MusicVolume   = "music_volume"
	Watchable     = "watchable"
)

// The paths of the keys that work in every game.
const (
	KeyPause   = "keys.pause"
	KeyHelp    = "keys.help"
	KeyRestart = "keys.restart"
	KeyMenu    = "keys.menu"
	KeySound   = "keys.sound"
	KeyOverlay = "keys.overlay"
)

// Auto leaves a choice to the terminal or the locale.
const Auto = "auto"

// Field is one thing that can be set. The type of its Default, which is string,
// bool, int or []string (keys), is the type of its value.
type Field struct {
	Path           string // dotted, as in TOML
	Label          cell.Msg
	Default        any
	Choices        []Choice // for a string other than the name
	Min, Max, Step int
	Format         cell.Msg
}

// Choice is one value of a field.
type Choice struct {
	Value string
	Label cell.Msg
}

// Fields lists every setting of an arcade, in the order of the settings screen.
func Fields(list games.List) []Field {
	var themes []Choice
	for _, theme := range cell.Themes() {
		themes = append(themes, Choice{theme.Name, theme.Label})
	}
	auto := Choice{Auto, "Automatic"}
	fields := []Field{
		{Path: Name, Label: "Name", Default: ""},
		{Path: Language, Label: "Language", Default: Auto, Choices: []Choice{auto, {"en", "English"}, {"zh", "Chinese"}}},
		{Path: Theme, Label: "Theme", Default: themes[0].Value, Choices: themes},
		{Path: Color, Label: "Colours", Default: Auto, Choices: []Choice{
			auto, {"truecolor", "24-bit"}, {"256", "256"}, {"16", "16"}, {"none", "None"},
		}},
		{Path: Glyphs, Label: "Glyphs", Default: Auto, Choices: []Choice{auto, {"mosaic", "Mosaic"}, {"unicode", "Unicode"}, {"ascii", "ASCII"}}},
		{Path: Detail, Label: "Detail", Default: Auto, Choices: []Choice{auto, {"rich", "Rich"}, {"plain", "Plain"}}},
		{Path: ReducedMotion, Label: "Reduced motion", Default: false},
		{Path: Sound, Label: "Sound", Default: false},
		{Path: EffectsVolume, Label: "Effects volume", Default: 70, Max: 100, Step: 10, Format: "{}%"},
		{Path: MusicVolume, Label: "Music volume", Default: 40, Max: 100, Step: 10, Format: "{}%"},
		{Path: Watchable, Label: "Others may watch", Default: true},
		{Path: KeyPause, Label: "Pause", Default: []string{"p", "esc"}},
		{Path: KeyHelp, Label: "Help", Default: []string{"?"}},
		{Path: KeyRestart, Label: "New game", Default: []string{"r"}},
		{Path: KeyMenu, Label: "Menu", Default: []string{"q"}},
		{Path: KeySound, Label: "Sound on or off", Default: []string{"m"}},
		{Path: KeyOverlay, Label: "Frame statistics", Default: []string{"f3"}},
	}
	for _, game := range list {
		for _, h := range game.Handling {
			fields = append(fields, Field{
				Path: HandlingPath(game, h), Label: h.Label, Default: h.Default,
				Min: h.Min, Max: h.Max, Step: h.Step, Format: h.Format,
			})
		}
		for i, control := range game.Controls {
			fields = append(fields, Field{Path: ControlPath(game, games.Control(i)), Label: control.Label, Default: control.Keys})
		}
	}
	return fields
}

// HandlingPath returns the path of one of a game's numbers.
func HandlingPath(game *games.Game, h games.Handling) string { return game.Name + "." + h.Name }

// ControlPath returns the path of the keys of one of a game's controls.
func ControlPath(game *games.Game, control games.Control) string {
	return game.Name + ".keys." + game.Controls[control].Name
}

// Accept returns a value from a file or a flag as the field's own type, or says
// what the field takes.
func (f Field) Accept(value any) (any, error) {
	switch f.Default.(type) {
	case bool:
		if on, ok := value.(bool); ok {
			return on, nil
		}
		return nil, errors.New("must be true or false, without quotes")
	case int:
		if n, ok := value.(int64); ok && n >= int64(f.Min) && n <= int64(f.Max) {
			return int(n), nil
		}
		return nil, fmt.Errorf("must be a whole number from %d to %d, without quotes", f.Min, f.Max)
	case []string:
		return acceptKeys(value)
	}
	if f.Choices == nil {
		if text, ok := value.(string); ok {
			return CleanName(text)
		}
		return nil, errors.New("must be text in quotes")
	}
	var values []string
	for _, choice := range f.Choices {
		values = append(values, choice.Value)
	}
	if text := strings.ToLower(strings.TrimSpace(fmt.Sprint(value))); slices.Contains(values, text) {
		return text, nil
	}
	return nil, fmt.Errorf("must be one of %s", strings.Join(values, ", "))
}

// MaxKeys is the most keys that one action can have.
const MaxKeys = 6

func acceptKeys(value any) (any, error) {
	items, isList := value.([]any)
	if !isList {
		items = []any{value}
	}
	if len(items) > MaxKeys {
		return nil, fmt.Errorf("takes at most %d keys", MaxKeys)
	}
	keys := make([]string, len(items))
	for i, item := range items {
		if keys[i] = strings.ToLower(fmt.Sprint(item)); keys[i] == " " {
			keys[i] = "space"
		}
		if !input.IsKey(keys[i]) {
			return nil, fmt.Errorf("has %.20q, which is not a character or a key name such as left, space or f2", keys[i])
		}
	}
	return keys, nil
}

// NameWidth is the most columns that a player's name takes.
const NameWidth = 16

// CleanName returns a name without stray blanks, or says why it cannot be one.
func CleanName(name string) (string, error) {
	name = strings.Join(strings.Fields(name), " ")
	switch look := (cell.Look{Charset: cell.Unicode}); {
	case look.Width(name) > NameWidth || len(name) > 8*NameWidth:
		return "", fmt.Errorf("must be at most %d columns wide", NameWidth)
	case cell.Printable(name) != name, name != "" && !strings.ContainsFunc(name, visible):
		return "", errors.New("must be printable text")
	}
	return name, nil
}

func visible(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }
