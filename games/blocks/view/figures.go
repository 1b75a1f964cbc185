package view

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

func figure(label cell.Msg, value string) ui.Figure { return ui.Figure{Label: label, Value: value} }

// standing returns what the mode is played for, and the best of it.
func (v *view) standing(c cell.Canvas) ui.Standing {
	s := ui.Standing{Now: figure("Score", points(c, v.state.Player(0).Score)), Best: figure("Best", "")}
	switch v.mode.Ranking {
	case core.ByTime:
		s.Now = figure("Time", c.Format("{T}", v.state.Time))
	case core.ByLongestTime:
		s.Now = figure("Time", c.Format("{t}", v.state.Time))
	}
	switch {
	case v.beatBest():
		s.Cheer = "NEW BEST"
	case v.hasBest && v.mode.Ranking.IsTimed():
		s.Best.Value = c.Format("{T}", v.best)
	case v.hasBest:
		s.Best.Value = points(c, v.best)
	}
	return s
}

// figures returns the figure that the mode's meter measures, and up to two more.
func (v *view) figures(c cell.Canvas) [3]ui.Figure {
	s, p := v.state, v.state.Player(0)
	done, whole := s.Progress()
	lines := figure("Lines", c.Format("{}", p.Lines))
	switch s.Mode {
	case rules.Sprint, rules.Dig:
		return [...]ui.Figure{figure("To go", c.Format("{}", max(whole-done, 0))), lines, figure("KPP", c.Format("{h}", p.Rates(s.Time).KPP))}
	case rules.Survival:
		left, _ := s.NextRise()
		return [...]ui.Figure{figure("Next row", c.Format("{}", core.SecondsIn(left))), figure("Cleared", c.Format("{}", p.Dug)), lines}
	case rules.Ultra:
		return [...]ui.Figure{timeLeft(c, whole-done), lines, {}}
	case rules.Rally:
		return [...]ui.Figure{timeLeft(c, whole-done), lines, figure("Level", c.Format("{}", p.Level))}
	}
	return [...]ui.Figure{figure("Level", c.Format("{}", p.Level)), lines, figure("Time", c.Format("{t}", s.Time))}
}

// timeLeft is a clock that runs down, and shows 0:00 only when time is up.
func timeLeft(c cell.Canvas, ticks int) ui.Figure {
	return figure("Time", c.Format("{t}", ticks+core.Second-1))
}

// points formats a score, in thousands if it would not fit c.
func points(c cell.Canvas, score int) string {
	text := c.Format("{}", score)
	if c.Width(text) > c.W {
		text = c.Format("{}k", score/1000)
	}
	if c.Width(text) > c.W {
		text = c.Format("{}M", score/1_000_000)
	}
	return text
}

// progress returns how far the player is to the next level, or to the goal.
func (v *view) progress() (done, whole int) {
	done, whole = v.state.Progress()
	switch v.state.Mode {
	case rules.Marathon, rules.Relaxed:
		if v.state.Winner == rules.Nobody || v.state.Extended {
			return v.state.Player(0).Lines % rules.LinesPerLevel, rules.LinesPerLevel
		}
	case rules.Survival:
		return v.riseColumns(), rules.Width
	case rules.Ultra, rules.Rally:
		return done / core.Second, whole / core.Second // it moves when the clock does
	}
	return done, whole
}

var modeTitles = map[rules.Mode]cell.Msg{
	rules.Marathon: "MARATHON", rules.Sprint: "SPRINT", rules.Ultra: "ULTRA", rules.Dig: "DIG", rules.Relaxed: "RELAXED",
	rules.Rally: "RALLY", rules.Survival: "SURVIVAL",
}
