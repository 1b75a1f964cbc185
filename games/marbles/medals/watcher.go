// Package medals has the medals of marbles.
package medals

import (
	"math/bits"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/games/medal"
)

type watcher struct {
	state *rules.State
	// These are the most in one shot or chain of bursts.
	combo, gaps int
	// stars is the rating of the level that was cleared last.
	stars int
	// These count over the whole run.
	coins, cleared, inPar int
	powers                uint // a bit for each kind that has been used
	// nearHole says that in this attempt a chain has been in the last tenth of its track.
	nearHole bool
}

// NewWatcher returns a watcher of one run.
func NewWatcher() medal.Watcher { return &watcher{} }

func (*watcher) Highest(core.Setup) medal.Tier { return medal.Gold }

func (w *watcher) Observe(state core.State, seat int) {
	if duel, ok := state.(*rules.Duel); ok {
		state = duel.Sides[seat].Board
	}
	w.state = state.(*rules.State)
	for _, event := range w.state.Events {
		w.observeEvent(event)
	}
	if w.state.Phase != rules.Playing || w.state.Ring() {
		return
	}
	for i := range w.state.Chains {
		chain := &w.state.Chains[i]
		w.nearHole = w.nearHole || chain.Front() > chain.Curve.Length/10*9
	}
}

func (w *watcher) observeEvent(event rules.Event) {
	switch event.Kind {
	case rules.Began:
		w.nearHole = false
	case rules.Matched:
		w.combo = max(w.combo, event.N+1)
	case rules.GapShot:
		w.gaps = max(w.gaps, event.N)
	case rules.CoinTaken:
		w.coins++
	case rules.PowerUsed:
		if power := rules.Power(event.N); power >= rules.Bomb && power <= rules.Accuracy {
			w.powers |= 1 << power
		}
	case rules.LevelCleared:
		w.cleared++
		if w.state.Rated() {
			w.stars = w.state.Rating()
		}
		if w.state.Bonus.Time > 0 {
			w.inPar++
		}
	}
}

func (w *watcher) kindsOfPower() int { return bits.OnesCount(w.powers) }

func (w *watcher) recovered() bool {
	return w.nearHole && (w.state.Phase == rules.Cleared || w.state.Phase == rules.Won && w.cleared > 0)
}
