package online

import (
	"github.com/runecade/runecade/games/arcade/screens/stage"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/ui"
)

// follow plays a stage along a record that is made elsewhere. A watcher who has been kept behind
// gets all the rest at once when the match ends, and sees that at double speed.
func follow(st *stage.Stage, r record.Record, ticks int) {
	st.Run.Players = r.Players
	if isBehind(st, r) {
		r.Ticks = st.Run.Ticks + 2*ticks
	}
	st.Follow(r, ticks)
}

func isBehind(st *stage.Stage, r record.Record) bool {
	return st.Watching() && r.Mode().WatchDelay > 0 && r.Ticks-st.Run.Ticks > core.Second
}

// idleOf returns how long a stage that follows a record may sleep. A person's action wakes it, but
// nothing tells of a bot's, or of one that is shown late.
func idleOf(st *stage.Stage) int {
	run := st.Run
	hasBots := len(run.Players) < run.Setup.Seats
	if !st.Over() && (hasBots || st.Watching() && run.Mode().WatchDelay > 0) {
		return min(st.Idle(), stage.BotFrame)
	}
	return min(st.Idle(), core.Second)
}

// watchingHints says whom a stage shows and, in a room's match, how late and how to see someone else.
func watchingHints(env Env, st *stage.Stage, inRoom bool) []ui.Hint {
	hints := []ui.Hint{{Keys: env.Say("Watching"), Label: st.Name(st.ShownSeat()), Vital: true}}
	if !inRoom {
		return hints
	}
	if delay := st.Run.Mode().WatchDelay; delay > 0 && !st.Over() {
		hints[0].Label += " " + env.Say("({} s behind)", delay/core.Second)
	}
	return append(hints, env.Hint("next player", "tab"))
}
