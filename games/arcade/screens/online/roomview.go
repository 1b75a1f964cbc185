package online

import (
	"slices"

	"github.com/runecade/runecade/games/arcade/room"
	"github.com/runecade/runecade/games/arcade/screens/stage"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

// reactions are all that players can say to each other, so there is nothing to moderate.
var reactions = [room.Reactions]struct {
	key  string
	text cell.Msg
}{{"1", "Good luck!"}, {"2", "Well played!"}, {"3", "Wow!"}, {"4", "One more?"}}

// nameOf gives a bot the name that it will have in the next match.
func (r *roomScreen) nameOf(m room.Member) string {
	if !m.IsBot() {
		return m.Name
	}
	lineUp := r.state.LineUp(r.contest().mode)
	seat := placeIn(lineUp, m)
	if seat < 0 {
		return r.env.Say("Spare bot")
	}
	bots := len(lineUp) - slices.IndexFunc(lineUp, func(other room.Member) bool { return other.IsBot() })
	return r.env.Say(stage.BotName(seat, bots))
}

// placeIn returns the seat that a member has in a line-up, or -1.
func placeIn(lineUp []room.Member, m room.Member) int {
	return slices.IndexFunc(lineUp, func(other room.Member) bool { return other.Number == m.Number })
}

func (r *roomScreen) Draw(c cell.Canvas) {
	if r.reconnecting {
		ui.Notice(c, cell.Red, c.T("The room's server does not answer. Trying again..."))
		return
	}
	if r.state.Kind == room.Quick {
		r.drawPairing(c)
		return
	}
	const listWidth, membersWidth = 35, 39
	now := r.contest()
	inside := ui.Dialog(c, listWidth+membersWidth+4, 23, c.Format("Room code: {}", r.state.Code), now.game.Marks[0].Color)
	inside.TextCenter(0, c.Format("Friends choose Join a room, or run: ssh -t [-p PORT] HOST join {}", r.state.Code), ui.Label())
	body := inside.Sub(0, 2, inside.W, inside.H-5)
	r.list.Draw(body.Sub(0, 0, listWidth, body.H), r.items(), true)
	r.drawMembers(body.Sub(listWidth+1, 0, body.W-listWidth-1, body.H))
	inside.TextCenter(inside.H-3, r.env.SayOf(now.game, now.game.Modes[now.mode.Name].Blurb), ui.Label())
	inside.TextCenter(inside.H-2, r.status(), ui.Strong(cell.Accent))
	drawReactionKeys(inside.Sub(0, inside.H-1, inside.W, 1))
}

func drawReactionKeys(c cell.Canvas) {
	line := ""
	for _, reaction := range reactions {
		line = c.Format("{}  {} {}", line, reaction.key, reaction.text)
	}
	c.TextCenter(0, line, cell.Style{FG: cell.Line})
}

func (r *roomScreen) drawMembers(c cell.Canvas) {
	const nameX, winsX = 2, 21
	lineUp := r.state.LineUp(r.contest().mode)
	for y, m := range peopleFirst(r.state.Members) {
		plays := placeIn(lineUp, m) >= 0
		name := cell.Style{}
		if m.Number == r.me().Number {
			name = ui.Strong(cell.Accent)
		}
		if m.Number == r.state.Owner().Number {
			c.Put(0, y, "★*", cell.Style{FG: cell.Yellow})
		}
		c.Text(nameX, y, r.nameOf(m), name)
		if r.state.Round > 0 {
			c.TextRight(winsX, y, c.Format("{}", m.Wins), ui.Strong(cell.Text))
		}
		text, color := r.standingOf(m, plays)
		c.Text(winsX+2, y, text, cell.Style{FG: color})
	}
	for free := range r.contest().mode.MaxSeats - len(lineUp) {
		if y := len(r.state.Members) + free; y < room.MaxMembers {
			c.Text(nameX, y, c.T("free seat"), cell.Style{FG: cell.Line})
		}
	}
}

// peopleFirst puts members in the order in which they get seats.
func peopleFirst(members []room.Member) []room.Member {
	var people, bots []room.Member
	for _, m := range members {
		if m.IsBot() {
			bots = append(bots, m)
		} else {
			people = append(people, m)
		}
	}
	return append(people, bots...)
}

// standingOf says in a word or two what a member is doing.
func (r *roomScreen) standingOf(m room.Member, plays bool) (string, cell.Color) {
	env := r.env
	switch reaction := r.state.ReactionOf(m); {
	case reaction != 0:
		return env.Say(reactions[reaction-1].text), cell.Cyan
	case !m.AwaySince.IsZero():
		return env.Say("away, {} s", secondsOf(r.state.TimeToReturn(&m))), cell.Red
	case r.state.Phase == room.Playing && slices.ContainsFunc(r.state.Result.Seats, func(s room.Seat) bool { return s.Member == m.Number }):
		return env.Say("playing"), cell.Green
	case m.SitsOut:
		return env.Say("watching"), cell.Dim
	case !plays:
		return env.Say("in line"), cell.Dim
	case m.Ready || m.IsBot():
		return env.Say("ready"), cell.Green
	}
	return env.Say("not ready"), cell.Dim
}

// status says what the next match waits for.
func (r *roomScreen) status() string {
	env, state, mode := r.env, r.state, r.contest().mode
	lineUp := state.LineUp(mode)
	slow := slices.IndexFunc(lineUp, func(m room.Member) bool { return !m.IsBot() && !m.Ready && m.Number != r.me().Number })
	plays := placeIn(lineUp, r.me()) >= 0
	switch {
	case state.Phase == room.Playing:
		return env.Say("A match is going on.")
	case state.Closing:
		return env.Say("The server is stopping, and starts no more matches.")
	case state.Phase == room.Starting:
		return env.Say("Starting in {}", max(secondsOf(state.Deadline.Sub(state.Now)), 1))
	case len(lineUp) < mode.MinSeats || lineUp[0].IsBot():
		return env.Say("Waiting for another player")
	case !plays && !r.me().SitsOut && state.Plan.FirstTo > 0:
		return env.Say("You are in line. Those who lose a series give up their seats.")
	case plays && !r.me().Ready || slow < 0:
		return env.Say("Are you ready?")
	}
	return env.Say("Waiting for {}", lineUp[slow].Name)
}

// drawPairing shows the two who have been paired for a quick match.
func (r *roomScreen) drawPairing(c cell.Canvas) {
	env, state, now := r.env, r.state, r.contest()
	inside := ui.Dialog(c, 52, 13, c.T("OPPONENT FOUND"), cell.Green)
	inside.TextCenter(1, env.Title(now.game, now.mode.Name), ui.Strong(cell.Text))
	for i, m := range state.Members {
		row := ui.Inset(inside, 3).Sub(0, 3+i, inside.W-6, 1)
		row.Text(0, 0, m.Name, ui.Strong(cell.Text))
		if !m.ID.IsGuest() {
			row.TextRight(24, 0, ratingText(m.Rating.Value, m.Rating.Provisional()), cell.Style{})
		}
		text, color := r.standingOf(m, true)
		if !m.AwaySince.IsZero() {
			text, color = c.T("coming"), cell.Dim
		}
		row.Text(28, 0, text, cell.Style{FG: color})
	}
	status := r.status()
	if !r.me().Ready {
		status = c.Format("Press Enter within {} s to play", secondsOf(state.Deadline.Sub(state.Now)))
	}
	inside.TextCenter(6, status, ui.Strong(cell.Accent))
	rated := cell.Msg("This match is rated, and leaving it loses.")
	if slices.ContainsFunc(state.Members, func(m room.Member) bool { return m.ID.IsGuest() }) {
		rated = "A guest's matches are not rated."
	}
	inside.TextCenter(8, c.T(rated), ui.Label())
}
