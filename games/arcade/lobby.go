package arcade

import (
	"slices"

	"github.com/runecade/runecade/games/arcade/hall"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// lobby is a server's hall: ways to find an opponent, and who is playing what.
type lobby struct {
	still
	s    *Session
	list list
	// cards stand still between refreshes, so that a key acts on what was shown.
	cards []hall.Card
	age   int
}

func (l *lobby) shown() {
	was := l.cards
	l.cards, l.age = l.s.visitor.Others(), 0
	// The cursor stays on its player as others come and go.
	if row := l.list.at - len(l.headItems()); row >= 0 && row < len(was) {
		if i := slices.IndexFunc(l.cards, func(c hall.Card) bool { return c.Visitor == was[row].Visitor }); i >= 0 {
			l.list.at += i - row
		}
	}
}

func (l *lobby) advance(ticks int) {
	if l.age += ticks; l.age >= core.Second {
		l.shown()
	}
}

func (l *lobby) idle() int { return core.Second - l.age }

func (l *lobby) headItems() []item {
	s := l.s
	var items []item
	for _, game := range s.Games {
		if i := slices.IndexFunc(game.Rules.Latest().Modes, func(m core.Mode) bool { return m.IsMatch() }); i >= 0 {
			items = append(items, l.versusItems(Launch{Game: game, Wishes: core.Setup{Mode: game.Rules.Latest().Modes[i].Name}})...)
		}
	}
	return append(items, item{label: s.say("Online besides you: {}", len(l.cards)), color: cell.Accent})
}

func (l *lobby) items() []item {
	s, items := l.s, l.headItems()
	for _, card := range l.cards {
		row := item{label: card.Name, value: s.say("in the menu")}
		if card.Waiting {
			row.value = s.say("waiting for an opponent")
		} else if card.Feed != nil {
			record := card.Feed.Read().Record
			row.value = s.sayOf(s.Games.Find(record.Rules.Game), "{} {}", s.Games.Find(record.Rules.Game).Title, s.Games.Find(record.Rules.Game).Modes[record.Setup.Mode].Title)
			row.enter = func() { s.watchLive(card) }
			if !card.Watchable {
				row.value = s.say("{} (private)", row.value)
			}
		}
		items = append(items, row)
	}
	return items
}

func (l *lobby) versusItems(launch Launch) []item {
	s, game := l.s, launch.Game
	setup, _ := launch.Setup() // a game's own defaults are valid
	quick := item{label: s.say("Quick match"), mark: game.Marks[0], enter: func() {
		s.push(&waiting{s: s})
		s.visitor.QuickMatch(game.Rules.Latest(), setup)
	}}
	if n := s.visitor.Waiting(); n > 0 {
		quick.value, quick.color = s.say("{} waiting", n), cell.Green
	}
	return []item{
		{label: s.sayOf(game, "{} for two", game.Title), color: cell.Accent},
		quick,
		{label: s.say("Open a room for a friend"), mark: game.Marks[0], enter: func() {
			s.push(&waiting{s: s, code: s.visitor.OpenRoom(game.Rules.Latest(), setup)})
		}},
		{label: s.say("Join a room"), mark: game.Marks[0], enter: func() {
			s.push(&prompt{s: s, title: "ROOM CODE", width: hall.CodeLength, submit: func(code string) {
				if err := s.visitor.JoinRoom(code); err != nil {
					s.complain(err)
				}
				s.joinMatch()
			}})
		}},
		{},
	}
}

func (l *lobby) handle(e input.Event) bool {
	if l.s.goesBack(e) {
		l.s.back()
		return true
	}
	return l.list.handle(e, l.items())
}

func (l *lobby) draw(c cell.Canvas) {
	l.list.draw(dialog(c, 62, 32, c.T("HALL"), cell.Accent), l.items(), true)
}

func (l *lobby) hints() []hint {
	return []hint{l.s.hint("select or watch", "enter"), l.s.hint("choose", "up", "down"), l.s.backHint()}
}

// waiting is shown until an opponent comes.
type waiting struct {
	still
	s    *Session
	code string // empty for a quick match
}

func (w *waiting) advance(int) { w.s.joinMatch() }
func (w *waiting) closed()     { w.s.visitor.Withdraw() }

func (w *waiting) handle(e input.Event) bool {
	back := w.s.goesBack(e)
	if back {
		w.stop()
	}
	return back
}

func (w *waiting) stop() {
	if w.s.visitor.Withdraw(); !w.s.joinMatch() { // an opponent may have come just now
		w.s.back()
	}
}

func (w *waiting) draw(c cell.Canvas) {
	if w.code == "" {
		ui.Notice(c, cell.Accent, c.T("Waiting for an opponent"))
		return
	}
	ui.Notice(c, cell.Accent, c.Format("Room code: {}", w.code), c.T("Your friend picks \"Join a room\"."))
}

func (w *waiting) hints() []hint { return []hint{w.s.backHint()} }
