// Package shelf finds the maps that a player can choose: the shipped ones, and their own files.
package shelf

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps"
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
// that cannot be read are left out; maps with mistakes are not.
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
		if file, err := ReadMap(path); err == nil {
			if game := list.GameOfMap(file.Text); game != nil {
				found = append(found, Map{game, file, path})
			}
		}
	}
	return found
}

// ReadMap returns a map file, named without its folder and extension.
func ReadMap(path string) (core.File, error) {
	text, err := files.ReadText(path, maps.MaxBytes)
	name := filepath.Base(path)
	return core.File{Name: strings.TrimSuffix(name, filepath.Ext(name)), Text: text}, err
}
