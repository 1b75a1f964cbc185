package settings

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/runecade/runecade/games/arcade/locale"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
)

// Accept returns a value from a file or a flag as the field's own type, or says
// what the field takes.
func (f Field) Accept(value any) (any, error) {
	switch f.Default.(type) {
	case bool:
		if on, ok := value.(bool); ok {
			return on, nil
		}
		if text := fmt.Sprint(value); isLabel(text, "On") || isLabel(text, "Off") {
			return isLabel(text, "On"), nil
		}
		return nil, errors.New("must be true or false, without quotes")
	case int:
		if n, ok := value.(int64); ok && n >= int64(f.Min) && n <= int64(f.Max) {
			return int(n), nil
		}
		return nil, core.Errorf("must be a whole number from %d to %d, without quotes", f.Min, f.Max)
	case []string:
		return acceptKeys(value)
	}
	if f.Choices == nil {
		if text, ok := value.(string); ok {
			return CleanName(text)
		}
		return nil, errors.New("must be text in quotes")
	}
	text := strings.TrimSpace(fmt.Sprint(value))
	var values []string
	for _, choice := range f.Choices {
		if strings.EqualFold(text, choice.Value) || isLabel(text, choice.Label) {
			return choice.Value, nil
		}
		values = append(values, choice.Value)
	}
	return nil, core.Errorf("must be one of %s", strings.Join(values, ", "))
}

// isLabel reports whether a text is a label as the settings screen shows it, in any language.
func isLabel(text string, label cell.Msg) bool {
	return slices.ContainsFunc(locale.Languages(), func(language string) bool {
		if language != locale.English && !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
			return false // spares reading a catalogue
		}
		look := cell.Look{Messages: locale.Catalog(language)}
		return strings.EqualFold(text, look.T(label))
	})
}

// MaxKeys is the most keys that one action can have.
const MaxKeys = 6

func acceptKeys(value any) (any, error) {
	items, isList := value.([]any)
	if !isList {
		items = []any{value}
	}
	if len(items) > MaxKeys {
		return nil, core.Errorf("takes at most %d keys", MaxKeys)
	}
	keys := make([]string, len(items))
	for i, item := range items {
		typed := fmt.Sprint(item)
		name, ok := input.KeyName(typed)
		if !ok {
			return nil, core.Errorf("has %.20q, which is not a character or a key name such as left, space or f2", typed)
		}
		keys[i] = name
	}
	return keys, nil
}

// NameWidth is the most columns that a player's name takes.
const NameWidth = 16

// CleanName returns a name without stray blanks, or says why it cannot be one.
func CleanName(name string) (string, error) {
	name = strings.Join(strings.Fields(name), " ")
	look := cell.Look{Charset: cell.Unicode}
	switch {
	case look.Width(name) > NameWidth || len(name) > 8*NameWidth:
		return "", core.Errorf("must be at most %d columns wide", NameWidth)
	case cell.Printable(name) != name, name != "" && !strings.ContainsFunc(name, visible):
		return "", errors.New("must be printable text")
	}
	return name, nil
}

func visible(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }
