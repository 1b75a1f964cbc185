package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
)

const (
	selectKeys  = "SELECT fingerprint, player, moved FROM keys WHERE "
	oldestFirst = " ORDER BY moved, fingerprint"
)

// KeyCopyPrefix and a fingerprint name a second copy of that key's owner, among the arcade's own
// values. Only a salvage reads it: without its row, a removed key would open its old account again.
const KeyCopyPrefix = "key:"

func scanKey(rows *sql.Rows) (k account.Key, err error) {
	var moved int64
	err = rows.Scan(&k.Fingerprint, &k.Player, &moved)
	k.Since = time.UnixMilli(moved)
	return k, err
}

// Owner implements [account.KeyStore].
func (s *Store) Owner(ctx context.Context, fingerprint string) (account.ID, error) {
	owner := account.ID(fingerprint)
	err := s.read(ctx, func(q *session) { owner = q.owner(fingerprint) })
	return owner, err
}

func (q *session) owner(fingerprint string) account.ID {
	owner := account.ID(fingerprint)
	q.row("SELECT player FROM keys WHERE fingerprint = $1", fingerprint)(&owner)
	return owner
}

// MovedKeys implements [account.KeyStore].
func (s *Store) MovedKeys(ctx context.Context, since time.Time) ([]account.Key, error) {
	return list(ctx, s, scanKey, selectKeys+"moved >= $1"+oldestFirst, since.UnixMilli())
}

// Keyring implements [account.KeyStore].
func (s *Store) Keyring(ctx context.Context, id account.ID) (account.Keyring, error) {
	ring := account.Keyring{Account: account.Account{ID: id}, Keys: account.KeysOf(id, nil)}
	err := s.read(ctx, func(q *session) { ring = q.keyring(id) })
	return ring, err
}

func (q *session) keyring(id account.ID) account.Keyring {
	ring := account.Keyring{Account: account.Account{ID: id}, Keys: q.keysOf(id)}
	if stored := collect(q, scanAccount, selectAccounts+"id = $1", id); len(stored) > 0 {
		ring.Account = stored[0]
	}
	var expires int64
	if q.row("SELECT code, applicant, expires FROM links WHERE player = $1", id)(&ring.Link.Code, &ring.Link.Applicant, &expires) {
		ring.Link.Expires = time.UnixMilli(expires)
	}
	for _, table := range []string{"runs", "maps", "totals", "levels", "medals", "ratings", "seats"} {
		if !ring.HasPlayed {
			q.row("SELECT TRUE FROM "+table+" WHERE player = $1 LIMIT 1", id)(&ring.HasPlayed)
		}
	}
	return ring
}

func (q *session) keysOf(id account.ID) []account.Key {
	return account.KeysOf(id, collect(q, scanKey, selectKeys+"player = $1 OR fingerprint = $1"+oldestFirst, id))
}

// Inviter implements [account.KeyStore].
func (s *Store) Inviter(ctx context.Context, code string) (id account.ID, found bool, err error) {
	err = s.read(ctx, func(q *session) { found = q.row("SELECT player FROM links WHERE code = $1", code)(&id) })
	return id, found, err
}

// writeUnlessRefused keeps a refusal from being taken for a failure of the database.
func (s *Store) writeUnlessRefused(ctx context.Context, f func(*session) error) (refusal error) {
	if err := s.write(ctx, func(q *session) { refusal = f(q) }); err != nil {
		return err
	}
	return refusal
}

// SetLink implements [account.KeyStore].
func (s *Store) SetLink(ctx context.Context, id account.ID, choose func(account.Keyring) (account.Link, error)) error {
	return s.writeUnlessRefused(ctx, func(q *session) error {
		q.lock(id)
		link, err := choose(q.keyring(id))
		if err != nil {
			return err
		}
		q.endLink(id)
		if link.Code != "" {
			q.exec("INSERT INTO links VALUES ($1, $2, $3, $4)", id, link.Code, link.Applicant, link.Expires.UnixMilli())
		}
		return nil
	})
}

func (q *session) endLink(id account.ID) { q.exec("DELETE FROM links WHERE player = $1", id) }

// AddKey implements [account.KeyStore].
func (s *Store) AddKey(ctx context.Context, id account.ID, fingerprint string, now time.Time, allow func(to, from account.Keyring) error) error {
	return s.writeUnlessRefused(ctx, func(q *session) error {
		old := q.owner(fingerprint)
		q.lock(id, old)
		if err := allow(q.keyring(id), q.keyring(old)); err != nil {
			return err
		}
		q.endLink(id)
		q.endLink(old)
		q.exec("DELETE FROM players WHERE id = $1", old)
		q.moveKey(fingerprint, old, id, runs.OldestOpenDay(now))
		return nil
	})
}

// RemoveKey implements [account.KeyStore].
func (s *Store) RemoveKey(ctx context.Context, id account.ID, fingerprint string, now time.Time, allow func(account.Keyring) error) error {
	return s.writeUnlessRefused(ctx, func(q *session) error {
		q.lock(id)
		if err := allow(q.keyring(id)); err != nil {
			return err
		}
		q.endLink(id)
		q.freeKey(fingerprint, id, runs.OldestOpenDay(now))
		return nil
	})
}

// freeKey gives a key an empty account. Its fingerprint will do as the ID, unless an account that
// the key once made still has it.
func (q *session) freeKey(fingerprint string, from account.ID, oldestOpenDay string) {
	var isTaken bool
	q.row("SELECT TRUE FROM players WHERE id = $1 UNION SELECT TRUE FROM keys WHERE player = $1", fingerprint)(&isTaken)
	to := account.ID(fingerprint)
	if isTaken {
		to = account.SpareID(fingerprint)
	}
	q.moveKey(fingerprint, from, to, oldestOpenDay)
}

// moveKey copies attempts with a run key that no run has, so that every run of those boards is a
// later attempt.
func (q *session) moveKey(fingerprint string, from, to account.ID, oldestOpenDay string) {
	q.exec("INSERT INTO keys VALUES ($1, $2, $3) ON CONFLICT (fingerprint) DO UPDATE SET player = $2, moved = $3",
		fingerprint, to, time.Now().UnixMilli())
	q.exec("DELETE FROM facts WHERE name = $1", KeyCopyPrefix+fingerprint)
	if string(to) != fingerprint {
		q.exec("INSERT INTO facts VALUES ($1, $2)", KeyCopyPrefix+fingerprint, to)
	}
	q.exec(`INSERT INTO dailies SELECT CAST($2 AS TEXT), daily, game, mode, -1, FALSE FROM dailies
		WHERE player = $1 AND daily >= $3 ON CONFLICT DO NOTHING`, from, to, oldestOpenDay)
}

// noticeTime is far longer than any node needs to notice that a key has moved.
const noticeTime = time.Hour

// deleteAccount frees the account's keys. A banned account stays, or the ban would go with it.
func (q *session) deleteAccount(id account.ID, oldestOpenDay string) {
	var isBanned bool
	q.row("SELECT banned FROM players WHERE id = $1", id)(&isBanned)
	if isBanned && !id.IsGuest() {
		return
	}
	for _, key := range q.keysOf(id) {
		if key.Fingerprint != string(id) {
			q.freeKey(key.Fingerprint, id, oldestOpenDay)
		}
	}
	q.endLink(id)
	q.exec("DELETE FROM players WHERE id = $1", id)
	// Such a row says no more than its absence would.
	q.exec("DELETE FROM keys WHERE fingerprint = player AND moved < $1", time.Now().Add(-noticeTime).UnixMilli())
}
