package store

import (
	"context"
	"database/sql"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/core"
)

// Cleared implements [runs.Store].
func (s *Store) Cleared(ctx context.Context, player account.ID, game string, mode core.Mode) ([]core.Cleared, error) {
	return list(ctx, s, func(rows *sql.Rows) (c core.Cleared, err error) {
		err = rows.Scan(&c.Level, &c.Stars, &c.Ticks)
		return c, err
	}, `SELECT level, stars, ticks FROM levels WHERE player = $1 AND game = $2 AND mode = $3 AND epoch = $4
		AND stars BETWEEN 0 AND $5 ORDER BY level`, player, game, mode.Name, mode.Epoch, core.MaxStars)
}

// keepBestsOfLevel leaves a row alone unless it has more stars or a better time for it.
func (w *saving) keepBestsOfLevel(c core.Cleared) {
	w.exec(`INSERT INTO levels VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $8) ON CONFLICT (player, game, mode, epoch, level) DO UPDATE SET
		stars = CASE WHEN excluded.stars > levels.stars THEN excluded.stars ELSE levels.stars END,
		ticks = CASE WHEN excluded.ticks < levels.ticks THEN excluded.ticks ELSE levels.ticks END,
		updated = excluded.updated
		WHERE excluded.stars > levels.stars OR excluded.ticks < levels.ticks`,
		w.Player, w.table.Game, w.table.Mode, w.table.Epoch, c.Level, c.Stars, c.Ticks, w.At.UnixMilli())
}

// keepProgress adds what the verdict counts to the player's totals and levels.
func (w *saving) keepProgress() {
	w.table = w.Table()
	w.addToTotals(w.verdict.Add)
	for _, cleared := range w.verdict.Cleared {
		w.keepBestsOfLevel(cleared)
	}
}

func (w *saving) addToTotals(add runs.Totals) {
	if add == (runs.Totals{}) {
		return
	}
	w.exec(`INSERT INTO totals VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (player, game, mode) DO UPDATE SET
		runs = totals.runs + excluded.runs, ticks = totals.ticks + excluded.ticks, score = totals.score + excluded.score,
		level = CASE WHEN excluded.level > totals.level THEN excluded.level ELSE totals.level END`,
		w.Player, w.table.Game, w.table.Mode, add.Runs, add.Ticks, add.Score, add.Level)
}
