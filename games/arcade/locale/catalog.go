package locale

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/term/cell"
)

// Translations holds the catalogues of the arcade's own messages.
//
//go:embed translations
var Translations embed.FS

// Read returns one language's catalogue from a folder of translations, which is part
// of the program.
func Read(translations fs.FS, language string) cell.Catalog {
	var catalog cell.Catalog
	text, err := fs.ReadFile(translations, "translations/"+language+".toml")
	if err == nil {
		err = toml.Unmarshal(text, &catalog)
	}
	if err != nil {
		panic(fmt.Sprintf("the %s catalogue: %v", language, err))
	}
	return catalog
}

// catalogs holds what Catalog has returned, so that all sessions share it.
var catalogs sync.Map

// Catalog returns the arcade's messages in a language, with those of some games on
// top. It is nil for English.
func Catalog(language string, list ...*games.Game) cell.Catalog {
	if language == English {
		return nil
	}
	names := []string{language}
	for _, game := range list {
		names = append(names, game.Name)
	}
	key := strings.Join(names, " ")
	if known, ok := catalogs.Load(key); ok {
		return known.(cell.Catalog)
	}
	catalog := Read(Translations, language)
	for _, game := range list {
		maps.Copy(catalog, Read(game.Translations, language))
	}
	catalogs.Store(key, catalog)
	return catalog
}
