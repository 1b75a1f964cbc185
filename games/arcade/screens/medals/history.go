package medals

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

// mostBests is more bests than any window has room to list.
const mostBests = 20

// series is a player's ranked runs in one table, with those of its daily boards.
type series struct {
	table   runs.Table
	results []result // oldest first
	ticks   int
	bests   []best // the latest ones, newest first

	highest int // merit
	last    int // the number of its last run among those of all series
}

// result is one run of a series.
type result struct {
	id    int64
	merit int
	// isBest says that it beat every run before it.
	isBest bool
}

// best is how a run that beat all before it is listed.
type best struct {
	figure games.Figure
	date   string
}

func readHistory(ctx context.Context, library *runs.Library, game *games.Game) ([]*series, error) {
	results, err := library.Results(ctx, game.Name)
	if err != nil {
		return nil, err
	}
	history := historyOf(results)
	for _, s := range history {
		if err := s.readBests(ctx, library, game); err != nil {
			return nil, err
		}
	}
	return history, nil
}

// historyOf sorts results, oldest first, into series. The one played last comes first.
func historyOf(results []runs.Result) []*series {
	byTable := map[runs.Table]*series{}
	for i, r := range results {
		s := byTable[*r.Table]
		isBest := s == nil || r.Merit > s.highest
		if s == nil {
			s = &series{table: *r.Table}
			byTable[s.table] = s
		}
		if isBest {
			s.highest = r.Merit
		}
		s.results = append(s.results, result{r.ID, r.Merit, isBest})
		s.ticks += r.Ticks
		s.last = i
	}
	return slices.SortedFunc(maps.Values(byTable), func(a, b *series) int { return b.last - a.last })
}

func (s *series) readBests(ctx context.Context, library *runs.Library, game *games.Game) error {
	for _, r := range slices.Backward(s.results) {
		if !r.isBest || len(s.bests) == mostBests {
			continue
		}
		entry, err := library.Entry(ctx, r.id)
		if err != nil {
			return err
		}
		figure := game.Describe(s.table.ModeIn(game.Rules), entry.Outcome)[0]
		s.bests = append(s.bests, best{figure, entry.Updated.Format(time.DateOnly)})
	}
	return nil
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
		text := c.T("Opening...")
		if p.hasHistory {
			text = c.T("Finish a ranked run, and your history starts here.")
		}
		c.Text(2, 0, c.T("History"), ui.Strong(cell.Text))
		c.TextCenter(c.H/2, text, ui.Label())
		return
	}
	chosen := p.history[p.series]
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
	style := ui.Strong(cell.Yellow)
	for i, b := range chosen.bests[:min(len(chosen.bests), max(c.H-1, 0))] {
		c.Text(0, 1+i, b.date, ui.Label())
		c.TextRight(c.W, 1+i, c.Format(b.figure.Format, b.figure.Value), style)
		style = cell.Style{}
	}
}
