// Package shelf holds the maps that a player can choose: the shipped ones, and their own.
package shelf

import (
	"context"
	"errors"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
)

// ErrChanged refuses a save that would overwrite something that the player has not seen.
var ErrChanged = errors.New("this map has been changed elsewhere since it was opened")

// Map is a map and the game that plays it.
type Map struct {
	Game *games.Game
	core.File
	Own  bool   // it is the player's, and not a shipped one
	Path string // of a map that is a file
	// Draft says that the text is unsaved work on the map.
	Draft bool
}

// Is reports whether two are versions of one map.
func (m Map) Is(other Map) bool {
	return m.Own == other.Own && m.Name == other.Name && m.Path == other.Path
}

// Shelf is where a player's own maps are kept, each with at most one draft.
type Shelf interface {
	// Maps leaves out what cannot be read, but not maps with mistakes.
	Maps(context.Context) ([]Map, error)
	Drafts(context.Context) ([]Map, error)
	// New returns the empty map that would have a name, which has passed [CleanName].
	New(game *games.Game, name string) Map
	// Read returns the text that is saved for a map, or "".
	Read(context.Context, Map) (string, error)
	// Save stores a map, whole or not at all, and removes its draft. It fails with
	// ErrChanged unless Read would have returned over.
	Save(ctx context.Context, m Map, over string) error
	SaveDraft(context.Context, Map) error
	RemoveDraft(context.Context, Map) error
	Remove(context.Context, Map) error
}

// Shipped lists the maps that come with some games.
func Shipped(list games.List) (found []Map) {
	for _, game := range list {
		if game.Maps != nil {
			for _, file := range game.Maps.Shipped() {
				found = append(found, Map{Game: game, File: file})
			}
		}
	}
	return found
}

// All lists the shipped maps, and then the player's. With an error it still has the former.
func All(ctx context.Context, list games.List, s Shelf) ([]Map, error) {
	own, err := s.Maps(ctx)
	return append(Shipped(list), own...), err
}

// Named returns the map that has a name, in any letter case. Of several, it
// returns the last of the player's own, or else the first that is shipped.
func Named(maps []Map, name string) (named Map, found bool) {
	for _, m := range maps {
		if strings.EqualFold(m.Name, name) && (m.Own || !found) {
			named, found = m, true
		}
	}
	return named, found
}

// FreeName returns a stem and the least number that makes it the name of none of some maps.
func FreeName(taken []Map, stem string) string {
	for n := 1; ; n++ {
		name := stem + "-" + strconv.Itoa(n)
		if _, found := Named(taken, name); !found {
			return name
		}
	}
}

// MaxName is the most characters in the name of a new map.
const MaxName = 32

// CleanName returns the name for a new map, or why it is unfit for one.
func CleanName(typed string) (string, error) {
	name := strings.TrimSpace(typed)
	isUnfit := func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.M, unicode.N) && !strings.ContainsRune(" -_", r)
	}
	// IsLocal refuses the empty name, and those of devices on Windows.
	if !filepath.IsLocal(name) || name[0] == '-' || strings.ContainsFunc(name, isUnfit) || utf8.RuneCountInString(name) > MaxName {
		return "", core.Errorf("a map's name has 1 to %d letters, digits, spaces, - and _, and does not start with -", MaxName)
	}
	return name, nil
}
