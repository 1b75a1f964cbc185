//go:build unported

package server_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/games/arcade/server"
	"github.com/runecade/runecade/games/arcade/store"
)

// halfKey offers a public key, and signs with another or not at all.
type halfKey struct {
	public ssh.PublicKey
	other  ssh.Signer
}

func (k halfKey) PublicKey() ssh.PublicKey { return k.public }

func (k halfKey) Sign(random io.Reader, data []byte) (*ssh.Signature, error) {
	if k.other == nil {
		return nil, errors.New("no private half")
	}
	return k.other.Sign(random, data)
}

// enrol visits with a terminal, and returns the name that the visitor got.
func enrol(t *testing.T, client *ssh.Client) string {
	t.Helper()
	s := open(t, client, "whoami")
	s.wantEnd(0, "")
	_, name, _ := strings.Cut(s.raw.String(), " ")
	return name
}

func TestOfferedKeyGainsNothing(t *testing.T) {
	t.Parallel()
	s, key := serve(t, nil), newKey(t)
	ann := s.dial("ann", ssh.PublicKeys(key))
	enrol(t, ann)
	if who, _ := run(t, ann, "whoami"); who != ssh.FingerprintSHA256(key.PublicKey())+" ann" {
		t.Errorf("ann is %q", who)
	}
	offered := s.dial("ann", ssh.PublicKeys(halfKey{public: key.PublicKey()}), asGuest())
	if who, _ := run(t, offered, "whoami"); !strings.HasPrefix(who, "guest:") || !strings.Contains(who, " guest-") {
		t.Errorf("offering her key and coming as a guest made %q", who)
	}
	if _, err := s.logIn(s.connect(), "ann", ssh.PublicKeys(halfKey{key.PublicKey(), newKey(t)})); err == nil {
		t.Error("a wrong signature got in")
	}
}

func TestNamesAreUniqueAndHarmless(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	for _, c := range [][2]string{
		{"ann", "ann"}, {"A.nn", "A.nn-"}, {"guest-1234", "player"}, {"bot", "bot-"}, {"", "player-"},
		{"\x1b]0;owned\a\x1b[2J", "player-"}, {"eve\u202e\u009b2J", "player-"}, {strings.Repeat("long", 500), "longlonglong"},
	} {
		name := enrol(t, s.player(c[0]))
		if !strings.HasPrefix(name, c[1]) || len(name) > 20 || strings.ContainsAny(name, "\x1b\a\u202e\u009b") {
			t.Errorf("the user %.20q is named %q", c[0], name)
		}
	}
	if log := s.log.String(); strings.ContainsAny(log, "\x1b\u202e\u009b") || strings.Contains(log, `\u001b`) {
		t.Errorf("an escape sequence is in the log:\n%s", log)
	}
}

func TestRemovedNameAndGuestsCannotBeRenamedInto(t *testing.T) {
	t.Parallel()
	st := serve(t, nil).Store
	rude, err := st.Enrol("SHA256:a", "Rude")
	check(t, err)
	_, err = st.RemoveName(rude)
	check(t, err)
	guest := store.NewGuest()
	_, err = st.Enrol(guest.Player, guest.Name)
	check(t, err)
	for player, name := range map[store.Player]string{rude.Player: "r.u.d.e", guest.Player: "ann"} {
		if err := st.Rename(player, name); !errors.Is(err, store.ErrNameTaken) {
			t.Errorf("%s became %q: %v", player, name, err)
		}
	}
	check(t, st.DismissStrays(time.Now()))
	stray, err := st.Account(guest.Player)
	listed, listErr := st.Accounts()
	if check(t, errors.Join(err, listErr)); stray.Player != "" || len(listed) != 1 || !strings.HasPrefix(listed[0].Name, "player") {
		t.Errorf("the stray guest is %+v, and the players are %+v", stray, listed)
	}
}

func TestAuthorizedKeysAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	key := newKey(t).PublicKey()
	line := strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key)))
	for text, fault := range map[string]string{
		line: "",
		"\ufeff# friends\r\n\r\n  " + line + " ann@home \r\n": "",
		"restrict,No-Agent-Forwarding " + line:                "",
		"# nobody\n":                                          "holds no key",
		line + "\nann's key":                                  "2",
		`from="10.0.0.1" ` + line:                             "is not supported",
	} {
		path := filepath.Join(t.TempDir(), "keys")
		check(t, os.WriteFile(path, []byte(text), 0o600))
		keys, err := server.ReadAuthorizedKeys(path)
		_, listed := keys.Lookup(key)
		_, stranger := keys.Lookup(newKey(t).PublicKey())
		if listed != (fault == "") || stranger ||
			err != nil && !strings.Contains(strings.TrimPrefix(err.Error(), path), fault) {
			t.Errorf("%q gives %d keys and %v", text, len(keys), err)
		}
	}
}

func TestHostKeyIsKeptPrivateAndNeverReplaced(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "new", "host_key")
	first, err := server.HostKey(path)
	check(t, err)
	second, err := server.HostKey(path)
	check(t, err)
	if ssh.FingerprintSHA256(first.PublicKey()) != ssh.FingerprintSHA256(second.PublicKey()) {
		t.Error("the key changed")
	}
	if info, err := os.Stat(path); err != nil || os.PathSeparator == '/' && info.Mode().Perm() != 0o600 {
		t.Errorf("the file is %v: %v", info, err)
	}
	check(t, os.WriteFile(path, []byte("damaged"), 0o600))
	if _, err := server.HostKey(path); err == nil {
		t.Error("a damaged key was replaced")
	}
}
