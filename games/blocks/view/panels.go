package view

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

// inside returns a panel without its margins. Where it has a frame, they hold that.
func inside(c cell.Canvas, panel cell.Rect) cell.Canvas {
	margin := 1
	if panel.W > textColumn || !c.Shaded() {
		margin = 2
	}
	return c.Sub(panel.X+margin, panel.Y+1, panel.W-2*margin, panel.H-2)
}

// writePanels writes the text of all the panels, over the finished scene.
func (v *view) writePanels(c cell.Canvas, l *layout, scenery *scenery) {
	if l.arrangement == cabinet {
		return
	}
	for i, b := range l.board[:l.boards()] {
		v.writePreviewTitles(c, &b, v.seatOf(i))
		switch {
		case b.seat.Empty():
		case l.arrangement == battle:
			v.writeFighter(c.Part(b.seat))
		default:
			v.writeSeat(c.Part(b.seat), v.seatOf(i), 1+l.padding())
		}
	}
	switch {
	case l.arrangement == solo:
		v.writeScore(c, l, v.accent(scenery))
		v.writeStats(inside(c, l.stats))
		if !l.splits.Empty() {
			v.writeSplits(c, l.splits)
		}
	case l.arrangement == match:
	case l.arrangement == battle:
		v.writeNews(c.Part(l.news))
		for i := range l.gallery.count {
			v.writeRival(c, &l.gallery, i)
		}
	case v.state.Mode == rules.Battle:
		v.writeBattleColumn(c.Part(l.score))
	case v.state.Mode == rules.Versus:
		v.writeMatchColumn(c.Part(l.score))
	default:
		v.writeScoreColumn(c.Part(l.score))
	}
}

func (v *view) writePreviewTitles(c cell.Canvas, b *board, seat int) {
	writeTitle(c.Part(b.hold), "HOLD", ui.Label())
	writeTitle(c.Part(b.next), "NEXT", ui.Label())
	if v.state.Player(seat).Chained {
		writeTitle(c.Part(b.next).Sub(0, b.next.H-1, b.next.W, 1), "B2B", ui.Strong(cell.Accent))
	}
}

// accent returns the colour of the mode's name and of its meter.
func (v *view) accent(scenery *scenery) cell.Color {
	if v.scene.Scenery() {
		return cell.RGB(scenery.neon)
	}
	return cell.Cyan
}

func writeTitle(panel cell.Canvas, title cell.Msg, style cell.Style) {
	text := panel.T(title)
	if !panel.Shaded() && panel.Width(text)+2 <= panel.W {
		text = panel.Format(" {} ", title) // it interrupts a frame
	}
	panel.TextCenter(0, text, style)
}

// writeScore writes the panel of a solo run. Where there are large figures, it leaves
// room for them under their labels.
func (v *view) writeScore(c cell.Canvas, l *layout, accent cell.Color) {
	writeTitle(c.Part(l.score), modeTitles[v.state.Mode], ui.Strong(accent))
	c = inside(c, l.score)
	values := c.Sub(0, 0, c.W-len("Score "), c.H)
	standing, rest := v.standing(values), v.figures(values)
	done, whole := v.progress()
	if l.figureSize == 0 {
		standing.Draw(c)
		v.writePace(c, 2)
		ui.Stat(c, 3, rest[0].Label, rest[0].Value)
		ui.Meter(c, 4, done, whole, accent)
		ui.Stat(c, 5, rest[1].Label, rest[1].Value)
		ui.Stat(c, 6, rest[2].Label, rest[2].Value)
		return
	}
	first, second := largeRows(l)
	c.Text(0, first-1, c.T(standing.Now.Label), ui.Label())
	standing.Now = ui.Figure{}
	standing.Draw(c.Sub(0, first+l.figureRows(), c.W, 2))
	v.writePace(c, first+l.figureRows())
	c.Text(0, second-1, c.T(rest[0].Label), ui.Label())
	c.TextRight(c.W, second-1, c.T(rest[1].Label), ui.Label())
	ui.Meter(c, c.H-2, done, whole, accent)
	ui.Stat(c, c.H-1, rest[2].Label, rest[2].Value)
}

// largeRows returns where the two rows of large figures begin, inside the score panel.
func largeRows(l *layout) (first, second int) { return 2, 2 + l.figureRows() + 4 }

// drawLargeFigures draws the figures for which writeScore leaves room.
func (v *view) drawLargeFigures(l *layout, scenery *scenery) {
	if l.figureSize == 0 {
		return
	}
	s := &v.scene
	c := inside(s.Canvas(), l.score)
	first, second := largeRows(l)
	draw := func(row int, align float64, color cell.Color, text string) {
		figures := largeFigures(&s.Layer, l.figureSize, color)
		if figures.Width(text) > c.W {
			figures.Size = 1
		}
		figures.Draw(s, scene.BoxOf(cell.Rect{X: l.score.X + 2, Y: l.score.Y + 1 + row, W: c.W}), align, text)
	}
	rest := v.figures(c)
	draw(first, 0, cell.Accent, v.standing(c).Now.Value)
	draw(second, 0, v.accent(scenery), rest[0].Value)
	draw(second, 1, cell.Text, rest[1].Value)
}

// writeStats writes as many of the lesser figures as fit.
func (v *view) writeStats(c cell.Canvas) {
	p := v.state.Player(0)
	stats := [...]struct {
		label, format cell.Msg
		value         int
	}{
		{"Pieces/s", "{h}", p.Pace(p.Last.Time)}, // it changes only with a piece
		{"Faults", "{}", p.Faults},
		{"Fours", "{}", p.Fours},
		{"T-spins", "{}", p.Spins},
		{"Best combo", "{}", p.BestCombo},
		{"Pieces", "{}", p.Pieces},
	}
	for y, stat := range stats[:min(c.H, len(stats))] {
		ui.Stat(c, y, stat.label, c.Format(stat.format, stat.value))
	}
}

// writeScoreColumn writes the score panel's figures in a narrow column.
func (v *view) writeScoreColumn(c cell.Canvas) {
	standing := v.standing(c)
	y := writeFigure(c, 0, standing.Now, ui.Strong(cell.Accent))
	if standing.Cheer != "" {
		c.TextRight(c.W, y-1, c.T(standing.Cheer), ui.Strong(cell.Green))
		y++
	} else {
		y = writeFigure(c, y, standing.Best, cell.Style{})
	}
	figures := v.figures(c)
	if v.bestSplits != nil {
		gap, _ := gapText(c, v.pace())
		figures[2] = figure("Pace", gap)
	}
	for _, f := range figures {
		y = writeFigure(c, y, f, cell.Style{})
	}
}

// writeFigure writes a label over its value, if it has one, and returns the row for the next.
func writeFigure(c cell.Canvas, y int, f ui.Figure, style cell.Style) int {
	if f.Value == "" {
		return y
	}
	c.TextRight(c.W, y, c.T(f.Label), ui.Label())
	c.TextRight(c.W, y+1, f.Value, style)
	return y + 3
}

// heading names a seat in so many columns. Players whose names are longer are "You" to themselves.
func (v *view) heading(c cell.Canvas, seat, columns int) string {
	name := v.host.Name(seat)
	if c.Width(name) > columns && seat == v.seat && !v.host.Watching() {
		name = c.T("You")
	}
	return c.Truncate(name, columns)
}

// writeSeat writes a player's name, rounds won and garbage sent, the last between margins.
func (v *view) writeSeat(c cell.Canvas, seat, margin int) {
	p, rounds := v.state.Player(seat), min(v.state.Tuning.Goal, c.W)
	color := cell.Text
	if seat == v.seat {
		color = cell.Accent
	}
	x, y, room := (c.W-2*rounds+1)/2, c.H/2, c.W
	if c.H == 1 { // the rounds share the name's row
		x, room = c.W-2*rounds+1, c.W-2*rounds
	}
	c.Sub(0, 0, room, 1).TextCenter(0, v.heading(c, seat, room), ui.Strong(color))
	for round := range rounds {
		if round < p.Wins {
			c.Put(x+2*round, y, "●■*", cell.Style{FG: cell.Green})
		} else {
			c.Put(x+2*round, y, "○-", ui.Label())
		}
	}
	ui.Stat(ui.Inset(c, margin), y+1, "Sent", c.Format("{}", p.Sent))
}

// writeMatchColumn stands in for the rival's field where that does not fit.
func (v *view) writeMatchColumn(c cell.Canvas) {
	rival := 1 - v.seat
	v.writeSeat(c.Sub(0, 0, c.W, 3), v.seat, 0)
	v.writeSeat(c.Sub(0, 4, c.W, 3), rival, 0)
	writeFigure(c, 8, figure("Stack", c.Format("{}/{}", v.state.Player(rival).Stack.Top, rules.Visible)), cell.Style{})
}
