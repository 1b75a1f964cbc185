package rules

import "github.com/runecade/runecade/games/core"

const (
	// LinesPerLevel is the lines that raise the level, in the modes with levels.
	LinesPerLevel = 10
	// A round speeds up by the clock, so that clearing lines is no handicap.
	roundLevelTicks = 30 * core.Second
)

func (s *State) updateLevel(p *Player) {
	level := s.startLevel
	switch s.Mode {
	case Marathon, Relaxed, Rally:
		level += p.Lines / LinesPerLevel
	case Versus, Battle:
		level += s.RoundTime() / roundLevelTicks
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
		return s.digRows - p.Stack.GarbageRows(), goal
	}
	return 0, 0
}

func (s *State) reachedGoal() bool {
	done, whole := s.Progress()
	return whole > 0 && done >= whole
}
