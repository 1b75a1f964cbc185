package play

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

const (
	counts     = 3
	countTicks = 40
)

// countdown shows the board before a game goes on after a pause. The run stands still, so its
// record has no trace of it.
type countdown struct {
	left int // ticks
	// The player's latest move of the pointer, latest key or click, and its release, are kept
	// for the first tick.
	point, press, release *input.Event
}

func (d *countdown) start() { *d = countdown{left: counts * countTicks} }

func (d *countdown) keep(e input.Event) {
	switch {
	case e.Kind == input.Point:
		d.point = &e
	case e.Kind != input.Release:
		if e.Kind == input.Repeat { // the game has not seen this key go down
			e.Kind = input.Press
		}
		d.press, d.release = &e, nil
	case d.press != nil && d.press.Key == e.Key:
		d.release = &e
	}
}

func (p *Screen) needsCountdown() bool {
	hurrier, varies := p.View.(games.Hurrier)
	return p.Game().Countdown || varies && hurrier.IsFast()
}

// keepEarly reports whether an event was one for the game.
func (p *Screen) keepEarly(e input.Event) bool {
	_, bound := p.env.Keys(p.Game()).Control(e.Key)
	forGame := bound || e.Kind == input.Point || e.Kind == input.Click || e.Kind == input.RightClick
	if forGame {
		p.countdown.keep(e)
	}
	return forGame
}

// countDown lets ticks pass, and returns those that are left for the game.
func (p *Screen) countDown(ticks int) int {
	d := &p.countdown
	spent := min(ticks, d.left)
	d.left -= spent
	if spent > 0 && d.left == 0 {
		for _, e := range [...]*input.Event{d.point, d.press, d.release} {
			if e != nil {
				p.steerNow(*e)
			}
		}
	}
	return ticks - spent
}

// idle returns the ticks until the next count.
func (d *countdown) idle() int { return (d.left-1)%countTicks + 1 }

// draw takes only the top row, which leaves the board in sight.
func (d *countdown) draw(c cell.Canvas) {
	count, style := (d.left+countTicks-1)/countTicks, c.Solid(cell.Accent)
	text := c.Format(" {} ", c.Format("GET READY {}", count))
	width := max(c.W/3*count/counts, c.Width(text))
	c.Fill(0, 0, c.W, 1, " ", cell.Style{BG: cell.Back}) // or the bar would cut the game's figures in half
	c.Fill((c.W-width)/2, 0, width, 1, " ", style)
	c.TextCenter(0, text, style)
}

// Draw implements [shell.Screen].
func (p *Screen) Draw(c cell.Canvas) {
	if p.sidelines.skipping {
		ui.Notice(c, cell.Accent, c.T("The bots are playing it out"))
		return
	}
	p.Stage.Draw(c)
	if p.countdown.left > 0 && !p.Cramped() {
		p.countdown.draw(c)
	}
}
