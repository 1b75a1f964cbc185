package account

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"github.com/runecade/runecade/games/core"
)

// Linking a key takes three steps. A key of the account asks for a code, the new key applies
// with that code, and a key of the account confirms the new key's fingerprint.

// LinkTime is how long all three may take.
const LinkTime = 10 * time.Minute

// Why a change of keys is refused.
var (
	ErrBanned      = errors.New("you have been banned from this arcade")
	ErrGuestKeys   = errors.New("a guest has no keys; make one with ssh-keygen, and connect with it")
	ErrKeyRemoved  = errors.New("this key no longer belongs to the account")
	ErrWrongCode   = errors.New("that code is wrong, has been used, or has expired")
	ErrOwnCode     = errors.New("this key is in that account already; use the code with the new key")
	ErrNoApplicant = errors.New("no key is waiting to be confirmed")
	ErrUnknownKey  = errors.New("that is not the start of exactly one fingerprint in the list")
	ErrLastKey     = errors.New("the last key of an account cannot be removed")
	ErrTooManyKeys = errors.New("the account has as many keys as it can hold; remove one first")
	ErrKeyInUse    = errors.New("the new key has an account of its own, with games, maps, settings, a name or other keys in it, " +
		`and accounts cannot be merged; to give that one up, run "ssh HOST delete --everything" with the new key, and try again`)
)

// Holder is a player who has come with one of their keys.
type Holder struct {
	Store  KeyStore
	Player ID
	Key    string
	Now    func() time.Time
}

// mayChange is checked within each change, since a session outlives a ban or its key's removal
// by a moment.
func (h Holder) mayChange(ring Keyring) error {
	switch {
	case h.Player.IsGuest():
		return ErrGuestKeys
	case ring.Banned:
		return ErrBanned
	case !ring.Has(h.Key):
		return ErrKeyRemoved
	}
	return nil
}

// Keyring returns the player's keys, and their link if it is open.
func (h Holder) Keyring(ctx context.Context) (Keyring, error) {
	ring, err := h.Store.Keyring(ctx, h.Player)
	if err != nil {
		return Keyring{}, err
	}
	if !ring.Link.IsOpen(h.Now()) {
		ring.Link = Link{}
	}
	return ring, h.mayChange(ring)
}

// Invite returns a new code, which replaces any earlier one.
func (h Holder) Invite(ctx context.Context) (code string, err error) {
	code = newCode()
	return code, h.Store.SetLink(ctx, h.Player, func(ring Keyring) (Link, error) {
		if len(ring.Keys) >= MaxKeys {
			return Link{}, ErrTooManyKeys
		}
		return Link{Code: code, Expires: h.Now().Add(LinkTime)}, h.mayChange(ring)
	})
}

// Cancel withdraws the code, and turns away a key that has used it.
func (h Holder) Cancel(ctx context.Context) error {
	return h.Store.SetLink(ctx, h.Player, func(ring Keyring) (Link, error) { return Link{}, h.mayChange(ring) })
}

// Apply uses up a code, and returns the name of the account that now has to confirm the key.
func (h Holder) Apply(ctx context.Context, typed string) (name string, err error) {
	own, err := h.Keyring(ctx)
	if err != nil {
		return "", err
	}
	code := tidyCode(typed)
	if own.Link.IsOpen(h.Now()) && own.Link.Code == code {
		return "", ErrOwnCode
	}
	if err := mayLeave(own, h.Key); err != nil {
		return "", err
	}
	inviter, found, err := h.Store.Inviter(ctx, code)
	if err != nil {
		return "", err
	}
	if !found {
		return "", ErrWrongCode
	}
	err = h.Store.SetLink(ctx, inviter, func(ring Keyring) (Link, error) {
		link := ring.Link
		if link.Code != code || link.Applicant != "" || !link.IsOpen(h.Now()) || ring.Banned {
			return Link{}, ErrWrongCode
		}
		name, link.Applicant = ring.Name, h.Key
		return link, nil
	})
	return name, err
}

// mayLeave says why a key cannot give up its account for another.
func mayLeave(ring Keyring, fingerprint string) error {
	switch {
	case ring.Banned || !ring.Has(fingerprint):
		return ErrNoApplicant
	case !ring.isUntouched():
		return ErrKeyInUse
	}
	return nil
}

// Confirm adds the key that has used the code.
func (h Holder) Confirm(ctx context.Context, fingerprint string) error {
	return h.Store.AddKey(ctx, h.Player, fingerprint, h.Now(), func(to, from Keyring) error {
		if err := h.mayChange(to); err != nil {
			return err
		}
		if to.Link.Applicant != fingerprint || !to.Link.IsOpen(h.Now()) {
			return ErrNoApplicant
		}
		return mayLeave(from, fingerprint) // it may have played since it applied
	})
}

// Remove takes a key off the account. It may be the one in use.
func (h Holder) Remove(ctx context.Context, fingerprint string) error {
	return h.Store.RemoveKey(ctx, h.Player, fingerprint, h.Now(), func(ring Keyring) error {
		switch err := h.mayChange(ring); {
		case err != nil:
			return err
		case !ring.Has(fingerprint):
			return ErrUnknownKey
		case len(ring.Keys) == 1:
			return ErrLastKey
		}
		return nil
	})
}

// PickKey returns the only fingerprint that starts with what was typed, with or without "SHA256:".
func PickKey(typed string, fingerprints ...string) (string, error) {
	const hashName, fewest = "SHA256:", 6
	start := strings.TrimPrefix(typed, hashName)
	if len(start) < fewest {
		return "", core.Errorf("%q: give at least %d characters of the fingerprint", typed, fewest)
	}
	var found []string
	for _, fingerprint := range fingerprints {
		if strings.HasPrefix(fingerprint, hashName+start) {
			found = append(found, fingerprint)
		}
	}
	if len(found) != 1 {
		return "", core.Errorf("%q: %w", typed, ErrUnknownKey)
	}
	return found[0], nil
}

// codeHalf is the length of each half of a code. Its eight characters hold 40 bits.
const codeHalf = 4

func newCode() string { return tidyCode(rand.Text()[:2*codeHalf]) }

// tidyCode writes a code as ABCD-EFGH, however it was typed. No code has 0, 1 or 8, which are
// taken for the letters that they look like.
func tidyCode(typed string) string {
	code := strings.NewReplacer(" ", "", "-", "", "0", "O", "1", "I", "8", "B").Replace(strings.ToUpper(typed))
	if len(code) != 2*codeHalf {
		return ""
	}
	return code[:codeHalf] + "-" + code[codeHalf:]
}
