//go:build unix

package server_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/games/arcade/lobby"
)

const linkCode = `[A-Z2-7]{4}-[A-Z2-7]{4}`

func fingerprint(tb testing.TB, name string) string { return string(idOf(tb, name)) }

// linkKey adds a key to a player's account, by commands.
func (s *inProcess) linkKey(player, key string) {
	s.t.Helper()
	code := regexp.MustCompile(linkCode).FindString(wantRun(s.t, s.player(player), "keys link", 0, "10 minutes"))
	wantRun(s.t, s.player(key), "keys link "+code, 0, "keys confirm "+fingerprint(s.t, key))
	wantRun(s.t, s.player(player), "keys confirm "+fingerprint(s.t, key), 0, "now opens your account")
}

// openKeys goes from the menu to the screen of keys.
func openKeys(tb testing.TB, w window) {
	tb.Helper()
	choose(tb, w, "Settings")
	choose(tb, w, "SSH keys")
	read(tb, w, "in use")
}

func TestKeysAreLinkedAndRemovedOnTheScreen(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	ann, laptop := open(t, s.player("ann"), ""), open(t, s.player("laptop"), "")
	openKeys(t, ann)
	choose(t, ann, "Add another key")
	code := read(t, ann, linkCode)

	openKeys(t, laptop)
	choose(t, laptop, "Enter a code")
	laptop.waitFor("LINK CODE").Send("wrong\r")
	laptop.waitFor("That code is wrong").Send("\r")
	laptop.waitFor("LINK CODE").Send("\x15" + strings.ToLower(code) + "\r")
	laptop.waitFor("waits to join ann").waitFor(fingerprint(t, "laptop"))
	ann.waitFor("Confirm the new key").Send("\r")
	ann.waitFor("LINK THIS KEY?").waitFor(fingerprint(t, "laptop")).Send("y")
	laptop.wantEnd(1, "now linked")

	laptop = open(t, s.player("laptop"), "").waitFor("Playing as ann")
	openKeys(t, laptop)
	choose(t, laptop, "first key")
	laptop.waitFor("REMOVE THIS KEY?").Send("y")
	ann.wantEnd(1, "no longer belongs")
	if name := read(t, open(t, s.player("ann"), ""), `Playing as (\w+)`); name == "ann" {
		t.Error("the removed key still opens the account")
	}
}

func TestKeyCommands(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	ann, laptop := s.player("ann"), s.player("laptop")
	wantRun(t, s.guest(), "keys", 1, "a guest has no keys")
	wantRun(t, s.guest(), "keys link", 1, "a guest has no keys")
	wantRun(t, ann, "keys remove "+fingerprint(t, "ann"), 1, "last key")
	wantRun(t, ann, "keys confirm "+fingerprint(t, "laptop"), 1, "no key is waiting")
	code := regexp.MustCompile(linkCode).FindString(wantRun(t, ann, "keys link", 0, ""))
	wantRun(t, s.guest(), "keys link "+code, 1, "a guest has no keys")
	wantRun(t, s.player("bob"), "keys link "+code, 1, "delete --everything")
	wantRun(t, laptop, "keys link "+code, 0, "waits to join ann")
	wantRun(t, ann, "keys", 0, fingerprint(t, "laptop")+"  waits to be confirmed")
	wantRun(t, ann, "keys confirm "+fingerprint(t, "bob"), 1, "not the start of")
	wantRun(t, ann, "keys confirm SHA256:", 1, "at least 6 characters")
	wantRun(t, ann, "keys confirm "+fingerprint(t, "laptop")[7:13], 0, "now opens")
	wantRun(t, laptop, "keys", 0, fingerprint(t, "ann")+"  first key")

	game := open(t, s.player("laptop"), "").waitFor("Playing as ann")
	wantRun(t, ann, "delete --everything", 0, "deleted")
	game.wantEnd(1, "deleted")
	if out := wantRun(t, laptop, "keys", 0, "in use"); strings.Count(out, "SHA256") != 1 {
		t.Errorf("a freed key has the keys %s", out)
	}
}

func TestKeyInAMatchIsNotLinked(t *testing.T) {
	t.Parallel()
	s, matches := serveBeforeMidnight(t)
	code := regexp.MustCompile(linkCode).FindString(wantRun(t, s.player("ann"), "keys link", 0, ""))
	wantRun(t, s.player("laptop"), "keys link "+code, 0, "")
	laptop := open(t, s.player("laptop"), "room")
	begin(t, matches, laptop, open(t, s.player("bob"), "join "+read(t, laptop, roomCode)))
	wantRun(t, s.player("ann"), "keys confirm "+fingerprint(t, "laptop"), 1, "is in a match")
}

func TestWrongCodesAreLimited(t *testing.T) {
	t.Parallel()
	for command, refusal := range map[string]string{"keys link AAAA-AAAA": "code is wrong", "join AAAAA": lobby.ErrNoRoom.Error()} {
		s, _ := serveBeforeMidnight(t) // whose clock stands still
		code := regexp.MustCompile(linkCode).FindString(wantRun(t, s.player("ann"), "keys link", 0, ""))
		room := read(t, open(t, s.player("ann"), "room"), roomCode)
		for _, key := range []string{"a", "b", "c", "d", "e"} {
			wantRun(t, s.player(key), command, 1, refusal)
		}
		wantRun(t, s.player("f"), "keys link "+code, 1, "too many wrong codes")
		wantRun(t, s.guest(), "join "+room, 1, "too many wrong codes")
	}
}

func TestRemovalEndsAKeysSessionsInEveryProcess(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	other := serveIn(t, s.home, nil)
	s.linkKey("ann", "laptop")
	ann, laptop := open(t, other.player("ann"), ""), open(t, other.player("laptop"), "")
	laptop.waitFor("Playing as ann")
	wantRun(t, s.player("ann"), "keys remove "+fingerprint(t, "laptop"), 0, "no longer opens")
	laptop.wantEnd(1, "no longer belongs")
	openKeys(t, ann)
}

func TestBanCoversEveryKeyOfAnAccount(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	s.linkKey("ann", "laptop")
	s.linkKey("ann", "phone")
	wantRun(t, s.player("phone"), "keys remove "+fingerprint(t, "ann"), 0, "")
	if out := admin(t, s.home, "players"); strings.Count(out, "ann ") != 2 || strings.Contains(out, fingerprint(t, "ann")) {
		t.Errorf("the players are\n%s", out)
	}
	admin(t, s.home, "ban", fingerprint(t, "ann")) // which is on its own now
	wantRun(t, s.player("ann"), "keys", 1, "banned")
	phone := open(t, s.player("phone"), "").waitFor("Playing as ann")
	if out := admin(t, s.home, "online"); !strings.Contains(out, fingerprint(t, "phone")) {
		t.Errorf("the host is shown another key than the one in use:\n%s", out)
	}
	admin(t, s.home, "ban", fingerprint(t, "laptop"))
	phone.wantEnd(1, "banned")
	wantRun(t, s.player("laptop"), "keys", 1, "banned")
}

func TestAuthorizedKeysGoByTheKeyInUse(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	s.linkKey("ann", "laptop")
	s.stop()
	list := filepath.Join(s.home, "authorized_keys")
	check(t, os.WriteFile(list, ssh.MarshalAuthorizedKey(signer(t, privateKey("laptop")).PublicKey()), 0o600))
	s = serveIn(t, s.home, func(s *inProcess) { s.AuthorizedKeys = list })
	wantRun(t, s.player("laptop"), "keys", 0, "first key")
	if _, err := s.logIn(s.connect(), keyAuth(t, "ann")); err == nil {
		t.Error("a key that is not listed came in through its account")
	}
}
