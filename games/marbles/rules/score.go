package rules

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/tracks"
)

const (
	ballPoints  = 10
	comboPoints = 100
	// comboTicks is how soon after a burst a shot's burst adds to the combo.
	comboTicks      = core.Second
	firstStreak     = 5
	lifePoints      = 50_000
	spareShotPoints = 500
	maxLives        = 9
	maxScore        = 999_999_999
	maxMultiple     = 50 // a longer combo or streak pays no more
	maxKnockBack    = 4  // a longer combo knocks the chain no further back
)

// Bonus is what clearing a level paid.
type Bonus struct {
	// Spare is for the length of track left unused or, on a ring, for the shots left.
	Spare, Time, Lives int
}

// land bursts the run that a shot has slid into, if it is long enough.
func (s *State) land(c *Chain, i int) {
	rear, front := c.Run(i)
	if front-rear+1 < s.Level.Match {
		s.Streak = 0
		return
	}
	s.Combo++
	if s.Clock-s.lastBurst > comboTicks {
		s.Combo = 0
	}
	s.burst(c, rear, front)
	s.stats.matched++

	s.Streak++
	s.stats.streak = max(s.stats.streak, s.Streak)
	at := c.Curve.At(c.Balls[i].Pos)
	if s.Streak >= firstStreak {
		s.earn(Event{Kind: Streaked, At: at, N: s.Streak, Points: 50 + 10*min(s.Streak, maxMultiple)})
	}
	if g := c.Balls[i].gaps; g.count > 0 {
		s.stats.gaps++
		s.earn(Event{Kind: GapShot, At: at, N: g.count, Points: s.gapPoints(g)})
	}
}

// join handles a gap that has pulled shut. It bursts the run across the joint, if
// that is long enough, and knocks the chain back.
func (s *State) join(c *Chain, i int) {
	s.emit(Event{Kind: Joined, At: c.Curve.At(c.Balls[i].Pos)})
	knock := diameter / 2
	if rear, front := c.Run(i); front-rear+1 >= s.Level.Match {
		s.Combo++
		s.burst(c, rear, front)
		knock = diameter * 7 / 5 * min(s.Combo, maxKnockBack)
	}
	c.Balls[i].recoil, c.Balls[i].recoilLeft = knock/recoilTicks, recoilTicks
}

func (s *State) burst(c *Chain, rear, front int) {
	count := 0
	for i := rear; i <= front; i++ {
		count += s.pop(c, i)
	}
	s.lastBurst = s.Clock
	s.stats.combo = max(s.stats.combo, s.Combo+1)
	s.earn(Event{
		Kind: Matched, At: c.Curve.At((c.Balls[rear].Pos + c.Balls[front].Pos) / 2), Color: c.Balls[rear].Color,
		N: s.Combo, Points: ballPoints*count + comboPoints*min(s.Combo, maxMultiple),
	})
}

// pop starts ball i bursting, and returns how many balls that comes to, with
// those that its bomb takes.
func (s *State) pop(c *Chain, i int) int {
	b := &c.Balls[i]
	if !b.settled() {
		return 0
	}
	at := c.Curve.At(b.Pos)
	b.Burst = BurstTicks
	c.lastBurst = b.Pos
	s.stats.burst++
	s.emit(Event{Kind: Popped, At: at, Color: b.Color})
	return 1 + s.activatePower(b.Power, at)
}

// gapPoints pays most for the narrowest gaps.
func (s *State) gapPoints(g gaps) int {
	const free, widest = 2 * diameter, diameter * 75 / 8
	most := 500
	if s.Endless {
		most = 250
	}
	points := tracks.Share(most, widest-max(g.narrowest-free, 0), widest)
	return max(points/10*10, 10) * g.count
}

// earn pays an event's points, which also fill the bar.
func (s *State) earn(e Event) {
	s.Earned = min(s.Earned+e.Points, maxScore)
	s.emit(e)
	s.addScore(e.Points)
}

func (s *State) addScore(points int) {
	before := s.Score
	s.Score = min(s.Score+points, maxScore)
	if lives := s.Score/lifePoints - before/lifePoints; lives > 0 && !s.Endless && s.Phase != Won {
		s.Lives = min(s.Lives+lives, maxLives)
		s.emit(Event{Kind: LifeEarned})
	}
}

// checkBar acts on a full bar: it shuts the mouth or, in an endless run, goes up
// a level. Either way, if a chain is past half way the balls roll back for a while.
func (s *State) checkBar() {
	if s.Shut || s.Ring() || s.Earned < s.Level.Goal {
		return
	}
	furthest := 0 // percent
	for i := range s.Chains {
		c := &s.Chains[i]
		furthest = max(furthest, min(tracks.Share(c.Front(), 100, c.Curve.Length), 100))
	}
	if furthest > 50 {
		s.extendEffect(Reverse, 3*core.Second)
	}
	filled := Event{Kind: BarFilled, At: s.Level.Track.Shooter}
	if s.Endless {
		filled.Points = 100 * (100 - furthest)
		s.levelUp()
	} else {
		s.Shut, s.shutAt = true, s.Clock
		if furthest > 50 {
			s.extendEffect(Slow, 11*core.Second)
		}
	}
	s.emit(filled)
	s.addScore(filled.Points)
}

// levelUp keeps the track. Past the top of the ladder only the speed rises.
func (s *State) levelUp() {
	s.Earned -= s.Level.Goal
	s.Number++
	next := s.ladder[min(s.Number, len(s.ladder))-1].level()
	next.Name, next.Track = s.Level.Name, s.Level.Track
	if s.Number > len(s.ladder) {
		next.Speed = min(s.Level.Speed+perSecond/5, topSpeed)
	}
	s.Level = next
}

func (s *State) payBonus() {
	const spareStep = diameter * 15 / 8
	s.Bonus.Spare = s.ShotsLeft * spareShotPoints
	for i := range s.Chains {
		if c := &s.Chains[i]; !c.Curve.Loop {
			s.Bonus.Spare += 100 * (max(c.Curve.Length-max(c.lastBurst, 0), 0) / spareStep)
		}
	}
	if par := s.Level.Par * core.Second; s.Clock <= par {
		s.Bonus.Time = 100 + 100*tracks.Share(250, par-s.Clock, par)
	}
	if s.Phase == Won {
		s.Bonus.Lives = s.Lives * lifePoints
	}
	s.addScore(s.Bonus.Spare + s.Bonus.Time + s.Bonus.Lives)
}
