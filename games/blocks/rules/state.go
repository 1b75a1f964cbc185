// Package rules is the falling-block game as a pure state machine.
//
// A [Field] knows where pieces fit and how they turn. A [Player] runs one field:
// keys, gravity, locking and scoring. A [State] referees one or two players: it
// deals their pieces, passes garbage between them, and decides when a mode ends.
package rules

import "github.com/runecade/runecade/games/core"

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

const (
	// LinesPerLevel is the lines that raise the level, in the modes with levels.
	LinesPerLevel = 10
	// A round speeds up by the clock, so that clearing lines is no handicap.
	roundLevelTicks = 30 * core.Second
	intervalTicks   = 2 * core.Second
)

// Nobody is the Winner of a drawn round, and of a run that was lost.
const Nobody = -1

// RivalOption names the option that sets the strength of the bot in seat 1.
const RivalOption = "rival"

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

	players    [2]Player
	startLevel int
	roundBegan int // the Time when this round began
	draws      int // rounds in which both topped out
	version    int
}

// New starts a run.
func New(setup core.Setup) (*State, error) {
	text, err := setup.File(tuningFile)
	if err != nil {
		return nil, err
	}
	s := &State{Mode: Mode(setup.Mode), Seed: setup.Seed, Rival: setup.Options[RivalOption], startLevel: setup.Level}
	s.version = setup.Rules
	if s.Tuning, err = parseTuning(text, s.Mode); err != nil {
		return nil, err
	}
	for i := range s.players {
		s.players[i].keys = keys{das: DefaultDAS, arr: DefaultARR, softDropFactor: DefaultSoftDrop}
	}
	s.beginRound()
	return s, nil
}

// Players returns the players, by seat.
func (s *State) Players() []Player {
	if s.Mode == Versus {
		return s.players[:]
	}
	return s.players[:1]
}

// Player returns the player in a seat.
func (s *State) Player(seat int) *Player { return &s.players[seat] }

func (s *State) beginRound() {
	s.Round++
	s.Phase, s.Wait = Countdown, s.Tuning.Countdown
	s.Winner = Nobody
	s.roundBegan = s.Time
	stream := 2 * uint64(s.Round) // both seats get the same pieces and the same holes
	for i := range s.Players() {
		p := &s.players[i]
		*p = Player{Tally: p.Tally, keys: p.keys, Level: s.startLevel, tuning: s.Tuning}
		p.queue = newQueue(core.NewRand(s.Seed, stream))
		p.holes = core.NewRand(s.Seed, stream+1)
		if s.Mode == Dig {
			p.addDigRows(s.Tuning.Goal)
		}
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
	if int(a.Seat) >= len(s.Players()) || s.Over() {
		return
	}
	p := &s.players[a.Seat]
	move, isMove := p.trackKeys(a)
	switch {
	case isMove && s.Phase == Playing:
		p.makeMove(move)
		s.advancePlay()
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
		for i := range s.Players() {
			s.players[i].repeatShift()
		}
		s.Wait--
		if s.Wait == 0 {
			s.play()
		}
	case Playing:
		s.Time++
		for i := range s.Players() {
			s.players[i].tick()
		}
		s.advancePlay()
	case Interval:
		s.Wait--
		if s.Wait == 0 {
			s.beginRound()
		}
	}
}

func (s *State) clearEvents() { s.players[0].Events, s.players[1].Events = 0, 0 }

// advancePlay runs after every move and tick of play. It passes garbage, raises
// levels, deals pieces, and ends the run or the round when that is due.
func (s *State) advancePlay() {
	for i := range s.Players() {
		p := &s.players[i]
		if s.Mode == Versus && p.Events&Locked != 0 && p.Stage != Out {
			p.exchangeGarbage(&s.players[1-i], s.Time)
		}
		s.updateLevel(p)
		// Moves that were buffered during a clear may lock one piece after another.
		for p.Stage == Waiting && !s.reachedGoal() {
			p.spawn(p.deal())
			p.playBuffered()
			s.updateLevel(p)
		}
		if p.Events&Locked != 0 {
			p.Last.Time = s.Time
		}
	}
	switch p := &s.players[0]; {
	case s.Mode == Versus:
		s.checkRoundEnd()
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

func (s *State) updateLevel(p *Player) {
	level := s.startLevel
	switch s.Mode {
	case Marathon, Relaxed, Rally:
		level += p.Lines / LinesPerLevel
	case Versus:
		level += (s.Time - s.roundBegan) / roundLevelTicks
	}
	if level > p.Level && !s.reachedGoal() {
		p.Level = level
		p.Events |= LevelledUp
	}
}

// Progress returns how much of the mode's goal is done, in lines, ticks or rows
// of garbage. The whole is 0 if there is no goal to reach.
func (s *State) Progress() (done, whole int) {
	switch p, goal := &s.players[0], s.Tuning.Goal; {
	case s.Mode == Marathon && !s.Extended:
		return p.Lines, max(goal-s.startLevel+1, 1) * LinesPerLevel
	case s.Mode == Sprint:
		return p.Lines, goal
	case s.Mode == Ultra, s.Mode == Rally:
		return s.Time, goal * core.Second
	case s.Mode == Dig:
		return goal - p.Stack.GarbageRows(), goal
	}
	return 0, 0
}

func (s *State) reachedGoal() bool {
	done, whole := s.Progress()
	return whole > 0 && done >= whole
}

// mostDraws ends a match as a draw, which two idle seats would otherwise play for ever.
const mostDraws = 3

// checkRoundEnd ends the round if anyone is out. If both are, it is played again.
func (s *State) checkRoundEnd() {
	firstOut := s.players[0].Stage == Out
	secondOut := s.players[1].Stage == Out
	if !firstOut && !secondOut {
		return
	}
	s.Phase, s.Wait = Interval, intervalTicks
	if firstOut && secondOut {
		s.draws++
		if s.version > 1 && s.draws == mostDraws {
			s.Phase = Ended
		}
		return
	}
	s.Winner = 0
	if firstOut {
		s.Winner = 1
	}
	winner := &s.players[s.Winner]
	winner.Wins++
	if winner.Wins == s.Tuning.Goal {
		s.Phase = Ended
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
	ticks := core.Second - (s.Time-s.roundBegan)%core.Second
	for i := range s.Players() {
		ticks = min(ticks, s.players[i].ticksUntilMove())
	}
	return ticks
}

// Over implements [core.State].
func (s *State) Over() bool { return s.Phase == Ended }

// Clone implements [core.State]. The tuning is shared, since nothing writes to it.
func (s *State) Clone() core.State {
	clone := *s
	return &clone
}
