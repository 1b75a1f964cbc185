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

// onLadder has the ratings that count in a game ($1) and epoch ($2), at a time ($3).
const onLadder = `(SELECT *, settled_until > updated AND settled_until > $3 AS settled FROM ratings
	WHERE game = $1 AND epoch = $2 AND player NOT IN (SELECT id FROM players WHERE banned))`

// Ladder implements [ladder.Store]. It counts the viewer's place, which is much quicker than
// sorting everyone.
func (s *Store) Ladder(ctx context.Context, game string, viewer account.ID, limit int) (head []ladder.Rung, own *ladder.Rung, err error) {
	const (
		named     = "SELECT " + ratingColumns + ", player, name FROM "
		bestFirst = " ORDER BY settled DESC, value DESC, updated, player"
		theHead   = named + "(SELECT * FROM " + onLadder + " AS r" + bestFirst + " LIMIT $4) AS head JOIN players ON id = player" + bestFirst
		theViewer = named + onLadder + " AS r JOIN players ON id = player WHERE player = $4"
		theAhead  = "SELECT count(*) FROM " + onLadder + " AS own, " + onLadder + ` AS r WHERE own.player = $4
			AND (r.settled, r.value, own.updated, own.player) > (own.settled, own.value, r.updated, r.player)`
	)
	now := time.Now()
	args := func(last any) []any { return []any{game, ladder.Epoch, now.UnixMilli(), last} }
	scanRung := func(rows *sql.Rows) (rung ladder.Rung, err error) {
		rating, err := scanRating(rows, &rung.Player, &rung.Name)
		rung.Rating = rating.At(now)
		return rung, err
	}
	err = s.read(ctx, func(q *session) {
		head = collect(q, scanRung, theHead, args(rowLimit(limit))...)
		for i := range head {
			head[i].Place = i + 1
		}
		own, _ = first(collect(q, scanRung, theViewer, args(viewer)...), nil)
		if own != nil {
			q.row(theAhead, args(viewer)...)(&own.Place)
			own.Place++
		}
	})
	return head, own, err
}
