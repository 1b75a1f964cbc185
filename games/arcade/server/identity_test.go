package server_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/games/arcade/account"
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

func TestOfferedKeyGainsNothing(t *testing.T) {
	t.Parallel()
	s, public := serve(t, nil), signer(t, privateKey("ann")).PublicKey()
	open(t, s.player("ann"), "").waitFor("Playing as ann")
	open(t, s.dial(ssh.PublicKeys(halfKey{public: public}), asGuest()), "").waitFor("Guest:")
	if _, err := s.logIn(s.connect(), ssh.PublicKeys(halfKey{public, newKey(t)})); err == nil {
		t.Error("a wrong signature got in")
	}
}

// generatedName matches a name that the server has made up.
const generatedName = `([A-Z][a-z]+[A-Z][a-z]+\d{3})`

// rename types a name into the prompt that is open.
func rename(w window, name string) { w.Send("\x15" + name + "\r") }

func TestNamesAreUniqueAndHarmless(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	openStore(t, s.home, func(st *store.Store) {
		_, err := account.RemoveName(t.Context(), st, idOf(t, "bob"))
		check(t, err)
	})
	for _, taken := range []string{"ann", "A.nn", "guest-1234", "bot", "b.o.b"} {
		menu := open(t, s.player("eve"), "")
		choose(t, menu, "Name")
		rename(menu.waitFor("YOUR NAME"), taken)
		menu.waitFor("That name is taken").quit()
	}
	menu := open(t, s.player("eve"), "")
	choose(t, menu, "Name")
	rename(menu.waitFor("YOUR NAME"), "eve\u202e"+strings.Repeat("long", 10))
	menu.waitFor("Playing as evelonglonglongl").quit()
	if strings.Contains(menu.raw.String(), "\u202e") {
		t.Error("a name turned the text round")
	}
	if guest := open(t, s.guest(), "").waitFor("Guest:").waitFor("Settings"); strings.Contains(guest.String(), "Name") {
		t.Errorf("a guest is offered a name:\n%s", guest)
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
