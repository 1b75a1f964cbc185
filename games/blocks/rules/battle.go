package rules

import (
	"cmp"

	"github.com/runecade/runecade/games/core"
)

// Tactic is how a player's target is chosen in a battle.
type Tactic uint8

// The tactics. All but Chosen can be the A of a SetTactic.
const (
	Random  Tactic = iota // another rival after every attack
	Payback               // whoever attacked last
	Weakest               // the highest stack, counting the garbage that waits
	Leader                // the most knock-outs, and then the most garbage sent
	Chosen                // the rival that the player aimed at, until that one is out
)

const (
	// BonusPercent is how much stronger each knock-out makes a player's attacks.
	BonusPercent = 25
	// creditTicks is how long after their garbage rose an attacker still earns the knock-out.
	creditTicks = 20 * core.Second
)

// fighter is a player's part in a match.
type fighter struct {
	Tactic Tactic
	// Target is the seat that the next attack goes to.
	Target    int
	KnockOuts int
	// Eliminated says that the player is out of a battle, since OutTime. Left says that they gave
	// up, and OutBy is the seat that earned the knock-out, or Nobody.
	Eliminated, Left bool
	OutTime, OutBy   int

	lastAttacker int // the seat whose attack came last, or Nobody
	hurtBy       int // the seat whose garbage rose last, or Nobody
	hurtTime     int
	bonusCarry   int // hundredths of a row that the bonus has not paid yet
	dice         core.Rand
}

// withBonus returns an attack with the bonus for knock-outs.
func (f *fighter) withBonus(rows int) int {
	f.bonusCarry += rows * f.KnockOuts * BonusPercent
	rows += f.bonusCarry / 100
	f.bonusCarry %= 100
	return rows
}

// isRival reports whether a seat may attack another.
func (s *State) isRival(seat, other int) bool {
	return other != seat && other >= 0 && other < len(s.players) && !s.players[other].Eliminated
}

// Standing returns how many players are still in a battle.
func (s *State) Standing() (n int) {
	for i := range s.players {
		if !s.players[i].Eliminated {
			n++
		}
	}
	return n
}

// Height returns the rows of a player's stack, and of the garbage that waits to rise under it.
func (p *Player) Height() int { return p.Stack.Top + p.Incoming }

// applyInBattle does an action that is no move.
func (s *State) applyInBattle(a core.Action) {
	seat := int(a.Seat)
	p := &s.players[seat]
	switch {
	case p.Eliminated:
		return
	case a.Verb == Aim && s.isRival(seat, int(a.A)):
		p.Tactic, p.Target = Chosen, int(a.A)
	case a.Verb == SetTactic && a.A >= 0 && a.A < int32(Chosen):
		p.Tactic = Tactic(a.A)
	case a.Verb == Resign:
		p.Left = true
		p.topOut()
	}
	s.settleBattle()
}

// settleBattle takes out those who have topped out, and then ends the battle or updates the targets.
func (s *State) settleBattle() {
	for i := range s.players {
		if p := &s.players[i]; p.Stage == Out && !p.Eliminated {
			s.eliminate(p)
		}
	}
	if s.Standing() > 1 {
		for seat := range s.players {
			s.updateTarget(seat)
		}
		return
	}
	s.Phase = Ended
	for seat := range s.players {
		if !s.players[seat].Eliminated {
			s.Winner = seat
		}
	}
}

func (s *State) eliminate(p *Player) {
	p.Eliminated, p.OutTime = true, s.Time
	p.Incoming = 0
	if p.Left || p.hurtBy == Nobody || s.Time-p.hurtTime > creditTicks {
		return
	}
	p.OutBy = p.hurtBy
	victor := &s.players[p.OutBy]
	victor.KnockOuts++
	victor.Events |= KnockedOut
}

func (s *State) updateTarget(seat int) {
	p := &s.players[seat]
	if p.Eliminated {
		return
	}
	if !s.isRival(seat, p.Target) {
		p.Target = s.randomRival(seat)
		if p.Tactic == Chosen {
			p.Tactic = Random
		}
	}
	switch p.Tactic {
	case Payback:
		if s.isRival(seat, p.lastAttacker) {
			p.Target = p.lastAttacker
		}
	case Weakest:
		s.aimAtMost(seat, func(a, b *Player) int { return cmp.Compare(a.Height(), b.Height()) })
	case Leader:
		s.aimAtMost(seat, func(a, b *Player) int {
			return cmp.Or(cmp.Compare(a.KnockOuts, b.KnockOuts), cmp.Compare(a.Sent, b.Sent))
		})
	}
}

// aimAtMost moves a seat's target to the rival that compares highest. The search starts at the
// present target, which wins a tie, so that no seat is picked on for its number.
func (s *State) aimAtMost(seat int, compare func(a, b *Player) int) {
	p := &s.players[seat]
	first := p.Target
	for i := range s.players {
		other := (first + i) % len(s.players)
		if s.isRival(seat, other) && compare(&s.players[other], &s.players[p.Target]) > 0 {
			p.Target = other
		}
	}
}

// randomRival picks one of a seat's rivals. There must be one.
func (s *State) randomRival(seat int) int {
	for {
		if other := s.players[seat].dice.Intn(len(s.players)); s.isRival(seat, other) {
			return other
		}
	}
}

// outranks reports whether p stands above another player in a battle. Those who are still in
// come first, by knock-outs; then those who topped out, and last those who left, by how long they lasted.
func (p *Player) outranks(other *Player) bool {
	switch {
	case p.Left != other.Left:
		return other.Left
	case p.Eliminated != other.Eliminated:
		return other.Eliminated
	case p.Eliminated:
		return p.OutTime > other.OutTime
	}
	return p.KnockOuts > other.KnockOuts
}

// Place returns a seat's place in a match, from 1. Equal places are a tie.
func (s *State) Place(seat int) int {
	if s.Mode == Versus && s.isBehindInVersus(seat) {
		return 2
	}
	return core.PlacesBy(len(s.players), func(a, b int) bool { return s.players[a].outranks(&s.players[b]) })[seat]
}
