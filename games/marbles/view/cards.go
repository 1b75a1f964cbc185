package view

import (
	"math"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

const (
	titleTicks = 5 * core.Second / 2
	// starTicks pass between two stars lighting up.
	starTicks = 24
)

// card is a headline and some quieter lines on a plate.
type card struct {
	color    cell.Color
	headline string
	// stars, if above 0, are shown large under the headline.
	stars int
	lines [4]string
	count int
}

func (c *card) add(line string) {
	c.lines[c.count] = line
	c.count++
}

func starGlyph(earned bool) cell.Glyph {
	if earned {
		return "★*"
	}
	return "☆-"
}

// drawNotice announces the start and the end of an attempt.
func (v *view) drawNotice(field cell.Rect) {
	s, c := v.state, v.scene.Canvas()
	var notice card
	switch {
	case s.Phase == rules.Playing && s.Clock < titleTicks && !v.effects.begun:
		notice = v.openingCard()
	case s.Phase == rules.Won && s.Timed:
		notice = card{color: cell.Green, headline: c.T("TIME UP")}
	case s.Phase == rules.Cleared || s.Phase == rules.Won:
		notice = v.clearCard()
	case s.Phase == rules.Draining && s.Lives > 0:
		notice = card{color: cell.Red, headline: c.T(v.loss())}
		notice.add(c.Format("Lives left: {}", s.Lives))
	case s.Phase == rules.Lost:
		notice = card{color: cell.Red, headline: c.T("GAME OVER")}
	default:
		return
	}
	v.drawCard(field, &notice)
}

func (v *view) openingCard() card {
	s, c := v.state, v.scene.Canvas()
	opening := card{color: cell.Accent, headline: c.Format("LEVEL {}", s.Number)}
	switch {
	case s.Timed:
		opening.headline = c.T("3 MINUTES")
	case s.Boss.Kind != rules.NoBoss:
		opening.color, opening.headline = cell.Red, c.T(foes[s.Boss.Kind].name)
	case s.Teaches && s.OpensWorld():
		opening.headline = c.T(worlds[worldOf(s)].headline)
	}
	opening.add(c.Format("{}: match {}", v.title(c.Look), s.Level.Match))
	if star := starGlyph(true); s.Rated() {
		opening.add(c.Format("{} clear  {} in {t}  {} {} points", star, star, s.Level.Par*core.Second, star, s.Level.Target))
	}
	return opening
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

func (v *view) clearCard() card {
	s, c := v.state, v.scene.Canvas()
	headline, spare := cell.Msg("LEVEL CLEAR"), cell.Msg("Spare track +{}")
	switch {
	case s.Phase == rules.Won:
		headline = "ALL CLEAR"
	case s.Beaten():
		headline = "VICTORY"
	}
	if s.Ring() {
		spare = "Spare shots +{}"
	}
	result := card{color: cell.Green, headline: c.T(headline)}
	if s.Rated() {
		result.stars = s.Rating()
		result.add(c.Format("{} Cleared +{}", starGlyph(true), s.Bonus.Spare))
		result.add(c.Format("{} Time {t}, par {t} +{}", starGlyph(s.WithinPar()), s.Clock, s.Level.Par*core.Second, s.Bonus.Time))
		result.add(c.Format("{} {} points of {}", starGlyph(s.OnTarget()), s.Points, s.Level.Target))
	} else {
		result.add(c.Format(spare, s.Bonus.Spare))
		result.add(c.Format("Time {t} +{}", s.Clock, s.Bonus.Time))
	}
	if s.Bonus.Lives > 0 {
		result.add(c.Format("Lives +{}", s.Bonus.Lives))
	}
	return result
}

// drawCard sits a card above the middle of an area, to leave the shooter in sight.
func (v *view) drawCard(area cell.Rect, c *card) {
	s := &v.scene
	figures := fx.Figures{Size: 1 + int(v.camera.Scale)/8, Color: s.Lighten(c.color, 0.5), Bottom: c.color}
	width, rows := figures.Width(c.headline), figures.Rows()
	if !s.Rich || !figures.Fits(&s.Layer, c.headline, area.W-6) {
		figures = fx.Figures{Color: c.color}
		width, rows = s.Width(c.headline), 1
	}
	for _, line := range c.lines {
		width = max(width, s.Width(line))
	}
	if rows > 3 && c.count > 0 {
		rows++
	}
	starRows := 0
	if c.stars > 0 && !lettered(&s.Layer, v.camera.Scale) {
		starRows = int(v.camera.Scale) + 1
		width = max(width, 7*starRows)
	}
	w, h := width+6, rows+starRows+c.count+2
	plate := scene.BoxOf(cell.Rect{X: area.X + (area.W-w)/2, Y: area.Y + max(area.H*2/5-h+starRows+1, 0), W: w, H: h})
	if s.Fine() {
		s.Rect(plate, scene.Flat(c.color))
		s.Rect(plate.Inset(1), scene.Flat(cell.Back))
	} else {
		s.Rect(plate, scene.Flat(cell.Back))
	}
	inside := plate.Inset(2)
	figures.Draw(s, inside, 0.5, c.headline)
	if starRows > 0 {
		v.drawStars(scene.Pt(inside.Center().X, inside.Y+float64(2*rows+starRows)), float64(starRows), c.stars)
	}
	for i, line := range c.lines[:c.count] {
		v.drawTag(scene.Pt(inside.Center().X, inside.Y+float64(2*(rows+starRows+i))), line, cell.Style{})
	}
}

// medal is one large star of a rating.
type medal struct {
	radius float64
	lit    bool
}

var medalSprite = scene.Sprite[medal]{Paint: func(l *scene.Layer, m medal) {
	p := pen{Layer: l, origin: scene.CellCenter(0, 0), unit: m.radius}
	switch {
	case !m.lit:
		p.fill(star(5, 0.5), cell.Surface)
		l.Glyph(p.origin, starGlyph(false), ui.Label())
	case l.Rich && m.radius > largeScale:
		p.fill(star(5, 0.5), goldDark.on(l))
		p.scaled(0.78).fill(star(5, 0.5), gold.on(l))
	default:
		p.fill(star(5, 0.5), gold.on(l))
	}
}}

// drawStars lights the stars of a rating one after another.
func (v *view) drawStars(center scene.Point, radius float64, stars int) {
	for i := range core.MaxStars {
		age := v.now - v.effects.clearedAt - starTicks*(i+1)
		m := medal{radius, i < stars && (age >= 0 || v.scene.Calm)}
		if m.lit && !v.scene.Calm {
			m.radius = math.Round(radius * (0.4 + 0.6*fx.Overshoot(fx.Progress(age, 0, starTicks/2))))
		}
		at := centered(center.Add(2.3*radius*float64(i-1), 0))
		medalSprite.Draw(&v.scene.Layer, at.Add(-0.5, -1), m)
	}
}
