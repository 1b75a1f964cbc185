// Package rules is the marble shooter as a pure state machine.
//
// A ball is a colour and a distance along a curve, and a chain is a slice of
// them in order. Moving and matching look only at neighbours in that slice; the
// field's two dimensions matter to shots and bombs alone.
package rules

import (
	"slices"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/tracks"
)

const (
	// diameter is the unit of distance.
	diameter = tracks.Ball

	startLives = 3
	// EndingTicks is how long the ending lasts.
	EndingTicks = 18 * core.Second
	// pauseTicks is the least time between two attempts.
	pauseTicks = core.Second
)

// State is a run. Only its own methods change it.
type State struct {
	Phase Phase
	// Number counts levels from 1.
	Number int
	Level  Level
	// Endless is survival: one life, and the bar only raises the level.
	Endless bool
	// Timed is a challenge: one life, one track, and ChallengeTicks to score in.
	Timed bool
	// Duelling is one side of a [Duel], which sets its pace.
	Duelling bool
	// Teaches says that this is the adventure on its own tracks, whose first levels are lessons.
	Teaches             bool
	Score, Lives, Stars int
	Multiplier          int
	Assisted            bool
	Angle               int
	Attempt
	// Events are what the last Apply or Tick did.
	Events []Event

	edition *edition
	cleared []core.Cleared
	ladder  []ladderRow
	random  [luckKinds]core.Rand
	stats   stats
}

// Attempt is one try at a level.
type Attempt struct {
	Chains []Chain
	Shots  []Shot
	// Current and Next are the shooter's balls.
	Current, Next Color
	// ShotsLeft counts down on a ring.
	ShotsLeft int
	// Stand is the pad that the shooter is on, or 0 for its own place.
	Stand int
	// Stunned is the ticks for which it can neither fire nor hop.
	Stunned int
	// Earned is what has gone into the bar. Once that is full the mouth is Shut.
	Earned        int
	Shut, Surging bool
	// Points are those of this attempt, without bonuses.
	Points        int
	Combo, Streak int
	// Effects holds the ticks that each power has left.
	Effects [powerCount]int
	Coin    Coin
	Boss    Boss
	Bonus   Bonus
	// Clock is the ticks played.
	Clock int

	phaseTicks        int
	reload            int
	queued            bool // a shot waits for the reload
	queuedAngle       int
	lastBurst, shutAt int // times on the Clock
	powerDue          [powerCount]int
}

// Ring reports whether the chain circles a closed loop.
func (s *State) Ring() bool { return s.Level.Track.Loop }

// begin starts an attempt at the current level.
func (s *State) begin() {
	s.Phase = Playing
	s.Level = s.ladder[s.Number-1].level()
	s.Attempt = Attempt{lastBurst: -2 * comboTicks} // so that the first burst is no combo
	for _, curve := range s.Level.curves {
		s.Chains = append(s.Chains, s.newChain(curve))
	}
	if s.Ring() {
		s.ShotsLeft = (len(s.Chains[0].Balls)*s.Level.Goal + 99) / 100
	}
	s.Current = s.drawColor(s.colorsInPlay())
	s.Next = s.drawColor(s.colorsInPlay())
	s.scheduleExtras()
	if s.Level.Track.Slides() {
		s.Angle = s.AimAt(tracks.Point{X: tracks.Width / 2, Y: tracks.Height / 2})
	}
	s.summonBoss()
	s.emit(Event{Kind: Began})
}

// Apply implements [core.State].
func (s *State) Apply(action core.Action) {
	s.Events = s.Events[:0]
	switch {
	case action.Verb == Swap && s.Phase == Playing:
		s.swap()
	case action.Verb == Hop && s.Phase == Playing:
		s.hop(action.A)
	case action.Verb == Assist && !s.AimsFreely():
		s.Assisted = true
	}
	if action.Verb > Fire || action.A < 0 || action.A >= Turn {
		return
	}
	s.Angle = int(action.A)
	if action.Verb == Aim {
		return
	}
	switch {
	case s.Phase == Playing:
		s.fireOrQueue(s.Angle)
	case s.Phase == Cleared && s.phaseTicks >= pauseTicks:
		s.phaseTicks = s.edition.clearedTicks // firing skips the rest of the bonus
	case s.Phase == Ending && s.phaseTicks >= EndingTicks*2/3:
		s.phaseTicks = EndingTicks
	}
}

// Tick implements [core.State].
func (s *State) Tick() {
	s.Events = s.Events[:0]
	s.stats.ticks++
	s.phaseTicks++
	switch {
	case s.Phase == Playing && s.Beaten():
		s.crumble()
	case s.Phase == Playing:
		s.play()
	case s.Phase == Draining:
		s.drain()
	case s.Phase == Cleared && s.phaseTicks >= s.edition.clearedTicks:
		s.moveOn()
	case s.Phase == Ending && s.phaseTicks >= EndingTicks:
		s.Phase = Won
	}
}

func (s *State) play() {
	s.Clock++
	for i := range s.Chains {
		s.move(&s.Chains[i])
	}
	s.fly()
	s.tickPowers()
	s.tickCoin()
	s.tickBoss()
	s.checkBar()
	s.tickTide()
	s.replaceGoneColors()
	s.tickShooter()

	busy := s.Busy()
	if !busy && s.Clock-s.lastBurst > comboTicks {
		s.Combo = 0
	}
	switch {
	case s.Timed && s.Clock >= ChallengeTicks:
		s.enter(Won)
		s.emit(Event{Kind: TimeUp})
	case s.Beaten(): // its chains crumble first
	case s.empty() && (s.Shut || s.Ring()):
		s.clear()
	case !s.CanFire() && !busy && len(s.Shots) == 0 && s.Effects[Reverse] == 0:
		s.lose()
	}
}

func (s *State) empty() bool {
	return !slices.ContainsFunc(s.Chains, func(c Chain) bool { return len(c.Balls) > 0 })
}

// Busy reports whether the last shot's consequences are still playing out.
func (s *State) Busy() bool {
	for i := range s.Chains {
		if s.Chains[i].busy() {
			return true
		}
	}
	return false
}

// Over implements [core.State].
func (s *State) Over() bool { return s.Phase >= Lost }

// Clone implements [core.State].
func (s *State) Clone() core.State {
	clone := *s
	clone.Shots = slices.Clone(s.Shots)
	clone.Events = slices.Clone(s.Events)
	clone.Chains = slices.Clone(s.Chains)
	for i := range clone.Chains {
		clone.Chains[i].Balls = slices.Clone(s.Chains[i].Balls)
	}
	return &clone
}
