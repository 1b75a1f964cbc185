package arcade

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/config"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

const (
	scoreRows = 50
	chartRuns = 36
	// The periods of a table: these two, and then daily boards from today back.
	allTime, unranked, firstDaily = 1, 0, 2
	dailyDays                     = 31
)

// scores shows one table at a time, with the player's lifetime figures beside it.
type scores struct {
	still
	s      *Session
	choice *choice
	period int
	// fresh is a run to point out. The first page is the one that holds it.
	fresh    int64
	requests int

	entries []store.Entry
	totals  store.Totals
	loaded  bool

	pickers, rows list
	inRows        bool
}

func newScores(s *Session, table store.Table, fresh int64) *scores {
	c := newChoice(s.Games.Find(table.Game))
	c.setMode(table.Mode)
	maps.Copy(c.options, table.OptionValues())
	sc := &scores{s: s, choice: c, period: allTime, fresh: fresh, pickers: list{stops: true}, rows: list{stops: true}}
	if c.current().Ranking == core.NoTable {
		sc.period = unranked
	}
	for days := range dailyDays {
		if table.Daily == daysAgo(days) {
			sc.period = firstDaily + days
		}
	}
	return sc
}

func daysAgo(days int) string { return store.Day(time.Now().UTC().AddDate(0, 0, -days)) }

func (sc *scores) shown() {
	type page struct {
		entries []store.Entry
		totals  store.Totals
		period  int
	}
	s, asked, choice, seeking := sc.s, sc.period, sc.choice.launch(), sc.requests == 0 && sc.fresh != 0
	table := store.TableOf(choice.Game.Name, choice.Wishes, "")
	if asked >= firstDaily {
		table.Daily = daysAgo(asked - firstDaily)
	}
	sc.requests++
	request := sc.requests
	fetch(s, "scores", func() (p page, err error) {
		if p.totals, err = s.Store.Totals(s.Player, table.Game, table.Mode, chartRuns); err != nil {
			return p, err
		}
		if asked == unranked || seeking {
			p.entries, err = s.Store.Unranked(s.Player, table.Game, table.Mode, scoreRows)
		}
		if p.period = unranked; err == nil && asked != unranked && sc.freshAmong(p.entries) < 0 {
			p.period = asked
			p.entries, err = s.Store.Top(s.Player, table, scoreRows)
		}
		return p, err
	}, func(p page) {
		if request != sc.requests { // the player has turned to another table
			return
		}
		sc.entries, sc.totals, sc.period, sc.loaded = p.entries, p.totals, p.period, true
		if row := sc.freshAmong(p.entries); seeking && row >= 0 {
			sc.rows.at, sc.inRows = row, true
		}
	})
}

func (sc *scores) freshAmong(entries []store.Entry) int {
	return slices.IndexFunc(entries, func(e store.Entry) bool { return e.ID == sc.fresh })
}

func (sc *scores) changed() {
	sc.entries, sc.totals, sc.loaded, sc.rows.at, sc.inRows = nil, store.Totals{}, false, 0, false
	sc.shown()
}

func (sc *scores) pickerItems() []item {
	s, game := sc.s, sc.choice.game
	period := s.say("All time")
	if sc.period == unranked {
		period = s.say("Not ranked")
	} else if sc.period >= firstDaily {
		period = s.say("Daily {}", daysAgo(sc.period - firstDaily)[len("2006-"):])
	}
	return append([]item{
		{label: s.say("Game"), value: s.sayOf(game, game.Title), step: func(by int) {
			sc.choice = newChoice(s.Games[cycle(slices.Index(s.Games, game), by, len(s.Games))])
			sc.changed()
		}},
		sc.choice.modeItem(s, sc.changed),
		{label: s.say("Table"), value: period, step: func(by int) {
			sc.period = cycle(sc.period, by, firstDaily+dailyDays)
			sc.changed()
		}},
	}, sc.choice.optionItems(s, sc.changed)...)
}

// columns lays out a row of the table: what fits of place, name, the ranking
// figure, two more figures and the date.
func columns(look *cell.Look, width int, place, name string, figures []string, date string) string {
	name = look.Truncate(name, config.NameWidth)
	row := padLeft(look, place, 2) + " " + name + padLeft(look, "", config.NameWidth-look.Width(name))
	for i, figure := range append(figures, date) {
		const figureWidth = 13
		if figure = look.Truncate(figure, figureWidth-1); i == 0 || look.Width(row)+figureWidth <= width {
			row += padLeft(look, figure, figureWidth)
		}
	}
	return row
}

func padLeft(look *cell.Look, text string, width int) string {
	return strings.Repeat(" ", max(width-look.Width(text), 0)) + text
}

func (sc *scores) figuresOf(e store.Entry) []games.Figure {
	figures := sc.choice.game.Describe(sc.choice.current(), e.Outcome)
	return figures[:min(len(figures), 3)]
}

func (sc *scores) rowItems(width int) []item {
	s, game := sc.s, sc.choice.game
	var items []item
	for i, e := range sc.entries {
		var values []string
		for _, f := range sc.figuresOf(e) {
			values = append(values, s.sayOf(game, f.Format, f.Value))
		}
		place, name := s.say("{}", i+1), e.Name
		if sc.period == unranked {
			place, name = "", s.say(whyUnranked(e.Standing))
		}
		row := item{
			label: columns(s.look(nil), width, place, name, values, e.Updated.Format(time.DateOnly)),
			enter: func() { s.openRun(e.ID) },
		}
		if e.ID == sc.fresh || s.Hall != nil && e.Player == s.Player && sc.period != unranked {
			row.color = cell.Green
		}
		items = append(items, row)
	}
	return items
}

func (sc *scores) handle(e input.Event) bool {
	pickers, rows := sc.pickerItems(), sc.rowItems(0)
	switch {
	case sc.s.goesBack(e):
		sc.s.back()
	case e.Kind == input.Point || e.Kind == input.Click:
		if sc.pickers.handle(e, pickers) {
			sc.inRows = false
		} else if sc.rows.handle(e, rows) {
			sc.inRows = true
		}
	case sc.inRows && sc.rows.handle(e, rows), !sc.inRows && sc.pickers.handle(e, pickers):
	case e.IsKeyDown() && slices.Contains([]string{"up", "k", "w"}, e.Key):
		sc.inRows = false
	case e.IsKeyDown() && slices.Contains([]string{"down", "j", "s"}, e.Key), e.Kind == input.WheelDown:
		sc.inRows = len(rows) > 0
	case e.IsKeyDown() && e.Key == "tab":
		sc.inRows = !sc.inRows && len(rows) > 0
	default:
		return false
	}
	return true
}

func (sc *scores) draw(c cell.Canvas) {
	inside := page(c, "SCORES")
	const pickerWidth, headRows = 35, 6
	pickers := sc.pickerItems()
	top := len(pickers)
	sc.pickers.draw(inside.Sub(0, 0, pickerWidth, top), pickers, !sc.inRows)
	if inside.W >= 2*pickerWidth+4 && inside.H >= 2*headRows {
		top = max(top, headRows)
		sc.drawTotals(inside.Sub(inside.W-chartRuns-2, 0, chartRuns, headRows))
	}
	table := inside.Sub(0, top, inside.W, inside.H-top)
	table.Fill(0, 0, table.W, 1, "─-", cell.Style{FG: cell.Line})
	if len(sc.entries) == 0 {
		if sc.loaded {
			table.TextCenter(min(3, table.H-1), c.T("Nothing here yet."), ui.Label())
		}
		return
	}
	var labels []string
	for _, f := range sc.figuresOf(sc.entries[0]) {
		labels = append(labels, sc.s.sayOf(sc.choice.game, f.Label))
	}
	table.Text(2, 1, columns(c.Look, table.W-3, "", "", labels, c.T("Date")), ui.Label())
	sc.rows.draw(table.Sub(0, 2, table.W, table.H-2), sc.rowItems(table.W-3), sc.inRows)
}

func (sc *scores) drawTotals(c cell.Canvas) {
	t := sc.totals
	if t.Runs == 0 {
		return
	}
	ui.Stat(c, 0, "Games, time played", c.Format("{}, {t}", t.Runs, t.Ticks))
	ui.Stat(c, 1, "Average score", c.Format("{}", int(t.Score/int64(t.Runs))))
	c.Text(0, 2, c.T("Latest results (taller is better)"), ui.Label())
	drawChart(c.Sub(0, 3, c.W, 3), t.Latest)
}

// drawChart draws a bar for each value, from the least to the greatest.
func drawChart(c cell.Canvas, values []int) {
	if len(values) == 0 {
		return
	}
	eighths := [...]cell.Glyph{" ", "▁_", "▂_", "▃▄_", "▄o", "▅▄o", "▆▄o", "▇█#", "█#"}
	low, high := int64(slices.Min(values)), int64(slices.Max(values))
	width := min(c.W/len(values), 3)
	for i, value := range values {
		height, style := 8*c.H, cell.Style{FG: cell.Green}
		if int64(value) < high {
			height, style.FG = 2+int((int64(value)-low)*int64(8*c.H-2)/(high-low)), cell.Blue
		}
		for row := range c.H {
			c.Fill(i*width, c.H-1-row, max(width-1, 1), 1, eighths[max(min(height-8*row, 8), 0)], style)
		}
	}
}

func (sc *scores) hints() []hint {
	s := sc.s
	if sc.inRows {
		return []hint{s.hint("watch", "enter"), s.hint("choose", "up", "down"), s.backHint()}
	}
	return []hint{s.hint("change", "left", "right"), s.hint("choose", "up", "down"), s.backHint()}
}
