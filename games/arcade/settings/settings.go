package settings

import (
	"errors"
	"slices"
	"strings"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
)

// Settings is the value of every field: its default, unless the player set it.
type Settings struct {
	*Schema
	set       map[string]any
	overrides map[string]any
}

// Read takes in the text of a settings file. What is wrong in it is returned,
// joined by errors.Join, and the rest still applies.
func (s *Settings) Read(text string) error {
	doc, err := parse(text)
	if err != nil {
		return err
	}
	var mistakes []error
	seen := map[string]bool{}
	for _, entry := range doc.entries {
		field, known := s.Field(entry.path)
		value, err := field.Accept(entry.value)
		switch {
		case !known:
			err = core.Errorf("unknown setting %.60q", entry.path)
		case seen[entry.path]:
			err = core.Errorf("%s is set twice", entry.path)
		case err != nil:
			err = core.Errorf("%s %w", entry.path, err)
		default:
			s.set[entry.path] = value
		}
		seen[entry.path] = true
		if err != nil {
			mistakes = append(mistakes, core.ErrorAt(entry.line, 0, "%w", err))
		}
	}
	return errors.Join(mistakes...)
}

// Defaults returns the settings of a new player.
func (s *Schema) Defaults() *Settings { return &Settings{s, map[string]any{}, map[string]any{}} }

// Set changes a value, in memory only.
func (s *Settings) Set(path string, value any) {
	s.set[path] = value
	delete(s.overrides, path)
}

// Override changes a value until it is next set, as a flag does.
func (s *Settings) Override(path string, value any) { s.overrides[path] = value }

// Value returns a field's value.
func (s *Settings) Value(path string) any {
	if value, ok := s.overrides[path]; ok {
		return value
	}
	return s.Stored(path)
}

// Stored returns a field's value without any override.
func (s *Settings) Stored(path string) any {
	if value, ok := s.set[path]; ok {
		return value
	}
	field, _ := s.Field(path)
	return field.Default
}

// In returns the setting's value.
func (k Key[T]) In(s *Settings) T { return s.Value(string(k)).(T) }

// Claims returns, for each key, the actions that ask for it while a game is played or, for
// nil, in every game. The first gets it: a key that the player chose beats a default, and
// then the arcade's beats the game's.
func (s *Settings) Claims(game *games.Game) map[string][]Action {
	claims := map[string][]Action{}
	for _, chosen := range []bool{true, false} {
		for _, field := range s.Fields {
			isGames := game != nil && strings.HasPrefix(field.Path, game.Name+".keys.")
			if !isGames && !strings.HasPrefix(field.Path, "keys.") {
				continue
			}
			action := Action(field.Path)
			for _, key := range action.In(s) {
				isDefault := slices.Contains(field.Default.([]string), key)
				if isDefault != chosen && !slices.Contains(claims[key], action) {
					claims[key] = append(claims[key], action)
				}
			}
		}
	}
	return claims
}
