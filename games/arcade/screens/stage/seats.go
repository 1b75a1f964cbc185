package stage

import (
	"cmp"
	"time"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// Show makes a new view, of a seat. Any seat but the player's own is only watched. The caller
// decides whether the player may see it.
func (st *Stage) Show(seat int) {
	st.stopThinking()
	st.shown, st.viewBegan = seat, st.now()
	st.View = st.game.NewView(st.Run.State, seat, st)
}

// ShownSeat returns the seat that the view is of.
func (st *Stage) ShownSeat() int { return st.shown }

// SwitchSeat shows a match's next seat for Tab, or the one before for Shift+Tab. It reports whether
// the event was one of those.
func (st *Stage) SwitchSeat(e input.Event) bool {
	by, seats := map[string]int{"tab": 1, "shift+tab": -1}[e.Key], st.Run.Setup.Seats
	if by == 0 || seats < 2 || !e.IsKeyDown() {
		return false
	}
	st.Show(ui.Cycle(st.shown, by, seats))
	return true
}

// SeatHint names the seat that is shown, beside the key of [Stage.SwitchSeat]. In a run for one
// it has no key, so a hint line leaves it out.
func (st *Stage) SeatHint() ui.Hint {
	if st.Run.Setup.Seats < 2 {
		return ui.Hint{}
	}
	hint := st.sh.Hint("", "tab")
	hint.Label, hint.Vital = st.sh.Say("seat: {}", st.Name(st.shown)), true
	return hint
}

// Hurry lets bots play on unseen, for as many ticks as can be worked out between two frames.
func (st *Stage) Hurry(bots record.Bots) {
	const allowance = 10 * time.Millisecond
	began := time.Now()
	defer st.sh.Worked(began)
	st.Run.OnChange = nil
	for !st.Over() && time.Since(began) < allowance {
		bots.Play()
		st.Run.Tick()
	}
	st.Run.OnChange = st.update
	st.Show(st.Seat)
}

// botNames differ in their first letters, since a view may have room for little more.
var botNames = [core.MaxSeats]cell.Msg{"Arcbot", "Bitbot", "Cogbot", "Dynabot", "Echobot", "Fizzbot", "Gearbot", "Hexbot"}

// BotName names the bot in a seat of a match that has so many bots.
func BotName(seat, bots int) cell.Msg {
	if bots < 2 {
		return "Bot"
	}
	return botNames[seat]
}

// SetName names a bot's seat with anyone's text, for as long as this stage lasts.
func (st *Stage) SetName(seat int, name string) {
	const columns = 16
	st.names[seat] = st.sh.Look(nil).Truncate(cell.Printable(name), columns)
}

// Name implements [games.Host].
func (st *Stage) Name(seat int) string {
	if name := cmp.Or(st.Run.Player(seat), st.names[seat]); name != "" {
		return name
	}
	bots := 0
	for other := range st.Run.Setup.Seats {
		if st.Run.Player(other) == "" {
			bots++
		}
	}
	return st.sh.Look(nil).T(BotName(seat, bots))
}
