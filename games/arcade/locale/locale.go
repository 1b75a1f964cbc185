// Package locale chooses a player's language, and holds the translations of the
// arcade's own messages. Each game carries those of its own.
package locale

import (
	"maps"
	"strings"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/term/cell"
)

// The languages.
const (
	English = "en"
	Chinese = "zh"
)

// Match returns the language for a locale or tag such as zh_CN.UTF-8 or en-GB,
// and whether it is that very language or English standing in.
func Match(name string) (language string, exact bool) {
	base := strings.ToLower(name)
	if i := strings.IndexAny(base, "_-.@:"); i >= 0 {
		base = base[:i]
	}
	if base == Chinese {
		return Chinese, true
	}
	return English, base == English
}

// Catalog returns the arcade's messages in a language, with a game's, if one is
// given, on top.
func Catalog(language string, game *games.Game) cell.Catalog {
	if language != Chinese {
		return nil
	}
	catalog := chinese()
	if game != nil {
		maps.Copy(catalog, game.Translations[language])
	}
	return catalog
}
