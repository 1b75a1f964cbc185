package online

import (
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/room"
	"github.com/runecade/runecade/games/arcade/screens/stage"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// keysPerPage is how many controls the hint line lists at a time, in place of help.
const keysPerPage = 4

// matchScreen is a room's match, for a member who plays in it or watches it. It never pauses and
// nothing covers its board, so help and the question before leaving take only the hint line.
type matchScreen struct {
	stage.Controller
	env   Env
	room  *roomScreen
	round int
	// seat is the player's own, or -1.
	seat int
	sidelines

	helpPage    int // from 1; 0 shows the usual hints
	askingLeave bool
	card        *stage.Card // set once the match is over
}

func (r *roomScreen) showMatch() {
	m := &matchScreen{env: r.env, room: r, round: r.state.Round, seat: r.seat()}
	m.out = m.seat < 0
	if err := m.open(r.state.Record, max(m.seat, 0), !m.out); err != nil {
		r.goBack()
		r.env.Complain(err)
		return
	}
	r.env.Push(m)
	if !m.out {
		m.SendHandling()
		m.ReleaseAll()
	}
}

func (m *matchScreen) open(r record.Record, seat int, plays bool) error {
	defer m.env.Worked(time.Now())
	run, err := r.Resume()
	if err != nil {
		return err
	}
	var act func(core.Action)
	if plays {
		act = m.act
	}
	m.Controller = stage.Controller{Stage: stage.New(m.env.Shell, run, seat, act)}
	return nil
}

func (m *matchScreen) act(action core.Action) {
	link, steps := m.room.link, len(m.state().Record.Steps)
	link.Do(room.Command{Kind: room.Act, Action: action, Number: m.round})
	if len(link.Read().Record.Steps) == steps { // the room is on another node
		m.env.ExpectAnswer()
	}
	m.catchUp(0)
}

func (m *matchScreen) state() *room.State { return &m.room.state }

// catchUp brings this player's own state up to the match's record.
func (m *matchScreen) catchUp(ticks int) {
	m.room.state = m.room.link.Read()
	if m.state().Round != m.round || m.state().End != 0 {
		return
	}
	if m.skipping {
		m.Follow(m.state().Record, ticks)
	} else {
		follow(m.Stage, m.shown(), ticks)
	}
	m.noticeOut()
	if m.Over() && m.card == nil {
		m.card, m.askingLeave = m.newCard(), false
	}
}

// Closed lets go of the keys, since the match may go on without this connection.
func (m *matchScreen) Closed() {
	m.ReleaseHeld()
	m.Close()
}

func (m *matchScreen) Away(away bool) {
	m.ReleaseHeld()
	m.room.Away(away)
}

func (m *matchScreen) Advance(ticks int) {
	m.catchUp(ticks)
	switch state := m.state(); {
	case state.Round != m.round, state.End != 0:
		m.env.Back() // the room's screen deals with it
	case state.Result.Stopped:
		m.backToRoom()
		m.env.Alert("A fault of the server has stopped the match. It has no winner, and is not rated.")
	case state.Plan.Game != m.Game().Name || state.Plan.Mode != m.Run.Setup.Mode:
		m.env.Back()
		m.env.Tell("The owner has chosen another game.")
	case m.Ended():
		m.card.Advance(ticks)
	}
}

// backToRoom leaves the room of a quick match, in which there is nothing else to do.
func (m *matchScreen) backToRoom() {
	if m.state().Kind == room.Quick {
		m.room.goBack()
	} else {
		m.env.Back()
	}
}

func (m *matchScreen) Idle() int {
	if m.Ended() {
		return min(m.card.Idle(), m.room.Idle())
	}
	return min(idleOf(m.Stage), m.room.Idle())
}

func (m *matchScreen) Handle(e input.Event) bool {
	switch action := m.env.PressedIn(m.Game(), e); {
	case m.card != nil:
		return m.handleResult(e, action)
	case m.out:
		return m.handleWatching(e)
	case e.Kind == input.Blur:
		m.ReleaseHeld()
	case m.askingLeave && shell.IsPress(e, "y"):
		m.giveUp()
	case m.askingLeave && shell.IsPress(e, "n", "esc"):
		m.askingLeave = false
	case action == settings.MenuKey:
		m.askingLeave = !m.askingLeave
	case action == settings.HelpKey:
		pages := (len(m.controlHints()) + keysPerPage - 1) / keysPerPage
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

func (m *matchScreen) giveUp() {
	m.ReleaseHeld()
	m.askingLeave = false
	m.room.link.Do(room.Command{Kind: room.GiveUp})
	m.env.Tell("You gave up the match.")
}

func (m *matchScreen) Draw(c cell.Canvas) {
	if m.card != nil && m.Ended() {
		m.card.Draw(c, m.summary())
	} else {
		m.Stage.Draw(c)
	}
}

func (m *matchScreen) Hints() []ui.Hint {
	env := m.env
	switch dropped := m.droppedRival(); {
	case m.card != nil:
		return m.resultHints()
	case m.askingLeave:
		question := ui.Hint{Keys: env.Say(" {} ", cell.Msg("Give up the match?")), Vital: true, Urgent: true}
		return []ui.Hint{question, env.Hint("give up", "y"), env.Hint("play on", "n")}
	case dropped != nil:
		seconds := secondsOf(m.state().TimeToReturn(dropped))
		return []ui.Hint{{Keys: env.Say("{} has dropped out, and has {} s to return.", dropped.Name, seconds)}}
	case m.out:
		return m.watchingHints()
	case m.helpPage > 0:
		return m.helpHints()
	}
	return m.GameHints(settings.MenuKey, "give up")
}

// droppedRival returns the first other player who is away, or nil.
func (m *matchScreen) droppedRival() *room.Member {
	for seat, s := range m.state().Result.Seats {
		if rival := m.state().Member(s.Member); seat != m.seat && m.state().TimeToReturn(rival) > 0 {
			return rival
		}
	}
	return nil
}

func (m *matchScreen) helpHints() []ui.Hint {
	all := m.controlHints()
	page := all[(m.helpPage-1)*keysPerPage : min(m.helpPage*keysPerPage, len(all))]
	return append(page, m.env.HintFor(m.Game(), settings.HelpKey, "more"))
}

// controlHints names every control that this mode has.
func (m *matchScreen) controlHints() (hints []ui.Hint) {
	for control, binding := range m.Game().Controls {
		if binding.IsIn(m.Run.Setup.Mode) {
			hints = append(hints, m.ControlHint(binding.Label, games.Control(control)))
		}
	}
	return hints
}
