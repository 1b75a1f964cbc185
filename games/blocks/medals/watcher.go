// Package medals has the medals of blocks.
package medals

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/medal"
)

// A rescue takes the stack from one of these heights to the other.
const dangerRows, safeRows = 16, 4

type watcher struct {
	state  *rules.State
	player *rules.Player
	seat   int

	// clear is what the latest piece did, and fromHold says that it was swapped in.
	clear    rules.Clear
	fromHold bool
	// These count what has been done in a row.
	hardClears, cleanPieces int
	inDanger                bool

	// These are as they were one step ago.
	holdUsed      bool
	faults, round int
}

// NewWatcher returns a watcher of one run.
func NewWatcher() medal.Watcher { return &watcher{} }

func (*watcher) Highest(core.Setup) medal.Tier { return medal.Gold }

func (w *watcher) Observe(state core.State, seat int) {
	w.state, w.seat = state.(*rules.State), seat
	w.player = w.state.Player(seat)
	if w.state.Round != w.round { // each round has a new field
		w.round, w.inDanger, w.hardClears = w.state.Round, false, 0
	}
	if w.player.Events&rules.Locked != 0 {
		w.observeLock()
	}
	w.holdUsed, w.faults = w.player.HoldUsed, w.player.Faults
}

func (w *watcher) observeLock() {
	w.clear, w.fromHold = w.player.Last.Clear, w.holdUsed
	w.inDanger = w.inDanger || w.player.Stack.Top >= dangerRows
	w.cleanPieces++
	if w.player.Faults > w.faults {
		w.cleanPieces = 0
	}
	switch {
	case w.clear.Difficult():
		w.hardClears++
	case w.clear.Lines > 0:
		w.hardClears = 0
	}
}

// combo returns how many pieces in a row have cleared lines.
func (w *watcher) combo() int {
	if w.clear.Lines == 0 {
		return 0
	}
	return w.clear.Combo + 1
}

func (w *watcher) spun(lines int) bool { return w.clear.Spin != rules.NoSpin && w.clear.Lines >= lines }

func (w *watcher) won() bool { return w.state.Over() && w.state.Winner == w.seat && !w.state.Resigned }

func (w *watcher) sprintedWithin(seconds int) bool {
	const lines = 40
	return w.won() && w.state.Tuning.Goal >= lines && w.state.Time < seconds*core.Second
}
