package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/ladder"
)

const ratingColumns = "value, deviation, volatility, peak, matches, wins, updated"

// scanRating reads ratingColumns, and then any more.
func scanRating(rows *sql.Rows, more ...any) (r ladder.Rating, err error) {
	var updated int64
	err = rows.Scan(append([]any{&r.Value, &r.Deviation, &r.Volatility, &r.Peak, &r.Matches, &r.Wins, &updated}, more...)...)
	r.Updated = time.UnixMilli(updated)
	return r, err
}

// Rating implements [ladder.Store].
func (s *Store) Rating(ctx context.Context, player account.ID, game string) (ladder.Rating, error) {
	rating := ladder.Unrated()
	err := s.read(ctx, func(q *session) { rating = q.rating(player, game) })
	if rating.Matches > 0 {
		rating = rating.At(time.Now())
	}
	return rating, err
}

func (q *session) rating(player account.ID, game string) ladder.Rating {
	found := collect(q, func(rows *sql.Rows) (ladder.Rating, error) { return scanRating(rows) },
		"SELECT "+ratingColumns+" FROM ratings WHERE game = $1 AND epoch = $2 AND player = $3", game, ladder.Epoch, player)
	if len(found) == 0 {
		return ladder.Unrated()
	}
	return found[0]
}

// keepRating keeps nothing for a player who has deleted their account during the match.
func (q *session) keepRating(player account.ID, game string, r ladder.Rating) {
	q.exec("DELETE FROM ratings WHERE player = $1 AND game = $2 AND epoch = $3", player, game, ladder.Epoch)
	q.exec("INSERT INTO ratings SELECT id, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11 FROM players WHERE id = $1",
		player, game, ladder.Epoch, r.Value, r.Deviation, r.Volatility, r.Peak, r.Matches, r.Wins,
		r.Updated.UnixMilli(), r.SettledUntil().UnixMilli())
}

// Ladder implements [ladder.Store].
func (s *Store) Ladder(ctx context.Context, game string, viewer account.ID, limit int) (head []ladder.Rung, own *ladder.Rung, err error) {
	now, last := time.Now(), rowLimit(limit)
	rungs, err := list(ctx, s, func(rows *sql.Rows) (rung ladder.Rung, err error) {
		rating, err := scanRating(rows, &rung.Place, &rung.Player, &rung.Name)
		rung.Rating = rating.At(now)
		return rung, err
	}, `SELECT * FROM (SELECT `+ratingColumns+`,
			row_number() OVER (ORDER BY settled_until > updated AND settled_until > $3 DESC, value DESC, updated, player) AS place, player, name
			FROM ratings JOIN players ON id = player WHERE game = $1 AND epoch = $2 AND NOT banned) AS rungs
		WHERE place <= $4 OR player = $5 ORDER BY place`, game, ladder.Epoch, now.UnixMilli(), last, viewer)
	for _, rung := range rungs {
		if rung.Place <= last {
			head = append(head, rung)
		}
		if rung.Player == viewer {
			own = &rung
		}
	}
	return head, own, err
}
