//go:build unported

package server_test

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade"
	"github.com/runecade/runecade/games/arcade/cli"
	"github.com/runecade/runecade/games/arcade/server"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/blocks"
	"github.com/runecade/runecade/games/marbles"
	"github.com/runecade/runecade/games/maze"
	"github.com/runecade/runecade/games/stars"
	"github.com/runecade/runecade/term/sshd"
)

// patience only matters when a test fails.
const patience = time.Minute

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// eventually waits for a condition. What it also returns is shown if that never holds.
func eventually(tb testing.TB, what string, holds func() (bool, any)) {
	tb.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		ok, state := holds()
		if ok {
			return
		}
		if time.Now().After(deadline) {
			tb.Fatalf("gave up waiting for %s:\n%v", what, state)
		}
	}
}

// transcript is text that one goroutine writes while another waits for it.
type transcript struct {
	mu     sync.Mutex
	text   bytes.Buffer
	closed bool
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.closed {
		return 0, io.ErrClosedPipe
	}
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

func waitFor(tb testing.TB, in fmt.Stringer, text string) {
	tb.Helper()
	eventually(tb, fmt.Sprintf("%q", text), func() (bool, any) { return strings.Contains(in.String(), text), in })
}

func listen(tb testing.TB) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(tb, err)
	tb.Cleanup(func() { _ = listener.Close() })
	return listener
}

func newKey(tb testing.TB) ssh.Signer {
	_, private, err := ed25519.GenerateKey(nil)
	check(tb, err)
	signer, err := ssh.NewSignerFromKey(private)
	check(tb, err)
	return signer
}

// inProcess is a whole arcade in the test's own process.
type inProcess struct {
	server.Server
	t             *testing.T
	home, address string
	log           transcript
}

// serve starts an arcade, which also knows the command whoami.
func serve(t *testing.T, adjust func(*inProcess)) *inProcess {
	listener := listen(t)
	s := &inProcess{t: t, home: t.TempDir(), address: listener.Addr().String()}
	s.Games = games.List{blocks.Game(), stars.Game(), maze.Game(), marbles.Game()}
	s.Store, s.HostKey = store.New(filepath.Join(s.home, "runecade.db")), newKey(t)
	s.Limits, s.Solvers, s.Log = sshd.DefaultLimits(), 1, slog.New(slog.NewJSONHandler(&s.log, nil))
	s.Limits.WorkPercent = 100 // the race detector makes all work slow
	s.Visit = func(ctx context.Context, session *sshd.Session, config arcade.Config) int {
		if len(session.Args) == 1 && session.Args[0] == "whoami" {
			fmt.Fprint(session.Stdout(), config.Player, " ", config.Name)
			return 0
		}
		return cli.Visit(ctx, session, config)
	}
	if adjust != nil {
		adjust(s)
	}
	check(t, s.Store.Check())
	served := make(chan error)
	go func() { served <- s.Serve(t.Context(), listener) }()
	t.Cleanup(func() { check(t, errors.Join(<-served, s.Store.Close())) })
	return s
}

func asGuest() ssh.AuthMethod {
	return ssh.KeyboardInteractive(func(_, _ string, questions []string, _ []bool) ([]string, error) {
		if len(questions) > 0 {
			return nil, fmt.Errorf("a guest was asked %q", questions)
		}
		return nil, nil
	})
}

func (s *inProcess) connect() net.Conn {
	conn, err := net.Dial("tcp", s.address)
	check(s.t, err)
	return conn
}

func (s *inProcess) logIn(conn net.Conn, user string, auth ...ssh.AuthMethod) (*ssh.Client, error) {
	c, channels, requests, err := ssh.NewClientConn(conn, s.address, &ssh.ClientConfig{
		User: user, Auth: auth, HostKeyCallback: ssh.FixedHostKey(s.HostKey.PublicKey()),
	})
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(c, channels, requests), nil
}

// dial logs in until the test ends.
func (s *inProcess) dial(user string, auth ...ssh.AuthMethod) *ssh.Client {
	s.t.Helper()
	client, err := s.logIn(s.connect(), user, auth...)
	check(s.t, err)
	context.AfterFunc(s.t.Context(), func() { _ = client.Close() })
	return client
}

func (s *inProcess) guest() *ssh.Client { return s.dial("anyone", asGuest()) }

func (s *inProcess) player(name string) *ssh.Client { return s.dial(name, ssh.PublicKeys(newKey(s.t))) }

func exitStatus(err error) int {
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		return exit.ExitStatus()
	} else if err != nil {
		return -1
	}
	return 0
}

// run runs a command with no terminal, and returns all that it printed.
func run(t *testing.T, client *ssh.Client, command string) (output string, status int) {
	t.Helper()
	session, err := client.NewSession()
	check(t, err)
	out, err := session.CombinedOutput(command)
	return string(out), exitStatus(err)
}

// screen is a session drawn on a terminal emulator.
type screen struct {
	*ssh.Session
	t           *testing.T
	keys        io.Writer
	raw, errors transcript

	mu       sync.Mutex
	emulator *vt.Emulator
}

func open(t *testing.T, client *ssh.Client, command string) *screen {
	t.Helper()
	return openAs(t, client, command, "xterm-256color", 80, 24)
}

// openAs claims a terminal, whose real size stops at 400x120.
func openAs(t *testing.T, client *ssh.Client, command, term string, w, h int) *screen {
	t.Helper()
	session, err := client.NewSession()
	check(t, err)
	s := &screen{Session: session, t: t, emulator: vt.NewEmulator(min(max(w, 80), 400), min(max(h, 24), 120))}
	session.Stdout, session.Stderr = s, &s.errors
	s.keys, err = session.StdinPipe()
	check(t, err)
	s.keys = &oneAtATime{to: s.keys}
	go func() {
		_, _ = io.Copy(s.keys, s.emulator)
		_, _ = io.Copy(io.Discard, s.emulator) // unread answers would block the emulator
	}()
	check(t, errors.Join(session.RequestPty(term, h, w, nil), session.Start(command)))
	return s
}

type oneAtATime struct {
	mu sync.Mutex
	to io.Writer
}

func (o *oneAtATime) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.to.Write(p)
}

func (s *screen) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, _ = s.raw.Write(p)
	return s.emulator.Write(p)
}

func (s *screen) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.emulator.String()
}

// send types. A session that has ended shows in what is waited for next.
func (s *screen) send(keys string) { _, _ = io.WriteString(s.keys, keys) }

func (s *screen) waitFor(text string) *screen {
	s.t.Helper()
	waitFor(s.t, s, text)
	return s
}

// wantEnd waits for the session to end with its terminal restored.
func (s *screen) wantEnd(status int, message string) {
	s.t.Helper()
	defer time.AfterFunc(patience, func() { _ = s.Close() }).Stop()
	if got := exitStatus(s.Wait()); got != status || !strings.Contains(s.errors.String(), message) || s.emulator.IsAltScreen() {
		s.t.Errorf("status %d and %q, want %d and %q; the screen is:\n%s", got, &s.errors, status, message, s)
	}
}

// wantAlive checks that a game of blocks still answers, and quits it.
func (s *screen) wantAlive() {
	s.t.Helper()
	s.send("?")
	s.waitFor("Fill a row").send("\x03")
	s.wantEnd(0, "")
}
