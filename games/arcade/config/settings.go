package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
)

// Settings is the value of every field: its default, unless the player set it.
type Settings struct {
	Fields []Field
	set    map[string]any
}

// Defaults returns the settings of a new player.
func Defaults(list games.List) *Settings { return &Settings{Fields(list), map[string]any{}} }

// Read takes in the text of a settings file. What is wrong in it is returned,
// joined by errors.Join, and the rest still applies.
func (s *Settings) Read(text string) error {
	doc, err := parse(text)
	if err != nil {
		return err
	}
	var faults []error
	seen := map[string]bool{}
	for _, entry := range doc.entries {
		field, known := s.Field(entry.path)
		value, err := field.Accept(entry.value)
		switch {
		case !known:
			err = fmt.Errorf("unknown setting %.60q", entry.path)
		case seen[entry.path]:
			err = fmt.Errorf("%s is set twice", entry.path)
		case err != nil:
			err = fmt.Errorf("%s %w", entry.path, err)
		default:
			s.set[entry.path] = value
		}
		if seen[entry.path] = true; err != nil {
			faults = append(faults, core.ErrorAt(entry.line, 0, "%v", err))
		}
	}
	return errors.Join(faults...)
}

// Field returns the field with a path.
func (s *Settings) Field(path string) (Field, bool) {
	if i := slices.IndexFunc(s.Fields, func(f Field) bool { return f.Path == path }); i >= 0 {
		return s.Fields[i], true
	}
	return Field{}, false
}

// Set changes a value, in memory only.
func (s *Settings) Set(path string, value any) { s.set[path] = value }

// Value returns a field's value.
func (s *Settings) Value(path string) any {
	if value, ok := s.set[path]; ok {
		return value
	}
	field, _ := s.Field(path)
	return field.Default
}

// Text returns the value of a string field.
func (s *Settings) Text(path string) string { return s.Value(path).(string) }

// Flag returns the value of a bool field.
func (s *Settings) Flag(path string) bool { return s.Value(path).(bool) }

// Number returns the value of an int field.
func (s *Settings) Number(path string) int { return s.Value(path).(int) }

// Keys returns the value of a keys field.
func (s *Settings) Keys(path string) []string { return s.Value(path).([]string) }

// Claims returns, for each key, the paths of the actions that ask for it while
// a game is played (or, for nil, in every game). The first gets it: a key that
// the player chose beats a default, and then the arcade's beats the game's.
func (s *Settings) Claims(game *games.Game) map[string][]string {
	claims := map[string][]string{}
	for _, chosen := range []bool{true, false} {
		for _, field := range s.Fields {
			if !strings.HasPrefix(field.Path, "keys.") && (game == nil || !strings.HasPrefix(field.Path, game.Name+".keys.")) {
				continue
			}
			for _, key := range s.Keys(field.Path) {
				if !slices.Contains(field.Default.([]string), key) == chosen && !slices.Contains(claims[key], field.Path) {
					claims[key] = append(claims[key], field.Path)
				}
			}
		}
	}
	return claims
}
