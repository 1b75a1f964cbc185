// Package bot is the computer player of reflex.
package bot

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/reflex/rules"
)

type bot struct{ state *rules.State }

// New returns a player who never misses.
func New(state *rules.State) core.Bot { return bot{state} }

func (b bot) Play(act func(core.Action)) {
	if b.state.Light() == b.state.Mark {
		act(core.Action{Verb: rules.Stop})
	}
}
