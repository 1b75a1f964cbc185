package arcade

import (
	"time"

	"github.com/runecade/runecade/games/arcade/config"
	"github.com/runecade/runecade/games/arcade/hall"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
)

// match is a game against another person. It never pauses, so help, the question
// before leaving and the result are all states of this one screen.
type match struct {
	controller
	seat   *hall.Seat
	status hall.Status

	help        *help
	askingLeave bool
	card        *card // set once the match is over
	id          int64 // its number, once it is stored
	askedAgain  bool
}

// joinMatch takes the player to their match, if they have one to go or go back to.
func (s *Session) joinMatch() bool {
	if s.visitor == nil {
		return false
	}
	seat := s.visitor.Seat()
	if seat == nil {
		if rival, ok := s.visitor.TakeMissed(); ok {
			s.line.tell(cell.Red, "You were away too long, and lost your match against {}.", rival)
		}
		return false
	}
	m := &match{seat: seat, status: seat.Status(s.visitor)}
	run, err := m.status.Record.Resume()
	if err != nil {
		seat.Leave(s.visitor)
		s.complain(err)
		return false
	}
	m.stage = s.newStage(run, seat.Number, func(action core.Action) { m.take(seat.Act(s.visitor, action), 0) })
	s.popTo(1)
	s.push(&lobby{s: s})
	s.push(m)
	s.showInHall(&seat.Match.Feed)
	m.sendHandling()
	m.releaseAll()
	return true
}

// take brings this player's own state up to the match's record.
func (m *match) take(status hall.Status, ticks int) {
	m.status, m.run.Players = status, status.Record.Players
	m.follow(status.Record, ticks)
	if m.over() && m.card == nil && !status.Taken {
		m.card, m.help, m.askingLeave = newCard(m.stage), nil, false
		if m.seat.Finish(m.s.visitor) {
			m.s.save(m.seat.Ticket(m.run.Record), store.SnapSeat(m.run, m.seat.Number), func(placing store.Placing) { m.id = placing.ID })
		}
	}
}

func (m *match) shown() {}

func (m *match) closed() {
	s := m.s
	s.showInHall(nil)
	switch {
	case m.status.Taken:
	case m.card != nil:
		m.seat.Leave(s.visitor)
	default: // the connection has gone, or the server is going
		m.releaseHeld()
		m.seat.SetAway(s.visitor, true)
	}
}

func (m *match) advance(ticks int) {
	if m.take(m.seat.Status(m.s.visitor), ticks); m.status.Taken {
		m.s.toMenu()
		m.s.line.tell(cell.Text, "The match goes on in your other connection.", nil)
		return
	}
	if m.ended() {
		m.card.age += ticks
	}
	if m.askedAgain {
		m.s.joinMatch()
	}
}

func (m *match) idle() int {
	if m.status.RivalDue > 0 {
		return min(m.stage.idle(), core.Second/4)
	}
	return min(m.stage.idle(), core.Second)
}

func (m *match) handle(e input.Event) bool {
	path, pressed := m.s.pressedIn(m.game(), e), e.Kind == input.Press
	switch {
	case m.card != nil:
		return m.handleResult(e, path)
	case e.Kind == input.Blur:
		m.releaseHeld()
	case m.askingLeave && pressed && e.Key == "y":
		m.take(m.seat.Leave(m.s.visitor), 0)
		m.s.back()
		m.s.line.tell(cell.Text, "You gave up the match.", nil)
	case path == config.KeyMenu:
		m.askingLeave = !m.askingLeave
	case path == config.KeyHelp && m.help == nil:
		m.help = &help{s: m.s, game: m.game(), mode: m.run.Mode(), inMatch: true}
	case m.help != nil && m.help.scrolls(e):
	case m.askingLeave && pressed: // playing on is an answer too
		m.askingLeave = false
		m.steer(e)
	case m.help != nil && pressed:
		m.help = nil
	case path == config.KeyPause, path == config.KeyRestart:
		m.s.line.tell(cell.Text, "A match between people does not stop.", nil)
	default:
		return m.steer(e)
	}
	return true
}

func (m *match) handleResult(e input.Event, path string) bool {
	switch {
	case m.s.goesBack(e):
		m.s.back()
	case path == config.KeyRestart:
		m.askAgain()
	default:
		return m.ended() && m.card.choose(e, m.items())
	}
	return true
}

func (m *match) askAgain() {
	m.askedAgain = true
	m.seat.Rematch(m.s.visitor)
}

func (m *match) items() []item {
	s, record := m.s, m.run.Record
	again := item{label: s.say("Rematch")}
	if !m.status.RivalLeft {
		again.enter = m.askAgain
	}
	return []item{again, {label: s.say("Watch the replay"), enter: func() {
		s.back()
		s.watchReplay(record, m.seat.Number, m.id)
	}}, {label: s.say("Back to the hall"), enter: s.back}}
}

func (m *match) draw(c cell.Canvas) {
	switch {
	case m.help != nil:
		m.help.draw(c)
	case m.card != nil && m.ended():
		m.drawResult(c)
	default:
		m.stage.draw(c)
	}
}

func (m *match) drawResult(c cell.Canvas) {
	title, color := cell.Msg("YOU LOSE"), cell.Red
	if m.card.outcome.Won {
		title, color = "YOU WIN", cell.Green
	}
	note := cell.Msg("Against {}")
	switch {
	case m.status.RivalForfeit == hall.GaveUp:
		note = "{} gave up"
	case m.status.RivalForfeit == hall.TimedOut:
		note = "{} did not return"
	case m.status.RivalLeft:
		note = "{} has left"
	case m.status.RivalWantsAgain:
		note = "{} wants a rematch"
	case m.askedAgain:
		note = "Waiting for {}"
	}
	m.card.drawBackdrop(c)
	m.card.draw(c, c.T(title), color, c.Format(note, m.Name(1-m.seat.Number)), nil, m.items())
}

func (m *match) hints() []hint {
	s := m.s
	switch {
	case m.card != nil && m.status.RivalLeft:
		return []hint{s.backHint()}
	case m.card != nil:
		return []hint{s.hintFor(m.game(), config.KeyRestart, "rematch"), s.backHint()}
	case m.askingLeave:
		return []hint{{keys: s.say(" {} ", cell.Msg("Give up the match?")), vital: true, urgent: true}, s.hint("give up", "y"), s.hint("play on", "n")}
	case m.help != nil:
		return []hint{{keys: s.say("The match goes on."), vital: true}, s.hint("back", "esc")}
	case m.status.RivalDue > 0:
		seconds := int((m.status.RivalDue + time.Second - 1) / time.Second)
		return []hint{{keys: s.say("{} has dropped out, and has {} s to return.", m.Name(1-m.seat.Number), seconds)}}
	}
	return m.hintLine(config.KeyMenu, "give up")
}
