package server_test

import (
	"bytes"
	"compress/gzip"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/record"
)

const firstReleaseFiles = "../e2e/testdata/v1/server"

// oldArcade is the store of a server of the first release, and what it holds.
type oldArcade struct {
	home     string
	Accounts []oldAccount
	Runs     []struct {
		ID       int
		Player   account.ID
		Finished bool
	}
}

type oldAccount struct {
	ID             account.ID
	Name, Settings string
	Banned         bool
	KeySeed        string `json:"key_seed"`
}

func firstReleaseManifest(tb testing.TB) (old oldArcade) {
	data, err := os.ReadFile(firstReleaseFiles + ".json")
	check(tb, err)
	check(tb, json.Unmarshal(data, &old))
	old.Accounts = slices.DeleteFunc(old.Accounts, func(a oldAccount) bool { return a.ID.IsGuest() })
	return old
}

// firstRelease also unpacks the store into a new home.
func firstRelease(tb testing.TB) oldArcade {
	old := firstReleaseManifest(tb)
	old.home = tb.TempDir()
	packed, err := os.ReadFile(firstReleaseFiles + ".db.gz")
	check(tb, err)
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	check(tb, err)
	data, err := io.ReadAll(reader)
	check(tb, err)
	check(tb, os.WriteFile(storePath(old.home), data, 0o600))
	return old
}

func (old oldArcade) dial(s *inProcess, name string) *ssh.Client {
	i := slices.IndexFunc(old.Accounts, func(a oldAccount) bool { return a.Name == name })
	seed, err := hex.DecodeString(old.Accounts[i].KeySeed)
	check(s.t, err)
	return s.dial(ssh.PublicKeys(signer(s.t, ed25519.NewKeyFromSeed(seed))))
}

func TestFirstReleaseAccountsHoldAndAreToldOnce(t *testing.T) {
	t.Parallel()
	old := firstRelease(t)
	s := serveIn(t, old.home, nil)
	for _, a := range old.Accounts {
		openStore(t, s.home, func(st *store.Store) {
			now, err := st.Account(t.Context(), a.ID)
			if err != nil || now == nil || now.Name != a.Name || now.Settings != a.Settings || now.Banned != a.Banned {
				t.Errorf("%+v has become %+v: %v", a, now, err)
			}
		})
		client := old.dial(s, a.Name)
		if a.Banned {
			open(t, client, "").wantEnd(1, "banned")
			continue
		}
		wantRun(t, client, "scores", 0, "") // which shows no notice, and so must not use it up
		open(t, client, "--lang en").waitFor("Your name, " + a.Name + ", is public").quit()
		again := open(t, client, "--lang en").waitFor("Playing as " + a.Name).waitFor("quit")
		again.quit()
		if strings.Contains(again.raw.String(), "public") {
			t.Errorf("%s is told twice", a.Name)
		}
	}
	for _, taken := range []string{"rudeword", "mallory"} {
		menu := open(t, old.dial(s, "root"), "")
		choose(t, menu, "Name")
		rename(menu.waitFor("YOUR NAME"), taken)
		menu.waitFor("That name is taken").quit()
	}
}

func TestFirstReleaseRunsOpenAndShowNoFormerName(t *testing.T) {
	t.Parallel()
	old := firstRelease(t)
	s := serveIn(t, old.home, func(s *inProcess) { s.Limits.OpensPerSecond = 1e6 })
	shown := wantRun(t, s.guest(), "scores --json --top 100", 0, "guest-7gsd")
	for _, a := range old.Accounts {
		client := old.dial(s, a.Name)
		for _, r := range old.Runs {
			if r.Player != a.ID || a.Banned {
				continue
			}
			text := wantRun(t, client, fmt.Sprint("replay ", r.ID), 0, fmt.Sprintf("player %q", a.Name))
			shown += text
			if !r.Finished { // it may come with a notice
				continue
			}
			claim, err := record.Parse(text, s.Games.Rulebook())
			check(t, err)
			_, err = claim.Verify()
			check(t, err)
		}
	}
	for _, hidden := range []string{"ada.lovelace", "rudeword", "hostlogin"} {
		if strings.Contains(shown, hidden) {
			t.Errorf("%q is shown", hidden)
		}
	}
}

func TestGuestsOfAKilledServerAreClearedAway(t *testing.T) {
	t.Parallel()
	old := firstRelease(t)
	_, err := openSQL(t, old.home).Exec("UPDATE runs SET updated = 0") // long ago, whatever the date is
	check(t, err)
	s := serveIn(t, old.home, nil)
	openStore(t, s.home, func(st *store.Store) {
		eventually(t, "the stray guest to go", func() (bool, any) {
			found, err := st.Named(t.Context(), "guest-ug5v")
			return err == nil && len(found) == 0, found
		})
	})
	s.entry(83) // a guest's score near the top of a table
}
