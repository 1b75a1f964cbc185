package store

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/ladder"
)

// keepMatch stores the result of the checkpoint's match and rates it, unless the saving of
// another copy has. All its players are locked.
func (w *saving) keepMatch() {
	match := w.Match
	var isKept bool
	if w.row("SELECT TRUE FROM seats WHERE match_key = $1 LIMIT 1", match.Key)(&isKept) {
		return
	}
	for seat, player := range match.Players {
		if w.isDeleted(player) {
			player = ""
		}
		w.exec("INSERT INTO seats (match_key, seat, player, place, game, mode, ended) VALUES ($1, $2, $3, $4, $5, $6, $7)",
			match.Key, seat, player, match.Places[seat], w.table.Game, w.table.Mode, w.At.UnixMilli())
	}
	if !match.Rated {
		return
	}
	var before []ladder.Rating
	for _, player := range match.Players {
		before = append(before, w.rating(player, w.table.Game))
	}
	for seat, after := range ladder.Rate(before, match.Places, w.At) {
		w.keepRating(match.Players[seat], w.table.Game, after)
		w.exec("UPDATE seats SET rating_before = $3, rating_after = $4, provisional = $5 WHERE match_key = $1 AND seat = $2",
			match.Key, seat, before[seat].Value, after.Value, after.Provisional())
	}
}

// isDeleted reports whether a player of a match has lost their account since it began, as a guest
// does who leaves.
func (q *session) isDeleted(player account.ID) bool {
	if player == account.Bot || player == account.Local {
		return false
	}
	var exists bool
	return !q.row("SELECT TRUE FROM players WHERE id = $1", player)(&exists)
}

// ratingChange returns nil unless the checkpoint is a copy of a match that has been rated.
func (w *saving) ratingChange() *ladder.Change {
	const query = "SELECT rating_before, rating_after, provisional FROM seats WHERE match_key = $1 AND seat = $2 AND rating_after IS NOT NULL"
	var c ladder.Change
	if w.Match == nil || !w.row(query, w.Match.Key, w.Seat)(&c.Before, &c.After, &c.Provisional) {
		return nil
	}
	return &c
}

func (q *session) seatsOf(match int64) []ladder.Seat {
	return collect(q, func(rows *sql.Rows) (seat ladder.Seat, err error) {
		var player account.ID
		err = rows.Scan(&player, &seat.Name, &seat.Place)
		if player == account.Bot {
			seat.Name, seat.Bot = "", true
		}
		return seat, err
	}, `SELECT s.player, coalesce(p.name, 'guest'), s.place FROM seats s
		LEFT JOIN players p ON p.id = s.player WHERE s.match_key = $1 ORDER BY s.seat`, match)
}

// History implements [ladder.Store].
func (s *Store) History(ctx context.Context, player account.ID, game string, limit int) (history []ladder.Match, err error) {
	if slices.Contains([]account.ID{account.Local, account.Bot}, player) { // these stand for many
		return nil, nil
	}
	err = s.read(ctx, func(q *session) {
		var keys []int64
		history = collect(q, func(rows *sql.Rows) (m ladder.Match, err error) {
			var key, ended int64
			var before, after sql.NullFloat64
			var provisional bool
			err = rows.Scan(&key, &ended, &m.Game, &m.Mode, &m.Seat, &before, &after, &provisional, &m.Replay)
			m.Ended = time.UnixMilli(ended)
			if after.Valid {
				m.Change = &ladder.Change{Before: before.Float64, After: after.Float64, Provisional: provisional}
			}
			keys = append(keys, key)
			return m, err
		}, `SELECT s.match_key, s.ended, s.game, s.mode, s.seat, s.rating_before, s.rating_after, s.provisional,
			coalesce((SELECT max(r.id) FROM runs r JOIN chunks c ON c.run = r.id
				WHERE r.match_key = s.match_key AND r.match_key != 0 AND r.seat = s.seat AND r.player = s.player), 0)
			FROM seats s WHERE s.player = $1 AND $2 IN ('', s.game) ORDER BY s.ended DESC, s.match_key LIMIT $3`,
			player, game, rowLimit(limit))
		for i := range history {
			history[i].Seats = q.seatsOf(keys[i])
		}
	})
	return history, err
}
