package online

import (
	"slices"

	"github.com/runecade/runecade/games/arcade/match"
	"github.com/runecade/runecade/games/arcade/room"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// sidelines is where a member is who has no seat in a match, or no more to do in it.
type sidelines struct {
	out      bool
	since    int  // the tick at which that was noticed
	onlyBots bool // every person is out
	skipping bool // the rest is shown as fast as it is played
	nextLook int  // the tick at which to ask the rules again
}

// noticeOut does not look in every frame, since an outcome is built anew for each call.
func (m *matchScreen) noticeOut() {
	if m.seat < 0 || m.onlyBots || m.Run.Ticks < m.nextLook {
		return
	}
	m.nextLook = m.Run.Ticks + core.Second/4
	if !m.out && m.Run.Outcome(m.seat).Out {
		m.out, m.since = true, m.Run.Ticks
	}
	m.onlyBots = m.out && match.OnlyBotsPlay(m.Run)
}

// shown returns as much of the record as is for this screen. A player who is out and looks at the
// others is kept as far behind as any watcher.
func (m *matchScreen) shown() record.Record {
	if m.seat >= 0 && m.Watching() && m.state().Phase == room.Playing {
		return match.Delayed(m.state().Record)
	}
	return m.state().Record
}

// canSkip reports whether what is left to see is already decided, or is up to bots alone.
func (m *matchScreen) canSkip() bool {
	return !m.skipping && (m.onlyBots || m.state().Phase != room.Playing)
}

func (m *matchScreen) handleWatching(e input.Event) bool {
	// At first Enter may still be meant for the game.
	settled := m.Watching() || m.Run.Ticks >= m.since+core.Second/2
	switch {
	case m.env.GoesBack(e):
		m.backToRoom()
	case m.Watching() && m.SwitchSeat(e):
	case shell.IsPress(e, "tab"):
		// The same rules began this record a moment ago, so they begin it again.
		_ = m.open(match.Delayed(m.state().Record), (m.seat+1)%m.Run.Setup.Seats, false)
	case shell.IsPress(e, "enter") && m.canSkip() && settled:
		m.room.do(room.Command{Kind: room.Hurry})
		m.skipping = true
		m.catchUp(0)
	default:
		return m.room.react(e)
	}
	return true
}

// watchingHints shows reactions too. Those who still play are not disturbed by them.
func (m *matchScreen) watchingHints() []ui.Hint {
	hints := []ui.Hint{{Keys: m.env.Say("You are out."), Vital: true}, m.env.Hint("watch the others", "tab")}
	if m.Watching() {
		hints = watchingHints(m.env, m.Stage, true)
	}
	if m.canSkip() {
		hints = slices.Insert(hints, 1, m.env.Hint("skip to the result", "enter"))
	}
	reaction := m.room.reactHint()
	if said := m.latestReaction(); said != "" {
		reaction = ui.Hint{Keys: said}
	}
	return append(hints, reaction, m.env.BackHint())
}
