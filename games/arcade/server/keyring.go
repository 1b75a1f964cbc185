package server

import (
	"context"
	"errors"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/screens/keys"
)

var (
	errKeyLinked      = errors.New("this key is now linked to your account; connect again to play")
	errApplicantPlays = errors.New("the new key is in a match; try again when that is over")
)

// Keyring is a visitor's way to the keys of their account. To the rules in [account.Holder] it adds
// what only a server knows. It implements [keys.Manager].
type Keyring struct {
	account.Holder
	visit *Visit
}

// Keys returns the way to the visitor's keys.
func (v *Visit) Keys() Keyring {
	return Keyring{account.Holder{Store: v.server.store, Player: v.account.ID, Key: v.Key, Now: v.server.keeper.Now}, v}
}

func (v *Visit) showKeys() { v.arcade.Shell.Push(keys.New(v.arcade.Shell, v.Keys(), v.Key)) }

// Invite stores the account first, as a visitor who has only run commands has none.
func (k Keyring) Invite(ctx context.Context) (code string, err error) {
	s := k.visit.server
	if _, err := k.Keyring(ctx); err != nil {
		return "", err
	}
	if err := account.Enrol(ctx, s.store, k.visit.account); err != nil {
		return "", err
	}
	return k.Holder.Invite(ctx)
}

// Apply counts every code as a guess, so that guesses made at the same moment are limited too.
func (k Keyring) Apply(ctx context.Context, code string) (name string, err error) {
	s := k.visit.server
	if err := s.lobby.SpendGuess(k.visit.Address().String(), k.Player); err != nil {
		return "", err
	}
	if err := s.keeper.Flush(ctx, k.Player); err != nil { // what waits to be saved is in the account too
		return "", err
	}
	return k.Holder.Apply(ctx, code)
}

// Confirm also ends the sessions that the new key has under its old account.
func (k Keyring) Confirm(ctx context.Context, fingerprint string) error {
	s := k.visit.server
	old, err := s.store.Owner(ctx, fingerprint)
	if err != nil {
		return err
	}
	if _, plays := s.lobby.RoomExpecting(old); plays { // a match is not stored until it ends
		return errApplicantPlays
	}
	if err := s.keeper.Flush(ctx, old); err != nil {
		return err
	}
	return k.change(ctx, "key linked", fingerprint, k.Holder.Confirm)
}

// Remove also ends the key's sessions.
func (k Keyring) Remove(ctx context.Context, fingerprint string) error {
	return k.change(ctx, "key removed", fingerprint, k.Holder.Remove)
}

func (k Keyring) change(ctx context.Context, event, fingerprint string, move func(context.Context, string) error) error {
	began := time.Now()
	if err := move(ctx, fingerprint); err != nil {
		return err
	}
	k.visit.Log.Info(event, "fingerprint", fingerprint)
	_ = k.visit.server.endMovedKeys(ctx, began) // followModeration tries again
	return nil
}

// endMovedKeys ends the sessions whose key has left their account since a time.
func (s *Server) endMovedKeys(ctx context.Context, since time.Time) error {
	moved, err := s.store.MovedKeys(ctx, since)
	for _, key := range moved {
		reason := account.ErrKeyRemoved
		if key.IsLinked() {
			reason = errKeyLinked
		}
		for _, session := range s.visits.outside(key) {
			session.End(reason)
		}
	}
	return err
}
