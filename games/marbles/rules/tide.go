package rules

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/tracks"
)

// A level's pace is a tide: it builds as the bar fills, surges between these
// percentages of the bar, and then ebbs.
const (
	SurgeStart = 60
	SurgeEnd   = 85
)

const (
	// ChallengeTicks is how long a challenge lasts. It has a tide each minute.
	ChallengeTicks = 3 * tideTicks
	tideTicks      = 60 * core.Second
)

// Progress returns how full the bar is, from 0 to 100.
func (s *State) Progress() int {
	if s.Timed {
		return s.Clock % tideTicks * 100 / tideTicks
	}
	return min(tracks.Share(s.Earned, 100, s.Level.Goal), 100)
}

// HasTides reports whether the pace follows the bar.
func (s *State) HasTides() bool { return s.edition.tides && !s.Ring() && !s.Duelling }

// tide is how hard the chains press.
type tide struct {
	// pace is a percentage of the level's speed.
	pace int
	// A chain hurries until it covers reach percent of its track. On an empty track that
	// adds hurry to its speed. So a surge carries even a strong player's chain most of the
	// way to the hole.
	reach, hurry int
}

func (s *State) tide() tide {
	progress := s.Progress()
	t := tide{pace: 80 + progress*30/SurgeStart, reach: 35 + progress*20/SurgeStart, hurry: 4 * perSecond}
	switch {
	case s.Boss.Kind != NoBoss: // a boss is pressure enough
		t = tide{pace: 80 + progress*2/5, reach: 45, hurry: 2 * perSecond}
	case progress >= SurgeEnd:
		t.pace, t.reach = 75, 30
	case progress >= SurgeStart:
		t = tide{pace: 135, reach: 80, hurry: 14 * perSecond}
	}
	if s.Timed {
		t.pace += s.Clock * 90 / ChallengeTicks
	}
	return t
}

func (s *State) tickTide() {
	surging := s.HasTides() && s.Boss.Kind == NoBoss && s.Progress() >= SurgeStart && s.Progress() < SurgeEnd
	if surging && !s.Surging {
		s.emit(Event{Kind: Surged})
	}
	s.Surging = surging
}

// cruisingSpeed returns the speed of a chain that is neither near its mouth nor its hole.
func (s *State) cruisingSpeed() int {
	speed := s.Level.Speed
	if s.HasTides() {
		speed = speed * s.tide().pace / 100
	}
	return speed + s.overtime()/core.Second*perSecond/20
}

// overtime returns the ticks for which a level has been dragged out. The chain speeds up
// with them, so that nobody can stay for points.
func (s *State) overtime() int {
	switch {
	case s.Shut:
		return max(s.Clock-s.shutAt-graceTicks, 0)
	case s.Boss.Kind != NoBoss:
		return max(s.Clock-2*s.Level.Par*core.Second, 0)
	}
	return 0
}

// hurry returns what a short chain adds to its speed, so that there is something to
// shoot at.
func (s *State) hurry(c *Chain, speed int) int {
	line, most := c.Curve.Length/4, 2*speed
	switch {
	case s.Duelling:
		line, most = c.Curve.Length/2, 7*perSecond
	case s.HasTides():
		t := s.tide()
		line, most = tracks.Share(c.Curve.Length, t.reach, 100), t.hurry/len(s.Chains)
	}
	if c.Front() >= line {
		return 0
	}
	return tracks.Share(most, line-max(c.Front(), 0), line)
}
