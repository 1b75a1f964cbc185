package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
)

// retiredPrefix starts the ID of a row that only keeps a removed name from being taken again.
const retiredPrefix = "removed:"

const selectAccounts = "SELECT id, name, banned, settings, bytes, name_notice FROM players WHERE id NOT LIKE '" + retiredPrefix + "%' AND "

func scanAccount(rows *sql.Rows) (a account.Account, err error) {
	err = rows.Scan(&a.ID, &a.Name, &a.Banned, &a.Settings, &a.Bytes, &a.NameNotice)
	return a, err
}

// nameKey is NULL for guests, whose names need not be unique.
func nameKey(id account.ID, name string) sql.NullString {
	return sql.NullString{String: account.NameKey(name), Valid: !id.IsGuest()}
}

// Account implements [account.Store].
func (s *Store) Account(ctx context.Context, id account.ID) (*account.Account, error) {
	return first(list(ctx, s, scanAccount, selectAccounts+"id = $1", id))
}

// Accounts implements [account.Store].
func (s *Store) Accounts(ctx context.Context, since time.Time) ([]account.Account, error) {
	return list(ctx, s, scanAccount, selectAccounts+"changed >= $1", since.UnixMilli())
}

// Named implements [account.Store].
func (s *Store) Named(ctx context.Context, name string) ([]account.Account, error) {
	found, err := list(ctx, s, scanAccount, selectAccounts+"name_key = $1", account.NameKey(name))
	if len(found) > 0 || err != nil {
		return found, err
	}
	return list(ctx, s, func(rows *sql.Rows) (a account.Account, err error) {
		err = rows.Scan(&a.ID, &a.Name)
		return a, err
	}, `SELECT id, name FROM players WHERE id LIKE 'guest%' AND name = lower($1)
		UNION SELECT player, name FROM runs WHERE player LIKE 'guest%' AND (name = lower($1) OR player = $1)`, name)
}

// Create implements [account.Store].
func (s *Store) Create(ctx context.Context, a account.Account) error {
	return s.nameTaken(s.write(ctx, func(q *session) {
		q.lock(a.ID)
		q.exec("INSERT INTO players (id, name, name_key, changed) VALUES ($1, $2, $3, $4) ON CONFLICT (id) DO NOTHING",
			a.ID, a.Name, nameKey(a.ID, a.Name), time.Now().UnixMilli())
	}))
}

// Rename implements [account.Store].
func (s *Store) Rename(ctx context.Context, id account.ID, name string, retire bool) error {
	return s.nameTaken(s.write(ctx, func(q *session) {
		var oldKey sql.NullString
		q.lock(id)
		q.row("UPDATE players SET changed = $2 WHERE id = $1 RETURNING name_key", id, time.Now().UnixMilli())(&oldKey)
		q.exec("UPDATE players SET name = $2, name_key = $3, name_notice = FALSE WHERE id = $1", id, name, nameKey(id, name))
		q.exec("UPDATE runs SET name = $2 WHERE player = $1", id, name)
		if retire && oldKey.Valid {
			q.exec("INSERT INTO players (id, name, name_key) VALUES ($1, '', $2)", retiredPrefix+oldKey.String, oldKey)
		}
	}))
}

func (s *Store) nameTaken(err error) error {
	if s.db.IsDuplicate(err) {
		return account.ErrNameTaken
	}
	return err
}

// SetBanned implements [account.Store].
func (s *Store) SetBanned(ctx context.Context, id account.ID, banned bool) error {
	return s.write(ctx, func(q *session) {
		q.exec("UPDATE players SET banned = $2, changed = $3 WHERE id = $1", id, banned, time.Now().UnixMilli())
	})
}

// ClearNameNotice implements [account.Store].
func (s *Store) ClearNameNotice(ctx context.Context, id account.ID) error {
	return s.write(ctx, func(q *session) { q.exec("UPDATE players SET name_notice = FALSE WHERE id = $1", id) })
}

// EditSettings implements [account.Store].
func (s *Store) EditSettings(ctx context.Context, id account.ID, edit func(string) string) error {
	return s.write(ctx, func(q *session) {
		var text string
		q.lock(id)
		if q.row("SELECT settings FROM players WHERE id = $1", id)(&text) {
			q.exec("UPDATE players SET settings = $2 WHERE id = $1", id, edit(text))
		}
	})
}
