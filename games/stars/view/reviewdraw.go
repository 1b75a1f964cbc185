package view

import (
	"github.com/runecade/runecade/games/stars/analysis"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// The rows of a review that are not stars.
const (
	reviewHeadRows = 2 // the title, and whose each board is
	reviewFootRows = 4 // the ledge, the two moves, the verdict, and the cursor under the chart
)

// Draw implements [games.Analysis].
func (r *review) Draw(c cell.Canvas) {
	const leastChartRows = 2
	board := &r.yours().Puzzle.Board
	w, h := (c.W-1)/2, c.H-reviewHeadRows-reviewFootRows-leastChartRows
	l := showing(board, largestPitch(c.Look, board, w, h), w, h)
	chartRows := min(leastChartRows+max(h-l.tiles.H, 0)/2, max(c.H/6, 4))
	top := max(h-l.tiles.H-chartRows+leastChartRows, 0) / 2
	width := min(max(l.tiles.W+8, 39), w)
	left := cell.Rect{X: w - width, Y: top + 1, W: width, H: l.tiles.H + 3}
	right := left
	right.X = c.W - w
	ground := left.Y + left.H - 1

	r.scene.Begin(c)
	if r.scene.Scenery() {
		both := cell.Rect{X: left.X, Y: left.Y, W: right.X + width - left.X, H: left.H - 1}
		key := sky{night(r.board().Level, r.board().Par > 0), both, both}
		scene.Backdrop(&r.scene, key, key.paint)
	}
	r.drawBoard(l, left, r.yours())
	if r.solvers() != nil {
		r.drawBoard(l, right, r.solvers())
	}
	r.scene.Resolve()

	r.drawTitle(ui.Inset(c, 1))
	r.drawCaptions(c.Part(left), c.T("Your move"), cell.Accent, r.yours())
	r.drawCaptions(c.Part(right), r.solverTitle(c), cell.Cyan, r.solvers())
	foot := c.Sub(left.X, ground+1, right.X+width-left.X, chartRows+2)
	if !r.board().IsDone() {
		done, all := r.Progress()
		foot.TextCenter(0, c.Format("Judging your moves: {} of {}", done, all-1), ui.Label())
		ui.Meter(ui.Inset(foot, foot.W/6), 1, done, all, cell.Cyan)
		r.chart = cell.Rect{}
		return
	}
	verdict, color := r.verdict(c)
	foot.TextCenter(0, verdict, ui.Strong(color))
	r.drawChart(foot.Sub(1, 1, foot.W-2, foot.H-1))
}

// drawBoard draws as much of a position as fits around its move, whose stars are lit.
func (r *review) drawBoard(l layout, area cell.Rect, move *analysis.Move) {
	board := &move.Puzzle.Board
	l.tiles.X, l.tiles.Y = area.X+(area.W-l.tiles.W)/2, area.Y+1
	var window screen
	window.place(r.scene.Canvas(), l, board, firstStar(move), rules.MaxSize)
	for at, color := range board.Stars() {
		if t := restingTile(color); window.shows(at) {
			t.pitch, t.lit = l.pitch, move.Stars.Has(at)
			t.hinted = t.lit
			tileSprite.Draw(&r.scene.Layer, window.corner(float64(at.X), float64(at.Y)), t)
		}
	}
}

func firstStar(move *analysis.Move) rules.Point {
	for at := range move.Puzzle.Board.Stars() {
		if move.Stars.Has(at) {
			return at
		}
	}
	return rules.Point{}
}

func (r *review) drawTitle(c cell.Canvas) {
	b := r.board()
	title := c.T("REVIEW")
	switch {
	case b.Par > 0:
		title = c.Format("REVIEW: PUZZLE {}", b.Level)
	case len(r.boards) > 1 || b.Level > 1:
		title = c.Format("REVIEW: BOARD {}", b.Level)
	}
	x := c.Text(0, 0, title, ui.Strong(cell.Text))
	place := c.Format("Move {} of {}", r.move+1, r.lastMove())
	if r.move == r.lastMove() {
		place = c.T("The end")
	}
	x = c.Text(x+2, 0, place, cell.Style{})
	if summary := r.summary(c); x+2+c.Width(summary) <= c.W {
		c.TextRight(c.W, 0, summary, ui.Label())
	}
}

func (r *review) summary(c cell.Canvas) string {
	b := r.board()
	best, _ := b.Best(0)
	switch last := &b.Moves[len(b.Moves)-1]; {
	case b.Par > 0:
		return c.Format("Par {}", b.Par)
	case b.IsDone():
		return c.Format("Yours {}, best found {}", finalPoints(last), best)
	}
	return ""
}

// finalPoints returns a board's points at the end of a line. One that was left unfinished has no
// bonus or penalty.
func finalPoints(last *analysis.Move) int {
	if last.Puzzle.Board.HasMove() {
		return last.Points
	}
	return last.Points + last.Puzzle.End()
}

func (r *review) solverTitle(c cell.Canvas) string {
	if r.following {
		return c.Format("Solver's line from move {}", r.branch+1)
	}
	return c.T("Solver's move")
}

// drawCaptions writes whose a board is above it, and its move below.
func (r *review) drawCaptions(c cell.Canvas, title string, color cell.Color, move *analysis.Move) {
	c.TextCenter(0, title, ui.Strong(color))
	ui.Meter(ui.Inset(c, 1), c.H-2, 1, 1, color)
	if move == nil {
		c.TextCenter(c.H/2, c.T("Thinking..."), ui.Label())
		return
	}
	c.TextCenter(c.H-1, r.describe(c, move), cell.Style{})
}

func (r *review) describe(c cell.Canvas, move *analysis.Move) string {
	board, n, isPuzzle := &move.Puzzle.Board, move.Stars.Len(), r.board().Par > 0
	switch {
	case move.IsEnd() && isPuzzle && board.HasMove() && move != r.yours():
		return c.T("No line clears this")
	case move.IsEnd() && isPuzzle:
		return c.Format("Stars left: {}", board.Left())
	case move.IsEnd():
		return c.Format("Stars left: {}, points: {}", board.Left(), finalPoints(move))
	case move.Kind == rules.Bombed:
		return c.T("Bomb")
	case move.Kind == rules.Shuffled:
		return c.T("Shuffle")
	}
	glyph := shapes[board.At(firstStar(move))-1].Glyph
	if isPuzzle {
		return c.Format("{} {} stars", glyph, n)
	}
	gain := move.Puzzle.Scoring.Pop(n)
	return c.Format("{} {} stars +{}, total {}", glyph, n, gain, move.Points+gain)
}

// verdict says what the move on show cost.
func (r *review) verdict(c cell.Canvas) (string, cell.Color) {
	b := r.board()
	best, clearable := b.Best(r.branch)
	cost := b.Cost(r.branch)
	switch {
	case r.following && b.Par > 0:
		return c.Format("This line clears the board in {} pops", best), cell.Cyan
	case r.following:
		return c.Format("This line ends with {} points", best), cell.Cyan
	case len(r.costly) == 0:
		return c.T("The solver found nothing better than your line"), cell.Green
	case r.yours().IsEnd():
		return c.Format("Move {} cost most", r.costly[0]+1), cell.Text
	case !clearable:
		return c.T("The board could no longer be cleared"), cell.Dim
	case b.IsFatal(r.move):
		return c.T("Costliest move: after it, no line clears the board"), cell.Red
	case cost == 0:
		return c.T("A good move: it cost nothing"), cell.Green
	case b.Par > 0:
		return c.Format("Pops that this move added: {}", cost), r.costColor(r.move)
	case r.move == r.costly[0]:
		return c.Format("Costliest move: {} points", cost), cell.Red
	}
	return c.Format("This move cost {} points", cost), cell.Orange
}
