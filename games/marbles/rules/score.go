package rules

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/tracks"
)

const (
	ballPoints  = 10
	comboPoints = 100
	// comboTicks is how soon after a burst a shot's burst adds to the combo.
	comboTicks   = core.Second
	firstStreak  = 5
	lifePoints   = 50_000
	spareShot    = 500
	maxLives     = 9
	maxScore     = 999_999_999
	maxMultiple  = 50 // of a combo or streak, in points
	maxKnockBack = 4  // of a combo, in distance
)

// Bonus is what clearing a level paid.
type Bonus struct {
	// Spare is for the track, or on a ring the shots, left unused.
	Spare, Time, Lives int
}

// land tests a shot that has slid into place.
func (s *State) land(c *Chain, i int) {
	rear, front := c.Run(i)
	if front-rear+1 < s.Level.Match {
		s.Streak = 0
		return
	}
	if s.Combo++; s.Clock-s.lastBurst > comboTicks {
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

// join tests the joint of a gap that has pulled shut, and knocks the chain back.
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
	s.lastBurst, s.stats.combo = s.Clock, max(s.stats.combo, s.Combo+1)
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
	b.Burst, c.lastBurst = BurstTicks, b.Pos
	s.stats.burst++
	s.emit(Event{Kind: Popped, At: at, Color: b.Color})
	return 1 + s.use(b.Power, at)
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
	s.pay(e.Points)
}

func (s *State) pay(points int) {
	before := s.Score
	s.Score = min(s.Score+points, maxScore)
	if lives := s.Score/lifePoints - before/lifePoints; lives > 0 && !s.Endless && s.Phase != Won {
		s.Lives = min(s.Lives+lives, maxLives)
		s.emit(Event{Kind: LifeEarned})
	}
}

// checkBar shuts the mouth or, in an endless run, goes up a level. Either way a
// chain that is past half way gives the player a breather.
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
		s.extend(Reverse, 3*core.Second)
	}
	filled := Event{Kind: BarFilled, At: s.Level.Track.Shooter}
	if s.Endless {
		filled.Points = 100 * (100 - furthest)
		s.levelUp()
	} else if s.Shut, s.shutAt = true, s.Clock; furthest > 50 {
		s.extend(Slow, 11*core.Second)
	}
	s.emit(filled)
	s.pay(filled.Points)
}

// levelUp keeps the track. Past the top of the ladder only the speed rises.
func (s *State) levelUp() {
	s.Earned -= s.Level.Goal
	s.Number++
	next := s.ladder[min(s.Number, len(s.ladder))-1]
	next.Name, next.Track = s.Level.Name, s.Level.Track
	if s.Number > len(s.ladder) {
		next.Speed = min(s.Level.Speed+perSecond/5, topSpeed)
	}
	s.Level = next
}

func (s *State) payBonus() {
	const spareStep = diameter * 15 / 8
	s.Bonus.Spare = s.ShotsLeft * spareShot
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
	s.pay(s.Bonus.Spare + s.Bonus.Time + s.Bonus.Lives)
}
