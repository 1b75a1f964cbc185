// Package bot is the computer player of reflex.
package bot

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/reflex/rules"
)

type bot struct {
	state  *rules.State
	player *rules.Player
	human  core.Human
	// stopIn counts down to the key, from when the light reached the mark. It is 0 until then.
	stopIn int
}

// New returns the player of a seat. An expert never misses.
func New(state *rules.State, seat int, skill core.Skill) core.Bot {
	return &bot{state: state, player: &state.Players[seat], human: core.NewHuman(skill, state.Seed, seat)}
}

func (b *bot) Play(act func(core.Action)) {
	if b.stopIn == 0 {
		if b.player.TriesLeft == 0 || b.state.Light() != b.player.Mark {
			return
		}
		// A person sees the light coming, which makes up for more than half of their reaction time.
		b.stopIn = 1 + b.human.Reaction()*2/5
	}
	b.stopIn--
	if b.stopIn == 0 {
		act(core.Action{Verb: rules.Stop})
	}
}
