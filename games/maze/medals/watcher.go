// Package medals has the medals of the maze.
package medals

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/games/maze/rush"
	"github.com/runecade/runecade/games/medal"
	"github.com/runecade/runecade/maps/mazes"
)

// chaseTiles is how near a ghost must be for the hero to be escaping from it.
const chaseTiles = 6

type watcher struct {
	// A run has only one of these.
	state *rules.State
	rush  *rush.State

	// thisMaze counts from the start of the level.
	thisMaze struct{ ghosts, fruit, deaths int }
	// meal is the ghosts eaten on this energizer, and flawless the mazes in a row cleared with no death.
	cleared, meal, flawless int
	escaped, ateLate        bool

	// These are as they were one step ago.
	hero   mazes.Point
	chased bool
}

// NewWatcher returns a watcher of one run.
func NewWatcher() medal.Watcher { return &watcher{} }

func (*watcher) Highest(setup core.Setup) medal.Tier {
	if setup.Options[rules.OptionPace] == rules.PaceEasy {
		return medal.Bronze
	}
	return medal.Gold
}

func (w *watcher) Observe(state core.State, _ int) {
	switch state := state.(type) {
	case *rush.State:
		w.rush = state
	case *rules.State:
		w.observeChase(state)
	}
}

func (w *watcher) observeChase(state *rules.State) {
	w.state = state
	if w.state.Phase == rules.Ready && w.state.DotsLeft == w.state.Board.Dots {
		w.thisMaze.ghosts, w.thisMaze.fruit = 0, 0
	}
	for _, event := range w.state.Events {
		w.observeEvent(event.Kind)
	}
	hero, playing := w.state.Hero.Tile(), w.state.Phase == rules.Playing
	wrapped := hero.Distance(w.hero) > 2
	w.escaped = w.escaped || playing && w.chased && wrapped
	w.hero, w.chased = hero, playing && w.isChased()
}

func (w *watcher) observeEvent(kind rules.EventKind) {
	switch kind {
	case rules.AteEnergizer:
		w.meal = 0
	case rules.AteGhost:
		w.meal++
		w.thisMaze.ghosts++
		w.ateLate = w.ateLate || w.state.FrightLeft < core.Second/2
	case rules.AteFruit:
		w.thisMaze.fruit++
	case rules.Caught:
		w.thisMaze.deaths++
		w.flawless = 0
	case rules.LevelCleared:
		w.cleared++
		if w.thisMaze.deaths == 0 {
			w.flawless++
		}
		w.thisMaze.deaths = 0
	}
}

func (w *watcher) isChased() bool {
	for i := range w.state.Ghosts {
		ghost := &w.state.Ghosts[i]
		if ghost.Phase == rules.Roaming && !ghost.Scared && ghost.Tile().Distance(w.state.Hero.Tile()) <= chaseTiles {
			return true
		}
	}
	return false
}
