package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

const (
	sentTicks = core.Second     // a rival's field says what it has sent
	newsTicks = 3 * core.Second // a knock-out is reported
	// newsColumns is the room that the line of news likes to have.
	newsColumns = 43

	knockOutMark cell.Glyph = "★*"
)

var tacticNames = [...]cell.Msg{
	rules.Random: "random", rules.Payback: "payback", rules.Weakest: "weakest", rules.Leader: "leader", rules.Chosen: "chosen",
}

// news is the latest seat to have left a battle.
type news struct {
	seat int
	came moment
}

// followBattle notes the events of every seat. Rivals are too small for particles.
func (v *view) followBattle() {
	for seat := range v.effects {
		p, e := v.state.Player(seat), &v.effects[seat]
		if seat == v.seat {
			e.follow(v.state, seat, v.now)
		} else if p.Events&rules.Locked != 0 && p.Last.Sent > 0 {
			e.clear, e.cleared = p.Last, at(v.now)
		}
		if p.Events&rules.ToppedOut != 0 {
			v.news = news{seat, at(v.now)}
		}
	}
	own := v.state.Player(v.seat)
	switch {
	case v.state.Over():
	case own.Events&rules.ToppedOut != 0:
		v.host.Play(loseSound)
	case own.Events&rules.KnockedOut != 0:
		v.host.Play(knockOutSound)
	}
}

// idleInBattle returns the ticks until something that is said about a rival next changes.
func (v *view) idleInBattle() int {
	idle := v.news.came.until(v.now, newsTicks)
	for seat := range v.effects {
		sent := v.effects[seat].cleared
		switch {
		case !sent.within(v.now, waveTicks) || !v.rich:
			idle = min(idle, sent.until(v.now, sentTicks))
		case v.smooth:
			return 1
		default:
			idle = min(idle, waveTicks/8)
		}
	}
	return idle
}

// aim takes the controls and the clicks that choose a target.
func (v *view) aim(in games.Input) {
	own, seats := v.state.Player(v.seat), len(v.state.Players())
	if v.state.Mode != rules.Battle || own.Eliminated {
		return
	}
	switch {
	case in.Kind == games.Click:
		for i := range v.gallery.count {
			if v.gallery.card(i).Contains(in.X, in.Y) {
				v.host.Act(core.Action{Verb: rules.Aim, A: int32(v.rivalAt(i))})
			}
		}
	case in.Kind != games.Press:
	case in.Control == tactic:
		v.host.Act(core.Action{Verb: rules.SetTactic, A: int32(min(own.Tactic+1, rules.Chosen) % rules.Chosen)})
	default:
		for step := 1; step <= seats; step++ {
			if next := (own.Target + step) % seats; next != v.seat && !v.state.Player(next).Eliminated {
				v.host.Act(core.Action{Verb: rules.Aim, A: int32(next)})
				return
			}
		}
	}
}

// writeFighter writes the player's own name, knock-outs and tactic.
func (v *view) writeFighter(c cell.Canvas) {
	p := v.state.Player(v.seat)
	c.TextCenter(0, v.heading(c, v.seat, c.W), ui.Strong(cell.Accent))
	if c.H < 3 {
		return
	}
	style := ui.Label()
	if p.KnockOuts > 0 {
		style = ui.Strong(cell.Yellow)
	}
	c.TextCenter(c.H/2, c.Format("{}{} +{}%", knockOutMark, p.KnockOuts, p.KnockOuts*rules.BonusPercent), style)
	c.TextCenter(c.H/2+1, c.Format("Aim: {}", tacticNames[p.Tactic]), cell.Style{})
}

// writeNews reports the latest knock-out, or else how the battle stands.
func (v *view) writeNews(c cell.Canvas) {
	s := v.state
	if v.news.came.within(v.now, newsTicks) {
		text, color := v.knockOutReport(c)
		c.TextCenter(0, c.Truncate(text, c.W), ui.Strong(color))
		return
	}
	c = ui.Inset(c, 1)
	standing := c.Format("{} of {} in", s.Standing(), len(s.Players()))
	c.Text(0, 0, standing, ui.Strong(cell.Text))
	clock, style := c.T("SUDDEN DEATH"), ui.Strong(cell.Red)
	if !s.Rising() {
		clock, style = c.Format("Sudden death in {t}", s.Tuning.Rise.After*core.Second-s.Time+core.Second-1), ui.Label()
	}
	if c.Width(standing)+c.Width(clock) < c.W {
		c.TextRight(c.W, 0, clock, style)
	}
}

func (v *view) knockOutReport(c cell.Canvas) (string, cell.Color) {
	const words = 13 // columns, between two names
	p, room := v.state.Player(v.news.seat), max((c.W-words)/2, 4)
	name := c.Truncate(v.host.Name(v.news.seat), room)
	switch {
	case p.Left:
		return c.Format("{} left", name), cell.Text
	case p.OutBy == rules.Nobody:
		return c.Format("{} topped out", name), cell.Text
	}
	color := cell.Orange
	if p.OutBy == v.seat {
		color = cell.Green
	}
	return c.Format("{} knocked out {}", c.Truncate(v.host.Name(p.OutBy), room), name), color
}

// writeBattleColumn stands in for the rivals' fields where they do not fit.
func (v *view) writeBattleColumn(c cell.Canvas) {
	own := v.state.Player(v.seat)
	y := writeFigure(c, 0, figure("Players", c.Format("{}/{}", v.state.Standing(), len(v.state.Players()))), cell.Style{})
	y = writeFigure(c, y, figure("K.O.", c.Format("{}", own.KnockOuts)), cell.Style{})
	y = writeFigure(c, y, figure(tacticNames[own.Tactic], c.Truncate(v.host.Name(own.Target), c.W)), ui.Strong(cell.Accent))
	writeFigure(c, y, figure("Stack", c.Format("{}/{}", v.state.Player(own.Target).Stack.Top, rules.Visible)), cell.Style{})
}

// battleVerdict says how the battle ended for the view's seat.
func (v *view) battleVerdict(c cell.Canvas, width int) (p placard) {
	own := v.state.Player(v.seat)
	switch {
	case v.state.Winner == v.seat:
		p.add(c.T("WINNER"), cell.Green)
	case own.Left:
		p.add(c.T("RESIGNED"), cell.Red)
	case own.OutBy == rules.Nobody:
		p.add(c.T("TOPPED OUT"), cell.Red)
	default:
		p.add(c.T("KNOCKED OUT"), cell.Red)
		p.add(c.Truncate(c.Format("by {}", v.host.Name(own.OutBy)), width), cell.Text)
	}
	p.add(c.Format("Place {} of {}", v.state.Place(v.seat), len(v.state.Players())), cell.Text)
	return p
}
