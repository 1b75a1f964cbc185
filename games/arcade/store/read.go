package store

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
)

const selectEntries = `SELECT id, game, mode, epoch, start_level, options, daily, score, level, won, assisted, figures,
	player, name, seat, seed, map_name, state, standing, best, ticks, updated, place, seats FROM runs WHERE `

func scanEntry(rows *sql.Rows) (e runs.Entry, err error) {
	var figures []byte
	var updated int64
	err = rows.Scan(&e.ID, &e.Game, &e.Mode, &e.Epoch, &e.StartLevel, &e.Options, &e.Daily,
		&e.Score, &e.Level, &e.Won, &e.Assisted, &figures,
		&e.Player, &e.Name, &e.Seat, &e.Seed, &e.MapName, &e.State, &e.Standing, &e.Best, &e.Ticks, &updated, &e.Place, &e.Seats)
	e.Updated = time.UnixMilli(updated)
	_ = json.Unmarshal(figures, &e.Figures) // one run's garbled figures must not hide a whole table
	return e, err
}

// inTable takes the first six arguments that tableArgs returns.
const inTable = "game = $1 AND mode = $2 AND epoch = $3 AND start_level = $4 AND options = $5 AND daily = $6"

func tableArgs(t runs.Table, more ...any) []any {
	return append([]any{t.Game, t.Mode, t.Epoch, t.StartLevel, t.Options, t.Daily}, more...)
}

// These are spelled out, not passed as arguments, so that the partial indexes apply.
const (
	isRanked = "state = 'finished' AND standing = 'ranked'"
	inOrder  = " ORDER BY merit DESC, updated, id"
)

func inScope(scope runs.Scope) string {
	if scope == runs.VisitorsBests {
		return "best AND player != ''"
	}
	return isRanked
}

func rowLimit(limit int) int {
	if limit < 0 {
		return math.MaxInt32
	}
	return limit
}

// Entry implements [runs.Store].
func (s *Store) Entry(ctx context.Context, id int64) (*runs.Entry, error) {
	return first(list(ctx, s, scanEntry, selectEntries+"id = $1", id))
}

// Lease implements [runs.Store].
func (s *Store) Lease(ctx context.Context, id int64) (lease runs.Lease, err error) {
	err = s.read(ctx, func(q *session) {
		q.row("SELECT run_key, lease, holder FROM runs WHERE id = $1", id)(&lease.Run, &lease.Token, &lease.Holder)
	})
	return lease, err
}

// Load implements [runs.Store].
func (s *Store) Load(ctx context.Context, id int64) (stored *runs.Stored, err error) {
	err = s.read(ctx, func(q *session) {
		entries := collect(q, scanEntry, selectEntries+"id = $1", id)
		if len(entries) == 0 {
			return
		}
		stored = &runs.Stored{Entry: entries[0], Rivals: map[int]string{}}
		var tail []byte
		var match int64
		q.row("SELECT revision, tail, match_key FROM runs WHERE id = $1", id)(&stored.Revision, &tail, &match)
		chunks := collect(q, scanValue[[]byte], "SELECT data FROM chunks WHERE run = $1 ORDER BY seq", id)
		stored.Text = append(bytes.Join(chunks, nil), tail...)
		if match != 0 {
			for i, seat := range q.seatsOf(match) {
				stored.Rivals[i] = seat.Name
			}
		}
	})
	if err == nil && stored != nil && stored.State == runs.Finished {
		stored.Text = Unpack(stored.Text)
	}
	return stored, err
}

// List implements [runs.Store].
func (s *Store) List(ctx context.Context, filter runs.Filter, limit int) ([]runs.Entry, error) {
	where, args := "player = $2", []any{rowLimit(limit), filter.Player}
	equal := func(column, value string) {
		if value != "" {
			args = append(args, value)
			where += fmt.Sprintf(" AND %s = $%d", column, len(args))
		}
	}
	equal("game", filter.Game)
	equal("mode", filter.Mode)
	equal("state", string(filter.State))
	if table := filter.BestIn; table != nil {
		const sameTable = " AND best AND (game, mode, epoch, start_level, options, daily) = ($%d, $%d, $%d, $%d, $%d, $%d)"
		n := len(args)
		where += fmt.Sprintf(sameTable, n+1, n+2, n+3, n+4, n+5, n+6)
		args = append(args, tableArgs(*table)...)
	}
	if filter.Unfinished {
		where += " AND state != 'finished'"
	}
	if filter.Unranked {
		where += " AND standing != 'ranked'"
	}
	return list(ctx, s, scanEntry, selectEntries+where+" ORDER BY updated DESC, id DESC LIMIT $1", args...)
}

// Top implements [runs.Store].
func (s *Store) Top(ctx context.Context, table runs.Table, scope runs.Scope, limit int) ([]runs.Entry, error) {
	query := selectEntries + inTable + " AND " + inScope(scope) + inOrder + " LIMIT $7"
	return list(ctx, s, scanEntry, query, tableArgs(table, rowLimit(limit))...)
}

// Tables implements [runs.Store].
func (s *Store) Tables(ctx context.Context, since string) ([]runs.Table, error) {
	const tables = "SELECT DISTINCT daily, game, mode, epoch, start_level, options FROM runs WHERE best AND "
	return list(ctx, s, func(rows *sql.Rows) (t runs.Table, err error) {
		err = rows.Scan(&t.Daily, &t.Game, &t.Mode, &t.Epoch, &t.StartLevel, &t.Options)
		return t, err
	}, tables+"daily = '' UNION "+tables+"daily >= $1 ORDER BY 1, 2, 3, 4, 5, 6", since)
}

// Best implements [runs.Store].
func (s *Store) Best(ctx context.Context, player account.ID, table runs.Table) (merit *int, err error) {
	err = s.read(ctx, func(q *session) { merit = q.best(player, table) })
	return merit, err
}

func (q *session) best(player account.ID, table runs.Table) (merit *int) {
	q.row("SELECT merit FROM runs WHERE "+inTable+" AND player = $7 AND best", tableArgs(table, player)...)(&merit)
	return merit
}

// Totals implements [runs.Store].
func (s *Store) Totals(ctx context.Context, player account.ID, game, mode string, latest int) (t runs.Totals, merits []int, err error) {
	const ofMode = "player = $1 AND game = $2 AND mode = $3"
	err = s.read(ctx, func(q *session) {
		q.row("SELECT runs, ticks, score, level FROM totals WHERE "+ofMode, player, game, mode)(&t.Runs, &t.Ticks, &t.Score, &t.Level)
		if latest > 0 {
			merits = collect(q, scanValue[int],
				"SELECT merit FROM runs WHERE "+ofMode+" AND merit IS NOT NULL ORDER BY updated DESC, id DESC LIMIT $4",
				player, game, mode, latest)
		}
	})
	slices.Reverse(merits)
	return t, merits, err
}

// Results implements [runs.Store].
func (s *Store) Results(ctx context.Context, player account.ID, game string) ([]runs.Result, error) {
	tables := map[runs.Table]*runs.Table{}
	table := runs.Table{Game: game}
	return list(ctx, s, func(rows *sql.Rows) (r runs.Result, err error) {
		err = rows.Scan(&r.ID, &r.Merit, &r.Ticks, &table.Mode, &table.Epoch, &table.StartLevel, &table.Options)
		if tables[table] == nil {
			tables[table] = new(table)
		}
		r.Table = tables[table]
		return r, err
	}, `SELECT id, merit, ticks, mode, epoch, start_level, options FROM runs
		WHERE player = $1 AND game = $2 AND merit IS NOT NULL AND `+isRanked+" ORDER BY updated, id", player, game)
}

// ofBoard picks a row of dailies by player, day, game and mode.
const ofBoard = "player = $1 AND daily = $2 AND game = $3 AND mode = $4"

// FirstAttempt implements [runs.Store].
func (s *Store) FirstAttempt(ctx context.Context, player account.ID, t runs.Table) (attempt *runs.Attempt, err error) {
	err = s.read(ctx, func(q *session) {
		var key int64
		var finished bool
		if q.row("SELECT run_key, finished FROM dailies WHERE "+ofBoard, player, t.Daily, t.Game, t.Mode)(&key, &finished) {
			attempt = &runs.Attempt{Finished: finished}
			attempt.Run, _ = first(collect(q, scanEntry, selectEntries+"run_key = $1", key), nil)
		}
	})
	return attempt, err
}

// FinishedDays implements [runs.Store].
func (s *Store) FinishedDays(ctx context.Context, player account.ID) ([]string, error) {
	return list(ctx, s, scanValue[string], "SELECT DISTINCT daily FROM dailies WHERE player = $1 AND finished", player)
}
