// Package medals has the medals of stars.
package medals

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/medal"
	"github.com/runecade/runecade/games/stars/rules"
)

type watcher struct {
	state *rules.State
	// popped is the size of the group that the latest move popped, and wholeColor says that
	// it was the last of its colour.
	popped     int
	wholeColor bool
	// unstuck says that a bomb has made a move on a board that had none.
	unstuck bool
	serial  int // of the latest event
}

// NewWatcher returns a watcher of one run.
func NewWatcher() medal.Watcher { return &watcher{} }

func (*watcher) Highest(setup core.Setup) medal.Tier {
	colors := setup.Options[rules.ColorsOption]
	if colors == "3" || colors == "4" || !rules.DealsAsUsual(setup) {
		return medal.Bronze
	}
	return medal.Gold
}

func (w *watcher) Observe(state core.State, seat int) {
	w.state = rules.RunOf(state, seat)
	event := &w.state.Event
	if event.Serial == w.serial {
		return
	}
	w.serial, w.popped = event.Serial, 0
	switch event.Kind {
	case rules.Popped:
		w.popped = event.Gone.Len()
		w.wholeColor = w.state.Board.Counts()[event.Before.At(event.At)] == 0
	case rules.Bombed:
		w.unstuck = w.unstuck || !event.Before.HasMove() && w.state.Board.HasMove()
	}
}

// endsWith reports whether a board has just ended, with at most some stars left.
func (w *watcher) endsWith(stars int) bool {
	return w.state.Phase == rules.Sweeping && w.state.Sweep.Stars <= stars
}

func (w *watcher) lastPop() int {
	if w.state.Phase == rules.Playing {
		return 0
	}
	return w.popped
}

func (w *watcher) wholeColorPop() int {
	if !w.wholeColor {
		return 0
	}
	return w.popped
}

// finalScore waits for the end, where SameGame takes points away.
func (w *watcher) finalScore() int {
	if !w.state.Over() {
		return 0
	}
	return w.state.Score
}

func (w *watcher) boardsPassed() int { return w.state.Level - 1 }

func (w *watcher) puzzlesAtPar() (count int) {
	for _, solved := range w.state.Solved {
		if solved.Stars == core.MaxStars {
			count++
		}
	}
	return count
}
