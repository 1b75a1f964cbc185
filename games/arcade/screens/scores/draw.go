package scores

import (
	"slices"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

const chartRuns = 36

// Draw implements [shell.Screen].
func (s *Screen) Draw(c cell.Canvas) {
	const pickerWidth, headRows = 35, 6
	inside := ui.Page(c, "SCORES")
	pickers := s.pickerItems()
	top := len(pickers)
	s.pickers.Draw(inside.Sub(0, 0, pickerWidth, top), pickers, !s.inRows)
	if inside.W >= 2*pickerWidth+4 && inside.H >= 2*headRows {
		top = max(top, headRows)
		s.drawTotals(inside.Sub(inside.W-chartRuns-2, 0, chartRuns, headRows))
	}
	table := inside.Sub(0, top, inside.W, inside.H-top)
	table.Fill(0, 0, table.W, 1, "─-", cell.Style{FG: cell.Line})
	if len(s.page.entries) == 0 {
		if s.loaded {
			table.TextCenter(min(3, table.H-1), c.T("Nothing here yet."), ui.Label())
		}
		return
	}
	var labels []string
	for _, f := range s.figuresOf(s.page.entries[0]) {
		labels = append(labels, s.env.SayOf(s.choice.Game, f.Label))
	}
	table.Text(2, 1, columns(c.Look, table.W-3, "", "", labels, c.T("Date")), ui.Label())
	s.rows.Draw(table.Sub(0, 2, table.W, table.H-2), s.rowItems(table.W-3), s.inRows)
}

func (s *Screen) figuresOf(e runs.Entry) []games.Figure {
	game := s.choice.Game
	figures := game.Describe(e.ModeIn(game.Rules), e.Outcome)
	return figures[:min(len(figures), 3)]
}

func (s *Screen) rowItems(width int) []ui.Item {
	env := s.env
	// On a table that players share, one's own row stands out.
	isShared := runs.ScopeOf(env.Runs.Player()) == runs.VisitorsBests && s.period != notRanked
	var items []ui.Item
	for i, e := range s.page.entries {
		var values []string
		for _, f := range s.figuresOf(e) {
			values = append(values, env.SayOf(s.choice.Game, f.Format, f.Value))
		}
		place, name := env.Say("{}", i+1), e.Name
		if s.period == notRanked {
			place, name = "", env.Say(screens.WhyUnranked(e.Standing))
		}
		row := ui.Item{
			Label: columns(env.Look(nil), width, place, name, values, e.Updated.Format(time.DateOnly)),
			Enter: func() { env.Nav.OpenReplay(e.ID) },
		}
		if e.ID == s.fresh || isShared && e.Player == env.Runs.Player() {
			row.Color = cell.Green
		}
		items = append(items, row)
	}
	return items
}

// columns lays out a row of the table: what fits of place, name, the ranking figure, two more
// figures and the date.
func columns(look *cell.Look, width int, place, name string, figures []string, date string) string {
	const figureWidth = 13
	name = look.Truncate(name, settings.NameWidth)
	row := ui.PadLeft(look, place, 2) + " " + name + ui.PadLeft(look, "", settings.NameWidth-look.Width(name))
	for i, figure := range append(figures, date) {
		if i == 0 || look.Width(row)+figureWidth <= width {
			row += ui.PadLeft(look, look.Truncate(figure, figureWidth-1), figureWidth)
		}
	}
	return row
}

func (s *Screen) drawTotals(c cell.Canvas) {
	t := s.page.totals
	if t.Runs == 0 {
		return
	}
	ui.Stat(c, 0, "Games, time played", c.Format("{}, {t}", t.Runs, t.Ticks))
	if !s.choice.Mode().Ranking.IsTimed() {
		ui.Stat(c, 1, "Average score", c.Format("{}", int(t.Score/int64(t.Runs))))
	}
	c.Text(0, 2, c.T("Latest results (taller is better)"), ui.Label())
	ui.Chart(c.Sub(0, 3, c.W, 3), s.page.latest, func(i int) cell.Color {
		if s.page.latest[i] == slices.Max(s.page.latest) {
			return cell.Green
		}
		return cell.Blue
	})
}
