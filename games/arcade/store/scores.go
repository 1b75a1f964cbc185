package store

import (
	"database/sql"
	"slices"
	"time"
)

// Top returns the head of a table; a negative limit returns all of it. Of two equal
// results, the earlier ranks higher. The local player sees every run. Visitors to a
// server see the best of each visitor, and nothing played at the computer itself.
func (s *Store) Top(viewer Player, t Table, limit int) ([]Entry, error) {
	query := `runs r WHERE game = ? AND mode = ? AND options = ? AND daily = ? AND finished AND standing = 'ranked'
		ORDER BY merit DESC, updated, id LIMIT ?`
	if viewer != Local {
		query = `bests b JOIN runs r ON r.id = b.run WHERE b.game = ? AND b.mode = ? AND b.options = ? AND b.daily = ?
			AND b.player != '' ORDER BY b.merit DESC, b.updated, b.run LIMIT ?`
	}
	return s.entries(query, t.Game, t.Mode, t.Options, t.Daily, limit)
}

// Tables returns the all-time tables, and those of one day, that hold a score.
func (s *Store) Tables(day string) (tables []Table, err error) {
	err = s.read(func(q querier) error {
		tables, err = collect(q, func(rows *sql.Rows) (t Table, err error) {
			err = rows.Scan(&t.Daily, &t.Game, &t.Mode, &t.Options)
			return t, err
		}, "SELECT DISTINCT daily, game, mode, options FROM bests WHERE daily IN ('', ?) ORDER BY 1, 2, 3, 4", day)
		return err
	})
	return tables, err
}

// Unranked returns a player's latest finished runs in a mode that do not rank.
func (s *Store) Unranked(player Player, game, mode string, limit int) ([]Entry, error) {
	return s.entries(`runs r WHERE player = ? AND game = ? AND mode = ? AND finished AND standing != 'ranked'
		ORDER BY updated DESC, id DESC LIMIT ?`, player, game, mode, limit)
}

// Best returns the [Merit] of a player's best run in a table, if there is one.
func (s *Store) Best(player Player, t Table) (merit int, ok bool, err error) {
	err = s.read(func(q querier) error {
		err := q.QueryRow("SELECT merit FROM bests WHERE game = ? AND mode = ? AND options = ? AND daily = ? AND player = ?",
			t.Game, t.Mode, t.Options, t.Daily, player).Scan(&merit)
		ok = err == nil
		return optional(err)
	})
	return merit, ok, err
}

// Totals are a player's lifetime figures in one mode.
type Totals struct {
	Runs, Ticks int
	Score       int64
	// Level is the furthest level that was reached by playing.
	Level int
	// Latest holds the merits of the latest finished runs, oldest first. A race
	// that was not completed has none.
	Latest []int
}

// Totals returns a player's figures in a mode, with up to latest results.
func (s *Store) Totals(player Player, game, mode string, latest int) (t Totals, err error) {
	err = s.read(func(q querier) error {
		err := optional(q.QueryRow("SELECT runs, ticks, score, level FROM totals WHERE player = ? AND game = ? AND mode = ?",
			player, game, mode).Scan(&t.Runs, &t.Ticks, &t.Score, &t.Level))
		if err == nil && latest > 0 {
			t.Latest, err = collect(q, scanOne[int], `SELECT merit FROM runs WHERE player = ? AND game = ? AND mode = ?
				AND merit IS NOT NULL ORDER BY updated DESC, id DESC LIMIT ?`, player, game, mode, latest)
			slices.Reverse(t.Latest)
		}
		return err
	})
	return t, err
}

// Streak returns for how many days in a row, up to today or yesterday, a player
// has finished their first attempt at a daily board.
func (s *Store) Streak(player Player, today time.Time) (days int, err error) {
	var played []string
	err = s.read(func(q querier) error {
		played, err = collect(q, scanOne[string],
			"SELECT DISTINCT daily FROM dailies WHERE player = ? AND finished AND daily <= ? ORDER BY daily DESC", player, Day(today))
		return err
	})
	day := today.UTC()
	if !slices.Contains(played, Day(day)) {
		day = day.AddDate(0, 0, -1)
	}
	for ; days < len(played) && played[days] == Day(day); days++ {
		day = day.AddDate(0, 0, -1)
	}
	return days, err
}

// RenameRun changes the name beside one of the local player's runs.
func (s *Store) RenameRun(id int64, name string) error {
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec("UPDATE runs SET name = ? WHERE id = ? AND player = ''", name, id)
		return err
	})
}
