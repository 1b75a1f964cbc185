package arcade

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/core"
)

// maxUserMaps bounds what is read from the player's maps folder.
const maxUserMaps = 500

// Map is a map and the game that plays it.
type Map struct {
	Game *games.Game
	core.File
	Path string // empty for a shipped map
}

// Maps lists the shipped maps, and then those in a folder, which may be "". Files
// that cannot be read are left out; faulty maps are not.
func Maps(list games.List, folder string) []Map {
	var found []Map
	for _, game := range list {
		if game.Maps != nil {
			for _, file := range game.Maps.Shipped() {
				found = append(found, Map{Game: game, File: file})
			}
		}
	}
	entries, _ := os.ReadDir(folder) // most players have no such folder
	for _, entry := range entries[:min(len(entries), maxUserMaps)] {
		path := filepath.Join(folder, entry.Name())
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() ||
			strings.HasPrefix(entry.Name(), ".") || strings.HasSuffix(path, "~") {
			continue
		}
		if file, err := files.ReadMap(path); err == nil {
			if game := GameOfMap(list, file.Text); game != nil {
				found = append(found, Map{game, file, path})
			}
		}
	}
	return found
}

// GameOfMap returns the game whose maps a text most resembles, or nil.
func GameOfMap(list games.List, text string) *games.Game {
	var likeliest *games.Game
	most := 0
	for _, game := range list {
		if game.Maps == nil {
			continue
		}
		if score := game.Maps.Resembles(text); score > most {
			likeliest, most = game, score
		}
	}
	return likeliest
}
