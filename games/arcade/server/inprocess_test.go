package server_test

import (
	"context"
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"golang.org/x/crypto/ssh"

	"github.com/runecade/runecade/games/all"
	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/cli"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/server"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/arcade/store/sqlite"
	"github.com/runecade/runecade/term/sshd"
)

// login is the SSH user name of every visitor. It must show nowhere.
const login = "secret.login"

func listen(tb testing.TB) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(tb, err)
	tb.Cleanup(func() { _ = listener.Close() })
	return listener
}

func newKey(tb testing.TB) ssh.Signer {
	_, private, err := ed25519.GenerateKey(nil)
	check(tb, err)
	return signer(tb, private)
}

// privateKey returns a player's key, which is the same each time.
func privateKey(name string) ed25519.PrivateKey {
	seed := make([]byte, ed25519.SeedSize)
	copy(seed, name)
	return ed25519.NewKeyFromSeed(seed)
}

func signer(tb testing.TB, key ed25519.PrivateKey) ssh.Signer {
	signer, err := ssh.NewSignerFromKey(key)
	check(tb, err)
	return signer
}

func idOf(tb testing.TB, name string) account.ID {
	return account.ID(ssh.FingerprintSHA256(signer(tb, privateKey(name)).PublicKey()))
}

func storePath(home string) string { return filepath.Join(home, "runecade.db") }

// openStore opens the store in a home, beside any server, for the length of a call.
func openStore(tb testing.TB, home string, use func(*store.Store)) {
	db := sqlite.New(storePath(home))
	use(store.New(db))
	check(tb, db.Close())
}

// newHome returns a folder with a store in which ann and bob have chosen their names.
func newHome(tb testing.TB) string {
	home := tb.TempDir()
	openStore(tb, home, func(st *store.Store) {
		for _, name := range []string{"ann", "bob"} {
			check(tb, st.Create(tb.Context(), account.Account{ID: idOf(tb, name), Name: name}))
		}
	})
	return home
}

// inProcess is a whole arcade in the test's own process.
type inProcess struct {
	server.Server
	t             testing.TB
	home, address string
	log           transcript
	// stop returns when the server has stopped.
	stop func()
}

// serve starts an arcade in a new home.
func serve(t testing.TB, adjust func(*inProcess)) *inProcess { return serveIn(t, newHome(t), adjust) }

func newServer(t testing.TB, home string) *inProcess {
	s := &inProcess{t: t, home: home}
	s.Games, s.Command = all.Games(), cli.Visit
	s.Paths = files.Paths{Store: storePath(home), HostKey: filepath.Join(home, "host_key"), Waiting: filepath.Join(home, "waiting")}
	s.Limits, s.Solvers, s.Log = sshd.DefaultLimits(), 1, slog.New(slog.NewJSONHandler(&s.log, nil))
	s.Limits.WorkPercent = 100 // the race detector makes all work slow
	return s
}

func serveIn(t testing.TB, home string, adjust func(*inProcess)) *inProcess {
	s, listener := newServer(t, home), listen(t)
	s.address = listener.Addr().String()
	if adjust != nil {
		adjust(s)
	}
	check(t, s.Open(t.Context()))
	ctx, cancel := context.WithCancel(t.Context())
	served := make(chan error)
	go func() { served <- s.Serve(ctx, listener) }()
	s.stop = sync.OnceFunc(func() {
		cancel()
		check(t, <-served)
		if strings.Contains(s.log.String(), login) {
			t.Errorf("the login name is in the log:\n%s", &s.log)
		}
	})
	t.Cleanup(s.stop)
	return s
}

// runsOf returns what the store holds of a player, newest first.
func (s *inProcess) runsOf(name string) (entries []runs.Entry) {
	openStore(s.t, s.home, func(st *store.Store) {
		var err error
		entries, err = st.List(s.t.Context(), runs.Filter{Player: idOf(s.t, name)}, -1)
		check(s.t, err)
	})
	return entries
}

// entry waits until the store holds a run.
func (s *inProcess) entry(id int64) (entry *runs.Entry) {
	openStore(s.t, s.home, func(st *store.Store) {
		eventually(s.t, fmt.Sprint("run ", id), func() (bool, any) {
			var err error
			entry, err = st.Entry(s.t.Context(), id)
			return entry != nil, err
		})
	})
	return entry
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

func (s *inProcess) logIn(conn net.Conn, auth ...ssh.AuthMethod) (*ssh.Client, error) {
	c, channels, requests, err := ssh.NewClientConn(conn, s.address, &ssh.ClientConfig{
		User: login, Auth: auth, HostKeyCallback: ssh.FixedHostKey(s.HostKey.PublicKey()),
	})
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(c, channels, requests), nil
}

// dial logs in until the test ends.
func (s *inProcess) dial(auth ...ssh.AuthMethod) *ssh.Client {
	s.t.Helper()
	client, err := s.logIn(s.connect(), auth...)
	check(s.t, err)
	context.AfterFunc(s.t.Context(), func() { _ = client.Close() })
	return client
}

func (s *inProcess) guest() *ssh.Client { return s.dial(asGuest()) }

func keyAuth(tb testing.TB, name string) ssh.AuthMethod {
	return ssh.PublicKeys(signer(tb, privateKey(name)))
}

// player logs in with the key of a name.
func (s *inProcess) player(name string) *ssh.Client { return s.dial(keyAuth(s.t, name)) }

func exitStatus(err error) int {
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		return exit.ExitStatus()
	} else if err != nil {
		return -1
	}
	return 0
}

// run runs a command with no terminal, and returns all that it printed.
func run(t testing.TB, client *ssh.Client, command string) (output string, status int) {
	t.Helper()
	session, err := client.NewSession()
	check(t, err)
	out, err := session.CombinedOutput(command)
	return string(out), exitStatus(err)
}

// wantRun runs a command with no terminal, and checks its status and a part of what it prints.
func wantRun(t testing.TB, client *ssh.Client, command string, status int, text string) string {
	t.Helper()
	out, got := run(t, client, command)
	if got != status || !strings.Contains(out, text) {
		t.Errorf("%s: status %d and %.500q, want %d and %q", command, got, out, status, text)
	}
	return out
}

// score is a row of "scores --json".
type score struct {
	ID, Score, Seed       int
	Name, Daily, Standing string
	Won                   bool
	RoundsWon             int `json:"rounds_won"`
}

// waitForScores waits until "scores --json" lists so many runs, since saving is in the background.
func waitForScores(tb testing.TB, want int, list func() string) (scores []score) {
	tb.Helper()
	eventually(tb, fmt.Sprint(want, " scores"), func() (bool, any) {
		out := list()
		scores = nil
		return json.Unmarshal([]byte(out), &scores) == nil && len(scores) == want, out
	})
	return scores
}

func scoresOf(tb testing.TB, client *ssh.Client, want int, flags string) []score {
	tb.Helper()
	return waitForScores(tb, want, func() string {
		out, _ := run(tb, client, "scores --json "+flags)
		return out
	})
}
