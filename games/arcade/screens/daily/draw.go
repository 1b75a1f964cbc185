package daily

import (
	"slices"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

const (
	width, listWidth, blurbWidth = 76, 38, 32
	streakRows, footRows         = 5, 4
	calendarDays                 = 14
)

// Draw implements [shell.Screen]. A small window has only the date, the streak and the list.
func (d *Screen) Draw(c cell.Canvas) {
	items, listRows := d.items(), 2*len(d.games)+3
	inside := ui.Dialog(c, width, streakRows+listRows+footRows+3, c.T("DAILY BOARDS"), cell.Accent)
	if d.day == "" {
		return
	}
	if inside.W < width-2 || inside.H <= streakRows+listRows+footRows {
		inside.TextCenter(0, c.Format("{} (UTC)   Streak: {}", d.day, d.streak), ui.Strong(cell.Text))
		d.list.Draw(inside.Sub(0, 1, inside.W, inside.H-2), items, true)
		if row := d.list.At / 2; row < len(d.games) {
			inside.Text(0, inside.H-1, c.Truncate(d.blurb(d.games[row]), inside.W), ui.Label())
		}
		return
	}
	d.drawStreak(inside.Sub(2, 1, inside.W-4, 3))
	d.list.Draw(inside.Sub(0, streakRows, listWidth, listRows), items, true)
	for i, game := range d.games {
		style := ui.Label()
		if d.list.At == 2*i {
			style = cell.Style{}
		}
		ui.Paragraph(inside.Sub(listWidth+2, streakRows+2*i, blurbWidth, 2), 0, d.blurb(game), style)
	}
	foot := ui.Inset(inside.Sub(0, streakRows+listRows, inside.W, footRows+1), 2)
	foot.Fill(0, 0, foot.W, 1, "─-", cell.Style{FG: cell.Line})
	d.drawFoot(foot.Sub(0, 1, foot.W, footRows))
}

// drawStreak draws the streak in large figures, beside a mark for each of the last days.
func (d *Screen) drawStreak(c cell.Canvas) {
	const figuresWidth = 14
	figures := fx.Figures{Size: 1, Color: cell.Dim}
	if d.streak > 0 {
		figures.Color, figures.Bottom = cell.Yellow, cell.Orange
	}
	d.scene.Begin(c)
	figures.Draw(&d.scene, scene.BoxOf(cell.Rect{W: figuresWidth, H: c.H}), 0.5, c.Format("{}", d.streak))
	d.scene.Resolve()

	c = c.Sub(figuresWidth, 0, c.W-figuresWidth, c.H)
	c.Text(0, 0, c.Format("{} (UTC)   Streak: {}", d.day, d.streak), ui.Strong(cell.Text))
	now := d.env.Runs.Now()
	for i := range calendarDays {
		glyph, style := cell.Glyph("·."), ui.Label()
		if slices.Contains(d.finishedDays, runs.DaysBefore(now, calendarDays-1-i)) {
			glyph, style = "★♦*", ui.Strong(cell.Yellow)
		}
		c.Put(2*i, 1, glyph, style)
	}
	c.Text(2*calendarDays+1, 1, c.T("the last two weeks"), ui.Label())
	advice := cell.Msg("Finish any board today to start a streak.")
	switch {
	case d.env.IsGuest():
		advice = "A streak needs an SSH key."
	case slices.Contains(d.finishedDays, d.day):
		advice = "Today counts. New boards come at 00:00 UTC."
	case d.streak > 0:
		advice = "Finish any board today to keep your streak."
	}
	c.Text(0, 2, c.T(advice), cell.Style{})
}

func (d *Screen) drawFoot(c cell.Canvas) {
	if len(d.shared) > 0 && d.list.At == d.shareRow() {
		for y, line := range d.shared {
			c.Text(0, y, c.Truncate(line, c.W), cell.Style{FG: cell.Cyan})
		}
		return
	}
	y := ui.Paragraph(c, 0, c.T("A featured run takes three to five minutes. Each mode has a board."), cell.Style{})
	ui.Paragraph(c, y, c.T("Everyone gets the same boards. Only your first attempt ranks, and it counts from your first sight of the board."), ui.Label())
}
