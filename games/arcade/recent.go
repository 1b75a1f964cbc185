package arcade

import (
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
)

const recentRows = 100

// recent lists the runs that can be continued, and those that can be watched.
type recent struct {
	still
	s        *Session
	finished bool
	entries  []store.Entry
	list     list
}

func (r *recent) shown() {
	s, finished := r.s, r.finished
	fetch(s, "recent", func() ([]store.Entry, error) { return s.Store.Recent(s.Player, finished, recentRows) },
		func(entries []store.Entry) {
			if finished == r.finished {
				r.entries = entries
			}
		})
}

func (r *recent) flip(int) {
	r.finished, r.entries, r.list.at = !r.finished, nil, 0
	r.shown()
}

func (r *recent) items() []item {
	s := r.s
	kind := cell.Msg("Unfinished")
	if r.finished {
		kind = "Replays"
	}
	items := []item{{label: s.say("Show"), value: s.say(kind), step: r.flip}, {}}
	for _, e := range r.entries {
		game := s.Games.Find(e.Game)
		if game == nil {
			continue
		}
		mode, _ := game.Mode(e.Mode)
		row := item{
			label: s.sayOf(game, "{} {}", game.Title, mode.Title), mark: game.Marks[0],
			value: s.say("{}", e.Score), enter: func() { s.openRun(e.ID) },
		}
		if s.w >= 72 {
			row.value = s.say("score {}   {t}   {}", e.Score, e.Ticks, e.Updated.Format("2006-01-02 15:04"))
		}
		items = append(items, row)
	}
	if len(r.entries) == 0 {
		items = append(items, item{label: s.say("Nothing here yet.")})
	}
	return items
}

func (r *recent) handle(e input.Event) bool {
	switch {
	case r.s.goesBack(e):
		r.s.back()
	case r.list.handle(e, r.items()):
	case e.Kind == input.Press && (e.Key == "left" || e.Key == "right" || e.Key == "tab"):
		r.flip(1)
	default:
		return false
	}
	return true
}

func (r *recent) draw(c cell.Canvas) {
	r.list.draw(page(c, "SAVED GAMES AND REPLAYS"), r.items(), true)
}

func (r *recent) hints() []hint {
	use, other := cell.Msg("continue"), cell.Msg("replays")
	if r.finished {
		use, other = "watch", "unfinished"
	}
	return []hint{r.s.hint(use, "enter"), r.s.hint(other, "tab"), r.s.hint("choose", "up", "down"), r.s.backHint()}
}
