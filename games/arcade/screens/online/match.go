package online

import (
	"strconv"
	"strings"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/lobby"
	"github.com/runecade/runecade/games/arcade/match"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/screens/stage"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// keysPerPage is how many controls the hint line lists at a time, in place of help.
const keysPerPage = 4

// matchScreen is a game against other people. It never pauses and nothing covers its board, so
// help and the question before leaving take only the hint line.
type matchScreen struct {
	stage.Controller
	env     screens.Env
	visitor *lobby.Visitor
	seat    match.Seat
	stand   func()
	update  match.Update

	helpPage    int // from 1; 0 shows the usual hints
	askingLeave bool
	card        *stage.Card // set once the match is over
}

// JoinMatch takes the player to their match, and reports whether they have one to go or go back to.
func JoinMatch(env screens.Env, visitor *lobby.Visitor) bool {
	seat, stand := visitor.Sit()
	if seat == nil {
		return false
	}
	m := &matchScreen{env: env, visitor: visitor, seat: seat, stand: stand, update: seat.Read()}
	run, err := m.update.Record.Resume()
	if err != nil {
		stand()
		seat.Leave()
		env.Complain(err)
		return false
	}
	m.Stage = stage.New(env.Shell, run, seat.Number(), func(action core.Action) {
		seat.Send(action)
		m.catchUp(0)
	})
	env.Replace(func() shell.Screen { return NewHall(env, visitor) })
	env.Push(m)
	m.SendHandling()
	m.ReleaseAll()
	return true
}

// catchUp brings this player's own state up to the match's record.
func (m *matchScreen) catchUp(ticks int) {
	m.update = m.seat.Read()
	m.Run.Players = m.update.Record.Players
	m.Follow(m.update.Record, ticks)
	if m.Over() && m.card == nil {
		m.card, m.askingLeave = stage.NewCard(m.Stage), false
		if m.card.Outcome.Won {
			m.card.Celebrate()
		}
	}
}

func (m *matchScreen) me() match.Player { return m.update.Players[m.Seat] }

// rival returns the seat of the first other player of whom something holds, or -1.
func (m *matchScreen) rival(holds func(seat int, player match.Player) bool) int {
	for seat, player := range m.update.Players {
		if seat != m.Seat && holds(seat, player) {
			return seat
		}
	}
	return -1
}

func (m *matchScreen) goneRival() int {
	return m.rival(func(_ int, p match.Player) bool { return p.Left })
}

func (m *matchScreen) droppedRival() int {
	return m.rival(func(seat int, _ match.Player) bool { return m.update.TimeToReturn(seat) > 0 })
}

func (m *matchScreen) Closed() {
	m.stand()
	if m.card != nil {
		m.seat.Leave()
		return
	}
	// The connection has gone, or the server is going.
	m.ReleaseHeld()
	m.seat.SetAway(true)
}

func (m *matchScreen) Away(away bool) {
	m.ReleaseHeld()
	m.seat.SetAway(away)
}

func (m *matchScreen) Advance(ticks int) {
	m.catchUp(ticks)
	switch {
	case m.update.Replaced:
		m.env.Home()
		m.env.Tell("The match goes on in your other connection.")
	case m.me().Left && m.me().WantsRematch && JoinMatch(m.env, m.visitor):
	case m.update.Over && !m.Over():
		m.env.Back()
		m.env.Alert("The match was stopped, and has no winner.")
	case m.Ended():
		m.card.Advance(ticks)
	}
}

func (m *matchScreen) Idle() int {
	switch {
	case m.Ended():
		return min(m.card.Idle(), core.Second)
	case m.droppedRival() >= 0:
		return min(m.Stage.Idle(), core.Second/4)
	}
	return min(m.Stage.Idle(), core.Second)
}

func (m *matchScreen) Handle(e input.Event) bool {
	switch action := m.env.PressedIn(m.Game(), e); {
	case m.card != nil:
		return m.handleResult(e, action)
	case e.Kind == input.Blur:
		m.ReleaseHeld()
	case m.askingLeave && shell.IsPress(e, "y"):
		m.seat.Leave()
		m.env.Back()
		m.env.Tell("You gave up the match.")
	case m.askingLeave && shell.IsPress(e, "n", "esc"):
		m.askingLeave = false
	case action == settings.MenuKey:
		m.askingLeave = !m.askingLeave
	case action == settings.HelpKey:
		pages := (len(m.Game().Controls) + keysPerPage - 1) / keysPerPage
		m.helpPage = (m.helpPage + 1) % (pages + 1)
	case action == settings.PauseKey, action == settings.RestartKey:
		m.env.Tell("A match between people does not stop.")
	default:
		used := m.Steer(e)
		if used && e.Kind == input.Press { // playing on is an answer too
			m.askingLeave = false
		}
		return used
	}
	return true
}

func (m *matchScreen) handleResult(e input.Event, action settings.Action) bool {
	switch {
	case m.env.GoesBack(e):
		m.env.Back()
	case action == settings.RestartKey:
		m.askRematch()
	default:
		return m.Ended() && m.card.Choose(e, m.items())
	}
	return true
}

func (m *matchScreen) askRematch() {
	m.seat.AskRematch()
	m.Advance(0)
}

func (m *matchScreen) items() []ui.Item {
	env := m.env
	recording := screens.Recording{Record: m.Run.Record, Seat: m.Seat, ID: m.me().RunID}
	rematch := ui.Item{Label: env.Say("Rematch")}
	if m.goneRival() < 0 {
		rematch.Enter = m.askRematch
	}
	watchReplay := func() {
		env.Back()
		env.Nav.Watch(recording)
	}
	return []ui.Item{rematch, {Label: env.Say("Watch the replay"), Enter: watchReplay}, {Label: env.Say("Back to the hall"), Enter: env.Back}}
}

func (m *matchScreen) Draw(c cell.Canvas) {
	if m.card == nil || !m.Ended() {
		m.Stage.Draw(c)
		return
	}
	summary := stage.Summary{Title: "YOU LOSE", Color: cell.Red, Note: m.note(), Items: m.items()}
	if m.card.Outcome.Won {
		summary.Title, summary.Color = "YOU WIN", cell.Green
	}
	m.card.Draw(c, summary)
}

// note gives the score of the series, and the latest news of a rival.
func (m *matchScreen) note() string {
	wins := []string{strconv.Itoa(m.me().Wins)}
	for seat, player := range m.update.Players {
		if seat != m.Seat {
			wins = append(wins, strconv.Itoa(player.Wins))
		}
	}
	series := strings.Join(wins, "-")
	seat := m.goneRival()
	if seat < 0 {
		seat = m.rival(func(int, match.Player) bool { return true })
	}
	news := cell.Msg("Against {}")
	switch rival := m.update.Players[seat]; {
	case rival.Forfeit == match.GaveUp:
		news = "{} gave up"
	case rival.Forfeit == match.TimedOut:
		news = "{} did not return"
	case rival.Left:
		news = "{} has left"
	case rival.WantsRematch:
		news = "{} wants a rematch"
	case m.me().WantsRematch:
		news = "Waiting for {}"
	}
	return m.env.Say("{} (matches: {})", m.env.Say(news, m.Name(seat)), series)
}

func (m *matchScreen) Hints() []ui.Hint {
	env := m.env
	switch dropped := m.droppedRival(); {
	case m.card != nil && m.goneRival() >= 0:
		return []ui.Hint{env.BackHint()}
	case m.card != nil:
		return []ui.Hint{env.HintFor(m.Game(), settings.RestartKey, "rematch"), env.BackHint()}
	case m.askingLeave:
		question := ui.Hint{Keys: env.Say(" {} ", cell.Msg("Give up the match?")), Vital: true, Urgent: true}
		return []ui.Hint{question, env.Hint("give up", "y"), env.Hint("play on", "n")}
	case dropped >= 0:
		seconds := int((m.update.TimeToReturn(dropped) + time.Second - 1) / time.Second)
		return []ui.Hint{{Keys: env.Say("{} has dropped out, and has {} s to return.", m.Name(dropped), seconds)}}
	case m.helpPage > 0:
		return m.helpHints()
	}
	return m.GameHints(settings.MenuKey, "give up")
}

func (m *matchScreen) helpHints() []ui.Hint {
	var hints []ui.Hint
	controls := m.Game().Controls
	for i := (m.helpPage - 1) * keysPerPage; i < min(m.helpPage*keysPerPage, len(controls)); i++ {
		hints = append(hints, m.ControlHint(controls[i].Label, games.Control(i)))
	}
	return append(hints, m.env.HintFor(m.Game(), settings.HelpKey, "more"))
}
