package online

import (
	"context"
	"slices"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/ladder"
	"github.com/runecade/runecade/games/arcade/lobby"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// pageRows bounds what one visitor's hall costs, however many are online.
const pageRows = 50

// Hall lists the ways to find an opponent, the open rooms, and who is playing what.
type Hall struct {
	env  Env
	list ui.List
	// shown stands still between refreshes, so that a key acts on what was drawn.
	shown                lobby.Hall
	ratings              map[string]ladder.Rating // by game
	roomPage, peoplePage int
	age                  int
	built                []row // nil when the rows have to be built again
}

// row is an item of the hall, with what it stands for.
type row struct {
	ui.Item
	key string
}

// NewHall returns the screen.
func NewHall(env Env) *Hall { return &Hall{env: env, shown: env.Visitor.Hall()} }

// Shown implements [shell.Shower].
func (h *Hall) Shown() {
	h.refresh()
	env := h.env
	shell.Go(env.Shell, func(ctx context.Context) (map[string]ladder.Rating, error) {
		ratings := map[string]ladder.Rating{}
		for _, c := range quickContests(env.Games) {
			ratings[c.game.Name] = env.ratingIn(ctx, c.game.Name)
		}
		return ratings, nil
	}, func(ratings map[string]ladder.Rating) { h.ratings, h.built = ratings, nil })
}

// refresh keeps the cursor on its player or room as others come and go.
func (h *Hall) refresh() {
	before := h.rows()
	h.shown, h.age, h.built = h.env.Visitor.Hall(), 0, nil
	if key := before[min(h.list.At, len(before)-1)].key; key != "" {
		if i := slices.IndexFunc(h.rows(), func(r row) bool { return r.key == key }); i >= 0 {
			h.list.At = i
		}
	}
}

// Advance implements [shell.Animated].
func (h *Hall) Advance(ticks int) {
	h.age += ticks
	if h.age >= core.Second {
		h.refresh()
	}
}

// Idle implements [shell.Animated].
func (h *Hall) Idle() int { return core.Second - h.age }

func (h *Hall) rows() []row {
	if h.built == nil {
		h.built = h.buildRows()
	}
	return h.built
}

func (h *Hall) buildRows() []row {
	env := h.env
	rows := []row{{Item: ui.Item{Label: env.Say("Quick match"), Color: cell.Accent}}}
	for _, c := range quickContests(env.Games) {
		rows = append(rows, row{Item: h.quickItem(c)})
	}
	rows = append(rows,
		row{},
		row{Item: ui.Item{Label: env.Say("With friends"), Color: cell.Accent}},
		row{Item: ui.Item{Label: env.Say("Open a room"), Value: env.Say("and get a code to share"), Enter: func() { OpenRoom(env) }}},
		row{Item: ui.Item{Label: env.Say("Join a room"), Value: env.Say("by its code"), Enter: h.askCode}},
		row{},
		row{Item: ui.Item{Label: env.Say("Ladders and match history"), Enter: func() { env.Push(newLadders(env)) }}},
		row{})
	return slices.Concat(rows, h.roomRows(), h.peopleRows())
}

func (h *Hall) quickItem(c contest) ui.Item {
	env := h.env
	item := screens.GameItem(c.game, env.Title(c.game, c.mode.Name))
	item.Enter = func() { Search(env, c.game) }
	ticket, searching := env.Visitor.Searching()
	switch rating, waiting := h.ratings[c.game.Name], h.shown.Waiting[c.game.Name]; {
	case searching && ticket.Game == c.game.Name:
		item.Value, item.Color = env.Say("you are waiting"), cell.Accent
	case waiting > 0:
		item.Value, item.Color = env.Say("{} waiting", waiting), cell.Green
	case rating.Matches > 0:
		item.Value = env.Say("your rating: {}", ratingText(rating.Value, rating.Provisional()))
	}
	return item
}

func (h *Hall) askCode() {
	env := h.env
	env.AskText(shell.Prompt{Title: "ROOM CODE", Field: ui.Field{Width: 2 * lobby.CodeLength}, Submit: func(code string) {
		door, err := env.Visitor.FindRoom(code)
		if err != nil {
			env.Complain(err)
			return
		}
		env.Back()
		Join(env, door)
	}})
}

// paged returns one page of a list, and its heading, which turns the pages.
func paged[T any](env Env, all []T, page *int, heading string) ([]T, row) {
	pages := max(len(all)-1, 0)/pageRows + 1
	*page = min(*page, pages-1)
	item := ui.Item{Label: heading, Color: cell.Accent}
	if pages > 1 {
		item.Value = env.Say("{}/{}", *page+1, pages)
		item.Step = func(by int) { *page = ui.Cycle(*page, by, pages) }
	}
	return all[*page*pageRows : min((*page+1)*pageRows, len(all))], row{Item: item}
}

func (h *Hall) roomRows() []row {
	env := h.env
	if len(h.shown.Rooms) == 0 {
		return nil
	}
	rooms, heading := paged(env, h.shown.Rooms, &h.roomPage, env.Say("Open rooms: {}", len(h.shown.Rooms)))
	rows := []row{heading}
	for _, listing := range rooms {
		rows = append(rows, row{key: listing.Door.Room, Item: ui.Item{
			Label: env.Say("{}'s room", listing.Owner),
			Value: env.Say("{}, {} inside", env.titleOf(listing.Game, listing.Mode), listing.People),
			Enter: func() { Join(env, listing.Door) },
		}})
	}
	return append(rows, row{})
}

func (h *Hall) peopleRows() []row {
	env, me := h.env, h.env.Visitor.ID()
	others := len(h.shown.People)
	if isListed(h.shown, me) { // the list may be from before this visitor came
		others--
	}
	people, heading := paged(env, h.shown.People, &h.peoplePage, env.Say("Online besides you: {}", others))
	rows := append(make([]row, 0, 1+len(people)), heading)
	for _, p := range people {
		if p.ID != me {
			rows = append(rows, row{h.personItem(p), string(p.ID)})
		}
	}
	return rows
}

func isListed(hall lobby.Hall, id account.ID) bool {
	_, found := presenceOf(hall, id)
	return found
}

func presenceOf(hall lobby.Hall, id account.ID) (lobby.Presence, bool) {
	if i := slices.IndexFunc(hall.People, func(p lobby.Presence) bool { return p.ID == id }); i >= 0 {
		return hall.People[i], true
	}
	return lobby.Presence{}, false
}

func (h *Hall) personItem(p lobby.Presence) ui.Item {
	env := h.env
	item := ui.Item{Label: p.Name, Value: env.Say("in the menu")}
	switch {
	case p.Game != "":
		item.Value, item.Enter = env.titleOf(p.Game, p.Mode), func() { Watch(env, p) }
		if p.Hidden {
			item.Value = env.Say("{} (private)", item.Value)
		}
	case p.Waiting:
		item.Value = env.Say("waiting for an opponent")
	case p.Door.Room != "":
		item.Value = env.Say("in a room")
	}
	return item
}

func (h *Hall) items() []ui.Item {
	items := make([]ui.Item, len(h.rows()))
	for i, r := range h.rows() {
		items[i] = r.Item
	}
	return items
}

// Handle implements [shell.Screen].
func (h *Hall) Handle(e input.Event) bool {
	items := h.items()
	h.built = nil // the key may turn a page
	return h.env.HandleList(e, &h.list, items)
}

// Draw implements [shell.Screen].
func (h *Hall) Draw(c cell.Canvas) {
	h.list.Draw(ui.Dialog(c, 62, 32, c.T("HALL"), cell.Accent), h.items(), true)
}

// Hints implements [shell.Screen].
func (h *Hall) Hints() []ui.Hint {
	return []ui.Hint{h.env.Hint("select or watch", "enter"), h.env.Hint("choose", "up", "down"), h.env.BackHint()}
}
