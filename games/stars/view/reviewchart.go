package view

import (
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

// barTops are a cell of a bar by the eighths of it that are filled.
var barTops = [...]cell.Glyph{" ", "▁_", "▂_", "▃▄_", "▄=", "▅▄=", "▆█#", "▇█#", "█#"}

func (r *review) moveCount() int { return len(r.board().Moves) - 1 }

// barAt returns the move that a column of the chart shows. Where there are more moves than
// columns, that is the costliest of several.
func (r *review) barAt(x int) int {
	first, next := x*r.moveCount()/r.chart.W, (x+1)*r.moveCount()/r.chart.W
	costliest := first
	for i := first; i < next && r.chart.W < r.moveCount(); i++ {
		if r.board().Cost(i) > r.board().Cost(costliest) {
			costliest = i
		}
	}
	return costliest
}

func (r *review) costColor(move int) cell.Color {
	switch {
	case r.board().Cost(move) == 0:
		return cell.Green
	case move == r.costly[0]:
		return cell.Red
	}
	return cell.Orange
}

// drawChart draws a bar for the cost of each move, and a cursor in the last row.
func (r *review) drawChart(c cell.Canvas) {
	const widestBar, eighths = 5, len(barTops) - 1
	moves, rows := r.moveCount(), c.H-1
	pitch := max(min(c.W/moves, widestBar), 1)
	c = c.Centered(min(pitch*moves, c.W), c.H)
	r.chart = c.Bounds()
	if r.chart.Empty() {
		return
	}
	most := 1
	if len(r.costly) > 0 {
		most = r.board().Cost(r.costly[0])
	}
	for x := range c.W {
		if pitch > 1 && x%pitch == pitch-1 {
			continue // the gap between bars
		}
		move := r.barAt(x)
		cost := r.board().Cost(move)
		height, style := (cost*rows*eighths+most-1)/most, cell.Style{FG: r.costColor(move)}
		if _, clearable := r.board().Best(move); !clearable {
			style = ui.Label()
		}
		if cost == 0 {
			c.Put(x, rows-1, "·.", style)
		}
		for y := 0; y*eighths < height; y++ {
			c.Put(x, rows-1-y, barTops[min(height-y*eighths, eighths)], style)
		}
	}
	if r.move < moves {
		c.Put(r.move*c.W/moves+max(pitch-2, 0)/2, rows, "▲^", ui.Strong(cell.Text))
	}
}
