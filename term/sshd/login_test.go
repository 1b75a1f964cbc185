package sshd_test

import (
	"bytes"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"encoding/pem"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
)

// only makes a server private, for one key.
func only(key ssh.PublicKey, options ...string) func(*server) {
	return func(s *server) {
		s.Authorized = func(offered ssh.PublicKey) ([]string, bool) {
			return options, bytes.Equal(offered.Marshal(), key.Marshal())
		}
	}
}

func TestGuestsGetIntoOpenServersOnly(t *testing.T) {
	t.Parallel()
	const password = "correct horse"
	open, private := serve(t, nil), serve(t, only(newKey(t).PublicKey()))
	for name, login := range map[string]struct {
		user string
		auth []ssh.AuthMethod
	}{
		"keyboard-interactive": {loginName, []ssh.AuthMethod{asGuest()}},
		"password":             {loginName, []ssh.AuthMethod{ssh.Password(password)}},
		"none":                 {"nokey", nil},
	} {
		if key, err := open.whoami(login.user, login.auth...); key != "" || err != nil {
			t.Errorf("%s on an open server: %q, %v", name, key, err)
		}
		if _, err := private.logIn(home, login.user, login.auth...); err == nil {
			t.Errorf("%s got into a private server", name)
		}
	}
	open.log.waitFor(t, "session ended", 3)
	private.log.waitFor(t, "no login", 3)
	if log := open.log.String() + private.log.String(); strings.Contains(log, loginName) || strings.Contains(log, password) {
		t.Errorf("a login name or a password is in the log:\n%s", log)
	}
}

func TestKeyIsTheIdentity(t *testing.T) {
	t.Parallel()
	key := newKey(t)
	open, private := serve(t, nil), serve(t, only(key.PublicKey()))
	for _, s := range []*server{open, private} {
		for _, signer := range []ssh.Signer{key, certify(t, key, nil)} {
			got, err := s.whoami(loginName, ssh.PublicKeys(signer), asGuest())
			if want := ssh.FingerprintSHA256(key.PublicKey()); got != want || err != nil {
				t.Errorf("%s is known as %q, %v; want %q", signer.PublicKey().Type(), got, err, want)
			}
		}
	}
	if _, err := private.logIn(home, loginName, withKey(t)); err == nil {
		t.Error("an unlisted key got into a private server")
	}
}

// certify wraps a key in a certificate whose issuer nobody knows.
func certify(t *testing.T, key ssh.Signer, extensions map[string]string) ssh.Signer {
	certificate := &ssh.Certificate{Key: key.PublicKey(), CertType: ssh.UserCert, ValidBefore: ssh.CertTimeInfinity}
	certificate.ValidPrincipals, certificate.Extensions = []string{loginName}, extensions
	check(t, certificate.SignCert(rand.Reader, newKey(t)))
	signer, err := ssh.NewCertSigner(certificate, key)
	check(t, err)
	return signer
}

// securityKey signs as OpenSSH's PROTOCOL.u2f describes.
type securityKey struct {
	private ed25519.PrivateKey
	public  ssh.PublicKey
	touched bool
}

const securityKeyApplication = "ssh:"

func newSecurityKey(t *testing.T, touched bool) securityKey {
	raw, private, err := ed25519.GenerateKey(nil)
	check(t, err)
	wire := struct{ Type, Key, Application string }{ssh.KeyAlgoSKED25519, string(raw), securityKeyApplication}
	public, err := ssh.ParsePublicKey(ssh.Marshal(wire))
	check(t, err)
	return securityKey{private, public, touched}
}

func (k securityKey) PublicKey() ssh.PublicKey { return k.public }

func (k securityKey) Sign(_ io.Reader, data []byte) (*ssh.Signature, error) {
	flagsAndCounter := make([]byte, 5)
	if k.touched {
		flagsAndCounter[0] = 1
	}
	application, message := sha256.Sum256([]byte(securityKeyApplication)), sha256.Sum256(data)
	signed := slices.Concat(application[:], flagsAndCounter, message[:])
	return &ssh.Signature{Format: k.public.Type(), Blob: ed25519.Sign(k.private, signed), Rest: flagsAndCounter}, nil
}

func TestSecurityKeys(t *testing.T) {
	t.Parallel()
	touched, untouched := newSecurityKey(t, true), newSecurityKey(t, false)
	selfExcused := certify(t, untouched, map[string]string{"no-touch-required": ""})
	for name, c := range map[string]struct {
		key    ssh.Signer
		adjust func(*server)
		getsIn bool
	}{
		"touched":                  {touched, only(touched.public), true},
		"not touched":              {untouched, only(untouched.public, "restrict"), false},
		"excused by the host":      {untouched, only(untouched.public, "restrict", "No-Touch-Required"), true},
		"excused by itself":        {selfExcused, only(untouched.public), false},
		"excused by both":          {selfExcused, only(untouched.public, "no-touch-required"), true},
		"on a server with no list": {untouched, nil, true},
	} {
		key, err := serve(t, c.adjust).whoami(loginName, ssh.PublicKeys(c.key))
		if (key != "") != c.getsIn {
			t.Errorf("%s: known as %q, %v", name, key, err)
		}
	}
}

// openSSH runs the real client with no keys or settings but those in args.
func (s *server) openSSH(t *testing.T, args ...string) string {
	if _, err := exec.LookPath("ssh"); err != nil {
		t.Skip("this needs the OpenSSH client, ssh")
	}
	host, port, err := net.SplitHostPort(s.listener.Addr().String())
	check(t, err)
	args = append(args, "-F", "none", "-p", port)
	for _, option := range []string{
		"IdentityFile=" + filepath.Join(t.TempDir(), "absent"), "IdentityAgent=none", "LogLevel=ERROR",
		"UserKnownHostsFile=" + filepath.Join(t.TempDir(), "known_hosts"), "StrictHostKeyChecking=accept-new",
	} {
		args = append(args, "-o", option)
	}
	out, _ := exec.CommandContext(t.Context(), "ssh", append(args, host, "whoami")...).CombinedOutput() // the output tells
	return string(out)
}

func TestOpenSSHClient(t *testing.T) {
	t.Parallel()
	public, private, err := ed25519.GenerateKey(nil)
	check(t, err)
	key, err := ssh.NewPublicKey(public)
	check(t, err)
	block, err := ssh.MarshalPrivateKey(private, "")
	check(t, err)
	keyFile := filepath.Join(t.TempDir(), "key")
	check(t, os.WriteFile(keyFile, pem.EncodeToMemory(block), 0o600))

	s, guest, holder := serve(t, nil), "key=.", "key="+ssh.FingerprintSHA256(key)+"."
	for _, c := range []struct {
		args []string
		want string
	}{
		{[]string{"-l", loginName}, guest},
		{[]string{"-l", "nokey", "-o", "BatchMode=yes"}, guest},
		{[]string{"-l", loginName, "-i", keyFile}, holder},
		{[]string{"-l", loginName, "-i", keyFile, "-o", "BatchMode=yes"}, holder},
	} {
		if got := s.openSSH(t, c.args...); got != c.want {
			t.Errorf("ssh %q printed %q, want %q", c.args, got, c.want)
		}
	}

	full := serve(t, func(s *server) { s.Limits.Connections = 1 })
	full.mustPlay(school, asGuest())
	if got := full.openSSH(t, "-l", loginName); !strings.Contains(got, serverFull) {
		t.Errorf("on a full server ssh printed %q", got)
	}
}
