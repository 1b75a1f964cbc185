package online

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/runecade/runecade/games/arcade/room"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/screens/stage"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// newCard sums the match up for the player's own seat or, for a watcher, for the winner's.
func (m *matchScreen) newCard() *stage.Card {
	m.Seat = m.seat
	for seat := 0; m.Seat < 0; seat++ {
		if m.Run.Outcome(seat).Place == 1 {
			m.Seat = seat
		}
	}
	card := stage.NewCard(m.Stage)
	if card.Outcome.Won && m.seat >= 0 {
		card.Celebrate()
	}
	return card
}

func (m *matchScreen) handleResult(e input.Event, action settings.Action) bool {
	switch {
	case m.env.GoesBack(e):
		m.backToRoom()
	case action == settings.RestartKey && m.canPlayAgain():
		m.room.toggleReady()
	case m.room.react(e):
	case !m.Ended() && shell.IsPress(e, "enter"): // skips the ending
		m.PlayEnding(stage.LongestEnding)
	default:
		return m.Ended() && m.card.Choose(e, m.items())
	}
	return true
}

// canPlayAgain reports whether there can be another match, with a seat for the player.
func (m *matchScreen) canPlayAgain() bool {
	lineUp := m.state().LineUp(m.Run.Mode())
	return len(lineUp) > 1 && placeIn(lineUp, m.room.me()) >= 0 && !m.state().Closing
}

// isRematch reports whether another match would begin anew what this player has just finished.
func (m *matchScreen) isRematch() bool {
	return m.seat >= 0 && (m.state().Kind == room.Quick || m.state().Result.Champion != 0)
}

func (m *matchScreen) items() []ui.Item {
	env := m.env
	again := ui.Item{Label: env.Say("Rematch")}
	if !m.isRematch() {
		again.Label = env.Say("Next match")
	}
	if m.room.me().Ready && m.canPlayAgain() {
		again.Label = env.Say("Not ready after all")
	}
	if m.canPlayAgain() {
		again.Enter = m.room.toggleReady
	}
	replay := ui.Item{Label: env.Say("Watch the replay"), Enter: m.watchReplay}
	if m.state().Kind == room.Quick {
		another := ui.Item{Label: env.Say("Another opponent"), Enter: m.room.searchAgain}
		return []ui.Item{another, again, replay, {Label: env.Say("Leave"), Enter: m.backToRoom}}
	}
	back := ui.Item{Label: env.Say("Back to the room"), Enter: m.backToRoom}
	if placeIn(m.state().LineUp(m.Run.Mode()), m.room.me()) < 0 {
		return []ui.Item{back, replay}
	}
	return []ui.Item{again, replay, back}
}

// watchReplay keeps the next match from starting while the player looks away.
func (m *matchScreen) watchReplay() {
	m.room.do(room.Command{Kind: room.SetReady})
	recording := screens.Recording{Record: m.Run.Record, Seat: m.Seat}
	if m.seat >= 0 {
		recording.ID = m.state().Result.Seats[m.seat].RunID
	}
	m.env.Nav.Watch(recording)
}

func (m *matchScreen) summary() stage.Summary {
	summary := stage.Summary{Note: m.news(), Share: m.standing(), Items: m.items()}
	if m.awaitsStore() {
		summary.Share = m.env.Say("Not stored yet. {}", summary.Share)
	}
	summary.Title, summary.Color = stage.Verdict(m.Run, m.Seat)
	if m.seat < 0 {
		summary.Title = "MATCH OVER"
	}
	return summary
}

// awaitsStore reports whether the player's copy of the match has still to reach the store. The card
// does not wait for that, since the others are waiting for the next match.
func (m *matchScreen) awaitsStore() bool {
	return m.seat >= 0 && m.state().Result.Seats[m.seat].RunID == 0
}

// news returns the latest that is worth telling of the others.
func (m *matchScreen) news() string {
	env, state := m.env, m.state()
	if said := m.latestReaction(); said != "" {
		return said
	}
	if state.Phase == room.Starting || state.Closing || m.room.me().Ready && m.canPlayAgain() {
		return m.room.status()
	}
	eager := slices.IndexFunc(state.Members, func(other room.Member) bool { return other.Ready })
	switch {
	case eager >= 0 && m.canPlayAgain() && !m.isRematch():
		return env.Say("{} is ready for the next match", state.Members[eager].Name)
	case eager >= 0 && m.canPlayAgain():
		return env.Say("{} wants a rematch", state.Members[eager].Name)
	}
	return m.departure()
}

// departure tells of someone who left the match or the room. Leaving the room is the later news.
func (m *matchScreen) departure() string {
	env, state := m.env, m.state()
	for seat, s := range state.Result.Seats {
		if s.Forfeit == 0 && state.Member(s.Member) == nil {
			return env.Say("{} has left", m.Name(seat))
		}
	}
	if m.seat >= 0 && state.Result.Seats[m.seat].Forfeit == room.GaveUp {
		return env.Say("You gave up the match.")
	}
	for seat, s := range state.Result.Seats {
		switch s.Forfeit {
		case room.GaveUp:
			return env.Say("{} gave up", m.Name(seat))
		case room.TimedOut:
			return env.Say("{} did not return", m.Name(seat))
		}
	}
	return ""
}

func (m *matchScreen) latestReaction() string {
	var latest room.Member
	for _, member := range m.state().Members {
		if m.state().ReactionOf(member) != 0 && member.ReactedAt.After(latest.ReactedAt) {
			latest = member
		}
	}
	if latest.Reaction == 0 {
		return ""
	}
	return m.env.Say("{}: {}", latest.Name, reactions[latest.Reaction-1].text)
}

// standing gives the new rating, or else the score of the series.
func (m *matchScreen) standing() string {
	env, result := m.env, m.state().Result
	if m.seat >= 0 && result.Seats[m.seat].Change != nil {
		change := result.Seats[m.seat].Change
		return env.Say("Your rating: {} ({})", ratingText(change.After, change.Provisional), signed(change.Before, change.After))
	}
	if result.Rated && m.awaitsStore() {
		return env.Say("Your rating is being worked out.")
	}
	series := m.seriesScore()
	if champion := slices.IndexFunc(result.Seats, func(s room.Seat) bool { return s.Member == result.Champion }); champion >= 0 {
		return env.Say("{} wins the series: {}", m.Name(champion), series)
	}
	switch firstTo := m.state().Plan.FirstTo; {
	case firstTo > 0:
		return env.Say("Series, first to {}: {}", firstTo, series)
	case m.state().Kind == room.Quick:
		return env.Say("Not rated, matches: {}", series)
	}
	return env.Say("Matches: {}", series)
}

// seriesScore puts the player's own wins first, and names the others where there are several.
func (m *matchScreen) seriesScore() string {
	seats := m.state().Result.Seats
	if len(seats) == 2 && m.seat >= 0 {
		return strconv.Itoa(seats[m.seat].Wins) + "-" + strconv.Itoa(seats[1-m.seat].Wins)
	}
	var scores []string
	for seat, s := range seats {
		if s.Wins > 0 || seat == m.seat || len(seats) == 2 {
			scores = append(scores, m.Name(seat)+" "+strconv.Itoa(s.Wins))
		}
	}
	return strings.Join(scores, ", ")
}

// signed returns the difference between two ratings as they are shown.
func signed(before, after float64) string {
	return fmt.Sprintf("%+d", int(math.RoundToEven(after)-math.RoundToEven(before)))
}

func (m *matchScreen) resultHints() []ui.Hint {
	env := m.env
	if !m.canPlayAgain() {
		return []ui.Hint{m.room.reactHint(), env.BackHint()}
	}
	again := env.HintFor(m.Game(), settings.RestartKey, "rematch")
	if !m.isRematch() {
		again = env.HintFor(m.Game(), settings.RestartKey, "next match")
	}
	return []ui.Hint{again, m.room.reactHint(), env.BackHint()}
}
