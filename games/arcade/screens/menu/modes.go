package menu

import (
	"slices"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// The strip names every mode of the chosen game. It shows only while the cursor is on the row
// that steps through them, so the menu stays bare for a player who only wants to play.

func (m *Screen) showsModes() bool { return m.zone == inOptions && m.options.At == 0 }

func (m *Screen) drawModes(c cell.Canvas) {
	m.modeAreas = m.modeAreas[:0]
	if !m.showsModes() {
		return
	}
	cabinet := m.current()
	var titles []string
	var widths []int
	chosen := 0
	for i, mode := range cabinet.Game.Rules.Latest().Modes {
		titles = append(titles, m.env.SayOf(cabinet.Game, cabinet.Game.Modes[mode.Name].Title))
		widths = append(widths, c.Width(titles[i]))
		if mode.Name == cabinet.Mode().Name {
			chosen = i
		}
	}
	m.modeAreas = lineUp(m.layout.modes, widths, chosen)
	for _, area := range m.modeAreas {
		if !area.Empty() {
			c.Sub(area.X-1, area.Y, area.W+2, 1).Clear()
		}
	}
	for i, area := range m.modeAreas {
		style := ui.Label()
		if i == chosen {
			style = c.Solid(cell.Accent)
		}
		c.Part(area).Text(0, 0, titles[i], style)
	}
}

// lineUp centres words of some widths in a row. If they are too many it keeps the chosen one in
// sight, and gives those that do not fit an empty area.
func lineUp(row cell.Rect, widths []int, chosen int) []cell.Rect {
	letters := 0
	for _, width := range widths {
		letters += width
	}
	gap := 1
	if letters+2*len(widths) <= row.W {
		gap = 2
	}
	areas, end := make([]cell.Rect, len(widths)), -gap
	for i, width := range widths {
		areas[i] = cell.Rect{X: end + gap, Y: row.Y, W: width, H: 1}
		end += gap + width
	}
	shift := (row.W - end) / 2
	if end > row.W {
		centred := (row.W-widths[chosen])/2 - areas[chosen].X
		shift = min(max(centred, row.W-end), 0)
	}
	for i := range areas {
		areas[i].X += row.X + shift
		if areas[i].Intersect(row) != areas[i] {
			areas[i] = cell.Rect{}
		}
	}
	return areas
}

// clickMode reports whether an event was a click on a mode of the strip.
func (m *Screen) clickMode(e input.Event) bool {
	i := slices.IndexFunc(m.modeAreas, func(area cell.Rect) bool { return area.Contains(e.X, e.Y) })
	modes := m.current().Game.Rules.Latest().Modes
	if e.Kind != input.Click || !m.showsModes() || i < 0 || i >= len(modes) {
		return false
	}
	m.current().SetMode(modes[i].Name)
	m.current().changed()
	return true
}
