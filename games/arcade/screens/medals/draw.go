package medals

import (
	"time"

	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/medal"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

const cursor cell.Glyph = "▸►>"

var tierNames = [...]cell.Msg{medal.Bronze: "Bronze", medal.Silver: "Silver", medal.Gold: "Gold"}

// Draw implements [shell.Screen].
func (s *Screen) Draw(c cell.Canvas) {
	s.layout = arrange(c.W, c.H, len(s.pages), len(s.page().medals))
	l := &s.layout
	s.scene.Begin(c)
	s.paint(&s.scene)
	s.scene.Resolve()

	s.drawTabs(c)
	c.Look = s.env.Look(s.page().game)
	s.drawDetails(ui.Inset(c.Part(l.details), 1))
	if l.scale == 0 {
		return
	}
	if !ui.HasFills(c.Look) {
		s.drawOutlines(c)
	}
	s.drawLabels(c)
	s.drawHistory(ui.Inset(c.Part(l.history), 1))
}

// night is the key of the backdrop.
type night struct{}

func paintNight(l *scene.Layer) {
	w, h := int(l.Box().W), int(l.Box().H/2)
	for y := range h {
		l.Rect(scene.BoxOf(cell.Rect{Y: y, W: w, H: 1}), scene.Flat(ui.Sky(l.Look, y, h)))
	}
	for star := range ui.Stars(w, h) {
		l.Glyph(scene.CellCenter(star.X, star.Y), star.Glyph, cell.Style{FG: star.Color})
	}
}

// paint paints the solid things, on which the text is then drawn.
func (s *Screen) paint(sc *scene.Scene) {
	l, colors := &s.layout, finishOf(sc.Look)
	title := fx.Figures{Size: 1, Color: cell.Yellow, Bottom: cell.Orange}
	if ui.HasFills(sc.Look) {
		if sc.Scenery() {
			scene.Backdrop(sc, night{}, paintNight)
		}
		for _, area := range [...]cell.Rect{l.showcase, l.details, l.history} {
			sc.Rect(scene.BoxOf(area), scene.Flat(colors.panel))
		}
		for _, area := range [...]cell.Rect{l.details, l.history} {
			sc.Rect(scene.BoxOf(cell.Rect{X: area.X, Y: area.Y, W: area.W, H: min(area.H, 1)}), scene.Flat(colors.socket))
		}
		if l.scale > 0 {
			s.paintCase(sc)
		}
	}
	if l.title.H > 1 {
		title.Draw(sc, scene.BoxOf(l.title), 0.5, sc.T("MEDALS"))
	}
}

func (s *Screen) drawTabs(c cell.Canvas) {
	if s.layout.title.H == 1 {
		c.Part(s.layout.title).TextCenter(0, c.Format(" {} ", cell.Msg("MEDALS")), ui.Strong(cell.Yellow))
	}
	for i, p := range s.pages {
		tab, style := c.Part(s.layout.tab(i)), cell.Style{FG: cell.Text}
		switch {
		case i == s.at:
			style = c.Solid(cell.Accent)
		case ui.HasFills(c.Look):
			style.BG = finishOf(c.Look).socket
		}
		tab.Fill(0, 0, tab.W, 1, " ", style)
		title := s.env.Look(p.game).T(p.game.Title)
		tab.TextCenter(0, c.Truncate(c.Format("{} {}/{}", title, p.earned, len(p.medals)), tab.W), style)
		if i == s.at && s.zone == inTabs {
			tab.Put(0, 0, cursor, style)
		}
	}
}

// drawDetails says what the chosen medal takes, and how near the player has come.
func (s *Screen) drawDetails(c cell.Canvas) {
	p := s.page()
	m := p.medals[p.medal]
	award, color := p.awards[m.Name], screens.TierColor(m.Tier)
	c.TextRight(c.W, 0, c.T(tierNames[m.Tier]), cell.Style{FG: color})
	c.Text(0, 0, c.T(m.Title), ui.Strong(color))
	y := ui.Paragraph(c, 2, c.T(m.Task), ui.Strong(cell.Text)) + 1
	switch {
	case award.Earned:
		c.Text(0, y, c.Format("Earned on {}", award.At.Format(time.DateOnly)), ui.Strong(cell.Green))
	case m.Goal > 1:
		ui.Stat(c, y, "Your best", c.Format("{} of {}", award.Progress, m.Goal))
		y++
		ui.Meter(c, y, award.Progress, m.Goal, color)
	default:
		c.Text(0, y, c.T("Still to earn"), ui.Label())
	}
	c.Text(0, y+2, c.T("Tip"), cell.Style{FG: cell.Cyan})
	y = ui.Paragraph(c, y+3, c.T(m.Tip), cell.Style{})

	terms := c.T("Only your own play counts: no hint, undo, take-over or chosen map. Easier options earn only bronze.")
	if top := c.H - 1 - ui.ParagraphHeight(c, c.W, terms); top > y+1 {
		ui.Paragraph(c, top, terms, ui.Label())
	}
}
