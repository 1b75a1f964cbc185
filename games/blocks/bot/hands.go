package bot

import (
	"slices"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/search"
	"github.com/runecade/runecade/games/core"
)

// instantRowMS is the gravity at which a piece is down before any key can steer it.
const instantRowMS = 11

// Mind chooses the placements that [Hands] make.
type Mind interface {
	// See tells it of a new piece, or that its choice can no longer be reached.
	See(search.Position)
	// Think is called once a tick until it reports a move. now is what it has seen, with the piece
	// where gravity has taken it. With hurry, the move is wanted at once. A move with no keys
	// drops the piece where it is.
	Think(now *search.Position, hurry bool) (move search.Move, ready bool)
}

// Hands press a seat's keys, at the pace of its level. They implement [core.Bot].
type Hands struct {
	level
	mind   Mind
	state  *rules.State
	player *rules.Player
	random core.Rand
	human  core.Human
	steady bool // they never slip

	seen     search.Position
	piece    int // the count of pieces when it looked, or -1
	thinking bool
	move     search.Move // with the keys that are left
	keyIn    int         // ticks until the next key
	dropIn   int         // and until the drop is due
}

// NewHands returns the hands of a seat, for a mind.
func NewHands(state *rules.State, seat int, skill core.Skill, mind Mind) *Hands {
	l := levelOf(state, seat, skill)
	return &Hands{
		level: l, mind: mind, state: state, player: state.Player(seat), piece: -1,
		random: core.NewRand(^state.Seed, uint64(seat)), human: core.NewHuman(l.limits, state.Seed, seat),
	}
}

// NeverSlip makes the hands put every piece where the mind says, however slow they are.
func (h *Hands) NeverSlip() { h.steady = true }

// Play implements [core.Bot].
func (h *Hands) Play(act func(core.Action)) {
	p := h.player
	if h.state.Phase != rules.Playing || p.Stage != rules.Falling || p.Eliminated {
		h.piece = -1
		return
	}
	if h.piece != p.Pieces {
		h.releaseKeys(act)
		h.look()
		h.dropIn = h.human.Pace(h.pieceTicks*3/4 + h.random.Intn(h.pieceTicks/2+1))
		h.keyIn = max(h.shorten(h.human.Pace(h.pieceTicks/4)), h.human.Reaction())
	}
	h.dropIn--
	h.keyIn--
	h.followRise()
	if h.thinking {
		h.seen.Piece = p.Piece
		move, ready := h.mind.Think(&h.seen, h.keyIn < 0)
		h.move, h.thinking = move, !ready
	}
	for !h.thinking && h.keyIn < 0 && h.piece == p.Pieces && p.Stage == rules.Falling && h.press(act) {
		continue
	}
}

// releaseKeys releases any key that a person was holding when the bot took over.
func (h *Hands) releaseKeys(act func(core.Action)) {
	if p := h.player; p.LeftHeld || p.RightHeld || p.DownHeld {
		for _, verb := range [...]core.Verb{rules.ReleaseLeft, rules.ReleaseRight, rules.ReleaseDown} {
			act(core.Action{Verb: verb})
		}
	}
}

// look shows the mind what a player sees, and no more.
func (h *Hands) look() {
	p := h.player
	h.seen = search.Position{
		Field: p.Stack.Field, Piece: p.Piece, Held: p.Held, HoldUsed: p.HoldUsed, Next: append(h.seen.Next[:0], p.Next[:]...),
		Chained: p.Chained, Incoming: p.Incoming, Garbage: p.Stack.GarbageRows(), Instant: p.RowMS() <= instantRowMS,
	}
	if p.Last.Lines > 0 {
		h.seen.Combo = p.Last.Combo + 1
	}
	h.piece, h.thinking, h.move = p.Pieces, true, search.Move{}
	h.mind.See(h.seen)
}

// followRise allows for garbage that has risen under the falling piece.
func (h *Hands) followRise() {
	switch rise := h.player.Stack.Top - h.seen.Field.Top; {
	case rise == 0:
	case h.thinking:
		h.look()
	default:
		h.seen.Field = h.player.Stack.Field
		h.move.Piece.Y += rise
	}
}

// press presses the next key, and reports false if none is due.
func (h *Hands) press(act func(core.Action)) bool {
	if !h.stayOnCourse() {
		h.look()
		h.keyIn = h.human.Reaction()
		return false
	}
	if len(h.move.Keys) <= 1 {
		if h.dropIn <= 0 {
			h.drop(act)
		}
		return false
	}
	key := h.move.Keys[0]
	h.move.Keys = h.move.Keys[1:]
	if h.seen.Instant && key != rules.Hold && !h.player.Grounded() {
		act(core.Action{Verb: rules.Floor}) // the route counts on the piece being down
	}
	act(core.Action{Verb: key})
	if key != rules.Down || h.move.Keys[0] != rules.Down { // a run of them is one held key
		h.keyIn = max(h.shorten(h.human.Pace(h.keyTicks)), h.human.KeyGap()) - 1
	}
	return true
}

func (h *Hands) drop(act func(core.Action)) {
	if !h.steady && (h.human.Slips() || h.slipsAnyway()) { // the piece lands one column off
		act(core.Action{Verb: core.Either(&h.human, rules.Left, rules.Right)})
	}
	act(core.Action{Verb: rules.Drop})
}

func (h *Hands) slipsAnyway() bool { return h.slipOneIn > 0 && h.random.Intn(h.slipOneIn) == 0 }

// stayOnCourse finds other keys if gravity has spoilt those that are left. It reports false if there are none.
func (h *Hands) stayOnCourse() bool {
	p, keys := h.player, h.move.Keys
	if len(keys) == 0 || keys[0] == rules.Hold {
		return true
	}
	if search.Follow(&p.Stack.Field, p.Piece, keys[:len(keys)-1], h.seen.Instant).Piece.Canonical() == h.move.Piece {
		return true
	}
	keys, ok := search.Route(&p.Stack.Field, p.Piece, h.move.Placement, h.seen.Instant)
	h.move.Keys = slices.Concat(keys, []core.Verb{rules.Drop})
	return ok
}

// shorten shortens a pause so that the keys are done before the piece falls among the stack.
func (h *Hands) shorten(ticks int) int {
	const usualKeys = 3
	p := h.player
	if h.seen.Instant || p.Grounded() {
		return min(ticks, h.keyTicks)
	}
	low, _ := p.Piece.Bounds()
	fallTicks := max(low.Y-p.Stack.Top-1, 1) * p.RowMS() * core.Second / 1000
	return min(ticks, fallTicks/(max(len(h.move.Keys), usualKeys)+1))
}
