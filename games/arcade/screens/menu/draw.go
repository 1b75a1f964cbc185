package menu

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

const cursor cell.Glyph = "▸►>"

// Draw implements [shell.Screen].
func (m *Screen) Draw(c cell.Canvas) {
	buttons := m.buttons()
	widths := make([]int, len(buttons))
	for i, button := range buttons {
		widths[i] = c.Width(c.T(button.Label))
	}
	m.layout.arrange(c.W, c.H, len(m.cabinets), widths)

	m.scene.Begin(c)
	backdrop := m.layout.backdrop()
	scene.Backdrop(&m.scene, backdrop, backdrop.paint)
	if ui.HasFills(c.Look) {
		m.paintFurniture(&m.scene)
	}
	m.scene.Resolve()

	for i := range m.cabinets {
		m.drawCabinet(c, i)
	}
	m.options.Draw(c.Part(m.layout.options), m.current().items(), m.zone == inOptions)
	m.drawModes(c)
	m.drawBlurb(c.Part(m.layout.blurb))
	for i, button := range buttons {
		drawButton(c.Part(m.layout.buttons[i]), c.T(button.Label), m.hasCursorOnButton(i))
	}
	if m.env.IsGuest() {
		c.Part(m.layout.player).TextCenter(0, c.T("Guest: saving needs an SSH key"), cell.Style{FG: cell.Orange})
	} else {
		c.Part(m.layout.player).TextCenter(0, c.Format("Playing as {}", m.env.Profile.Name()), ui.Label())
	}
}

func (m *Screen) hasCursorOnButton(i int) bool { return m.zone == inButtons && i == m.button }

func (m *Screen) drawCabinet(c cell.Canvas, i int) {
	cabinet, area := m.cabinets[i], m.layout.cabinets[i]
	colors, hasCursor := finishOf(&m.scene.Layer, i, i == m.chosen), i == m.chosen && m.zone == inCabinets
	p := m.layout.partsOf(area)
	if !ui.HasFills(c.Look) {
		p = compactParts(area)
		ui.Panel(c.Part(area), "", colors.body)
	}
	screen := c.Part(p.screen)
	if m.layout.hasPictures {
		m.drawPicture(screen, cabinet, hasCursor)
	}
	if cabinet.saved != nil {
		style := c.Solid(cell.Dim)
		if i == m.chosen {
			style = c.Solid(cell.Accent)
		}
		drawLabel(screen.Sub(0, screen.H-1, screen.W, 1), c.T("Continue"), style)
	}

	title := m.env.Look(cabinet.Game).T(cabinet.Game.Title)
	if hasCursor {
		title = c.Format("{} {}", cursor, title)
	}
	lettering := ui.Strong(colors.lettering)
	if ui.HasFills(c.Look) && !m.layout.roomy { // a long title reaches the half cells at the sides
		lettering.BG = colors.body
	}
	drawLabel(c.Part(p.title), title, lettering)
	best := cell.Msg("Best {}")
	if cabinet.Mode().Ranking.IsTimed() {
		best = "Best {T}"
	}
	if cabinet.best != nil {
		drawLabel(c.Part(p.best), c.Format(best, *cabinet.best), cell.Style{FG: colors.label})
	} else if ui.HasFills(c.Look) && !m.layout.roomy { // until there is a best, the strip holds the controls
		drawLabel(c.Part(p.best), "┴   • • •", cell.Style{FG: colors.label})
	}
}

// drawLabel centres a text in a row, between spaces if there is room. One that is too long is left out.
func drawLabel(row cell.Canvas, text string, style cell.Style) {
	switch spare := row.W - row.Width(text); {
	case spare >= 4:
		row.TextCenter(0, row.Format(" {} ", text), style)
	case spare >= 0:
		row.TextCenter(0, text, style)
	}
}

func (m *Screen) drawPicture(screen cell.Canvas, cabinet *cabinet, hasCursor bool) {
	switch {
	case hasCursor && cabinet.savedStage != nil:
		cabinet.savedStage.DrawAnySize(screen)
	case cabinet.preview != nil:
		cabinet.preview.DrawAnySize(screen)
	case cabinet.previewErr != nil:
		screen.Clear()
		ui.Paragraph(screen, 0, m.env.Explain(cabinet.previewErr), cell.Style{FG: cell.Red})
	default:
		screen.Clear()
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
		summary := c.Format("Score {}, level {}", saved.Score, saved.Level)
		if saved.Seats > 1 {
			summary = m.env.PlaceOf(saved.Place, saved.Seats)
		} else if name := screens.LevelNameOf(game, *saved); name != "" {
			summary = c.Format("Score {}, {}", saved.Score, name)
		}
		if saved.ModeIn(game.Rules).Ranking.IsTimed() {
			summary = c.Format("Time {T}", saved.Figure("time"))
		}
		c.Text(0, 1, summary, cell.Style{})
		return
	}
	if option := m.optionAtCursor(); option.Blurb != "" {
		c.Text(0, 0, c.T(option.Label), ui.Strong(cell.Text))
		ui.Paragraph(c, 1, c.T(option.Blurb), ui.Label())
		return
	}
	heading := game.Blurb
	if cabinet.Mode().IsMatch() {
		heading = "You against the computer"
	}
	c.Text(0, 0, c.T(heading), ui.Strong(cell.Text))
	ui.Paragraph(c, 1, c.T(game.Modes[cabinet.Mode().Name].Blurb), ui.Label())
}

// optionAtCursor returns the words of the option that the cursor is on, if it is on one.
func (m *Screen) optionAtCursor() games.OptionText {
	cabinet := m.current()
	if m.zone != inOptions {
		return games.OptionText{}
	}
	label := cabinet.items()[m.options.At].Label
	for _, option := range cabinet.Mode().Options {
		if text := cabinet.Game.Options[option.Name]; m.env.SayOf(cabinet.Game, text.Label) == label {
			return text
		}
	}
	return games.OptionText{}
}

func drawButton(c cell.Canvas, label string, hasCursor bool) {
	x, y, style := (c.W-c.Width(label)+1)/2, c.H/2, cell.Style{}
	if hasCursor {
		style = ui.Strong(cell.Accent)
		if ui.HasFills(c.Look) {
			style = ui.Strong(cell.Ink)
		}
		c.Put(max(x-2, 0), y, cursor, style)
	}
	c.Text(x, y, label, style)
}
