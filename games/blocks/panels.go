package blocks

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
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

func figure(label cell.Msg, value string) ui.Figure { return ui.Figure{Label: label, Value: value} }

// standing returns what the mode is played for, and the best of it.
func (v *view) standing(c cell.Canvas) ui.Standing {
	s := ui.Standing{Now: figure("Score", points(c, v.state.Player(0).Score)), Best: figure("Best", "")}
	if v.mode.Ranking == core.ByTime {
		s.Now = figure("Time", c.Format("{t}", v.state.Time))
	}
	switch {
	case v.beatBest():
		s.Cheer = "NEW BEST"
	case v.hasBest && v.mode.Ranking == core.ByTime:
		s.Best.Value = c.Format("{T}", v.best)
	case v.hasBest:
		s.Best.Value = points(c, v.best)
	}
	return s
}

// figures returns the figure that the mode's meter measures, and up to two more.
func (v *view) figures(c cell.Canvas) [3]ui.Figure {
	s, p := v.state, v.state.Player(0)
	done, whole := s.Progress()
	lines := figure("Lines", c.Format("{}", p.Lines))
	switch s.Mode {
	case rules.Sprint, rules.Dig:
		return [...]ui.Figure{figure("To go", c.Format("{}", max(whole-done, 0))), lines, figure("Score", points(c, p.Score))}
	case rules.Ultra:
		// A clock that runs down shows 0:00 only when time is up.
		return [...]ui.Figure{figure("Time", c.Format("{t}", whole-done+core.Second-1)), lines, {}}
	}
	return [...]ui.Figure{figure("Level", c.Format("{}", p.Level)), lines, figure("Time", c.Format("{t}", s.Time))}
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
		return done / core.Second, whole / core.Second // it moves when the clock does
	}
	return done, whole
}

var modeTitles = map[rules.Mode]cell.Msg{
	rules.Marathon: "MARATHON", rules.Sprint: "SPRINT", rules.Ultra: "ULTRA", rules.Dig: "DIG", rules.Relaxed: "RELAXED",
}

const scoreRows = 10

func (v *view) drawScore(c cell.Canvas) {
	c = ui.Inset(ui.Panel(c, c.T(modeTitles[v.state.Mode]), cell.Line), 1)
	values := c.Sub(0, 0, c.W-len("Score "), c.H)
	v.standing(values).Draw(c)
	rest := v.figures(values)
	ui.Stat(c, 3, rest[0].Label, rest[0].Value)
	done, whole := v.progress()
	ui.Meter(c, 4, done, whole, cell.Cyan)
	for i, f := range rest[1:] {
		ui.Stat(c, 6+i, f.Label, f.Value)
	}
}

// drawStats draws as many of the lesser figures as fit.
func (v *view) drawStats(c cell.Canvas) {
	p := v.state.Player(0)
	stats := [...]ui.Figure{
		figure("Pieces/s", c.Format("{h}", p.Pace(p.Last.Time))), // it changes only with a piece
		figure("Faults", c.Format("{}", p.Faults)),
		figure("Fours", c.Format("{}", p.Fours)),
		figure("T-spins", c.Format("{}", p.Spins)),
		figure("Best combo", c.Format("{}", p.BestCombo)),
		figure("Pieces", c.Format("{}", p.Pieces)),
	}
	c = ui.Inset(ui.Panel(c, "", cell.Line), 1)
	c = c.Centered(c.W, min(c.H, len(stats)))
	for y, f := range stats {
		ui.Stat(c, y, f.Label, f.Value)
	}
}

// drawFigures draws the score panel's figures in a narrow column.
func (v *view) drawFigures(c cell.Canvas) {
	standing := v.standing(c)
	y := drawFigure(c, 0, standing.Now, ui.Strong(cell.Accent))
	if standing.Cheer != "" {
		c.TextRight(c.W, y-1, c.T(standing.Cheer), ui.Strong(cell.Green))
		y++
	} else {
		y = drawFigure(c, y, standing.Best, cell.Style{})
	}
	for _, f := range v.figures(c) {
		y = drawFigure(c, y, f, cell.Style{})
	}
}

// drawFigure draws a label over its value, if it has one, and returns the row for the next.
func drawFigure(c cell.Canvas, y int, f ui.Figure, style cell.Style) int {
	if f.Value == "" {
		return y
	}
	c.TextRight(c.W, y, c.T(f.Label), ui.Label())
	c.TextRight(c.W, y+1, f.Value, style)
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
	drawFigure(c, 8, figure("Stack", c.Format("{}/{}", v.state.Player(rival).Stack.Top, rules.Visible)), cell.Style{})
}

// drawIncoming draws a bar as high as the garbage that waits to rise.
func drawIncoming(c cell.Canvas, rows, size int) {
	height := (rows*size + 1) / 2
	c.Fill(0, c.H-height, 1, height, "▐!", ui.Strong(cell.Red))
}
