package keys

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"testing"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/screens/screentest"
)

// fixed is an account that stays as it is.
type fixed struct {
	Manager
	ring account.Keyring
}

func (f fixed) Keyring(context.Context) (account.Keyring, error) { return f.ring, nil }

func (fixed) Apply(context.Context, string) (string, error) { return "", account.ErrKeyInUse }

func fingerprint(n int) string {
	sum := sha256.Sum256([]byte{byte(n)})
	return "SHA256:" + base64.RawStdEncoding.EncodeToString(sum[:])
}

func show(b *screentest.Bench, keys int, link account.Link) {
	ring := account.Keyring{Link: link}
	for i := range keys {
		ring.Keys = append(ring.Keys, account.Key{Fingerprint: fingerprint(i), Player: account.ID(fingerprint(0)), Since: time.Now()})
	}
	b.Push(New(b.Shell, fixed{ring: ring}, fingerprint(0)))
	b.Settle()
}

func TestEachStepShowsWholeFingerprintsAndCodes(t *testing.T) {
	screentest.InEachLanguage(t, screentest.Options{}, func(_ *testing.T, b *screentest.Bench) {
		const code = "ABCD-EFGH"
		show(b, account.MaxKeys, account.Link{Code: code})
		b.Want(fingerprint(0), fingerprint(account.MaxKeys-1), code)
		b.WantFit()
		show(b, 1, account.Link{Code: code, Applicant: fingerprint(50)})
		b.WantGone(code)
		b.Press("enter")
		b.Want(b.Say("LINK THIS KEY?"), fingerprint(50))
		b.WantFit()
	})
}

func TestRefusalSaysWhatToDo(t *testing.T) {
	b := screentest.New(t, screentest.Options{})
	show(b, 1, account.Link{})
	b.Press("down", "enter", "x", "enter")
	b.Want("NOT LINKED", "--everything")
}
