package stage

import (
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

// ratesInRow returns how many rates, such as "APM 120.50", share a row of some width.
func ratesInRow(width int) int {
	const rateWidth = 12
	return max(width/rateWidth, 1)
}

// rateRows returns the rows that rates take in some width.
func rateRows(rates []games.Figure, width int) int {
	return (len(rates) + ratesInRow(width) - 1) / ratesInRow(width)
}

// drawRates writes rates side by side, in centred rows.
func drawRates(c cell.Canvas, rates []games.Figure) {
	const gap = 3
	y := 0
	for row := range slices.Chunk(rates, ratesInRow(c.W)) {
		width := -gap
		for _, f := range row {
			width += c.Width(c.T(f.Label)) + 1 + c.Width(c.Format(f.Format, f.Value)) + gap
		}
		x := (c.W - width) / 2
		for _, f := range row {
			label, value := c.T(f.Label), c.Format(f.Format, f.Value)
			c.Text(x, y, label, ui.Label())
			x += c.Width(label) + 1
			c.Text(x, y, value, ui.Strong(cell.Text))
			x += c.Width(value) + gap
		}
		y++
	}
}
