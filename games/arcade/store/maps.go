package store

import (
	"context"
	"database/sql"

	"github.com/runecade/runecade/games/arcade/account"
)

// mapRowBytes is roughly what a map's row and its index entry take beside its text.
const mapRowBytes = 256

// Map is a map in a visitor's account or, if Draft, unsaved work on one.
type Map struct {
	Name, Game string
	Draft      bool
	Text       string
}

// MapFacts is what the store knows when it is about to write a map.
type MapFacts struct {
	HasAccount bool
	// Stored is the text that would be replaced, or "".
	Stored string
	// Others counts the player's other maps or, for a draft, their other drafts.
	Others int
	// Growth is how many more bytes the player would be using.
	Growth                  int64
	PlayerBytes, TotalBytes int64
}

const selectMaps = "SELECT name, game, draft, content FROM maps WHERE player = $1 AND draft = $2"

func scanMap(rows *sql.Rows) (m Map, err error) {
	err = rows.Scan(&m.Name, &m.Game, &m.Draft, &m.Text)
	return m, err
}

// Maps returns a player's maps, or their drafts, in order of name.
func (s *Store) Maps(ctx context.Context, player account.ID, drafts bool) ([]Map, error) {
	return list(ctx, s, scanMap, selectMaps+" ORDER BY name", player, drafts)
}

// Map returns one of a player's saved maps, or nil.
func (s *Store) Map(ctx context.Context, player account.ID, name string) (*Map, error) {
	return first(list(ctx, s, scanMap, selectMaps+" AND name = $3", player, false, name))
}

// PutMap stores a map in the place of its draft, or a draft, unless judge refuses.
func (s *Store) PutMap(ctx context.Context, player account.ID, m Map, judge func(MapFacts) error) error {
	var refusal error
	err := s.write(ctx, func(q *session) {
		const replaced = " FROM maps WHERE player = $1 AND name = $2 AND draft IN (TRUE, $3)"
		var facts MapFacts
		var freed int64
		q.lock(player)
		facts.TotalBytes = q.size()
		facts.HasAccount = q.row("SELECT bytes FROM players WHERE id = $1", player)(&facts.PlayerBytes)
		q.row("SELECT content FROM maps WHERE player = $1 AND name = $2 AND draft = $3", player, m.Name, m.Draft)(&facts.Stored)
		q.row("SELECT count(*) FROM maps WHERE player = $1 AND name != $2 AND draft = $3", player, m.Name, m.Draft)(&facts.Others)
		q.row("SELECT coalesce(sum(length(content) + $4), 0)"+replaced, player, m.Name, m.Draft, mapRowBytes)(&freed)
		facts.Growth = mapRowBytes + int64(len(m.Text)) - freed
		refusal = judge(facts)
		if refusal != nil {
			return
		}
		q.exec("DELETE"+replaced, player, m.Name, m.Draft)
		q.exec("INSERT INTO maps VALUES ($1, $2, $3, $4, $5)", player, m.Name, m.Draft, m.Game, []byte(m.Text))
		q.exec("UPDATE players SET bytes = bytes + $2 WHERE id = $1", player, facts.Growth)
	})
	if err != nil {
		return err
	}
	return refusal
}

// DeleteMap removes one of a player's maps, or one of their drafts.
func (s *Store) DeleteMap(ctx context.Context, player account.ID, name string, draft bool) error {
	return s.write(ctx, func(q *session) { q.deleteMaps(player, " AND name = $2 AND draft = $3", name, draft) })
}

// deleteMaps removes those of a player's maps that meet a condition, and gives back their storage.
func (q *session) deleteMaps(player account.ID, condition string, args ...any) {
	q.lock(player)
	query := "DELETE FROM maps WHERE player = $1" + condition + " RETURNING length(content)"
	for _, length := range collect(q, scanValue[int64], query, append([]any{player}, args...)...) {
		q.exec("UPDATE players SET bytes = bytes - $2 WHERE id = $1", player, length+mapRowBytes)
	}
}
