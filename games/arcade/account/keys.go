package account

import (
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"time"
)

// MaxKeys is how many keys an account can have.
const MaxKeys = 10

// Key says which account an SSH key opens. Most keys have no such record, and open the account
// whose ID is their fingerprint. That ID stays when the key leaves the account.
type Key struct {
	Fingerprint string
	Player      ID
	// Since is when the key came to the account. It is zero if there is no record.
	Since time.Time
}

// IsLinked reports whether the account was made by another key.
func (k Key) IsLinked() bool {
	maker, _, _ := strings.Cut(string(k.Player), spareMark)
	return maker != k.Fingerprint
}

// spareMark is in no fingerprint.
const spareMark = "#"

// SpareID returns a new ID for a key whose fingerprint is the ID of an account that it has left.
func SpareID(fingerprint string) ID { return ID(fingerprint + spareMark + rand.Text()[:10]) }

// KeysOf returns a player's keys, given records that include all of theirs and any of the key
// that made their account.
func KeysOf(player ID, records []Key) (keys []Key) {
	hasRecord := slices.ContainsFunc(records, func(k Key) bool { return k.Fingerprint == string(player) })
	if !hasRecord && !strings.Contains(string(player), spareMark) {
		keys = append(keys, Key{Fingerprint: string(player), Player: player})
	}
	for _, k := range records {
		if k.Player == player {
			keys = append(keys, k)
		}
	}
	return keys
}

// Link is an account's invitation to one more key. The zero Link is none.
type Link struct {
	Code    string
	Expires time.Time
	// Applicant is the fingerprint of the key that has used the code, and waits to be confirmed.
	Applicant string
}

// IsOpen reports whether the link can still be used or confirmed.
func (l Link) IsOpen(now time.Time) bool { return now.Before(l.Expires) }

// Keyring is an account with its keys. The account need not be stored, and then has no name.
type Keyring struct {
	Account
	Keys []Key // oldest first
	Link Link
	// HasPlayed says that the store has a run, a map, or anything that came of one.
	HasPlayed bool
}

// Has reports whether a key opens the account.
func (r Keyring) Has(fingerprint string) bool {
	return slices.ContainsFunc(r.Keys, func(k Key) bool { return k.Fingerprint == fingerprint })
}

// isUntouched reports whether nothing would be lost with the account.
func (r Keyring) isUntouched() bool {
	hasChosenName := r.Name != "" && !isGenerated(r.Name)
	return !r.HasPlayed && !hasChosenName && r.Settings == "" && len(r.Keys) == 1
}

// KeyStore keeps keys and links. A change calls its function while nothing else can change the
// keyrings that it is given, and does nothing if that fails.
//
// A key that changes accounts takes along the attempts at daily boards that are still open.
type KeyStore interface {
	// Owner returns the account that a key opens, which may not be stored yet.
	Owner(ctx context.Context, fingerprint string) (ID, error)
	Keyring(context.Context, ID) (Keyring, error)
	// MovedKeys returns the keys that have changed accounts since a time, oldest first.
	MovedKeys(ctx context.Context, since time.Time) ([]Key, error)
	// Inviter returns the player whose link has a code, which may have expired.
	Inviter(ctx context.Context, code string) (id ID, found bool, err error)
	// SetLink replaces a player's link.
	SetLink(ctx context.Context, id ID, choose func(Keyring) (Link, error)) error
	// AddKey moves a key to an account, ends that account's link, and deletes the key's old account.
	AddKey(ctx context.Context, id ID, fingerprint string, now time.Time, allow func(to, from Keyring) error) error
	// RemoveKey gives a key an empty account, and ends the link of the one that it leaves.
	RemoveKey(ctx context.Context, id ID, fingerprint string, now time.Time, allow func(Keyring) error) error
}
