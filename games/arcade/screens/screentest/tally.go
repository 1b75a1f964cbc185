package screentest

import (
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record/recordtest"
	"github.com/runecade/runecade/term/cell"
)

// AddTally adds the game "tally" of package recordtest, in which a test can ask for any outcome.
// It has no picture. points describes its campaign.
func (b *Bench) AddTally(points games.ModeText) *games.Game {
	game := &games.Game{
		Name: "tally", Title: "Tally", Rules: recordtest.Rulebook(),
		Modes:        map[string]games.ModeText{"points": points},
		Figures:      map[string]games.FigureText{"time": {Label: "Time"}},
		Translations: b.Games[0].Translations,
		NewView:      func(core.State, int, games.Host) games.View { return noView{} },
	}
	b.Games = append(slices.Clip(b.Games), game)
	return game
}

type noView struct{}

func (noView) Input(games.Input)           {}
func (noView) Update(int)                  {}
func (noView) Draw(cell.Canvas)            {}
func (noView) Idle() int                   { return core.Never }
func (noView) Needs(*cell.Look) (w, h int) { return 1, 1 }
