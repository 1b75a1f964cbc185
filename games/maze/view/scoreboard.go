package view

import (
	"cmp"
	"slices"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/rush"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

const (
	// From this height and width, the canvas keeps room for large figures.
	largeBoardHeight, largeBoardWidth = 30, 110
	// widestFigures is the width of a canvas for each size of large figures.
	widestFigures = 100
	// roomyBoard is the width from which the figures have labels.
	roomyBoard = 70
)

// scoreboards are the lines above and below the maze of the rush mode, which is too wide for
// a panel.
type scoreboards struct {
	top, bottom cell.Rect
	figures     int // the size of the large score and clock, or 0
}

func newRushLayout(c conditions) (layout, scoreboards) {
	l := layout{conditions: c, cabinet: c.isCabinet()}
	// A fold depends on the walls, which change.
	zooms := slices.DeleteFunc(zoomsFor(c.maze, c.medium), func(z zoom) bool { return z.folded })
	if l.cabinet {
		l.fit(zooms, c.w, c.h)
		l.centerWindow(cell.Rect{W: c.w, H: c.h})
		return l, scoreboards{}
	}
	var b scoreboards
	if c.h >= largeBoardHeight && c.w >= largeBoardWidth && c.medium.shapes {
		b.figures = 1
	}
	l.fit(zooms, c.w+1, c.h-b.topRows()-1) // one column of the outer wall can be spared
	larger := scoreboards{figures: 2}
	if b.figures > 0 && c.w >= 2*widestFigures && l.picture.h+larger.topRows()+1 <= c.h {
		b = larger
	}
	l.centerWindow(cell.Rect{Y: b.topRows(), W: c.w, H: c.h - b.topRows() - 1})
	b.top = cell.Rect{X: l.window.X + 1, Y: l.window.Y - b.topRows(), W: l.window.W - 2, H: b.topRows()}
	b.bottom = cell.Rect{X: b.top.X, Y: l.window.Y + l.window.H, W: b.top.W, H: 1}
	return l, b
}

func (b scoreboards) topRows() int { return max(fx.Figures{Size: b.figures}.Rows(), 1) }

// clock returns the time that is left, in a colour that warns of the last seconds.
func clock(c cell.Canvas, ticksLeft int) (text string, color cell.Color) {
	text = c.Format("{t}", ticksLeft+core.Second-1)
	if ticksLeft <= lastSeconds*core.Second {
		return text, cell.Red
	}
	return text, cell.Text
}

// drawLargeFigures puts the clock in the middle of the top board, and the score at its left.
func (v *rushView) drawLargeFigures() {
	s, b := &v.scene, &v.boards
	if b.figures == 0 {
		return
	}
	box := scene.BoxOf(b.top)
	lettering(&s.Layer, b.figures).Draw(s, box, 0, s.Canvas().Format("{}", v.state.Score))
	time, color := clock(s.Canvas(), v.state.TimeLeft)
	fx.Figures{Size: b.figures, Color: color}.Draw(s, box, 0.5, time)
}

func (v *rushView) drawScoreboards(c cell.Canvas) {
	v.drawStanding(c.Part(v.boards.top))
	v.drawGauges(c.Part(v.boards.bottom))
}

func (v *rushView) drawStanding(c cell.Canvas) {
	const column = 20
	standing := v.standing(c, v.state.Score, true)
	score, best := c.Sub(0, 0, column-4, 1), c.Sub(c.W-column, c.H/2, column, 1)
	if v.boards.figures > 0 {
		score = c.Sub(c.W-column, c.H/2-1, column, 1)
	} else {
		time, color := clock(c, v.state.TimeLeft)
		c.TextCenter(0, time, ui.Strong(color))
	}
	if c.W < roomyBoard {
		c.Text(0, 0, standing.Now.Value, ui.Strong(cell.Accent))
		c.TextRight(c.W, 0, standing.Best.Value, ui.Label())
		return
	}
	score.Text(0, 0, c.T(standing.Now.Label), ui.Label())
	score.TextRight(score.W, 0, standing.Now.Value, ui.Strong(cell.Accent))
	if standing.Cheer != "" {
		best.TextRight(best.W, 0, c.T(standing.Cheer), ui.Strong(cell.Green))
	} else {
		ui.Stat(best, 0, standing.Best.Label, cmp.Or(standing.Best.Value, "-"))
	}
}

// drawGauges draws the lives, the train or the fright, and what there is room for of the rest.
func (v *rushView) drawGauges(c cell.Canvas) {
	const livesWidth, meterWidth = 13, 15
	s := v.state
	for i := range s.Lives {
		c.Put(2*i, 0, lifeGlyph, cell.Style{FG: heroColor})
	}
	label, count, part, whole, color := cell.Msg("Train"), len(s.Train), len(s.Train), rush.LongestTrain, cell.Purple
	if s.FrightLeft > 0 {
		label, count, part, whole, color = "Eaten", s.Chain, s.FrightLeft, rush.FrightTicks, scaredColor
	}
	x := max((c.W-meterWidth)/2-9, livesWidth)
	c.Text(c.Text(x, 0, c.T(label), ui.Label())+1, 0, c.Format("{}", count), ui.Strong(color))
	ui.Meter(c.Sub(x+9, 0, min(meterWidth, c.W-x-9), 1), 0, part, whole, color)
	if c.W >= roomyBoard {
		ui.Stat(c.Sub(c.W-20, 0, 8, 1), 0, "Dots", c.Format("{}", s.DotWorth()))
		ui.Stat(c.Sub(c.W-9, 0, 9, 1), 0, "Speed", c.Format("{}", s.Speed()))
	}
}
