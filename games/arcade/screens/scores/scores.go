// Package scores shows one score table at a time, with the player's lifetime figures beside it.
package scores

import (
	"context"
	"slices"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

const (
	tableRows = 50
	dailyDays = 31
	// A period is one of these, or the date of a daily board.
	allTime, notRanked = "", "-"
)

// Screen is the tables.
type Screen struct {
	env    screens.Env
	choice *screens.Choice
	period string
	epoch  int // how many epochs before the present one
	// fresh is a run to point out. The first page is the one that holds it.
	fresh   int64
	seeking bool
	cancel  func()

	page   page
	loaded bool
	// played has every table with a score, and is read once.
	played      []runs.Table
	askedPlayed bool

	pickers, rows ui.List
	inRows        bool
}

// page is what is read for one table.
type page struct {
	entries []runs.Entry
	totals  runs.Totals
	latest  []int
	period  string
}

// New returns the screen of a table. It points out the run with the ID fresh, unless that is 0.
func New(env screens.Env, table runs.Table, fresh int64) *Screen {
	s := &Screen{
		env: env, choice: screens.NewChoice(env.Games.Find(table.Game)), period: table.Daily,
		fresh: fresh, seeking: fresh != 0, cancel: func() {},
		pickers: ui.List{StopsAtEnds: true}, rows: ui.List{StopsAtEnds: true},
	}
	s.choice.SetTable(table)
	s.epoch = s.choice.Mode().Epoch - table.Epoch
	if s.choice.Mode().Ranking == core.NoTable {
		s.period = notRanked
	}
	return s
}

func (s *Screen) table() runs.Table {
	request := s.choice.Request()
	if s.isDaily() { // a daily board has no options
		request.Setup, request.Daily = core.Setup{Mode: request.Setup.Mode}, s.period
	}
	table := request.Table()
	table.Epoch = max(table.Epoch-s.epoch, 0)
	return table
}

func (s *Screen) isDaily() bool { return s.period != allTime && s.period != notRanked }

// Shown implements [shell.Shower].
func (s *Screen) Shown() {
	table, period, seek := s.table(), s.period, int64(0)
	if s.seeking {
		seek = s.fresh
	}
	if !s.askedPlayed {
		s.askedPlayed = true
		shell.Go(s.env.Shell, s.env.Runs.Tables, func(tables []runs.Table) { s.played = tables })
	}
	s.cancel()
	s.cancel = shell.Go(s.env.Shell, func(ctx context.Context) (page, error) {
		return readPage(ctx, s.env.Runs, table, period, seek)
	}, func(p page) {
		s.page, s.period, s.loaded, s.seeking = p, p.period, true, false
		if row := indexOf(p.entries, seek); row >= 0 {
			s.rows.At, s.inRows = row, true
		}
	})
}

// readPage turns to the runs that do not rank if the one that it seeks is among them.
func readPage(ctx context.Context, library *runs.Library, table runs.Table, period string, seek int64) (p page, err error) {
	p.totals, p.latest, err = library.Totals(ctx, table.Game, table.Mode, chartRuns)
	if err == nil && (period == notRanked || seek != 0) {
		p.entries, err = library.List(ctx, runs.Filter{Game: table.Game, Mode: table.Mode, State: runs.Finished, Unranked: true}, tableRows)
	}
	if err != nil || period == notRanked || indexOf(p.entries, seek) >= 0 {
		p.period = notRanked
		return p, err
	}
	p.period = period
	p.entries, err = library.Top(ctx, table, tableRows)
	return p, err
}

func indexOf(entries []runs.Entry, id int64) int {
	return slices.IndexFunc(entries, func(e runs.Entry) bool { return e.ID == id })
}

func (s *Screen) changed() {
	s.page, s.loaded, s.seeking, s.rows.At, s.inRows = page{}, false, false, 0, false
	s.Shown()
}

func (s *Screen) pickerItems() []ui.Item {
	env, game := s.env, s.choice.Game
	items := []ui.Item{
		{Label: env.Say("Game"), Value: env.SayOf(game, game.Title), Step: func(by int) {
			s.choice, s.epoch = screens.NewChoice(env.Games[ui.Cycle(slices.Index(env.Games, game), by, len(env.Games))]), 0
			s.changed()
		}},
		s.choice.ModeItem(env.Shell, s.changed),
		s.periodItem(),
	}
	if s.period == allTime {
		s.choice.Played = s.played
		items = append(items, s.choice.OptionItems(env.Shell, s.changed)...)
	}
	if epochs := s.choice.Mode().Epoch + 1; epochs > 1 && s.period != notRanked {
		items = append(items, ui.Item{Label: env.Say("Rules"), Value: env.Say("{}/{}", s.table().Epoch+1, epochs), Step: func(by int) {
			s.epoch = ui.Cycle(s.epoch, -by, epochs)
			s.changed()
		}})
	}
	return items
}

func (s *Screen) periodItem() ui.Item {
	env := s.env
	value := env.Say("All time")
	if s.period == notRanked {
		value = env.Say("Not ranked")
	} else if s.isDaily() {
		value = env.Say("Daily {}", s.period[len("2006-"):])
	}
	return ui.Item{Label: env.Say("Table"), Value: value, Step: func(by int) {
		periods := []string{notRanked, allTime}
		for days := range dailyDays {
			periods = append(periods, runs.DaysBefore(env.Runs.Now(), days))
		}
		s.period = periods[ui.Cycle(slices.Index(periods, s.period), by, len(periods))]
		s.changed()
	}}
}

// Handle implements [shell.Screen].
func (s *Screen) Handle(e input.Event) bool {
	pickers, rows := s.pickerItems(), s.rowItems(0)
	switch {
	case s.env.GoesBack(e):
		s.env.Back()
	case e.Kind == input.Point || e.Kind == input.Click:
		if s.pickers.Handle(e, pickers) {
			s.inRows = false
		} else if s.rows.Handle(e, rows) {
			s.inRows = true
		}
	case s.inRows && s.rows.Handle(e, rows), !s.inRows && s.pickers.Handle(e, pickers):
	case ui.Direction(e) == "up":
		s.inRows = false
	case ui.Direction(e) == "down":
		s.inRows = len(rows) > 0
	case shell.IsPress(e, "tab"):
		s.inRows = !s.inRows && len(rows) > 0
	default:
		return false
	}
	return true
}

// Hints implements [shell.Screen].
func (s *Screen) Hints() []ui.Hint {
	env := s.env
	if s.inRows {
		return []ui.Hint{env.Hint("watch", "enter"), env.Hint("choose", "up", "down"), env.BackHint()}
	}
	return []ui.Hint{env.Hint("change", "left", "right"), env.Hint("choose", "up", "down"), env.BackHint()}
}
