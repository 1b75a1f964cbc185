package rules

import (
	"cmp"

	"github.com/runecade/runecade/games/core"
)

// Solo is one player with no referee, for the modes that arrange the field and deal the pieces
// themselves. After a lock, nothing moves until Arrange is called.
type Solo struct {
	// State is for views and bots to read. It is always Playing.
	State *State
}

// Arrangement is a field and its pieces, just before the first of them spawns.
type Arrangement struct {
	Stack   Stack
	Held    Kind
	Chained bool
	Combo   int // clearing pieces in a row
}

// NoGravity is the milliseconds a row of a piece that stays where it is, and locks only when it is dropped.
const NoGravity = -1

// NewSolo returns a player with no piece yet, and no gravity.
func NewSolo(mode Mode, seed uint64) Solo {
	p := Player{Level: 1, keys: keys{das: DefaultDAS, arr: DefaultARR, softDropFactor: DefaultSoftDrop}}
	s := Solo{&State{Mode: mode, Seed: seed, Phase: Playing, Round: 1, Winner: Nobody, players: []Player{p}}}
	s.SetGravity(NoGravity)
	return s
}

// Player returns the player.
func (s Solo) Player() *Player { return s.State.Player(0) }

// Clone returns a copy that shares nothing mutable.
func (s Solo) Clone() Solo { return Solo{s.State.Clone().(*State)} }

// SetGravity sets the milliseconds that a piece takes to fall a row.
func (s Solo) SetGravity(rowMS int) {
	const lockTicks, softDropBase = 30, 1000
	t := &Tuning{Gravity: []int{rowMS}, Lock: lockTicks, dropGuard: dropGuardTicks}
	if rowMS == NoGravity {
		t.Gravity[0], t.floats = softDropBase, true
	}
	s.State.Tuning, s.Player().tuning = t, t
	s.Player().fallProgress = 0
}

// Arrange sets the field, and spawns a piece. The caller sets Player.Next, also after a hold.
func (s Solo) Arrange(a *Arrangement, piece Kind) {
	p := s.Player()
	p.Stack, p.Held, p.HoldUsed = a.Stack, a.Held, false
	p.Chained, p.combo = a.Chained, a.Combo
	p.bufferedCount = 0
	p.spawn(piece)
}

// Apply does an action of the keys, and ignores any other.
func (s Solo) Apply(a core.Action) {
	p := s.Player()
	p.Events = 0
	if move, isMove := p.trackKeys(a); isMove && p.Stage == Falling {
		p.press(move)
	}
}

// Tick advances by a tick.
func (s Solo) Tick() {
	s.Player().Events = 0
	s.State.Time++
	s.Player().tick()
}

// Quiet returns how many ticks will pass, if nobody acts, before the piece moves.
func (s Solo) Quiet() int {
	p := s.Player()
	if p.repeatDir == 0 && !p.DownHeld && p.dropGuard == 0 && (p.tuning.floats || p.Stage != Falling) {
		return core.Never
	}
	return min(p.ticksUntilMove(), cmp.Or(p.dropGuard, core.Never))
}

// Combo returns how many pieces in a row have cleared lines.
func (p *Player) Combo() int { return p.combo }
