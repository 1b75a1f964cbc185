package stage

import (
	"slices"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

// The rows of a chart, its legend included.
const leastChartRows, usualChartRows, mostChartRows = 4, 6, 12

// Chart is a run's score over time, as an area, and that of the player's best, as a line.
type Chart struct {
	// Yours and Best have a score for the start and then for every so many ticks. Either may
	// be empty.
	Yours, Best []int
	Every       int
}

const bestMark cell.Glyph = "•o"

// bars fill a cell from below by eighths.
var bars = [...]cell.Glyph{" ", "▁_", "▂_", "▃▄.", "▄:", "▅▄:", "▆█#", "▇█#", "█#"}

func (ch *Chart) draw(c cell.Canvas) {
	if len(ch.Yours) == 0 {
		return
	}
	samples, top := max(len(ch.Yours), len(ch.Best)), max(slices.Max(ch.Yours), 1)
	if len(ch.Best) > 0 {
		top = max(top, slices.Max(ch.Best))
	}
	rows := c.H - 1
	// eighths returns the height of a run in a column, or false if it had ended by then.
	eighths := func(scores []int, x int) (int, bool) {
		sample := (x + 1) * (samples - 1) / c.W
		if sample >= len(scores) {
			return 0, false
		}
		return int(int64(max(scores[sample], 0)) * int64(8*rows) / int64(top)), true
	}
	for x := range c.W {
		yours, played := eighths(ch.Yours, x)
		for row := 0; played && row < rows; row++ {
			c.Put(x, rows-1-row, bars[min(max(max(yours, 1)-8*row, 0), 8)], cell.Style{FG: cell.Accent})
		}
		if best, known := eighths(ch.Best, x); known {
			row, style := max(best-1, 0)/8, ui.Strong(cell.Cyan)
			if yours-8*row >= 5 && c.Shows('█') {
				style = cell.Style{FG: cell.Accent, BG: cell.Back, Attr: cell.Reverse}
			}
			c.Put(x, rows-1-row, bestMark, style)
		}
	}
	c.Text(0, 0, c.Format("{}", top), ui.Label())
	ch.drawLegend(c.Sub(0, rows, c.W, 1), (samples-1)*ch.Every)
}

func (ch *Chart) drawLegend(c cell.Canvas, ticks int) {
	c.Text(0, 0, c.Format("{t}", 0), ui.Label())
	c.TextRight(c.W, 0, c.Format("{t}", ticks), ui.Label())
	yours := c.Format("{} {}", bars[8], cell.Msg("This run"))
	if len(ch.Best) == 0 {
		c.TextCenter(0, yours, cell.Style{FG: cell.Accent})
		return
	}
	c.TextRight(c.W/2-2, 0, yours, cell.Style{FG: cell.Accent})
	c.Text(c.W/2+1, 0, c.Format("{} {}", bestMark, cell.Msg("Earlier best")), cell.Style{FG: cell.Cyan})
}
