// Package locale chooses a player's language, and holds the translations of the
// arcade's own messages. Each game carries those of its own.
package locale

import (
	"slices"
	"strings"
)

// The languages.
const (
	English = "en"
	Chinese = "zh"
)

// Languages lists the languages. Each but English has a catalogue in every folder of
// translations.
func Languages() []string { return []string{English, Chinese} }

// Match returns the language for a locale or tag such as zh_CN.UTF-8 or en-GB,
// and whether it is that very language or English standing in.
func Match(name string) (language string, exact bool) {
	base := strings.ToLower(name)
	if i := strings.IndexAny(base, "_-.@:"); i >= 0 {
		base = base[:i]
	}
	if slices.Contains(Languages(), base) {
		return base, true
	}
	return English, false
}
