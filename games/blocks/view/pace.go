package view

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

const (
	splitsRows   = rules.SplitCount + 2
	splitsColumn = 24 // the width of a panel that has room for a time and its gap
)

// clockTicks is the time between two showings of a race's hundredths.
const clockTicks = 5

// readBest asks for the player's best. That is done only during play, since afterwards it may be this very run.
func (v *view) readBest() {
	v.best, v.hasBest = v.host.Best()
	if best, ok := v.host.BestRun().(*rules.State); ok && len(best.Splits) == v.state.Tuning.Goal {
		v.bestSplits = best.Splits
	}
}

// pace returns how many ticks this run is behind the best one; ahead is negative. That is the
// gap at the latest line, until the best run's next line is overdue by more.
func (v *view) pace() int {
	splits, gap := v.state.Splits, 0
	done := len(splits)
	if done > 0 {
		gap = splits[done-1] - v.bestSplits[done-1]
	}
	if done < len(v.bestSplits) {
		gap = max(gap, v.state.Time-v.bestSplits[done])
	}
	return gap
}

// gapText writes a gap in seconds, with its sign.
func gapText(c cell.Canvas, ticks int) (string, cell.Style) {
	const longest = 99999
	hundredths := int(min(int64(max(ticks, -ticks))*100/core.Second, longest))
	if ticks > 0 {
		return c.Format("+{h}", hundredths), ui.Strong(cell.Red)
	}
	return c.Format("-{h}", hundredths), ui.Strong(cell.Green)
}

// writePace writes the live gap to the best run on a row, if there is such a run.
func (v *view) writePace(c cell.Canvas, y int) {
	if v.bestSplits == nil {
		return
	}
	text, style := gapText(c, v.pace())
	c.Text(0, y, c.T("Pace"), ui.Label())
	c.TextRight(c.W, y, text, style)
}

// writeSplits writes the time at each quarter of a race. Those still to come show the best run's.
func (v *view) writeSplits(c cell.Canvas, panel cell.Rect) {
	const linesEnd, timeEnd = 3, 12
	writeTitle(c.Part(panel), "SPLITS", ui.Label())
	c = inside(c, panel)
	for y, lines := range rules.SplitLines(v.state.Tuning.Goal) {
		reached := lines <= len(v.state.Splits)
		c.TextRight(linesEnd, y, c.Format("{}", lines), ui.Label())
		switch {
		case reached:
			c.TextRight(timeEnd, y, c.Format("{T}", v.state.Splits[lines-1]), cell.Style{})
		case v.bestSplits != nil:
			c.TextRight(timeEnd, y, c.Format("{T}", v.bestSplits[lines-1]), ui.Label())
		default:
			c.TextRight(timeEnd, y, "-", ui.Label())
		}
		if reached && v.bestSplits != nil {
			text, style := gapText(c, v.state.Splits[lines-1]-v.bestSplits[lines-1])
			c.TextRight(c.W, y, text, style)
		}
	}
}
