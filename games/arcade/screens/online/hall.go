// Package online is the screens on which visitors to a server meet: the hall, matches, and
// watching others play.
package online

import (
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/lobby"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// pageRows bounds what one visitor's hall costs, however many are online.
const pageRows = 100

// Hall lists the ways to find an opponent, and who is playing what.
type Hall struct {
	env     screens.Env
	visitor *lobby.Visitor
	list    ui.List
	// shown stands still between refreshes, so that a key acts on what was drawn.
	shown        []lobby.Presence
	others, page int
	age          int
}

// NewHall returns the screen.
func NewHall(env screens.Env, visitor *lobby.Visitor) *Hall { return &Hall{env: env, visitor: visitor} }

// Shown implements [shell.Shower].
func (h *Hall) Shown() {
	row, was := h.list.At-len(h.headItems()), h.shown
	everyone := h.visitor.Everyone()
	h.age, h.others = 0, max(len(everyone)-1, 0)
	h.page = min(h.page, h.others/pageRows)
	page := everyone[h.page*pageRows : min((h.page+1)*pageRows, len(everyone))]
	h.shown = slices.DeleteFunc(slices.Clone(page), func(p lobby.Presence) bool { return p.ID == h.visitor.ID() })
	h.others = max(h.others, len(h.shown)) // the list may be from before this visitor came
	// The cursor stays on its player as others come and go.
	if row >= 0 && row < len(was) {
		if i := slices.IndexFunc(h.shown, func(p lobby.Presence) bool { return p.ID == was[row].ID }); i >= 0 {
			h.list.At += i - row
		}
	}
}

// Advance implements [shell.Animated].
func (h *Hall) Advance(ticks int) {
	h.age += ticks
	if h.age >= core.Second {
		h.Shown()
	}
}

// Idle implements [shell.Animated].
func (h *Hall) Idle() int { return core.Second - h.age }

func (h *Hall) headItems() []ui.Item {
	env := h.env
	var items []ui.Item
	for _, game := range env.Games {
		for _, mode := range game.Rules.Latest().Modes {
			if mode.IsMatch() {
				items = append(items, h.matchItems(game, mode.Name)...)
			}
		}
	}
	items = append(items, ui.Item{Label: env.Say("Join a room"), Enter: h.askCode}, ui.Item{})
	online := ui.Item{Label: env.Say("Online besides you: {}", h.others), Color: cell.Accent}
	if pages := h.others/pageRows + 1; pages > 1 {
		online.Value = env.Say("{}/{}", h.page+1, pages)
		online.Step = func(by int) {
			h.page = ui.Cycle(h.page, by, pages)
			h.Shown()
		}
	}
	return append(items, online)
}

func (h *Hall) matchItems(game *games.Game, mode string) []ui.Item {
	env, rules := h.env, game.Rules.Latest()
	quick, room := screens.GameItem(game, env.Say("Quick match")), screens.GameItem(game, env.Say("Open a room for a friend"))
	quick.Enter = func() {
		if !JoinMatch(env, h.visitor) {
			h.visitor.QuickMatch(rules, mode)
			h.wait("")
		}
	}
	room.Enter = func() {
		if !JoinMatch(env, h.visitor) {
			h.wait(h.visitor.OpenRoom(rules, mode))
		}
	}
	if n := h.visitor.Waiting(game.Name, mode); n > 0 {
		quick.Value, quick.Color = env.Say("{} waiting", n), cell.Green
	}
	return []ui.Item{{Label: env.Title(game, mode), Color: cell.Accent}, quick, room}
}

func (h *Hall) askCode() {
	if JoinMatch(h.env, h.visitor) {
		return
	}
	h.env.AskText(shell.Prompt{Title: "ROOM CODE", Field: ui.Field{Width: lobby.CodeLength}, Submit: func(code string) {
		if err := h.visitor.JoinRoom(code); err != nil {
			h.env.Complain(err)
			return
		}
		h.env.Back()
		h.wait("")
	}})
}

func (h *Hall) wait(code string) {
	if !JoinMatch(h.env, h.visitor) {
		h.env.Push(&waiting{h.env, h.visitor, code})
	}
}

func (h *Hall) items() []ui.Item {
	env, items := h.env, h.headItems()
	for _, player := range h.shown {
		row := ui.Item{Label: player.Name, Value: env.Say("in the menu")}
		if player.Waiting {
			row.Value = env.Say("waiting for an opponent")
		} else if player.Feed != nil {
			state := player.Feed.Read()
			row.Value = env.Title(env.GameOf(state.Record), state.Record.Setup.Mode)
			row.Enter = func() { watch(env, h.visitor, player) }
			if state.Private {
				row.Value = env.Say("{} (private)", row.Value)
			}
		}
		items = append(items, row)
	}
	return items
}

// Handle implements [shell.Screen].
func (h *Hall) Handle(e input.Event) bool { return h.env.HandleList(e, &h.list, h.items()) }

// Draw implements [shell.Screen].
func (h *Hall) Draw(c cell.Canvas) {
	h.list.Draw(ui.Dialog(c, 62, 32, c.T("HALL"), cell.Accent), h.items(), true)
}

// Hints implements [shell.Screen].
func (h *Hall) Hints() []ui.Hint {
	return []ui.Hint{h.env.Hint("select or watch", "enter"), h.env.Hint("choose", "up", "down"), h.env.BackHint()}
}

// waiting is shown until the match has all its players.
type waiting struct {
	env     screens.Env
	visitor *lobby.Visitor
	code    string // of the room that this player opened
}

func (w *waiting) Advance(int) {
	if !w.visitor.IsWaiting() { // a match has begun, or another session of the player waits instead
		w.stop()
	}
}

func (w *waiting) Idle() int { return core.Never }
func (w *waiting) Closed()   { w.visitor.Withdraw() }

// Away keeps a player who may no longer be there from being given an opponent.
func (w *waiting) Away(away bool) {
	if away {
		w.stop()
	}
}

func (w *waiting) Handle(e input.Event) bool {
	back := w.env.GoesBack(e)
	if back {
		w.stop()
	}
	return back
}

func (w *waiting) stop() {
	w.visitor.Withdraw()
	if !JoinMatch(w.env, w.visitor) { // an opponent may have come just now
		w.env.Back()
	}
}

func (w *waiting) Draw(c cell.Canvas) {
	if w.code == "" {
		ui.Notice(c, cell.Accent, c.T("Waiting for an opponent"))
		return
	}
	ui.Notice(c, cell.Accent, c.Format("Room code: {}", w.code), c.T("Your friend picks \"Join a room\"."))
}

func (w *waiting) Hints() []ui.Hint { return []ui.Hint{w.env.BackHint()} }
