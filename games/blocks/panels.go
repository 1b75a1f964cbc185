package blocks

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

// previewPanel draws a titled frame, or only the title if a frame would leave no
// room for an I.
func previewPanel(c cell.Canvas, title cell.Msg, size int) cell.Canvas {
	if c.W >= 4*size+2 {
		return ui.Panel(c, c.T(title), cell.Line)
	}
	c.TextCenter(0, c.T(title), ui.Label())
	return c.Sub(0, 1, c.W, c.H-2)
}

func drawHold(c cell.Canvas, p *rules.Player, size int) {
	inside := previewPanel(c, "HOLD", size)
	switch {
	case p.Held == rules.None:
	case p.HoldUsed:
		drawPreview(inside, p.Held, spent, size)
	default:
		drawPreview(inside, p.Held, upcoming, size)
	}
}

// drawNext draws the previews, and under them whether back-to-back is on offer.
func drawNext(c cell.Canvas, p *rules.Player, size int) {
	inside := previewPanel(c, "NEXT", size)
	for i, kind := range p.Next {
		drawPreview(inside.Sub(0, i*(size+size/2), inside.W, size), kind, upcoming, size)
	}
	if p.Chained {
		c.TextCenter(c.H-1, c.Format(" {} ", cell.Msg("B2B")), cell.Style{FG: cell.Accent})
	}
}

// figure is a labelled value.
type figure struct {
	label cell.Msg
	value string
}

// figures returns what a mode is played for, the best of it, and three more. A
// figure with no label is left out.
func (v *view) figures(c cell.Canvas) (main, best figure, rest [3]figure) {
	s, p := v.state, v.state.Player(0)
	done, whole := s.Progress()
	score := figure{"Score", points(c, p.Score)}
	lines := figure{"Lines", c.Format("{}", p.Lines)}
	clock := figure{"Time", c.Format("{t}", s.Time)}
	if v.hasBest {
		best = figure{"Best", points(c, v.best)}
		if v.mode.Race {
			best.value = c.Format("{T}", v.best)
		}
	}
	switch s.Mode {
	case rules.Sprint:
		return clock, best, [...]figure{{"To go", c.Format("{}", max(whole-done, 0))}, lines, score}
	case rules.Dig:
		return clock, best, [...]figure{{"To go", c.Format("{}", whole-done)}, lines, score}
	case rules.Ultra:
		// A clock that runs down shows 0:00 only when time is up.
		return score, best, [...]figure{{"Time", c.Format("{t}", whole-done+games.Second-1)}, lines, {}}
	}
	return score, best, [...]figure{{"Level", c.Format("{}", p.Level)}, lines, clock}
}

// points formats a score, in thousands if it would not fit c.
func points(c cell.Canvas, score int) string {
	text := c.Format("{}", score)
	if c.Width(text) > c.W {
		text = c.Format("{}k", score/1000)
	}
	if c.Width(text) > c.W {
		text = c.Format("{}M", score/1_000_000)
	}
	return text
}

// progress returns how far the player is to the next level, or to the goal.
func (v *view) progress() (done, whole int) {
	done, whole = v.state.Progress()
	switch v.state.Mode {
	case rules.Marathon, rules.Relaxed:
		if v.state.Winner == rules.Nobody || v.state.Extended {
			return v.state.Player(0).Lines % rules.LinesPerLevel, rules.LinesPerLevel
		}
	case rules.Ultra:
		return done / games.Second, whole / games.Second // it moves when the clock does
	}
	return done, whole
}

var modeTitles = map[rules.Mode]cell.Msg{
	rules.Marathon: "MARATHON", rules.Sprint: "SPRINT", rules.Ultra: "ULTRA", rules.Dig: "DIG", rules.Relaxed: "RELAXED",
}

const scoreRows = 10

func (v *view) drawScore(c cell.Canvas) {
	c = ui.Inset(ui.Panel(c, c.T(modeTitles[v.state.Mode]), cell.Line), 1)
	main, best, rest := v.figures(c.Sub(0, 0, c.W-len("Score "), c.H))
	c.Text(0, 0, c.T(main.label), ui.Label())
	c.TextRight(c.W, 0, main.value, ui.Strong(cell.Accent))
	if v.beatBest() {
		c.TextRight(c.W, 1, c.T("NEW BEST"), ui.Strong(cell.Green))
	} else {
		ui.Stat(c, 1, best.label, best.value)
	}
	ui.Stat(c, 3, rest[0].label, rest[0].value)
	done, whole := v.progress()
	ui.Meter(c, 4, done, whole, cell.Cyan)
	for i, f := range rest[1:] {
		ui.Stat(c, 6+i, f.label, f.value)
	}
}

// drawStats draws as many of the lesser figures as fit.
func (v *view) drawStats(c cell.Canvas) {
	p := v.state.Player(0)
	stats := [...]figure{
		{"Pieces/s", c.Format("{h}", p.Pace(p.Last.Time))}, // it changes only with a piece
		{"Faults", c.Format("{}", p.Faults)},
		{"Fours", c.Format("{}", p.Fours)},
		{"T-spins", c.Format("{}", p.Spins)},
		{"Best combo", c.Format("{}", p.BestCombo)},
		{"Pieces", c.Format("{}", p.Pieces)},
	}
	c = ui.Inset(ui.Panel(c, "", cell.Line), 1)
	c = c.Centered(c.W, min(c.H, len(stats)))
	for y, f := range stats {
		ui.Stat(c, y, f.label, f.value)
	}
}

// drawFigures draws the score panel's figures in a narrow column.
func (v *view) drawFigures(c cell.Canvas) {
	main, best, rest := v.figures(c)
	y := drawFigure(c, 0, main, ui.Strong(cell.Accent))
	if v.beatBest() {
		c.TextRight(c.W, y-1, c.T("NEW BEST"), ui.Strong(cell.Green))
		y++
	} else {
		y = drawFigure(c, y, best, cell.Style{})
	}
	for _, f := range rest {
		y = drawFigure(c, y, f, cell.Style{})
	}
}

// drawFigure draws a label over its value, and returns the row for the next.
func drawFigure(c cell.Canvas, y int, f figure, style cell.Style) int {
	if f.label == "" {
		return y
	}
	c.TextRight(c.W, y, c.T(f.label), ui.Label())
	c.TextRight(c.W, y+1, f.value, style)
	return y + 3
}

// drawSeat draws a player's name and rounds won, on one row if c has only one.
func (v *view) drawSeat(c cell.Canvas, seat int) {
	color, rounds := cell.Text, v.state.Tuning.Goal
	if seat == v.seat {
		color = cell.Accent
	}
	x, y, room := 0, 1, c.W
	if c.H < 2 {
		x, y, room = c.W-2*rounds+1, 0, c.W-2*rounds
	}
	c.Text(0, 0, c.Truncate(v.host.Name(seat), room), ui.Strong(color))
	p := v.state.Player(seat)
	for round := range min(rounds, c.W) {
		if round < p.Wins {
			c.Put(x+2*round, y, "●■*", cell.Style{FG: cell.Green})
		} else {
			c.Put(x+2*round, y, "○-", ui.Label())
		}
	}
	ui.Stat(c, 2, "Sent", c.Format("{}", p.Sent))
}

// drawMatchFigures stands in for the rival's field where that does not fit.
func (v *view) drawMatchFigures(c cell.Canvas) {
	rival := 1 - v.seat
	v.drawSeat(c.Sub(0, 0, c.W, 3), v.seat)
	v.drawSeat(c.Sub(0, 4, c.W, 3), rival)
	drawFigure(c, 8, figure{"Stack", c.Format("{}/{}", v.state.Player(rival).Stack.Top, rules.Visible)}, cell.Style{})
}

// drawIncoming draws a bar as high as the garbage that waits to rise.
func drawIncoming(c cell.Canvas, rows, size int) {
	height := (rows*size + 1) / 2
	c.Fill(0, c.H-height, 1, height, "▐!", ui.Strong(cell.Red))
}
