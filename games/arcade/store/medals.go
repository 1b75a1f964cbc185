package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/core"
)

// SaveExams implements [runs.Store].
func (s *Store) SaveExams(ctx context.Context, player account.ID, exams []runs.Exam) error {
	return s.write(ctx, func(q *session) {
		var hasAccount bool
		q.lock(player)
		q.row("SELECT TRUE FROM players WHERE id = $1", player)(&hasAccount)
		if !hasAccount && player != account.Local {
			return
		}
		for _, exam := range exams {
			q.exec("UPDATE runs SET examined = TRUE WHERE run_key = $1 AND ticks = $2", exam.Run, exam.Ticks)
			for _, feat := range exam.Feats {
				q.keepFeat(player, exam, feat)
			}
		}
	})
}

// keepFeat keeps the furthest progress and, once a medal is earned, the earliest run that earned it.
func (q *session) keepFeat(player account.ID, exam runs.Exam, feat core.Feat) {
	var earned int64
	if feat.Earned {
		earned = exam.At.UnixMilli()
	}
	q.exec(`INSERT INTO medals VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (player, game, medal) DO UPDATE SET
		progress = excluded.progress, earned = excluded.earned, run_key = excluded.run_key
		WHERE medals.earned = 0 AND (excluded.earned > 0 OR excluded.progress > medals.progress)
			OR excluded.earned > 0 AND excluded.earned < medals.earned`,
		player, exam.Game, feat.Medal, feat.Progress, earned, exam.Run)
}

// Unexamined implements [runs.Store].
func (s *Store) Unexamined(ctx context.Context, player account.ID, game string) ([]int64, error) {
	return list(ctx, s, scanValue[int64], "SELECT id FROM runs WHERE player = $1 AND game = $2 AND NOT examined ORDER BY id", player, game)
}

// Awards implements [runs.Store].
func (s *Store) Awards(ctx context.Context, player account.ID) ([]runs.Award, error) {
	return list(ctx, s, func(rows *sql.Rows) (a runs.Award, err error) {
		var earned int64
		err = rows.Scan(&a.Game, &a.Medal, &a.Progress, &earned, &a.Run, &a.Replay)
		a.Earned, a.At = earned > 0, time.UnixMilli(earned)
		return a, err
	}, `SELECT m.game, m.medal, m.progress, m.earned, m.run_key, coalesce(r.id, 0) FROM medals m
		LEFT JOIN runs r ON r.run_key = m.run_key AND r.state = 'finished' AND r.id IN (SELECT run FROM chunks WHERE run = r.id)
		WHERE m.player = $1 ORDER BY m.game, m.medal`, player)
}
