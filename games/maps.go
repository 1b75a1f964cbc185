package games

import (
	"cmp"
	"errors"
	"slices"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
)

// MapKind describes the map files that a game plays.
type MapKind struct {
	Noun    cell.Msg           // "maze"
	Shipped func() []core.File // by bare name, such as "garden"
	// Title, if set, returns the title that a map gives itself, or "".
	Title func(text string) cell.Msg
	// Resembles scores from 0 to 100 how much a text, faulty or not, looks like
	// this kind of map.
	Resembles func(text string) int
	// Canonical turns a map as a player wrote it into the form that rules read, and
	// that reads back the same. Its error joins a [core.Mistake] for each place that
	// it cannot understand.
	Canonical func(text string) (string, error)
	// Check joins a [core.Mistake] for every reason that a map, as a player wrote it,
	// cannot be played.
	Check func(text string) error
	// IsCode, if set, reports whether what was typed for a map's name is the map itself.
	IsCode func(text string) bool
	// Show, if set, returns the form in which a canonical text is printed.
	Show func(canonical string) string
	// Edit opens a map as a player wrote it or, for "", a new one. It fails only for a text
	// that it cannot understand, and not for a map that cannot be played. It is nil for
	// a kind that has no editor.
	Edit func(text string) (Editor, error)
}

// TitleOf returns a map's title or, if it has none, its name.
func (k *MapKind) TitleOf(file core.File) cell.Msg {
	if k.Title == nil {
		return cell.Msg(file.Name)
	}
	return cmp.Or(k.Title(file.Text), cell.Msg(file.Name))
}

// CheckEditable says why a map of this kind cannot be edited, or returns nil.
func (k *MapKind) CheckEditable() error {
	if k.Edit == nil {
		return errors.New("this kind of map has no editor: play it, and change it there")
	}
	return nil
}

// ModeForMaps returns the first mode that takes a map of the player's choice.
func (g *Game) ModeForMaps() string {
	modes := g.Rules.Latest().Modes
	return modes[slices.IndexFunc(modes, func(mode core.Mode) bool { return !mode.NoMaps })].Name
}

// GameOfMap returns the game whose maps a text most resembles, or nil.
func (l List) GameOfMap(text string) *Game {
	var likeliest *Game
	most := 0
	for _, game := range l {
		if game.Maps == nil {
			continue
		}
		if score := game.Maps.Resembles(text); score > most {
			likeliest, most = game, score
		}
		if most == 100 { // none can score more, and asking is slow for a large map
			break
		}
	}
	return likeliest
}

// ReadMap returns a player's map in the form that a new run takes, or every reason that it
// cannot be played.
func (g *Game) ReadMap(file core.File) (*core.File, error) {
	if err := g.Maps.Check(file.Text); err != nil {
		return nil, err
	}
	text, err := g.Maps.Canonical(file.Text)
	return &core.File{Name: file.Name, Text: text}, err
}
