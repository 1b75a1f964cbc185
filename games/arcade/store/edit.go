package store

import (
	"context"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/record"
)

// Unrank implements [runs.Store].
func (s *Store) Unrank(ctx context.Context, id int64, standing runs.Standing) error {
	return s.write(ctx, func(q *session) {
		q.exec("UPDATE runs SET standing = $2 WHERE id = $1 AND standing = 'ranked' AND state != 'finished'", id, standing)
	})
}

// SetAside implements [runs.Store].
func (s *Store) SetAside(ctx context.Context, id int64) error {
	return s.write(ctx, func(q *session) {
		q.exec("UPDATE runs SET state = $2 WHERE id = $1 AND state != 'finished'", id, runs.SetAside)
	})
}

// RenameRun implements [runs.Store].
func (s *Store) RenameRun(ctx context.Context, id int64, name string) error {
	return s.write(ctx, func(q *session) { q.exec("UPDATE runs SET name = $2 WHERE id = $1", id, name) })
}

// ReplaceName gives those of a player's runs that are under one name another.
func (s *Store) ReplaceName(ctx context.Context, player account.ID, old, name string) error {
	return s.write(ctx, func(q *session) {
		q.exec("UPDATE runs SET name = $3 WHERE player = $1 AND name = $2", player, old, name)
	})
}

// StripNames takes names out of a player's records. The first release wrote them there, and left
// them when a run was renamed. It reports whether there were any.
func (s *Store) StripNames(ctx context.Context, player account.ID) (found bool, err error) {
	err = s.write(ctx, func(q *session) {
		for _, id := range collect(q, scanValue[int64], "SELECT id FROM runs WHERE player = $1", player) {
			var seq int64
			var stored []byte
			var state runs.State
			q.row("SELECT seq, data, state FROM chunks JOIN runs ON id = run WHERE run = $1 ORDER BY seq LIMIT 1", id)(&seq, &stored, &state)
			named := Unpack(stored)
			head := record.WithoutPlayers(named)
			if len(head) == len(named) {
				continue
			}
			if state == runs.Finished {
				head = pack(head)
			}
			q.exec("UPDATE chunks SET data = $3 WHERE run = $1 AND seq = $2", id, seq, head)
			found = true
		}
	})
	return found, err
}

// Delete implements [runs.Store].
func (s *Store) Delete(ctx context.Context, ids ...int64) error {
	return s.write(ctx, func(q *session) {
		var players []account.ID
		for _, id := range ids {
			players = append(players, collect(q, scanValue[account.ID], "SELECT player FROM runs WHERE id = $1", id)...)
		}
		q.lock(players...)
		q.deleteRuns(ids)
	})
}

// deleteRuns needs their players to be locked.
func (q *session) deleteRuns(ids []int64) {
	var lostBests []runs.Entry
	for _, id := range ids {
		for _, e := range collect(q, scanEntry, selectEntries+"id = $1", id) {
			freed := rowBytes + q.deleteChunks(id)
			q.exec("DELETE FROM runs WHERE id = $1", id)
			q.exec("UPDATE players SET bytes = bytes - $2 WHERE id = $1", e.Player, freed)
			if e.Best {
				lostBests = append(lostBests, e)
			}
		}
	}
	for _, lost := range lostBests {
		q.exec("UPDATE runs SET best = TRUE WHERE id = (SELECT id FROM runs WHERE "+inTable+" AND player = $7 AND "+isRanked+inOrder+" LIMIT 1)",
			tableArgs(lost.Table, lost.Player)...)
	}
}

// Forget implements [runs.Store].
func (s *Store) Forget(ctx context.Context, player account.ID, before string, withAccount bool) error {
	return s.write(ctx, func(q *session) {
		q.deleteMaps(player, "") // which locks the player
		q.exec("DELETE FROM totals WHERE player = $1", player)
		q.exec("DELETE FROM levels WHERE player = $1", player)
		q.exec("DELETE FROM medals WHERE player = $1", player)
		q.exec("DELETE FROM dailies WHERE player = $1 AND daily < $2", player, before)
		if withAccount {
			// A match that ended on another node may have been stored a moment ago.
			q.deleteRuns(collect(q, scanValue[int64], "SELECT id FROM runs WHERE player = $1 AND match_key != 0", player))
			q.exec("DELETE FROM ratings WHERE player = $1", player)
			q.exec("UPDATE seats SET player = '' WHERE player = $1", player)
			q.deleteAccount(player, before)
		}
	})
}
