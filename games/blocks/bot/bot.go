// Package bot plays the falling-block game with a player's own keys, at a player's pace.
//
// [Hands] press the keys for a [Mind]. The mind of a [Bot] is a [search.Engine], which thinks a
// little in each tick of the pause before the first key.
package bot

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/search"
	"github.com/runecade/runecade/games/core"
)

const (
	// tickNodes is the thought of one tick: about a quarter of a millisecond.
	tickNodes = 1000
	// offerTicks is how long the bot lets a marathon's offer show before declining.
	offerTicks = 2 * core.Second
)

// Bot implements [core.Bot] and [Mind].
type Bot struct {
	hands    *Hands
	engine   *search.Engine
	offerAge int // ticks
}

// New returns a bot for a seat. In versus, the run's rival option says how the second seat plays,
// whatever the skill.
func New(state *rules.State, seat int, skill core.Skill) *Bot {
	b := new(Bot)
	b.hands = NewHands(state, seat, skill, b)
	// Seats are dealt the same pieces, and beams of one width would place them alike.
	b.engine = search.NewEngine(search.Steady(), b.hands.width+b.hands.random.Intn(b.hands.width/4+1))
	b.engine.Foresight = b.hands.foresight
	return b
}

// Play implements [core.Bot].
func (b *Bot) Play(act func(core.Action)) {
	if b.hands.state.Phase == rules.Offer {
		b.offerAge++
		if b.offerAge == offerTicks {
			act(core.Action{Verb: rules.Finish})
		}
	}
	b.hands.Play(act)
}

// See implements [Mind].
func (b *Bot) See(p search.Position) {
	p.NoHold = b.hands.noHold
	b.engine.SetStyle(b.hands.styleFor(b.hands.state, &p))
	b.engine.Set(p)
}

// Think implements [Mind].
func (b *Bot) Think(now *search.Position, hurry bool) (search.Move, bool) {
	// Even in a hurry it takes a few ticks more, unless the piece is about to land.
	if b.engine.Think(tickNodes) && (!hurry || b.hands.shorten(2) > 1 && !b.hands.player.Grounded()) {
		return search.Move{}, false
	}
	const mostRanks = 4
	rank := b.hands.human.Pick(mostRanks)
	if b.hands.slipsAnyway() {
		rank++
	}
	if move, ok := b.choose(now, rank); ok {
		return move, true
	}
	// The piece has fallen too far for it. What is left is chosen at a glance.
	b.engine.Forget()
	b.See(*now)
	b.engine.Think(tickNodes)
	move, _ := b.choose(now, 0)
	return move, true
}

func (b *Bot) choose(now *search.Position, rank int) (search.Move, bool) {
	choices := b.engine.Choices(rank + 1)
	if len(choices) == 0 {
		return search.Move{}, false
	}
	return now.MoveTo(choices[len(choices)-1])
}
