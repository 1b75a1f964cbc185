package server

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/core"
)

// HostKey returns the key in a file, which it makes if there is none. One that
// cannot be read is never replaced: every client would take that for an attack.
func HostKey(path string) (ssh.Signer, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err = makeHostKey(path); err == nil {
			data, err = os.ReadFile(path)
		}
	}
	if err != nil {
		return nil, err
	}
	signer, err := ssh.ParsePrivateKey(data)
	return signer, core.InFile(path, err)
}

func newHostKey() (*pem.Block, error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	return ssh.MarshalPrivateKey(key, "runecade")
}

func makeHostKey(path string) error {
	block, err := newHostKey()
	if err != nil {
		return err
	}
	if err := files.MakeFolderFor(path); err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(path), ".host_key-*") // readable by its owner only
	if err != nil {
		return err
	}
	defer os.Remove(temp.Name()) //nolint:errcheck // the key has its own name by then
	if err := errors.Join(pem.Encode(temp, block), temp.Sync(), temp.Close()); err != nil {
		return err
	}
	// A link, unlike a rename, loses to a server that started at the same moment.
	if err := os.Link(temp.Name(), path); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}

const maxKeyFileBytes = 1 << 20

// AuthorizedKeys is the keys that may enter a private server, in their wire form, each
// with its options.
type AuthorizedKeys map[string][]string

// ReadAuthorizedKeys reads a file in the form of OpenSSH's authorized_keys.
func ReadAuthorizedKeys(path string) (AuthorizedKeys, error) {
	text, err := files.ReadText(path, maxKeyFileBytes)
	if err != nil {
		return nil, err
	}
	keys := AuthorizedKeys{}
	for i, line := range strings.Split(text, "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		key, _, options, _, err := ssh.ParseAuthorizedKey([]byte(line))
		if err != nil {
			return nil, core.InFile(path, core.ErrorAt(i+1, 0, "not a public key, nor a comment that starts with #"))
		}
		// Ignoring a condition would let in more than the file says. Those that only
		// forbid things hold anyway.
		for _, option := range options {
			if name := strings.ToLower(option); name != "restrict" && name != "pty" && !strings.HasPrefix(name, "no-") {
				return nil, core.InFile(path, core.ErrorAt(i+1, 0, "the option %.40q is not supported", option))
			}
		}
		keys[string(key.Marshal())] = options
	}
	if len(keys) == 0 {
		return nil, core.Errorf("%s: it holds no key, so nobody could get in", path)
	}
	return keys, nil
}

// Lookup returns a key's options, and whether it is among them.
func (keys AuthorizedKeys) Lookup(key ssh.PublicKey) (options []string, ok bool) {
	options, ok = keys[string(key.Marshal())]
	return options, ok
}
