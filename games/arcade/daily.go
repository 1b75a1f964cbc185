package arcade

import (
	"hash/fnv"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// Today returns the date of today's daily boards.
func Today() string { return store.Day(time.Now()) }

// dailySeed must give a date the same seed in every version.
func dailySeed(date string, game *games.Game, mode string) uint64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(date + " " + game.Name + " " + mode)) // a hash cannot fail
	return hash.Sum64() % core.SeedRange
}

// daily offers today's board of each game.
type daily struct {
	still
	s    *Session
	day  dailyNews
	list list
}

type dailyNews struct {
	date     string
	streak   int
	attempts map[*games.Game]*store.Entry
}

func dailyTable(game *games.Game, date string) store.Table {
	return store.TableOf(game.Name, newChoice(game).launch().Wishes, date)
}

func (d *daily) shown() {
	s, now := d.s, time.Now()
	fetch(s, "daily", func() (dailyNews, error) {
		// Without a store the boards can still be played.
		news := dailyNews{date: store.Day(now), attempts: map[*games.Game]*store.Entry{}}
		for _, game := range s.Games {
			news.attempts[game], _ = s.Store.FirstAttempt(s.Player, dailyTable(game, news.date))
		}
		news.streak, _ = s.Store.Streak(s.Player, now)
		return news, nil
	}, func(news dailyNews) { d.day = news })
}

func (d *daily) items() []item {
	if d.day.date == "" {
		return nil
	}
	s := d.s
	var items []item
	for _, game := range s.Games {
		row := item{
			label: s.sayOf(game, game.Title), mark: game.Marks[0], value: s.say("Play"),
			enter: func() { s.startOrComplain(Launch{Game: game, Daily: Today()}) },
		}
		switch attempt := d.day.attempts[game]; {
		case attempt == nil:
		case attempt.Finished:
			row.value, row.color = s.say("Done: {}", attempt.Score), cell.Green
			row.enter = func() { s.push(newScores(s, attempt.Table, attempt.ID)) }
		default:
			row.value, row.enter = s.say("Continue"), func() { s.openRun(attempt.ID) }
		}
		items = append(items, row)
	}
	return append(items, item{label: s.say("Today's scores"), enter: func() {
		s.push(newScores(s, dailyTable(s.Games[0], d.day.date), 0))
	}})
}

func (d *daily) handle(e input.Event) bool {
	if d.s.goesBack(e) {
		d.s.back()
		return true
	}
	return d.list.handle(e, d.items())
}

func (d *daily) draw(c cell.Canvas) {
	inside := dialog(c, 40, len(d.s.Games)+9, c.T("DAILY BOARDS"), cell.Accent)
	inside.TextCenter(0, c.Format("{} (UTC)   Streak: {}", d.day.date, d.day.streak), ui.Strong(cell.Text))
	y := ui.Paragraph(ui.Inset(inside, 2), 2, c.T("Everyone gets the same boards. Only your first attempt ranks."), ui.Label())
	d.list.draw(inside.Sub(0, y+1, inside.W, inside.H-y-1), d.items(), true)
}

func (d *daily) hints() []hint {
	return []hint{d.s.hint("select", "enter"), d.s.hint("choose", "up", "down"), d.s.backHint()}
}
