package view

import (
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// drawNotice draws the offer of items, the bonus as it counts down, or the
// verdict.
func (v *view) drawNotice(inside cell.Canvas) {
	s := v.state
	top := inside.Sub(0, 0, inside.W, min(inside.H, 5))
	switch {
	case s.Phase == rules.Waiting:
		v.drawReady(inside)
	case v.verdictDue():
		v.drawVerdict(inside)
	case v.motion.active(v.now):
	case s.Phase == rules.Sweeping && s.Scoring != rules.Squares:
		top.TextCenter(1, top.Format(" {} ", v.bonusText(top)), cell.Style{FG: cell.Accent, BG: cell.Back, Attr: cell.Bold})
	case s.Phase == rules.Stuck && v.skyRows() >= top.H: // it must not hide a star that could be bombed
		ui.Notice(top, cell.Accent, top.T("NO GROUPS LEFT"), top.T(v.stuckAdvice()))
	}
}

// skyRows returns how many rows at the top of the frame have no star.
func (v *view) skyRows() int {
	s := &v.screen
	for at := range v.state.Board.Stars() {
		return s.frame.H - 2 - (at.Y+1-s.scroll.Y)*s.pitch.h
	}
	return s.frame.H - 2
}

// bonusText returns the end bonus or penalty for the stars that have burst so far.
func (v *view) bonusText(c cell.Canvas) string {
	var burst rules.Counts
	for _, color := range v.state.Board.Stars() {
		if burst.Total() < v.last.burst {
			burst[color]++
		}
	}
	points := v.state.Scoring.End(&burst)
	if points < 0 {
		return c.Format("Penalty {}", points)
	}
	return c.Format("Bonus {}", points)
}

// verdict returns the headline of a board that has ended, and its colour.
func (v *view) verdict(c cell.Canvas) (string, cell.Color) {
	switch levels := v.state.Setup.Mode == rules.Levels; {
	case v.race != nil && v.state.Over():
		return v.raceVerdict(c)
	case v.state.Clock == 0:
		return c.T("TIME UP"), cell.Accent
	case v.state.IsPuzzle():
		return v.puzzleVerdict(c)
	case levels && v.triumph():
		return c.Format("LEVEL {} PASSED", v.state.Level), cell.Green
	case levels:
		return c.T("TARGET MISSED"), cell.Red
	case v.triumph():
		return c.T("BOARD CLEARED"), cell.Green
	}
	return c.T("NO GROUPS LEFT"), cell.Accent
}

// hasBanner reports whether the verdict is written large across the empty board.
func (v *view) hasBanner(headline string) bool {
	const leastRows = 24
	frame := v.screen.frame
	return v.swept() && frame.H >= leastRows && fx.Figures{Size: 1}.Fits(&v.scene.Layer, headline, frame.W-2)
}

func (v *view) drawBanner() {
	headline, color := v.verdict(v.scene.Canvas())
	if !v.hasBanner(headline) {
		return
	}
	lettering := fx.Figures{Size: 2, Color: v.scene.Mix(color, cell.Shine, 0.6), Bottom: color}
	area := v.screen.frame
	if lettering.Width(headline) > area.W {
		lettering.Size = 1
	}
	area.Y += area.H*2/3 - lettering.Rows() - 1
	lettering.Draw(&v.scene, scene.BoxOf(area), 0.5, headline)
}

func (v *view) drawVerdict(c cell.Canvas) {
	headline, color := v.verdict(c)
	lines := v.verdictLines(c, make([]string, 0, 3))
	if !v.hasBanner(headline) {
		ui.Notice(c, color, headline, lines...)
		return
	}
	for i, line := range lines {
		c.TextCenter(c.H*2/3+i, line, ui.Strong(cell.Text))
	}
}

// verdictLines appends what stands under the headline.
func (v *view) verdictLines(c cell.Canvas, lines []string) []string {
	s := v.state
	switch {
	case v.race != nil && s.Over():
		return append(lines, c.Format("Score {}", s.Score), v.raceResult(c))
	case s.Clock == 0:
		return append(lines, c.Format("Score {}", s.Score))
	}
	lines = append(lines, c.Format("Stars left: {}", s.Sweep.Stars))
	if s.IsPuzzle() && s.Rating() > 0 {
		lines = v.puzzleLines(c, lines[:0])
	}
	if s.Scoring != rules.Squares {
		lines = append(lines, v.bonusText(c))
	}
	if v.triumph() && s.Level < len(s.Campaign.Levels) && s.EarnsShuffle() {
		lines = append(lines, c.Format("+{} shuffle", 1))
	}
	return lines
}
