package storetest

import (
	"fmt"
	"strings"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/store"
)

func (a *arcade) owner(key string) account.ID { return must(a.store.Owner(a.ctx, key)) }

// holder is a session that begins now with a key.
func (a *arcade) holder(key string) account.Holder {
	return account.Holder{Store: a.store, Player: a.owner(key), Key: key, Now: func() time.Time { return a.advance(0) }}
}

// apply has a key use a new code of another's.
func (a *arcade) apply(inviter, key string) error {
	_, err := a.holder(key).Apply(a.ctx, must(a.holder(inviter).Invite(a.ctx)))
	return err
}

func (a *arcade) link(inviter, key string) {
	a.Helper()
	a.check(a.apply(inviter, key))
	a.check(a.holder(inviter).Confirm(a.ctx, key))
}

func (a *arcade) deleteAccount(key string) {
	a.check(a.keeper.Library(a.owner(key)).DeleteAll(a.ctx, true))
}

func (a *arcade) keysOf(key string) (fingerprints []string) {
	for _, k := range must(a.holder(key).Keyring(a.ctx)).Keys {
		fingerprints = append(fingerprints, k.Fingerprint)
	}
	return fingerprints
}

func testLinking(a *arcade) {
	a.enrol("ann")
	ann, laptop := a.holder("ann"), a.holder("laptop")
	applyError := func(h account.Holder, code string) error {
		_, err := h.Apply(a.ctx, code)
		return err
	}
	replaced, code := must(ann.Invite(a.ctx)), must(ann.Invite(a.ctx))
	a.wantError("a code that was replaced", applyError(laptop, replaced), account.ErrWrongCode)
	a.wantError("no code", applyError(laptop, ""), account.ErrWrongCode)
	a.wantError("one's own code", applyError(ann, code), account.ErrOwnCode)
	a.wantError("confirming too soon", ann.Confirm(a.ctx, "laptop"), account.ErrNoApplicant)
	a.want("the name", must(laptop.Apply(a.ctx, strings.ToLower(strings.ReplaceAll(code, "-", " ")))), "ann")
	a.wantError("a used code", applyError(a.holder("other"), code), account.ErrWrongCode)
	a.wantError("confirming oneself", laptop.Confirm(a.ctx, "laptop"), account.ErrNoApplicant)
	a.wantError("confirming another key", ann.Confirm(a.ctx, "other"), account.ErrNoApplicant)
	a.want("the keys before", a.keysOf("ann"), []string{"ann"})
	a.check(ann.Confirm(a.ctx, "laptop"))
	a.want("the keys after", a.keysOf("laptop"), []string{"ann", "laptop"})
	a.want("who has the new key", must(account.Find(a.ctx, a.store, "laptop")).Name, "ann")

	code = must(ann.Invite(a.ctx))
	a.advance(account.LinkTime)
	a.wantError("an old code", applyError(a.holder("other"), code), account.ErrWrongCode)
	a.check(a.apply("ann", "other"))
	a.advance(account.LinkTime)
	a.wantError("confirming too late", ann.Confirm(a.ctx, "other"), account.ErrNoApplicant)
	a.check(a.apply("ann", "other"))
	a.check(ann.Cancel(a.ctx))
	a.wantError("confirming after cancelling", ann.Confirm(a.ctx, "other"), account.ErrNoApplicant)

	for i := 2; i < account.MaxKeys; i++ {
		a.link("laptop", fmt.Sprint("key", i))
	}
	_, err := ann.Invite(a.ctx)
	a.wantError("one key too many", err, account.ErrTooManyKeys)
}

func testLinkingLosesNothing(a *arcade) {
	a.enrol("ann", "named")
	for _, key := range []account.ID{"visited", "played", "set", "late"} {
		a.check(account.Enrol(a.ctx, a.store, account.Account{ID: key, Name: account.GenerateName()}))
	}
	a.start("played").leave(1, runs.Saved)
	a.check(a.store.EditSettings(a.ctx, "set", func(string) string { return "sound = true" }))
	a.link("two", "keys")
	for _, key := range []string{"named", "played", "set", "two", "keys"} {
		a.wantError(key, a.apply("ann", key), account.ErrKeyInUse)
	}
	a.check(a.apply("ann", "late"))
	a.score("late", 1)
	a.wantError("a key that played after it applied", a.holder("ann").Confirm(a.ctx, "late"), account.ErrKeyInUse)

	a.link("ann", "visited")
	a.want("the account of a mere visit is gone", must(a.store.Account(a.ctx, "visited")) == nil, true)
	a.deleteAccount("played")
	a.link("ann", "played")
}

func testRemovedKeys(a *arcade) {
	a.enrol("ann", "bob")
	a.score("ann", 7)
	wantEmpty := func(when string) {
		a.Helper()
		a.want("the first key's runs "+when, a.runsOf(a.owner("ann"), runs.Filter{}), []int(nil))
		a.want("the first key's keys "+when, a.keysOf("ann"), []string{"ann"})
		a.want("the account's runs "+when, a.runsOf(a.owner("laptop"), runs.Filter{}), []int{7})
		a.want("the account's keys "+when, a.keysOf("laptop"), []string{"laptop"})
	}
	stale := a.holder("ann")
	a.wantError("the only key", stale.Remove(a.ctx, "ann"), account.ErrLastKey)
	a.link("ann", "laptop")
	a.wantError("someone else's key", stale.Remove(a.ctx, "bob"), account.ErrUnknownKey)
	a.check(a.apply("ann", "thief"))
	a.check(a.holder("laptop").Remove(a.ctx, "ann"))
	wantEmpty("after its removal")
	a.wantError("a link from before", a.holder("laptop").Confirm(a.ctx, "thief"), account.ErrNoApplicant)
	_, err := stale.Invite(a.ctx)
	a.wantError("a session of the removed key", err, account.ErrKeyRemoved)

	a.deleteAccount("ann")
	wantEmpty("after it deleted its new account")
	a.link("bob", "ann")
	a.deleteAccount("bob")
	wantEmpty("after another account that it joined was deleted")

	a.link("laptop", "ann")
	a.want("the first key's runs once it is back", a.runsOf(a.owner("ann"), runs.Filter{}), []int{7})
	a.deleteAccount("laptop")
	a.want("the freed keys", [][]string{a.keysOf("ann"), a.keysOf("laptop")}, [][]string{{"ann"}, {"laptop"}})
}

func testKeysAndBans(a *arcade) {
	a.enrol("ann", "bob")
	a.link("ann", "laptop")
	a.check(a.apply("ann", "phone"))
	a.check(a.store.SetBanned(a.ctx, "ann", true))
	a.wantError("removing", a.holder("ann").Remove(a.ctx, "laptop"), account.ErrBanned)
	a.wantError("confirming", a.holder("ann").Confirm(a.ctx, "phone"), account.ErrBanned)
	a.deleteAccount("ann")
	a.want("a ban after deleting", must(account.Find(a.ctx, a.store, "laptop")).Banned, true)

	a.check(a.apply("bob", "new"))
	a.check(account.Enrol(a.ctx, a.store, account.Account{ID: "new", Name: account.GenerateName()}))
	a.check(a.store.SetBanned(a.ctx, "new", true))
	a.wantError("confirming a banned key", a.holder("bob").Confirm(a.ctx, "new"), account.ErrNoApplicant)
	a.wantError("applying with it", a.apply("bob", "new"), account.ErrBanned)
}

func testKeysAndDailies(a *arcade) {
	attempt := func(key string) runs.Standing {
		return start(a.keeper, a.owner(key), a.today()).leave(1, runs.Finished).Standing
	}
	a.enrol("ann", "bob")
	for _, key := range []string{"removed", "freed"} {
		a.link("ann", key)
	}
	a.want("the account's first attempt", attempt("freed"), runs.Ranked)
	a.check(a.holder("ann").Remove(a.ctx, "removed"))
	a.check(a.holder("ann").Remove(a.ctx, "ann"))
	a.deleteAccount("freed")
	a.link("bob", "freed")
	for _, key := range []string{"removed", "ann", "bob"} {
		a.want("the attempt of "+key, attempt(key), runs.LaterAttempt)
	}
	a.advance(24 * time.Hour)
	a.want("the next day's", attempt("removed"), runs.Ranked)
}

func testRacingKeys(a *arcade) {
	a.enrol("ann")
	through := func(st *store.Store, key string) account.Holder {
		h := a.holder(key)
		h.Store = st
		return h
	}
	ownStore := func(st *store.Store, _ *runs.Keeper) *store.Store { return st }
	code := must(a.holder("ann").Invite(a.ctx))
	applied := make(chan string, 6)
	race(a, ownStore, func(i int, st *store.Store) {
		key := fmt.Sprint("key", i)
		if _, err := through(st, key).Apply(a.ctx, code); err == nil {
			applied <- key
		}
	})
	a.want("the keys that used one code", len(applied), 1)

	keys := []string{"ann", <-applied}
	a.check(a.holder("ann").Confirm(a.ctx, keys[1]))
	race(a, ownStore, func(i int, st *store.Store) { _ = through(st, keys[i%2]).Remove(a.ctx, keys[1-i%2]) })
	a.want("the keys left after each removed the other", len(must(a.store.Keyring(a.ctx, "ann")).Keys), 1)
}
