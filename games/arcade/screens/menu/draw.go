package menu

import (
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// art is what the menu keeps between frames.
type art struct{ scene scene.Scene }

func within(c cell.Canvas, area cell.Rect) cell.Canvas { return c.Sub(area.X, area.Y, area.W, area.H) }

// Draw implements [shell.Screen].
func (m *Screen) Draw(c cell.Canvas) {
	buttons := m.buttons()
	widths := make([]int, len(buttons))
	for i, button := range buttons {
		widths[i] = c.Width(c.T(button.Label))
	}
	m.layout.arrange(c.W, c.H, len(m.cabinets), widths)

	m.drawLogo(within(c, m.layout.logo))
	for i, cabinet := range m.cabinets {
		m.drawCabinet(within(c, m.layout.cabinets[i]), cabinet, i == m.chosen)
	}
	m.options.Draw(within(c, m.layout.options), m.current().items(), m.zone == inOptions)
	m.drawBlurb(within(c, m.layout.blurb))
	for i, button := range buttons {
		drawButton(within(c, m.layout.buttons[i]), c.T(button.Label), m.zone == inButtons && i == m.button)
	}
	if m.env.IsGuest() {
		within(c, m.layout.player).TextCenter(0, c.T("Guest: saving needs an SSH key"), cell.Style{FG: cell.Orange})
	} else {
		within(c, m.layout.player).TextCenter(0, c.Format("Playing as {}", m.env.Profile.Name()), ui.Label())
	}
}

func (m *Screen) drawLogo(c cell.Canvas) {
	s := &m.art.scene
	s.Begin(c)
	fx.Figures{Size: max(c.H/3, 1), Color: cell.Accent}.Draw(s, s.Box(), 0.5, "RUNECADE")
	s.Resolve()
}

func (m *Screen) drawCabinet(c cell.Canvas, cabinet *cabinet, chosen bool) {
	hasCursor := chosen && m.zone == inCabinets
	frame, title := cell.Line, ui.Label()
	if chosen {
		frame, title = cell.Accent, ui.Strong(cell.Accent)
	}
	inside := ui.Panel(c, "", frame)
	name := m.env.Look(cabinet.Game).T(cabinet.Game.Title)
	if hasCursor {
		name = c.Format("{} {}", cell.Glyph("▸►>"), name)
	}
	c.TextCenter(0, c.Format(" {} ", name), title)
	if cabinet.saved != nil {
		c.TextCenter(c.H-1, c.Format(" {} ", cell.Msg("Continue")), title)
	}
	switch {
	case !m.layout.hasPictures:
	case hasCursor && cabinet.savedStage != nil:
		cabinet.savedStage.DrawAnySize(inside)
	case cabinet.preview != nil:
		cabinet.preview.DrawAnySize(inside)
	case cabinet.previewErr != nil:
		ui.Paragraph(inside, 0, m.env.Explain(cabinet.previewErr), cell.Style{FG: cell.Red})
	}
}

// drawBlurb says what Enter would play.
func (m *Screen) drawBlurb(c cell.Canvas) {
	cabinet, game := m.current(), m.current().Game
	if c.W == 0 {
		return
	}
	c.Look = m.env.Look(game)
	if saved := cabinet.saved; saved != nil && m.zone == inCabinets {
		c.Text(0, 0, c.Format("Continue {}", game.Modes[saved.Mode].Title), ui.Strong(cell.Accent))
		c.Text(0, 1, c.Format("Score {}, level {}", saved.Score, saved.Level), cell.Style{})
		return
	}
	c.Text(0, 0, c.T(game.Blurb), ui.Strong(cell.Text))
	ui.Paragraph(c, 1, c.T(game.Modes[cabinet.Mode().Name].Blurb), ui.Label())
}

func drawButton(c cell.Canvas, label string, hasCursor bool) {
	style := cell.Style{}
	if hasCursor {
		style = ui.Strong(cell.Accent)
		c.Put(0, 0, "▸►>", style)
	}
	c.Text(2, 0, label, style)
}
