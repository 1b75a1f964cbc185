package bot

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
)

// rethinkTicks is how long a bot keeps to a choice while it stays on one tile.
const rethinkTicks = 10

// hands say when a bot chooses its way, and press the key as well as its skill allows.
type hands struct {
	human core.Human
	tile  mazes.Point // where it last chose
	wait  int
	// fumbling counts down the ticks for which it presses nothing.
	fumbling int
}

// due is called once a tick, and reports whether it is time to choose.
func (h *hands) due(hero *rules.Hero) bool {
	h.wait--
	h.fumbling--
	if h.fumbling > 0 || h.wait > 0 && h.tile == hero.Tile() {
		return false
	}
	h.tile, h.wait = hero.Tile(), rethinkTicks
	return true
}

func (h *hands) press(hero *rules.Hero, d mazes.Dir, act func(core.Action)) {
	switch {
	case d == hero.Wish:
	case h.human.Slips(), h.human.Errs(): // the key comes late, by a slow hand or a slow mind
		h.fumbling = h.human.Reaction()
	default:
		act(rules.Steer(d))
	}
}
