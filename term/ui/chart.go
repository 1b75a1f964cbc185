package ui

import (
	"slices"

	"github.com/runecade/runecade/term/cell"
)

// Chart draws a bar for each value, scaled from the least to the greatest, in the colour that a
// function gives for its index.
func Chart(c cell.Canvas, values []int, color func(i int) cell.Color) {
	if len(values) == 0 {
		return
	}
	eighths := [...]cell.Glyph{" ", "▁_", "▂_", "▃▄_", "▄o", "▅▄o", "▆▄o", "▇█#", "█#"}
	low, high := int64(slices.Min(values)), int64(slices.Max(values))
	width := min(c.W/len(values), 3)
	for i, value := range values {
		height := 8 * c.H
		if int64(value) < high {
			height = 2 + int((int64(value)-low)*int64(8*c.H-2)/(high-low))
		}
		for row := range c.H {
			c.Fill(i*width, c.H-1-row, max(width-1, 1), 1, eighths[max(min(height-8*row, 8), 0)], cell.Style{FG: color(i)})
		}
	}
}
