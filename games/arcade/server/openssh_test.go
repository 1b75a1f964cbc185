//go:build unix

package server_test

import (
	"bytes"
	"cmp"
	"encoding/pem"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/term/termtest"
)

// hosted is the real binary serving, and a way to it for the real OpenSSH client.
type hosted struct {
	tb                  testing.TB
	process             *exec.Cmd
	home, keys, address string
	monitor             string
	out, log            *transcript
	terminal            termtest.Options
}

// host starts a server with nothing in its environment but env and its home.
func host(tb testing.TB, env []string, flags ...string) hosted {
	return wayTo(tb, newHome(tb), "127.0.0.1:0").start(env, flags...)
}

// forOpenSSH returns a way to the arcade that has no process or log of its own.
func (s *inProcess) forOpenSSH() hosted { return wayTo(s.t, s.home, s.address) }

func wayTo(tb testing.TB, home, address string) hosted {
	if _, err := exec.LookPath("ssh"); err != nil {
		tb.Skip("this needs the OpenSSH client, ssh")
	}
	return hosted{tb: tb, home: home, keys: tb.TempDir(), address: address}
}

func (h hosted) start(env []string, flags ...string) hosted {
	h.out, h.log = &transcript{}, &transcript{}
	h.process = exec.CommandContext(h.tb.Context(), termtest.Binary(h.tb), append([]string{"serve", "--listen", "127.0.0.1:0"}, flags...)...)
	h.process.Env, h.process.Stdout, h.process.Stderr = append([]string{"RUNECADE_HOME=" + h.home}, env...), h.out, h.log
	check(h.tb, h.process.Start())
	h.tb.Cleanup(func() { _ = h.process.Wait() })
	waitFor(h.tb, h.out, "--listen :") // its last line, in any language
	h.address = "127.0.0.1:" + regexp.MustCompile(`ssh -p (\d+) 127.0.0.1\n`).FindStringSubmatch(h.out.String())[1]
	return h
}

func (t *transcript) close() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.closed = true
}

func (h hosted) through(l *link) hosted {
	h.address = l.proxy(h.tb, h.address)
	return h
}

func (h hosted) on(terminal termtest.Options) hosted {
	h.terminal = terminal
	return h
}

// keyOf returns the file of a user's key, and its public half.
func (h hosted) keyOf(user string) (string, ssh.PublicKey) {
	path, key := filepath.Join(h.keys, user), privateKey(user)
	if _, err := os.Stat(path); err != nil {
		block, err := ssh.MarshalPrivateKey(key, "")
		check(h.tb, cmp.Or(err, os.WriteFile(path, pem.EncodeToMemory(block), 0o600)))
	}
	return path, signer(h.tb, key).PublicKey()
}

// arguments returns ssh's, for a user with a key or for "", a guest.
func (h hosted) arguments(user string, command []string) []string {
	_, port, _ := net.SplitHostPort(h.address)
	args := []string{"-F", "/dev/null", "-p", port, "-l", login}
	identity := "PubkeyAuthentication=no"
	if user != "" {
		path, _ := h.keyOf(user)
		identity = "IdentityFile=" + path
	}
	for _, option := range []string{
		identity, "IdentitiesOnly=yes", "IdentityAgent=none", "LogLevel=ERROR", "SendEnv=LANG COLORTERM NO_COLOR",
		"UserKnownHostsFile=" + filepath.Join(h.keys, "known_hosts"), "GlobalKnownHostsFile=/dev/null",
		"StrictHostKeyChecking=accept-new", "HostKeyAlias=arcade", // so a changed host key is refused, on any port
	} {
		args = append(args, "-o", option)
	}
	return append(append(args, "--", "127.0.0.1"), command...)
}

// play is "ssh -t HOST command".
func (h hosted) play(user string, command ...string) *termtest.Terminal {
	return h.terminal.StartProgram(h.tb, "ssh", append([]string{"-t"}, h.arguments(user, command)...)...)
}

// ask is "ssh HOST command".
func (h hosted) ask(user string, command ...string) (stdout, stderr string, status int) {
	var out, errs bytes.Buffer
	client := exec.CommandContext(h.tb.Context(), "ssh", h.arguments(user, command)...)
	client.Env, client.Stdout, client.Stderr = termtest.Environment(h.keys), &out, &errs
	_ = client.Run() // the status tells
	return out.String(), errs.String(), client.ProcessState.ExitCode()
}

func (h hosted) scores(user string, want int, flags ...string) []score {
	h.tb.Helper()
	return waitForScores(h.tb, want, func() string {
		out, errs, _ := h.ask(user, append([]string{"scores", "--json"}, flags...)...)
		return out + errs
	})
}

// admin runs one of the commands of whoever hosts the arcade in a home.
func admin(tb testing.TB, home string, args ...string) string {
	tb.Helper()
	out, errs, status := termtest.Run(tb, home, append([]string{"serve"}, args...)...)
	if status != 0 {
		tb.Fatalf("%v: status %d: %s", args, status, errs)
	}
	return out
}
