// Package rules is the falling-block game as a pure state machine.
//
// A [Field] knows where pieces fit and how they turn. A [Player] runs one field:
// keys, gravity, locking and scoring. A [State] referees up to eight players: it
// deals their pieces, passes garbage between them, and decides when a mode ends.
package rules

import (
	"slices"

	"github.com/runecade/runecade/games/core"
)

// Phase is where a run stands.
type Phase uint8

// The phases.
const (
	Countdown Phase = iota
	Playing
	Offer    // a marathon is won, and may go on
	Interval // between the rounds of a match
	Ended
)

// Nobody is the Winner of a drawn round, and of a run that was lost.
const Nobody = -1

// State is a run of any mode. It implements [core.State].
type State struct {
	Mode   Mode
	Tuning *Tuning
	Seed   uint64
	// Rival is the value of RivalOption. The rules only keep it for the bot.
	Rival string

	Phase Phase
	// Wait is the ticks left of a Countdown or an Interval.
	Wait int
	// Time is the ticks spent Playing.
	Time  int
	Round int // from 1
	// Winner is the seat that reached the goal, or won the last round or the match.
	Winner int
	// Extended says that a marathon's offer was taken.
	Extended bool
	// Resigned says that the match ended because a seat gave up.
	Resigned bool

	// Splits has the Time at which each line of a race was done.
	Splits []int

	players    []Player
	isVersion1 bool
	startLevel int
	roundBegan int // the Time when this round began
	draws      int // rounds in which both topped out

	cheese             cheese // the garbage of a dig, or that which comes by the clock
	digRows            int    // dealt so far
	lastRise, nextRise int    // in ticks of the round
}

// Players returns the players, by seat.
func (s *State) Players() []Player { return s.players }

// Player returns the player in a seat.
func (s *State) Player(seat int) *Player { return &s.players[seat] }

func (s *State) beginRound() {
	const diceStreams = 1 << 32 // apart from those of any round
	s.Round++
	s.Phase, s.Wait = Countdown, s.Tuning.Countdown
	s.Winner = Nobody
	s.roundBegan = s.Time
	stream := 2 * uint64(s.Round) // all seats get the same pieces and the same holes
	for seat := range s.players {
		p := &s.players[seat]
		*p = Player{Tally: p.Tally, keys: p.keys, Level: s.startLevel, tuning: s.Tuning}
		p.queue = newQueue(core.NewRand(s.Seed, stream))
		p.holes = core.NewRand(s.Seed, stream+1)
		p.fighter = fighter{OutBy: Nobody, lastAttacker: Nobody, hurtBy: Nobody, dice: core.NewRand(s.Seed, diceStreams+uint64(seat))}
		p.Target = (seat + 1) % len(s.players) // at first everyone has one attacker
	}
	s.cheese = newCheese(core.NewRand(s.Seed, stream+1))
	s.scheduleRise()
	if s.Mode == Dig {
		s.addDigRows()
	}
	if s.Wait == 0 {
		s.play()
	}
}

func (s *State) play() {
	s.Phase = Playing
	s.advancePlay()
}

// Apply implements [core.State].
func (s *State) Apply(a core.Action) {
	s.clearEvents()
	if int(a.Seat) >= len(s.players) || s.Over() {
		return
	}
	p := &s.players[a.Seat]
	move, isMove := p.trackKeys(a)
	switch {
	case isMove && s.Phase == Playing:
		p.press(move)
		s.advancePlay()
	case isMove && s.Phase == Countdown && !s.isVersion1:
		p.early.add(move.Verb)
	case s.Mode == Battle:
		s.applyInBattle(a)
	case a.Verb == GoOn && s.Phase == Offer:
		s.Extended = true
		p.bufferedCount = 0
		s.play()
	case a.Verb == Finish && s.Phase == Offer:
		s.Phase = Ended
	case a.Verb == Resign && s.Mode == Versus:
		s.Phase, s.Winner = Ended, 1-int(a.Seat)
		s.Resigned = true
	}
}

// Tick implements [core.State].
func (s *State) Tick() {
	s.clearEvents()
	switch s.Phase {
	case Countdown:
		for i := range s.players {
			s.players[i].repeatShift()
		}
		s.Wait--
		if s.Wait == 0 {
			s.play()
		}
	case Playing:
		s.Time++
		for i := range s.players {
			s.players[i].tick()
		}
		s.riseByClock()
		s.advancePlay()
	case Interval:
		s.Wait--
		if s.Wait == 0 {
			s.beginRound()
		}
	}
}

func (s *State) clearEvents() {
	for i := range s.players {
		s.players[i].Events = 0
	}
}

// advancePlay runs after every move and tick of play. It passes garbage, raises
// levels, deals pieces, and ends the run or the round when that is due.
func (s *State) advancePlay() {
	for seat := range s.players {
		s.advancePlayer(seat)
	}
	switch p := &s.players[0]; {
	case s.Mode == Versus:
		s.checkRoundEnd()
	case s.Mode == Battle:
		s.settleBattle()
	case p.Stage == Out:
		s.Phase = Ended
	case p.Stage == Clearing || !s.reachedGoal():
		// Play goes on.
	case s.Mode == Marathon:
		s.Phase, s.Winner = Offer, 0
	default:
		s.Phase, s.Winner = Ended, 0
	}
}

func (s *State) advancePlayer(seat int) {
	p := &s.players[seat]
	if p.Eliminated {
		return
	}
	switch {
	case p.Events&Locked == 0:
	case s.Mode.IsRace():
		s.advanceRace()
	case s.Mode.IsMatch() && p.Stage != Out:
		s.exchangeGarbage(seat)
	}
	s.updateLevel(p)
	// Moves that were buffered during a clear may lock one piece after another.
	for p.Stage == Waiting && !s.reachedGoal() {
		p.spawn(p.deal())
		p.playEarlyMoves()
		p.playBuffered()
		s.updateLevel(p)
	}
	if p.Events&Locked != 0 {
		p.Last.Time = s.Time
	}
}

// Quiet returns how many ticks will pass, if nobody acts, before a piece moves
// or the clock shows another second.
func (s *State) Quiet() int {
	switch s.Phase {
	case Offer, Ended:
		return core.Never
	case Countdown, Interval:
		return 1
	}
	untilRise, _ := s.NextRise()
	ticks := min(core.Second-s.RoundTime()%core.Second, untilRise)
	for i := range s.players {
		if p := &s.players[i]; !p.Eliminated {
			ticks = min(ticks, p.ticksUntilMove())
		}
	}
	return ticks
}

// Over implements [core.State].
func (s *State) Over() bool { return s.Phase == Ended }

// Clone implements [core.State]. The tuning is shared, since nothing writes to it.
func (s *State) Clone() core.State {
	clone := *s
	clone.players = slices.Clone(s.players)
	clone.Splits = slices.Clone(s.Splits)
	return &clone
}
