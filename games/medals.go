package games

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/medal"
	"github.com/runecade/runecade/games/record"
)

// Medals returns the game's medals, easiest first.
func (g *Game) Medals() []medal.Medal {
	if g.NewWatcher == nil {
		return nil
	}
	return g.NewWatcher().Medals()
}

// Examine plays a record through, and returns how near a seat came to its game's medals.
func (l List) Examine(r record.Record, seat int) []core.Feat {
	game := l.Find(r.Rules.Game)
	if game.NewWatcher == nil {
		return nil
	}
	return medal.Examine(r, seat, game.NewWatcher())
}
