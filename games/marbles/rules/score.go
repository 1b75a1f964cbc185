package rules

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/tracks"
)

const (
	ballPoints = 10
	// comboTicks is how soon after a burst a shot's burst adds to the combo.
	comboTicks   = core.Second
	maxLives     = 9
	maxScore     = 999_999_999
	longestCombo = 50 // a longer one pays no more
	maxKnockBack = 4  // a longer combo knocks the chain no further back
)

// land bursts the run that a shot has slid into, if it is long enough.
func (s *State) land(c *Chain, i int) {
	rear, front := c.Run(i)
	if front-rear+1 < s.Level.Match {
		if front == rear || !s.edition.pairsKeepStreak {
			s.Streak = 0
		}
		return
	}
	s.Combo++
	if s.Clock-s.lastBurst > comboTicks || !s.edition.quickCombos {
		s.Combo = 0
	}
	s.burst(c, rear, front)
	s.stats.matched++

	s.Streak++
	s.stats.streak = max(s.stats.streak, s.Streak)
	at := c.Curve.At(c.Balls[i].Pos)
	if s.Streak >= s.edition.firstStreak {
		s.earn(Event{Kind: Streaked, At: at, N: s.Streak, Points: 50 + s.edition.streakPoints*min(s.Streak, s.edition.longestStreak)}, 0)
	}
	if g := c.Balls[i].gaps; g.count > 0 {
		s.stats.gaps++
		s.earn(Event{Kind: GapShot, At: at, N: g.count, Points: s.gapPoints(g)}, 0)
	}
}

// join handles a gap that has pulled shut. It bursts the run across the joint, if
// that is long enough, and knocks the chain back.
func (s *State) join(c *Chain, i int) {
	s.emit(Event{Kind: Joined, At: c.Curve.At(c.Balls[i].Pos)})
	knock := diameter / 2
	if rear, front := c.Run(i); front-rear+1 >= s.Level.Match {
		s.Combo++
		if !s.edition.quickCombos {
			s.Combo = max(c.Balls[i].combo, 1)
		}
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
	if front+1 < len(c.Balls) {
		c.Balls[front+1].combo = s.Combo + 1
	}
	s.lastBurst = s.Clock
	s.stats.combo = max(s.stats.combo, s.Combo+1)
	s.earn(Event{
		Kind: Matched, At: c.Curve.At((c.Balls[rear].Pos + c.Balls[front].Pos) / 2), Color: c.Balls[rear].Color,
		N: s.Combo, Points: ballPoints*count + s.edition.comboPoints*min(s.Combo, longestCombo),
	}, count)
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

// earn pays an event's points, and fills the bar with the balls that it burst.
func (s *State) earn(e Event, fill int) {
	e.Points *= s.Multiplier
	if !s.edition.tides {
		fill = e.Points
	}
	if s.Boss.Kind == NoBoss {
		s.Earned = min(s.Earned+fill, maxScore)
	}
	s.Points = min(s.Points+e.Points, maxScore)
	s.emit(e)
	s.addScore(e.Points)
}

func (s *State) addScore(points int) {
	before, each := s.Score, s.edition.lifePoints
	s.Score = min(s.Score+points, maxScore)
	s.addLives(s.Score/each - before/each)
}

func (s *State) addLives(lives int) {
	finished := s.Phase != Playing && s.lastLevel()
	if lives > 0 && !s.Endless && !s.Timed && !s.Duelling && !finished {
		s.Lives = min(s.Lives+lives, maxLives)
		s.emit(Event{Kind: LifeEarned})
	}
}

// checkBar acts on a full bar: it shuts the mouth or, in an endless run, goes up
// a level. Either way, if a chain is past half way the balls roll back for a while.
func (s *State) checkBar() {
	if s.Shut || s.Ring() || s.Timed || s.Duelling || s.Earned < s.Level.Goal {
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
		filled.Points = s.edition.trackBonus * (100 - furthest)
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
	next.Name, next.Track, next.curves = s.Level.Name, s.Level.Track, s.Level.curves
	if s.Number > len(s.ladder) {
		next.Speed = min(s.Level.Speed+perSecond/5, topSpeed)
	}
	s.Level = next
}
