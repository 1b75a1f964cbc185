package arcade

import (
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
)

// recentRows is how many runs are read at a time.
const recentRows = 100

// recent lists the runs that can be continued, and those that can be watched.
type recent struct {
	still
	s        *Session
	finished bool
	entries  []store.Entry
	loaded   bool
	limit    int
	list     list
}

const firstRunRow = 2

func (r *recent) shown() {
	r.limit = max(r.limit, recentRows)
	s, finished, limit := r.s, r.finished, r.limit
	fetch(s, "recent", func() ([]store.Entry, error) { return s.Store.Recent(s.Player, finished, limit) },
		func(entries []store.Entry) {
			if finished != r.finished {
				return
			}
			if !r.loaded && len(entries) > 0 {
				r.list.at = firstRunRow
			}
			r.entries, r.loaded = entries, true
		})
}

func (r *recent) flip(int) {
	*r = recent{s: r.s, finished: !r.finished}
	r.shown()
}

// readOn gets more runs when the cursor nears the end, so that none is out of reach.
func (r *recent) readOn() {
	if len(r.entries) == r.limit && r.list.at > r.limit-recentRows/4 {
		r.limit += recentRows
		r.shown()
	}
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
		mode := game.Modes[e.Mode]
		title := cell.Msg("{} {}")
		if e.Daily != "" {
			title = "{} {}, daily"
		}
		row := item{
			label: s.sayOf(game, title, game.Title, mode.Title), mark: game.Marks[0],
			value: s.say("{}", e.Score), enter: func() { s.openRun(e.ID) },
		}
		if s.w >= 72 {
			row.value = s.say("score {}", e.Score) + padLeft(s.look(nil), s.say("{t}", e.Ticks), 9) +
				e.Updated.Format("   2006-01-02 15:04")
		}
		items = append(items, row)
	}
	if r.loaded && len(r.entries) == 0 {
		items = append(items, item{label: s.say("Nothing here yet.")})
	}
	return items
}

func (r *recent) handle(e input.Event) bool {
	switch {
	case r.s.goesBack(e):
		r.s.back()
	case r.list.handle(e, r.items()):
		r.readOn()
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
