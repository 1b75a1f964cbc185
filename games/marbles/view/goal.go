package view

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// drawGoal draws the bar, a boss's health or a ring's shots.
func (v *view) drawGoal(line *statusLine, bar cell.Rect) {
	s, c := v.state, v.scene.Canvas()
	color, filled := cell.Accent, min(float64(s.Earned)/float64(s.Level.Goal), 1)
	switch {
	case s.Ring():
		if s.ShotsLeft <= 5 {
			color = cell.Red
		}
		line.addRight(c.Format("Shots {}", s.ShotsLeft), ui.Strong(color))
		return
	case s.Boss.Kind != rules.NoBoss:
		color, filled = cell.Red, 1-filled
	case s.Shut:
		color = cell.Green
	case s.Surging:
		color = cell.Orange
	}
	if s.Timed {
		filled = float64(s.Clock) / rules.ChallengeTicks
	}
	width := bar.W / 8
	meter := scene.BoxOf(cell.Rect{X: line.right - width, Y: line.row, W: width, H: 1})
	line.right -= width + itemGap
	v.drawMeter(meter, filled, color)
}

// drawMeter fills part of a box. Waves mark where a surge is still to come.
func (v *view) drawMeter(meter scene.Box, filled float64, color cell.Color) {
	s, l := v.state, &v.scene.Layer
	solid := l.Rich && l.Fine()
	if solid {
		l.Rect(meter, scene.Flat(cell.Surface))
		l.Rect(scene.Box{X: meter.X, Y: meter.Y, W: meter.W * filled, H: meter.H}, scene.Gradient(l.Lighten(color, 0.25), color))
	}
	surges := s.HasTides() && !s.Timed && s.Boss.Kind == rules.NoBoss
	for x := 0.0; x < meter.W; x++ {
		at, percent := scene.Pt(meter.X+x, meter.Y), 100*x/meter.W
		switch {
		case surges && x >= meter.W*filled && percent >= rules.SurgeStart && percent < rules.SurgeEnd:
			l.Glyph(at, "≈~", ui.Strong(cell.Orange))
		case solid:
		case x+1 <= meter.W*filled:
			l.Glyph(at, "━═=", cell.Style{FG: color})
		default:
			l.Glyph(at, "─-", cell.Style{FG: cell.Line})
		}
	}
}

// drawClock shows the time beside par, or the time that a challenge has left.
func (v *view) drawClock(line *statusLine) {
	const lastTicks = 15 * core.Second
	s, c := v.state, v.scene.Canvas()
	switch left := rules.ChallengeTicks - s.Clock; {
	case s.Timed && left < lastTicks:
		line.addRight(c.Format("{t}", left+core.Second-1), ui.Strong(cell.Red))
	case s.Timed:
		line.addRight(c.Format("{t}", left+core.Second-1), ui.Strong(cell.Text))
	case s.Level.Par > 0 && s.WithinPar():
		line.addRight(c.Format("{t}/{t}", s.Clock, s.Level.Par*core.Second), cell.Style{FG: cell.Text})
	case s.Level.Par > 0:
		line.addRight(c.Format("{t}/{t}", s.Clock, s.Level.Par*core.Second), ui.Label())
	}
}

// drawTarget shows how near the attempt's points are to earning their star.
func (v *view) drawTarget(line *statusLine) {
	s, c := v.state, v.scene.Canvas()
	switch {
	case !s.Rated():
	case s.OnTarget():
		line.addLeft(c.Format("{}", starGlyph(true)), ui.Strong(cell.Accent))
	default:
		const hollowStar cell.Glyph = "☆*" // a dash would read as a minus sign here
		line.addLeft(c.Format("{}{}%", hollowStar, s.Points*100/s.Level.Target), ui.Label())
	}
}
