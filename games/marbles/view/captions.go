package view

import (
	"math"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
)

// drawPopups writes what was just earned, and names a new power.
func (v *view) drawPopups() {
	v.drawPoints()
	v.drawPowerName()
	v.effects.popups.Show(&v.scene, v.camera, v.now)
}

// drawPoints floats the points of the last burst, in large figures where there is room.
func (v *view) drawPoints() {
	f, s := &v.effects, &v.scene
	t := fx.Progress(v.now, f.matchedAt, scoreTicks)
	if t >= 1 {
		return
	}
	text := s.Canvas().Format("+{}", f.match.Points)
	at := inBalls(f.match.At)
	at.Y = min(max(at.Y, 1.2), fieldH-1.8)
	if !s.Calm {
		at.Y -= 0.8 * fx.EaseOut(t)
	}
	center := v.camera.Point(at.X, at.Y)
	if v.camera.Scale < largeScale || !s.Fine() {
		v.drawTag(center, text, cell.Style{FG: cell.Text, BG: cell.Back, Attr: cell.Bold})
		return
	}
	figures := fx.Figures{Size: 1, Color: cell.Shine, Bottom: cell.Accent}
	box := scene.Around(center.Add(0, -2), float64(figures.Width(text)), 6)
	box.Y = max(box.Y, v.camera.Origin.Y)
	box.X = max(min(box.X, s.Box().W-box.W), 0)
	box.X, box.Y = math.Round(box.X), 2*math.Round(box.Y/2)
	s.RoundRect(scene.Box{X: box.X - 1, Y: box.Y - 1, W: box.W + 2, H: 7}, 1, scene.Flat(cell.Back).Alpha(0.7))
	figures.Draw(s, box, 0, text)
}

// drawPowerName labels a ball for its first seconds with a power.
func (v *view) drawPowerName() {
	f := &v.effects
	for i := range v.state.Chains {
		c := &v.state.Chains[i]
		for _, b := range c.Balls {
			if b.ID != f.named[0] || b.Power == rules.NoPower || b.Pos < c.Curve.Mouth || v.now >= f.namedAt+nameTicks {
				continue
			}
			at := inBalls(c.Curve.At(b.Pos))
			inwards := math.Copysign(1, fieldH/2-at.Y)
			text := v.scene.Canvas().Format(" {} ", powers[b.Power].name)
			v.drawTag(v.camera.Point(at.X, at.Y+inwards), text, cell.Style{FG: cell.Text, BG: cell.Back, Attr: cell.Bold | cell.Reverse})
		}
	}
}

// drawTag centres text on a point, but keeps it inside the scene.
func (v *view) drawTag(at scene.Point, text string, style cell.Style) {
	width := float64(v.scene.Width(text))
	at.X = max(min(at.X-width/2, v.scene.Box().W-width), 0)
	v.scene.Text(at, text, style)
}

const titleTicks = core.Second * 5 / 4

// drawNotice announces the start and the end of an attempt.
func (v *view) drawNotice(field cell.Rect) {
	s, c := v.state, v.scene.Canvas()
	switch s.Phase {
	case rules.Playing:
		if s.Clock < titleTicks && !v.effects.begun {
			v.drawBanner(field, cell.Accent, c.Format("LEVEL {}", s.Number), c.Format("{}: match {}", v.title(c.Look), s.Level.Match))
		}
	case rules.Cleared, rules.Won:
		v.drawBonus(field)
	case rules.Draining:
		if s.Lives > 0 {
			v.drawBanner(field, cell.Red, c.T(v.loss()), c.Format("Lives left: {}", s.Lives))
		}
	case rules.Lost:
		v.drawBanner(field, cell.Red, c.T("GAME OVER"))
	}
}

func (v *view) loss() cell.Msg {
	switch s := v.state; {
	case !s.Ring():
		return "DOWN THE HOLE"
	case s.ShotsLeft > 0:
		return "THE RING IS FULL"
	}
	return "OUT OF SHOTS"
}

func (v *view) drawBonus(field cell.Rect) {
	s, c := v.state, v.scene.Canvas()
	headline, spare := cell.Msg("LEVEL CLEAR"), cell.Msg("Spare track +{}")
	if s.Phase == rules.Won {
		headline = "ALL CLEAR"
	}
	if s.Ring() {
		spare = "Spare shots +{}"
	}
	lines := append(make([]string, 0, 3), c.Format(spare, s.Bonus.Spare))
	if s.Bonus.Time > 0 {
		lines = append(lines, c.Format("Time {t} +{}", s.Clock, s.Bonus.Time))
	}
	if s.Bonus.Lives > 0 {
		lines = append(lines, c.Format("Lives +{}", s.Bonus.Lives))
	}
	v.drawBanner(field, cell.Green, c.T(headline), lines...)
}

// drawBanner draws a headline and some quieter lines on a plate. It sits above the
// middle of an area, to leave the shooter in sight.
func (v *view) drawBanner(area cell.Rect, color cell.Color, headline string, lines ...string) {
	s := &v.scene
	figures := fx.Figures{Size: 1 + int(v.camera.Scale)/8, Color: s.Lighten(color, 0.5), Bottom: color}
	width, rows := figures.Width(headline), figures.Rows()
	if !s.Rich || !figures.Fits(&s.Layer, headline, area.W-6) {
		figures = fx.Figures{Color: color}
		width, rows = s.Width(headline), 1
	}
	for _, line := range lines {
		width = max(width, s.Width(line))
	}
	w, h := width+6, rows+len(lines)+2
	if rows > 3 && len(lines) > 0 {
		rows++
		h++
	}
	plate := scene.BoxOf(cell.Rect{X: area.X + (area.W-w)/2, Y: area.Y + max(area.H*2/5-h+1, 0), W: w, H: h})
	if s.Fine() {
		s.Rect(plate, scene.Flat(color))
		s.Rect(plate.Inset(1), scene.Flat(cell.Back))
	} else {
		s.Rect(plate, scene.Flat(cell.Back))
	}
	inside := plate.Inset(2)
	figures.Draw(s, inside, 0.5, headline)
	for i, line := range lines {
		v.drawTag(scene.Pt(inside.Center().X, inside.Y+float64(2*(rows+i))), line, cell.Style{})
	}
}
