// Package bot plays the falling-block game with a player's own keys, at a
// player's pace.
//
// For each piece it finds every placement that the keys reach, scores the stacks
// that they leave, and looks one piece further from the best few.
package bot

import (
	"cmp"
	"slices"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
)

// offerTicks is how long the bot lets a marathon's offer show before declining.
const offerTicks = 2 * core.Second

// Bot implements [core.Bot].
type Bot struct {
	style
	pathfinder
	state  *rules.State
	player *rules.Player
	random core.Rand
	human  core.Human

	choices  []choice
	plan     choice
	planned  int // the count of pieces when the plan was made, or -1
	pressed  int // keys of the plan
	keyIn    int // ticks until the next key
	dropIn   int // and until the drop is due
	offerAge int // ticks
}

// choice is a placement of the falling piece, or of the one that hold brings.
type choice struct {
	route
	holdFirst bool
	next      rules.Kind // the piece that follows
	after     rules.Field
	move      int // the value of the move alone
	value     int // of the move and the stack that it leaves
}

// New returns a bot for a seat. The skill is that of the first seat: in the others, the run's
// rival option alone says how it plays.
func New(state *rules.State, seat int, skill core.Skill) *Bot {
	style := playerStyle(state.Mode, skill)
	if seat > 0 {
		style, skill = rivalStyle(state.Rival), core.Expert
	}
	return &Bot{
		style: style, state: state, player: state.Player(seat), planned: -1,
		random: core.NewRand(^state.Seed, uint64(seat)), human: core.NewHuman(skill, state.Seed, seat),
	}
}

// Play implements [core.Bot].
func (b *Bot) Play(act func(core.Action)) {
	p := b.player
	if b.state.Phase == rules.Offer {
		b.offerAge++
		if b.offerAge == offerTicks {
			act(core.Action{Verb: rules.Finish})
		}
	}
	if b.state.Phase != rules.Playing || p.Stage != rules.Falling {
		b.planned = -1
		return
	}
	if b.planned != p.Pieces {
		b.releaseKeys(act)
		b.makePlan()
		b.dropIn = b.human.Pace(b.pieceTicks*3/4 + b.random.Intn(b.pieceTicks/2))
		b.keyIn = max(b.shortenPause(b.human.Pace(b.pieceTicks/4)), b.human.Reaction())
	}
	b.dropIn--
	b.keyIn--
	for range maxKeys + 2 { // a hold, a route and a drop
		if b.keyIn >= 0 || b.planned != p.Pieces || p.Stage != rules.Falling {
			return
		}
		key, ok := b.nextKey()
		if !ok {
			return
		}
		if key == rules.Drop && b.human.Slips() { // the piece lands one column off
			act(core.Action{Verb: core.Either(&b.human, rules.Left, rules.Right)})
		}
		act(core.Action{Verb: key})
		b.keyIn = max(b.shortenPause(b.human.Pace(b.keyTicks)), b.human.KeyGap()) - 1
	}
}

// releaseKeys releases any key that a person was holding when the bot took over.
func (b *Bot) releaseKeys(act func(core.Action)) {
	if p := b.player; p.LeftHeld || p.RightHeld || p.DownHeld {
		for _, verb := range [...]core.Verb{rules.ReleaseLeft, rules.ReleaseRight, rules.ReleaseDown} {
			act(core.Action{Verb: verb})
		}
	}
}

// nextKey returns the key to press now, if one is due.
func (b *Bot) nextKey() (core.Verb, bool) {
	if !b.plan.holdFirst && !b.physics().stillReaches(b.player.Piece, b.plan.keys[b.pressed:b.plan.count], b.plan.end) {
		b.makePlan()
		if surprise := b.human.Reaction(); surprise > 0 {
			b.keyIn = surprise
			return 0, false
		}
	}
	switch {
	case b.plan.holdFirst:
		b.plan.holdFirst = false
		return rules.Hold, true
	case b.pressed < b.plan.count:
		b.pressed++
		return b.plan.keys[b.pressed-1], true
	}
	return rules.Drop, b.dropIn <= 0
}

// shortenPause shortens a pause so that the keys are done before the piece falls
// among the stack. Under strong gravity there is no pause at all.
func (b *Bot) shortenPause(ticks int) int {
	if b.player.RowMS() == 0 || b.player.Grounded() {
		return min(ticks, b.keyTicks)
	}
	low, _ := b.player.Piece.Bounds()
	freeRows := max(low.Y-b.player.Stack.Top-1, 1)
	fallTicks := freeRows * b.player.RowMS() * core.Second / 1000
	keysLeft := b.plan.count - b.pressed
	return min(ticks, fallTicks/(keysLeft+2))
}

func (b *Bot) physics() physics { return physics{&b.player.Stack.Field, b.player.RowMS() == 0} }

// makePlan makes a plan from where the piece is now.
func (b *Bot) makePlan() {
	p := b.player
	eval := newEvaluator(&p.Stack.Field, b.buildTo-p.Incoming)
	if b.state.Mode == rules.Dig {
		eval.garbage = p.Stack.GarbageRows()
	}
	b.choices = b.choices[:0]
	b.addChoices(eval, p.Piece, choice{next: p.Next[0]}, p.Held)
	if b.usesHold && !p.HoldUsed {
		kind, next := p.Held, p.Next[0]
		if kind == rules.None {
			kind, next = p.Next[0], p.Next[1]
		}
		if piece := rules.Spawn(kind); kind != p.Piece.Kind && p.Stack.Fits(piece) {
			w := b.physics()
			if w.instant {
				piece = w.Land(piece)
			} else if w.Fits(piece.Moved(0, -1)) {
				piece.Y--
			}
			b.addChoices(eval, piece, choice{holdFirst: true, next: next}, p.Piece.Kind)
		}
	}
	b.plan = *b.choose(eval)
	b.planned = p.Pieces
	b.pressed = 0
}

// addChoices adds a copy of c for each placement of a piece. held is what the
// hold would then have.
func (b *Bot) addChoices(eval evaluator, piece rules.Piece, c choice, held rules.Kind) {
	for _, route := range b.findRoutes(b.physics(), piece) {
		if b.dropsOnly && route.tucks() {
			continue
		}
		c.route = route
		c.after = b.player.Stack.Field
		c.move = eval.place(&c.after, c.end)
		if c.tucks() {
			c.move += tuckWeight
		}
		if held == rules.I && eval.well != 0 {
			c.move += keepIWeight
		}
		c.value = c.move + eval.stack(&c.after)
		b.choices = append(b.choices, c)
	}
}

func (b *Bot) choose(eval evaluator) *choice {
	ranked := make([]*choice, 0, 128)
	for i := range b.choices {
		ranked = append(ranked, &b.choices[i])
	}
	bestFirst := func(x, y *choice) int { return cmp.Compare(y.value, x.value) }
	slices.SortStableFunc(ranked, bestFirst)
	if b.lookahead > 0 {
		ranked = ranked[:min(b.lookahead, len(ranked))]
		for _, c := range ranked {
			c.value = c.move + eval.bestDrop(&c.after, c.next)
		}
		slices.SortStableFunc(ranked, bestFirst)
	}
	if b.mistakeOneIn > 0 && len(ranked) > 1 && b.random.Intn(b.mistakeOneIn) == 0 {
		return ranked[1]
	}
	return ranked[b.human.Pick(len(ranked))]
}
