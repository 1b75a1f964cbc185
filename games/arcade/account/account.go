// Package account says who a player is: their identity, their name, and whether they
// may enter. It decides, and a [Store] only keeps.
package account

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"
)

// ID identifies a player: Local, a guest, or an account, which is named after the key that made it.
type ID string

// Local is whoever sits at this computer. They have runs, but no Account.
const Local ID = ""

// Bot stands for a bot in a seat of a match. It has no Account, and no runs.
const Bot ID = "bot"

// guestPrefix starts every guest's ID and name, and no one else's.
const guestPrefix = "guest"

// IsGuest reports whether the player came with no key.
func (id ID) IsGuest() bool { return strings.HasPrefix(string(id), guestPrefix) }

// Account is a visitor to a server.
type Account struct {
	ID     ID
	Name   string
	Banned bool
	// Settings is the text of a settings file.
	Settings string
	// Bytes is how much storage the player's runs take.
	Bytes int64
	// NameNotice says that the name may be a login name, which the first release
	// published, and that the player has not been told yet.
	NameNotice bool
}

// NewGuest returns an account for one visit.
func NewGuest() Account {
	random := strings.ToLower(rand.Text())
	return Account{ID: ID(guestPrefix + ":" + random), Name: guestPrefix + "-" + random[:4]}
}

// ErrNameTaken says that someone else has a name, or that nobody may have it.
var ErrNameTaken = errors.New("that name is taken")

// Store keeps accounts.
type Store interface {
	KeyStore
	// Account returns nil if the player has none.
	Account(context.Context, ID) (*Account, error)
	// Accounts returns all those, guests' too, that were made or changed since a time.
	Accounts(ctx context.Context, since time.Time) ([]Account, error)
	// Named returns the players who go by a name. Several guests can, even after
	// their accounts are gone.
	Named(ctx context.Context, name string) ([]Account, error)
	// Create does nothing if the player has an account. It can return ErrNameTaken.
	Create(context.Context, Account) error
	// Rename changes the name on the player's runs too. It can return ErrNameTaken. With
	// retire, nobody can have the old name again.
	Rename(ctx context.Context, id ID, name string, retire bool) error
	SetBanned(context.Context, ID, bool) error
	ClearNameNotice(context.Context, ID) error
	// EditSettings replaces the settings by what edit makes of them.
	EditSettings(ctx context.Context, id ID, edit func(string) string) error
}
