package medals

import (
	"slices"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

// series is a player's ranked runs in one table, with those of its daily boards.
type series struct {
	table   runs.Table
	mode    core.Mode
	results []result // oldest first
	ticks   int
}

// result is one run of a series.
type result struct {
	merit int
	// isBest says that it beat every run before it. Only then has it a figure and a date.
	isBest bool
	figure games.Figure
	date   string
}

// historyOf sorts finished runs, newest first, into series. The one played last comes first.
func historyOf(game *games.Game, finished []runs.Entry) []series {
	var tables []runs.Table
	entries := map[runs.Table][]runs.Entry{}
	for _, entry := range finished {
		if entry.Standing != runs.Ranked {
			continue
		}
		table := entry.Table
		table.Daily = ""
		if entries[table] == nil {
			tables = append(tables, table)
		}
		entries[table] = append(entries[table], entry)
	}
	history := make([]series, len(tables))
	for i, table := range tables {
		history[i] = seriesOf(game, table, entries[table])
	}
	return history
}

func seriesOf(game *games.Game, table runs.Table, newestFirst []runs.Entry) series {
	s := series{table: table, mode: table.ModeIn(game.Rules)}
	best := 0
	for _, entry := range slices.Backward(newestFirst) {
		r := result{merit: runs.Merit(s.mode, entry.Outcome)}
		if len(s.results) == 0 || r.merit > best {
			best = r.merit
			r.isBest, r.figure, r.date = true, game.Describe(s.mode, entry.Outcome)[0], entry.Updated.Format(time.DateOnly)
		}
		s.results = append(s.results, r)
		s.ticks += entry.Ticks
	}
	return s
}

// bars returns the merits of up to so many bars, and which of them hold a best. Where the runs
// are too many, a bar stands for the best of several.
func (s *series) bars(most int) (merits []int, hasBest []bool) {
	for group := range slices.Chunk(s.results, (len(s.results)+most-1)/most) {
		merits = append(merits, slices.MaxFunc(group, func(a, b result) int { return a.merit - b.merit }).merit)
		hasBest = append(hasBest, slices.ContainsFunc(group, func(r result) bool { return r.isBest }))
	}
	return merits, hasBest
}

// drawHistory draws a series as a chart under the case, and its bests under the details.
func (s *Screen) drawHistory(c cell.Canvas) {
	p := s.page()
	if s.zone == inHistory {
		c.Put(0, 0, cursor, ui.Strong(cell.Accent))
	}
	if len(p.history) == 0 {
		c.Text(2, 0, c.T("History"), ui.Strong(cell.Text))
		c.TextCenter(c.H/2, c.T("Finish a ranked run, and your history starts here."), ui.Label())
		return
	}
	chosen := &p.history[p.series]
	chart := c.Sub(0, 0, s.layout.showcase.W-2, c.H)
	count := chart.TextRight(chart.W, 0, c.Format("{} played, {t}", len(chosen.results), chosen.ticks), ui.Label())
	name := c.Format("{}/{} {}", p.series+1, len(p.history), s.nameOf(c, chosen))
	chart.Text(2, 0, c.Truncate(name, count-3), ui.Strong(cell.Text))
	merits, hasBest := chosen.bars(chart.W)
	ui.Chart(chart.Sub(0, 1, chart.W, chart.H-1), merits, func(i int) cell.Color {
		if hasBest[i] {
			return cell.Yellow
		}
		return cell.Blue
	})
	drawBests(c.Sub(s.layout.details.X-s.layout.history.X, 0, s.layout.details.W-2, c.H), chosen)
}

// nameOf names a series by its mode, and by whatever else differs from the usual.
func (s *Screen) nameOf(c cell.Canvas, chosen *series) string {
	game, table := s.page().game, chosen.table
	name := c.T(game.Modes[table.Mode].Title)
	if table.StartLevel > 1 {
		name = c.Format("{}, level {}", name, table.StartLevel)
	}
	name = s.env.WithOptions(name, game, table)
	if latest, _ := game.Rules.Latest().Mode(table.Mode); latest.Epoch != table.Epoch {
		name = c.Format("{}, earlier rules", name)
	}
	return name
}

func drawBests(c cell.Canvas, chosen *series) {
	c.Text(0, 0, c.T("Your bests over time"), ui.Strong(cell.Text))
	y, style := 1, ui.Strong(cell.Yellow)
	for _, r := range slices.Backward(chosen.results) {
		if r.isBest && y < c.H {
			c.Text(0, y, r.date, ui.Label())
			c.TextRight(c.W, y, c.Format(r.figure.Format, r.figure.Value), style)
			y, style = y+1, cell.Style{}
		}
	}
}
