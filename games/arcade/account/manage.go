package account

import (
	"context"
	"errors"
	"strings"

	"github.com/runecade/runecade/games/core"
)

// withFreeName calls try with a name, and then with generated ones while that is taken.
func withFreeName(name string, try func(name string) error) (string, error) {
	const attempts = 100
	err := try(name)
	for i := 0; i < attempts && errors.Is(err, ErrNameTaken); i++ {
		name = GenerateName()
		err = try(name)
	}
	return name, err
}

// Enrol stores a new account, under another generated name if its own is taken.
func Enrol(ctx context.Context, store Store, account Account) error {
	_, err := withFreeName(account.Name, func(name string) error {
		account.Name = name
		return store.Create(ctx, account)
	})
	return err
}

// Rename gives a player the name that they ask for.
func Rename(ctx context.Context, store Store, id ID, name string) error {
	if err := CheckName(id, name); err != nil {
		return err
	}
	return store.Rename(ctx, id, name, false)
}

// RemoveName replaces a player's name with a neutral one, which it returns. Nobody can
// take the old one again.
func RemoveName(ctx context.Context, store Store, id ID) (string, error) {
	neutral := GenerateName()
	if id.IsGuest() {
		neutral = NewGuest().Name
	}
	return withFreeName(neutral, func(name string) error { return store.Rename(ctx, id, name, true) })
}

// ErrUnknown says that Find found nobody.
var ErrUnknown = errors.New("no player has that name or key")

// Find returns the player with a name, a key or, for a guest, an ID.
func Find(ctx context.Context, store Store, nameOrID string) (Account, error) {
	owner, err := store.Owner(ctx, nameOrID)
	if err != nil {
		return Account{}, err
	}
	known, err := store.Account(ctx, owner)
	if err != nil {
		return Account{}, err
	}
	if known != nil {
		return *known, nil
	}
	found, err := store.Named(ctx, nameOrID)
	switch {
	case err != nil:
		return Account{}, err
	case len(found) == 0:
		return Account{}, core.Errorf("%q: %w", nameOrID, ErrUnknown)
	case len(found) == 1:
		return found[0], nil
	}
	var ids []string
	for _, account := range found {
		ids = append(ids, string(account.ID))
	}
	return Account{}, core.Errorf("several guests are called %q; name one of %s", nameOrID, strings.Join(ids, ", "))
}
