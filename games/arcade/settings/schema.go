// Package settings is a player's settings: what can be set, how the TOML file is
// read, and how one value is changed in it without disturbing the rest.
package settings

import (
	"cmp"
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/term/cell"
)

// Key names a setting whose value is a T. It is the setting's dotted path in the file.
type Key[T any] string

// The general settings.
const (
	Name          Key[string] = "name"
	Language      Key[string] = "language"
	Theme         Key[string] = "theme"
	Color         Key[string] = "color"
	Glyphs        Key[string] = "glyphs"
	Detail        Key[string] = "detail"
	ReducedMotion Key[bool]   = "reduced_motion"
	Sound         Key[bool]   = "sound"
	EffectsVolume Key[int]    = "effects_volume"
	MusicVolume   Key[int]    = "music_volume"
	Watchable     Key[bool]   = "watchable"
)

// Action names something that keys can be bound to.
type Action = Key[[]string]

// The actions that work in every game.
const (
	PauseKey   Action = "keys.pause"
	HelpKey    Action = "keys.help"
	RestartKey Action = "keys.restart"
	MenuKey    Action = "keys.menu"
	SoundKey   Action = "keys.sound"
	OverlayKey Action = "keys.overlay"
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
	NeedsReleases  bool
}

// Choice is one value of a field.
type Choice struct {
	Value string
	Label cell.Msg
}

// Schema is every setting of an arcade. All its players share one.
type Schema struct {
	// Fields are in the order of the settings screen.
	Fields []Field
	byPath map[string]int // indexes Fields
}

// NewSchema returns the schema for some games.
func NewSchema(list games.List) *Schema {
	fields := fieldsOf(list)
	byPath := make(map[string]int, len(fields))
	for i, field := range fields {
		byPath[field.Path] = i
	}
	return &Schema{Fields: fields, byPath: byPath}
}

// Field returns the field with a path.
func (s *Schema) Field(path string) (Field, bool) {
	i, ok := s.byPath[path]
	if !ok {
		return Field{}, false
	}
	return s.Fields[i], true
}

func fieldsOf(list games.List) []Field {
	var themes []Choice
	for _, theme := range cell.Themes() {
		themes = append(themes, Choice{theme.Name, theme.Label})
	}
	auto := Choice{Auto, "Automatic"}
	fields := []Field{
		{Path: string(Name), Label: "Name", Default: ""},
		{Path: string(Language), Label: "Language", Default: Auto, Choices: []Choice{auto, {"en", "English"}, {"zh", "Chinese"}}},
		{Path: string(Theme), Label: "Theme", Default: themes[0].Value, Choices: themes},
		{Path: string(Color), Label: "Colours", Default: Auto, Choices: []Choice{
			auto, {"truecolor", "24-bit"}, {"256", "256"}, {"16", "16"}, {"none", "None"},
		}},
		{Path: string(Glyphs), Label: "Glyphs", Default: Auto, Choices: []Choice{auto, {"mosaic", "Mosaic"}, {"unicode", "Unicode"}, {"ascii", "ASCII"}}},
		{Path: string(Detail), Label: "Detail", Default: Auto, Choices: []Choice{auto, {"rich", "Rich"}, {"plain", "Plain"}}},
		{Path: string(ReducedMotion), Label: "Reduced motion", Default: false},
		{Path: string(Sound), Label: "Sound", Default: false},
		{Path: string(EffectsVolume), Label: "Effects volume", Default: 70, Max: 100, Step: 10, Format: "{}%"},
		{Path: string(MusicVolume), Label: "Music volume", Default: 40, Max: 100, Step: 10, Format: "{}%"},
		{Path: string(Watchable), Label: "Others may watch", Default: true},
		{Path: string(PauseKey), Label: "Pause", Default: []string{"p", "esc"}},
		{Path: string(HelpKey), Label: "Help", Default: []string{"?"}},
		{Path: string(RestartKey), Label: "New game", Default: []string{"r"}},
		{Path: string(MenuKey), Label: "Menu", Default: []string{"q"}},
		{Path: string(SoundKey), Label: "Sound on or off", Default: []string{"m"}},
		{Path: string(OverlayKey), Label: "Frame statistics", Default: []string{"f3"}},
	}
	for _, game := range list {
		for _, h := range game.Handling {
			fields = append(fields, Field{
				Path: string(HandlingKey(game, h)), Label: h.Label, Default: h.Default,
				Min: h.Min, Max: h.Max, Step: h.Step, Format: h.Format, NeedsReleases: h.NeedsReleases,
			})
		}
		for i, control := range game.Controls {
			fields = append(fields, Field{Path: string(ControlKey(game, games.Control(i))), Label: control.Label, Default: control.Keys})
		}
	}
	return fields
}

// HandlingKey returns the key of one of a game's numbers.
func HandlingKey(game *games.Game, h games.Handling) Key[int] {
	return Key[int](game.Name + "." + h.Name)
}

// ControlKey returns the action that is one of a game's controls.
func ControlKey(game *games.Game, control games.Control) Action {
	return Action(game.Name + ".keys." + game.Controls[control].Name)
}

// Stepped returns the number after a value, or with a negative direction the one before it. The
// stops are the multiples of Step, the default and the two ends.
func (f Field) Stepped(value, direction int) int {
	by := cmp.Compare(direction, 0)
	value += by
	for value > f.Min && value < f.Max && value%f.Step != 0 && value != f.Default {
		value += by
	}
	return max(min(value, f.Max), f.Min)
}
